"""A gather with a batching axis from a cropped array fails to compile."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<3x2x2xf32>, %i: tensor<1x1xi32>) -> tensor<2x1x1xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %part = stablehlo.pad %x, %zero, low = [0, 0, -1], high = [0, 0, 0], interior = [0, 0, 0]
    : (tensor<3x2x2xf32>, tensor<f32>) -> tensor<3x2x1xf32>
  %out = "stablehlo.gather"(%part, %i) {
    dimension_numbers = #stablehlo.gather<
      offset_dims = [0, 1], operand_batching_dims = [2], start_indices_batching_dims = [0],
      start_index_map = [0], index_vector_dim = 1
    >,
    slice_sizes = array<i64: 2, 1, 1>
  } : (tensor<3x2x1xf32>, tensor<1x1xi32>) -> tensor<2x1x1xf32>
  return %out : tensor<2x1x1xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

out = main(np.arange(12, dtype=np.float32).reshape(3, 2, 2), np.array([[1]], np.int32)).to_host()
assert out.ravel().tolist() == [5, 9]
