"""A sum over an axis of one element that is padded twice does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<1x1x3x5xf32>) -> tensor<3x2x14xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %two = stablehlo.constant dense<2.0> : tensor<f32>
  %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
    : (tensor<1x1x3x5xf32>, tensor<f32>) -> tensor<1x3x5xf32>
  %padded = stablehlo.pad %sum, %zero, low = [1, 0, 0], high = [1, 0, 0], interior = [0, 0, 0]
    : (tensor<1x3x5xf32>, tensor<f32>) -> tensor<3x3x5xf32>
  %out = stablehlo.pad %padded, %two, low = [0, -1, 1], high = [0, 0, 0], interior = [0, 0, 2]
    : (tensor<3x3x5xf32>, tensor<f32>) -> tensor<3x2x14xf32>
  return %out : tensor<3x2x14xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
