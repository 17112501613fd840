"""The reversal of a strided slice does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<5xf32>) -> tensor<2xf32> {
  %y = stablehlo.slice %x [1:5:3] : (tensor<5xf32>) -> tensor<2xf32>
  %z = stablehlo.reverse %y, dims = [0] : tensor<2xf32>
  return %z : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
