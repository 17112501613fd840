"""A gather from a strided slice fails to compile."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<3x4xf32>, %i: tensor<2x1xi32>) -> tensor<1x2x1xf32> {
  %part = stablehlo.slice %x [0:3:2, 0:4:2] : (tensor<3x4xf32>) -> tensor<2x2xf32>
  %out = "stablehlo.gather"(%part, %i) {
    dimension_numbers = #stablehlo.gather<offset_dims = [0, 2], start_index_map = [1], index_vector_dim = 1>,
    slice_sizes = array<i64: 1, 1>
  } : (tensor<2x2xf32>, tensor<2x1xi32>) -> tensor<1x2x1xf32>
  return %out : tensor<1x2x1xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

out = main(np.arange(12, dtype=np.float32).reshape(3, 4), np.array([[1], [0]], np.int32)).to_host()
assert out.ravel().tolist() == [2, 0]
