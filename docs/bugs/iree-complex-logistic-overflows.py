"""logistic(-50 + 1j), as JAX lowers it, is 0, far above the smallest normal number."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
  %one = stablehlo.constant dense<(1.0, 0.0)> : tensor<2xcomplex<f32>>
  %negated = stablehlo.negate %x : tensor<2xcomplex<f32>>
  %power = stablehlo.exponential %negated : tensor<2xcomplex<f32>>
  %sum = stablehlo.add %one, %power : tensor<2xcomplex<f32>>
  %out = stablehlo.divide %one, %sum : tensor<2xcomplex<f32>>
  return %out : tensor<2xcomplex<f32>>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.full(2, -50 + 1j, np.complex64)
np.testing.assert_allclose(main(x).to_host(), 1 / (1 + np.exp(-x.astype(complex))), rtol=1e-3)
