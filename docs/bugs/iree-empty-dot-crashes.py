"""A dot that contracts an empty axis crashes the compiler."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<2x0xf32>, %w: tensor<0x2xf32>) -> tensor<2x2xf32> {
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0]
      : (tensor<2x0xf32>, tensor<0x2xf32>) -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
