"""The sum of a 48 by 3 array of float8 does not compile. Which shapes fail depends on the CPU."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<48x3xf8E4M3FN>) -> tensor<f8E4M3FN> {
  %zero = stablehlo.constant dense<0.0> : tensor<f8E4M3FN>
  %y = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0, 1]
      : (tensor<48x3xf8E4M3FN>, tensor<f8E4M3FN>) -> tensor<f8E4M3FN>
  return %y : tensor<f8E4M3FN>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
