"""A gather with a batching axis from a part of an array fails to compile."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<1x2x2xi32>, %i: tensor<1x1x2x2xi32>) -> tensor<1x1x2xi32> {
  %part = stablehlo.slice %x [0:1, 0:2, 1:2] : (tensor<1x2x2xi32>) -> tensor<1x2x1xi32>
  %out = "stablehlo.gather"(%part, %i) {
    dimension_numbers = #stablehlo.gather<
      collapsed_slice_dims = [0, 1], operand_batching_dims = [2], start_indices_batching_dims = [1],
      start_index_map = [1, 0], index_vector_dim = 3
    >,
    slice_sizes = array<i64: 1, 1, 1>
  } : (tensor<1x2x1xi32>, tensor<1x1x2x2xi32>) -> tensor<1x1x2xi32>
  return %out : tensor<1x1x2xi32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

out = main(np.array([[[2, 3], [1, 4]]], np.int32), np.array([[[[1, 0], [0, 0]]]], np.int32)).to_host()
assert out.ravel().tolist() == [4, 3]
