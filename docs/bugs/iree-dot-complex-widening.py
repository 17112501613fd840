"""A batched dot of complex64 into complex128 does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<2x2x2xcomplex<f32>>, %w: tensor<2x2x2xcomplex<f32>>) -> tensor<2x2x2xcomplex<f64>> {
  %y = stablehlo.dot_general %x, %w, batching_dims = [0] x [0], contracting_dims = [2] x [1]
      : (tensor<2x2x2xcomplex<f32>>, tensor<2x2x2xcomplex<f32>>) -> tensor<2x2x2xcomplex<f64>>
  return %y : tensor<2x2x2xcomplex<f64>>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host", "--iree-input-demote-f64-to-f32=false"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
