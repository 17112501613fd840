"""[1, 5] with a 9 between its elements and then a 9 in front is [9, 1, 5, 9]."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf32>) -> tensor<4xf32> {
  %nine = stablehlo.constant dense<9.0> : tensor<f32>
  %spread = stablehlo.pad %x, %nine, low = [0], high = [0], interior = [1]
    : (tensor<2xf32>, tensor<f32>) -> tensor<3xf32>
  %out = stablehlo.pad %spread, %nine, low = [1], high = [0], interior = [0]
    : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  return %out : tensor<4xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

np.testing.assert_array_equal(main(np.float32([1, 5])).to_host(), [9, 1, 9, 5])
