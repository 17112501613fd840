"""cbrt(16) is 11 ULP off, and the cube root of infinity is NaN."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %out = stablehlo.cbrt %x : tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.array([16, np.inf], np.float32)
np.testing.assert_allclose(main(x).to_host(), np.cbrt(x.astype(float)), rtol=5e-7)
