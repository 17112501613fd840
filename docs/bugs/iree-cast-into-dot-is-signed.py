"""A dot of booleans that were cast to int32 takes True as -1."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2x3x4xi1>, %y: tensor<2x4xi32>) -> tensor<2x3xi32> {
  %wide = stablehlo.convert %x : (tensor<2x3x4xi1>) -> tensor<2x3x4xi32>
  %out = stablehlo.dot_general %wide, %y, batching_dims = [0] x [0], contracting_dims = [2] x [1]
    : (tensor<2x3x4xi32>, tensor<2x4xi32>) -> tensor<2x3xi32>
  return %out : tensor<2x3xi32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

np.testing.assert_array_equal(main(np.ones((2, 3, 4), bool), np.ones((2, 4), np.int32)).to_host(), 4)
