"""A dynamic_update_slice into complex zeros does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%update: tensor<3xcomplex<f32>>, %start: tensor<i32>) -> tensor<5xcomplex<f32>> {
  %zero = stablehlo.constant dense<(0.0, 0.0)> : tensor<complex<f32>>
  %zeros = stablehlo.broadcast_in_dim %zero, dims = [] : (tensor<complex<f32>>) -> tensor<5xcomplex<f32>>
  %out = stablehlo.dynamic_update_slice %zeros, %update, %start
    : (tensor<5xcomplex<f32>>, tensor<3xcomplex<f32>>, tensor<i32>) -> tensor<5xcomplex<f32>>
  return %out : tensor<5xcomplex<f32>>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
