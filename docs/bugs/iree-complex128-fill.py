"""A complex128 array of zeros, as a gradient scatters into, does not compile."""

import iree.compiler

PROGRAM = """
func.func @main() -> tensor<4xcomplex<f64>> {
  %zero = stablehlo.constant dense<(0.0, 0.0)> : tensor<complex<f64>>
  %y = stablehlo.broadcast_in_dim %zero, dims = [] : (tensor<complex<f64>>) -> tensor<4xcomplex<f64>>
  return %y : tensor<4xcomplex<f64>>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host", "--iree-input-demote-f64-to-f32=false"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
