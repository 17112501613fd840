"""Writing x[:3] over x[1:] gives the first element four times."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<4xf32>, %start: tensor<i32>) -> tensor<4xf32> {
  %part = stablehlo.slice %x [0:3] : (tensor<4xf32>) -> tensor<3xf32>
  %out = stablehlo.dynamic_update_slice %x, %part, %start : (tensor<4xf32>, tensor<3xf32>, tensor<i32>) -> tensor<4xf32>
  return %out : tensor<4xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

np.testing.assert_array_equal(main(np.float32([1, 2, 3, 4]), np.array(1, np.int32)).to_host(), [1, 1, 2, 3])
