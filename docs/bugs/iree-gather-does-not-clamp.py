"""A gather of whole rows does not clamp its indices, and reads outside the array."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xi32>, %at: tensor<2x1xi32>) -> tensor<2xi32> {
  %y = "stablehlo.gather"(%x, %at) {slice_sizes = array<i64: 1>, dimension_numbers = #stablehlo.gather<
      collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>
  } : (tensor<2xi32>, tensor<2x1xi32>) -> tensor<2xi32>
  return %y : tensor<2xi32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

out = main(np.array([11, 22], np.int32), np.array([[-1], [2]], np.int32)).to_host()
assert out.tolist() == [11, 22], f"{out} should be [11 22]"
