"""The gradient of a dilated and padded max pool goes to an element that lost."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2x2xf32>, %cotangent: tensor<4x1xf32>) -> tensor<4x2xf32> {
  %least = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %dilated = stablehlo.pad %x, %least, low = [0, 0], high = [0, 0], interior = [1, 0]
    : (tensor<2x2xf32>, tensor<f32>) -> tensor<3x2xf32>
  %padded = stablehlo.pad %dilated, %least, low = [1, 0], high = [0, 0], interior = [0, 0]
    : (tensor<3x2xf32>, tensor<f32>) -> tensor<4x2xf32>
  %out = "stablehlo.select_and_scatter"(%padded, %cotangent, %zero)
    <{window_dimensions = array<i64: 1, 2>, window_strides = array<i64: 1, 2>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %wins = stablehlo.compare GE, %a, %b, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %wins : tensor<i1>
  }, {
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }) : (tensor<4x2xf32>, tensor<4x1xf32>, tensor<f32>) -> tensor<4x2xf32>
  return %out : tensor<4x2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

got = main(np.float32([[1, 5], [3, 2]]), np.ones((4, 1), np.float32)).to_host()
np.testing.assert_array_equal(got[1::2], [[0, 1], [1, 0]])
