"""digamma of a float8 constant does not compile."""

import iree.compiler

PROGRAM = """
func.func @main() -> tensor<2x12xf32> {
  %x = stablehlo.constant dense<[
    [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0],
    [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 13.0, 14.0, 15.0, 16.0]
  ]> : tensor<2x12xf8E4M3FN>
  %y = chlo.digamma %x : tensor<2x12xf8E4M3FN> -> tensor<2x12xf8E4M3FN>
  %out = stablehlo.convert %y : (tensor<2x12xf8E4M3FN>) -> tensor<2x12xf32>
  return %out : tensor<2x12xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
