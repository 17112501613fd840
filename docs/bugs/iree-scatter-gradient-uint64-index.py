"""A scatter that clips puts a uint64 index of 2**63 last. Its gradient, a gather, reads the first cotangent."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%cotangent: tensor<1x3xf32>, %at: tensor<1x1xui64>) -> tensor<1x1xf32> {
  %y = "stablehlo.gather"(%cotangent, %at) {slice_sizes = array<i64: 1, 1>, dimension_numbers = #stablehlo.gather<
      offset_dims = [1], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>
  } : (tensor<1x3xf32>, tensor<1x1xui64>) -> tensor<1x1xf32>
  return %y : tensor<1x1xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

gradient = main(np.array([[11, 22, 33]], np.float32), np.array([[2**63]], np.uint64)).to_host().item()
assert gradient == 33, f"{gradient} should be the last cotangent, 33"
