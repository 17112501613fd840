"""A pad is merged with the padding of a pool, and loses its interior padding."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf32>) -> tensor<4xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %padded = stablehlo.pad %x, %zero, low = [0], high = [0], interior = [1]
    : (tensor<2xf32>, tensor<f32>) -> tensor<3xf32>
  %sums = "stablehlo.reduce_window"(%padded, %zero) <{
    window_dimensions = array<i64: 1>, padding = dense<[[0, 1]]> : tensor<1x2xi64>
  }> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  return %sums : tensor<4xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

np.testing.assert_array_equal(main(np.float32([1, 2])).to_host(), [1, 0, 2, 0])
