"""A large complex number divided by itself is NaN."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xcomplex<f32>>, %y: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
  %out = stablehlo.divide %x, %y : tensor<2xcomplex<f32>>
  return %out : tensor<2xcomplex<f32>>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.array([3e30 + 1j, 3e-30j], np.complex64)
np.testing.assert_allclose(main(x, x).to_host(), [1, 1], rtol=1e-6)
