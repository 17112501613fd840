"""A complex power is 0 or not finite, though it is well within range."""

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

x, y = np.array([[-0.25 + 2.5j, -43 + 6.5j], [-100 - 51j, 31.5 + 30j]], np.complex64)
np.testing.assert_allclose(main(x, y).to_host(), x.astype(complex) ** y, rtol=1e-2)
