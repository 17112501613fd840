"""atan2 of two zeros is NaN, and just below the negative axis it has the wrong sign."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %out = stablehlo.atan2 %x, %y : tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

y, x = np.array([[0, -1], [0, -np.inf]], np.float32)
np.testing.assert_allclose(main(y, x).to_host(), [0, -np.pi], rtol=1e-6)
