"""The angle of a complex logarithm is 40 ULP off."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
  %out = stablehlo.log %x : tensor<2xcomplex<f32>>
  return %out : tensor<2xcomplex<f32>>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.array([0.75 - 0.49j, 0.835 + 0.55j], np.complex64)
np.testing.assert_allclose(main(x).to_host(), np.log(x.astype(complex)), rtol=1.5e-6)
