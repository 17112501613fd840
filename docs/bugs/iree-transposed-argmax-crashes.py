"""The compiler crashes on a transposed argmax with an axis of one element."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2x3x1x4xf32>) -> (tensor<3x2x1xi32>, tensor<3x2x1xi32>) {
  %least = stablehlo.constant dense<0xFF800000> : tensor<f32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %places = stablehlo.iota dim = 3 : tensor<2x3x1x4xi32>
  %best:2 = "stablehlo.reduce"(%x, %places, %least, %zero) <{dimensions = array<i64: 3>}> ({
  ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
    %wins = stablehlo.compare GE, %a, %b, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<f32>
    %place = stablehlo.select %wins, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %value, %place : tensor<f32>, tensor<i32>
  }) : (tensor<2x3x1x4xf32>, tensor<2x3x1x4xi32>, tensor<f32>, tensor<i32>) -> (tensor<2x3x1xf32>, tensor<2x3x1xi32>)
  %turned = stablehlo.transpose %best#1, dims = [1, 0, 2] : (tensor<2x3x1xi32>) -> tensor<3x2x1xi32>
  %twice = stablehlo.add %turned, %turned : tensor<3x2x1xi32>
  return %turned, %twice : tensor<3x2x1xi32>, tensor<3x2x1xi32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

turned, twice = (each.to_host() for each in main(np.arange(24, dtype=np.float32).reshape(2, 3, 1, 4)))
assert (turned == 3).all() and (twice == 6).all()
