"""A negative number to a whole power is NaN, and so is 0 to the power 0."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %out = stablehlo.power %x, %y : tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x, y = np.array([[-2, 0], [2, 0]], np.float32)
np.testing.assert_allclose(main(x, y).to_host(), [4, 1], rtol=1e-6)
