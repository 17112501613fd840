"""A slice that is returned holds an update that was made to a copy of it."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2x2x2xf32>, %update: tensor<1x1x2xf32>, %starts: tensor<3xi32>)
    -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1x2x2xf32>) {
  %y = stablehlo.negate %x : tensor<2x2x2xf32>
  %first = stablehlo.slice %y [0:1, 0:2, 0:2] : (tensor<2x2x2xf32>) -> tensor<1x2x2xf32>
  %second = stablehlo.slice %y [1:2, 0:2, 0:2] : (tensor<2x2x2xf32>) -> tensor<1x2x2xf32>
  %row = stablehlo.slice %starts [1:2] : (tensor<3xi32>) -> tensor<1xi32>
  %start = stablehlo.reshape %row : (tensor<1xi32>) -> tensor<i32>
  %updated = stablehlo.dynamic_update_slice %first, %update, %start, %start, %start
    : (tensor<1x2x2xf32>, tensor<1x1x2xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x2xf32>
  return %first, %second, %updated : tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1x2x2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

first, _, _ = main(np.ones((2, 2, 2), np.float32), np.full((1, 1, 2), 9, np.float32), np.zeros(3, np.int32))
np.testing.assert_array_equal(first.to_host(), -1)
