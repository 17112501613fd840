"""A scatter whose index vectors have no entries does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<2xf32>, %at: tensor<1x0xi32>, %new: tensor<1x2xf32>) -> tensor<2xf32> {
  %y = "stablehlo.scatter"(%x, %at, %new) ({
    ^bb0(%old: tensor<f32>, %update: tensor<f32>):
      %sum = stablehlo.add %old, %update : tensor<f32>
      stablehlo.return %sum : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<
      update_window_dims = [1], index_vector_dim = 1>
  } : (tensor<2xf32>, tensor<1x0xi32>, tensor<1x2xf32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
