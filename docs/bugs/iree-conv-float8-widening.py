"""A convolution of float8 into float16 does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<1x1x1xf8E5M2>, %w: tensor<1x1x1xf8E5M2>) -> tensor<1x1x1xf16> {
  %y = stablehlo.convolution(%x, %w) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
      : (tensor<1x1x1xf8E5M2>, tensor<1x1x1xf8E5M2>) -> tensor<1x1x1xf16>
  return %y : tensor<1x1x1xf16>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
