"""Interior padding is lost where a convolution's own padding follows it."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<1x2x2x2xf32>, %w: tensor<2x2x2x2xf32>) -> tensor<1x4x3x2xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %spread = stablehlo.pad %x, %zero, low = [0, 0, 0, 0], high = [0, 0, 0, 0], interior = [0, 1, 0, 0]
    : (tensor<1x2x2x2xf32>, tensor<f32>) -> tensor<1x3x2x2xf32>
  %out = stablehlo.convolution(%spread, %w)
    dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1]}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
    : (tensor<1x3x2x2xf32>, tensor<2x2x2x2xf32>) -> tensor<1x4x3x2xf32>
  return %out : tensor<1x4x3x2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

ones = np.ones((2, 2, 2, 2), np.float32)
out = main(ones[:1], ones).to_host()[0, :, 1, 0].tolist()
assert out == [4, 4, 4, 4], f"{out} should be [4, 4, 4, 4]"
