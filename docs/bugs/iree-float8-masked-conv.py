"""A float8 convolution with a long kernel does not compile. Which shapes fail depends on the CPU."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<1x2x12290xf8E5M2>, %k: tensor<2x2x4097xf8E5M2>) -> tensor<1x2x1xf8E5M2> {
  %y = stablehlo.convolution(%x, %k) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0],
      window = {stride = [2], rhs_dilate = [3]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
      : (tensor<1x2x12290xf8E5M2>, tensor<2x2x4097xf8E5M2>) -> tensor<1x2x1xf8E5M2>
  return %y : tensor<1x2x1xf8E5M2>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
