"""A quotient by a complex constant that has been updated does not compile."""

import iree.compiler

PROGRAM = """
func.func @main(%x: tensor<1xcomplex<f32>>) -> tensor<1xf32> {
  %two = stablehlo.constant dense<(2.0, 0.0)> : tensor<1xcomplex<f32>>
  %one = stablehlo.constant dense<(1.0, 0.0)> : tensor<1xcomplex<f32>>
  %start = stablehlo.constant dense<0> : tensor<i64>
  %mask = stablehlo.dynamic_update_slice %two, %one, %start
    : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>, tensor<i64>) -> tensor<1xcomplex<f32>>
  %scaled = stablehlo.divide %x, %mask : tensor<1xcomplex<f32>>
  %out = stablehlo.fft %scaled, type = IRFFT, length = [1] : (tensor<1xcomplex<f32>>) -> tensor<1xf32>
  return %out : tensor<1xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
