"""The hyperbolic tangent of a float64 does not link."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<4xf64>) -> tensor<4xf64> {
  %y = stablehlo.tanh %x : tensor<4xf64>
  return %y : tensor<4xf64>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host", "--iree-input-demote-f64-to-f32=false"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
