"""A convolution of booleans with no input channels crashes the compiler."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<2x0x4xi1>, %w: tensor<4x0x2xi1>) -> tensor<2x4x3xi1> {
  %out = stablehlo.convolution(%x, %w) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
    : (tensor<2x0x4xi1>, tensor<4x0x2xi1>) -> tensor<2x4x3xi1>
  return %out : tensor<2x4x3xi1>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
