"""A complex power is far off where IREE's atan2 is, by the exponent times as much."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xcomplex<f32>>, %y: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
  %out = stablehlo.power %x, %y : tensor<2xcomplex<f32>>
  return %out : tensor<2xcomplex<f32>>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x, y = np.full(2, 0.75 - 0.49j, np.complex64), np.full(2, 3, np.complex64)
np.testing.assert_allclose(main(x, y).to_host(), x.astype(complex) ** 3, rtol=3e-6)
