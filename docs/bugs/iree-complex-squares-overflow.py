"""The modulus of a large complex number is infinite, and that of a small one is 0."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xcomplex<f32>>) -> tensor<2xf32> {
  %out = stablehlo.abs %x : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.array([3e27 + 1j, 3e-27j], np.complex64)
np.testing.assert_allclose(main(x).to_host(), [3e27, 3e-27], rtol=1e-6)
