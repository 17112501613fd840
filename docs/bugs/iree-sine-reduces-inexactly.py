"""The sine of a small negative number is positive, and that of a large one is not within 1 of 0."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %out = stablehlo.sine %x : tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.array([-5e-8, -7e15], np.float32)
np.testing.assert_allclose(main(x).to_host(), np.sin(x.astype(float)), rtol=1e-6)
