"""A scatter whose window has several elements along the indexed axis does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<3xf32>, %at: tensor<1x1xi32>, %new: tensor<1x2xf32>) -> tensor<3xf32> {
  %y = "stablehlo.scatter"(%x, %at, %new) ({
    ^bb0(%old: tensor<f32>, %update: tensor<f32>):
      %sum = stablehlo.add %old, %update : tensor<f32>
      stablehlo.return %sum : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<
      update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>
  } : (tensor<3xf32>, tensor<1x1xi32>, tensor<1x2xf32>) -> tensor<3xf32>
  return %y : tensor<3xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
