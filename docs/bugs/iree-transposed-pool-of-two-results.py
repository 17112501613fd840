"""The jvp of a max pool does not compile if it is transposed."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<2x2xf32>, %tangent: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %least = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %pooled:2 = "stablehlo.reduce_window"(%x, %tangent, %least, %zero) <{window_dimensions = array<i64: 1, 1>}> ({
  ^bb0(%a: tensor<f32>, %da: tensor<f32>, %b: tensor<f32>, %db: tensor<f32>):
    %wins = stablehlo.compare GE, %a, %b, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<f32>
    %derivative = stablehlo.select %wins, %da, %db : tensor<i1>, tensor<f32>
    stablehlo.return %value, %derivative : tensor<f32>, tensor<f32>
  }) : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<f32>, tensor<f32>) -> (tensor<2x2xf32>, tensor<2x2xf32>)
  %out = stablehlo.transpose %pooled#1, dims = [1, 0] : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %out : tensor<2x2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
