"""expm1 of a tiny float64 is 0, where it should be its argument."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf64>) -> tensor<2xf64> {
  %out = stablehlo.exponential_minus_one %x : tensor<2xf64>
  return %out : tensor<2xf64>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host", "--iree-input-demote-f64-to-f32=false"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.array([1e-20, 1e-10])
np.testing.assert_allclose(main(x).to_host(), np.expm1(x), rtol=1e-14)
