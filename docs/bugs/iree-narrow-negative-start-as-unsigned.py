"""A dynamic_slice from the int8 start -1 is the last one that fits, not the first."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<4xf32>, %start: tensor<i8>) -> tensor<2xf32> {
  %out = stablehlo.dynamic_slice %x, %start, sizes = [2] : (tensor<4xf32>, tensor<i8>) -> tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

np.testing.assert_array_equal(main(np.float32([1, 2, 3, 4]), np.array(-1, np.int8)).to_host(), [1, 2])
