"""A sort of a long row does not compile if one of its results is not used."""

import iree.compiler

PROGRAM = """
func.func @main(%keys: tensor<8193xi32>, %values: tensor<8193xi32>) -> tensor<8193xi32> {
  %sorted:2 = "stablehlo.sort"(%keys, %values) ({
    ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>, %d: tensor<i32>):
      %less = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %less : tensor<i1>
  }) {dimension = 0 : i64} : (tensor<8193xi32>, tensor<8193xi32>) -> (tensor<8193xi32>, tensor<8193xi32>)
  return %sorted#1 : tensor<8193xi32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
