"""The absolute value of float8 does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<257xf8E5M2>) -> tensor<257xf8E5M2> {
  %out = stablehlo.abs %x : tensor<257xf8E5M2>
  return %out : tensor<257xf8E5M2>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
