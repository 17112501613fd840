"""A scatter of one element that was sliced from a vector does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<5x1xf32>, %index: tensor<1xi32>, %updates: tensor<2xf32>) -> tensor<5x1xf32> {
  %update = stablehlo.slice %updates [0:1] : (tensor<2xf32>) -> tensor<1xf32>
  %out = "stablehlo.scatter"(%x, %index, %update) <{scatter_dimension_numbers = #stablehlo.scatter<
    update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) : (tensor<5x1xf32>, tensor<1xi32>, tensor<1xf32>) -> tensor<5x1xf32>
  return %out : tensor<5x1xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
