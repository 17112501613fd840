"""cbrt of float64 does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<2xf64>) -> tensor<2xf64> {
  %out = stablehlo.cbrt %x : tensor<2xf64>
  return %out : tensor<2xf64>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host", "--iree-input-demote-f64-to-f32=false"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
