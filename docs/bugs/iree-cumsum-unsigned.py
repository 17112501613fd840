"""A padded window sum of unsigned integers, which is how JAX lowers cumsum, does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<2xui8>) -> tensor<2xui8> {
  %zero = stablehlo.constant dense<0> : tensor<ui8>
  %y = "stablehlo.reduce_window"(%x, %zero) ({
    ^bb0(%a: tensor<ui8>, %b: tensor<ui8>):
      %sum = stablehlo.add %a, %b : tensor<ui8>
      stablehlo.return %sum : tensor<ui8>
  }) {window_dimensions = array<i64: 2>, padding = dense<[[1, 0]]> : tensor<1x2xi64>
  } : (tensor<2xui8>, tensor<ui8>) -> tensor<2xui8>
  return %y : tensor<2xui8>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
