"""The derivative of x**y, summed over y = 1, 2 and 3, is NaN at a negative x."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<f32>, %y: tensor<3xf32>) -> tensor<f32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %one = stablehlo.constant dense<1.0> : tensor<3xf32>
  %xs = stablehlo.broadcast_in_dim %x, dims = [] : (tensor<f32>) -> tensor<3xf32>
  %less = stablehlo.subtract %y, %one : tensor<3xf32>
  %power = stablehlo.power %xs, %less : tensor<3xf32>
  %terms = stablehlo.multiply %y, %power : tensor<3xf32>
  %out = stablehlo.reduce(%terms init: %zero) applies stablehlo.add across dimensions = [0]
    : (tensor<3xf32>, tensor<f32>) -> tensor<f32>
  return %out : tensor<f32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

np.testing.assert_allclose(main(np.array(-2, np.float32), np.float32([1, 2, 3])).to_host(), 9, rtol=1e-5)
