"""A huge unsigned start is clamped to the first element, not the last."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<3xf32>, %start: tensor<ui64>) -> tensor<1xf32> {
  %out = stablehlo.dynamic_slice %x, %start, sizes = [1] : (tensor<3xf32>, tensor<ui64>) -> tensor<1xf32>
  return %out : tensor<1xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

out = main(np.array([1, 2, 3], np.float32), np.array(2**64 - 1, np.uint64))
np.testing.assert_array_equal(out.to_host(), [3])
