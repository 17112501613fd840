"""A complex128 constant crashes the compiler."""

import iree.compiler

PROGRAM = """
func.func @main() -> tensor<2xcomplex<f64>> {
  %c = stablehlo.constant dense<[(0.0, 0.0), (2.0, 0.0)]> : tensor<2xcomplex<f64>>
  return %c : tensor<2xcomplex<f64>>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host", "--iree-input-demote-f64-to-f32=false"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
