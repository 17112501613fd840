"""Writing y[1:] over y[:3] at a constant start is refused by the runtime."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %start = stablehlo.constant dense<0> : tensor<i32>
  %y = stablehlo.negate %x : tensor<4xf32>
  %part = stablehlo.slice %y [1:4] : (tensor<4xf32>) -> tensor<3xf32>
  %out = stablehlo.dynamic_update_slice %y, %part, %start : (tensor<4xf32>, tensor<3xf32>, tensor<i32>) -> tensor<4xf32>
  return %out : tensor<4xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

np.testing.assert_array_equal(main(np.float32([1, 2, 3, 4])).to_host(), [-2, -3, -4, -4])
