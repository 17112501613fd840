"""A uint64 index of 2**63 or more is clamped to the start of the axis, and not to its end."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<1x3xi32>, %at: tensor<1x1xui64>) -> tensor<1x1xi32> {
  %y = "stablehlo.gather"(%x, %at) {slice_sizes = array<i64: 1, 1>, dimension_numbers = #stablehlo.gather<
      offset_dims = [1], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>
  } : (tensor<1x3xi32>, tensor<1x1xui64>) -> tensor<1x1xi32>
  return %y : tensor<1x1xi32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

out = main(np.array([[11, 22, 33]], np.int32), np.array([[2**64 - 1]], np.uint64)).to_host().item()
assert out == 33, f"{out} should be the last element, 33"
