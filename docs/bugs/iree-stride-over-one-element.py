"""A slice with a stride along an axis of one element fails to compile beside a concatenation."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<1x1x2x4xf32>) -> (tensor<1x1x2x1xf32>, tensor<1x1x2x5xf32>) {
  %same = stablehlo.slice %x [0:1, 0:1:2, 0:2, 0:4] : (tensor<1x1x2x4xf32>) -> tensor<1x1x2x4xf32>
  %first = stablehlo.slice %same [0:1, 0:1, 0:2, 0:1] : (tensor<1x1x2x4xf32>) -> tensor<1x1x2x1xf32>
  %both = stablehlo.concatenate %same, %first, dim = 3
    : (tensor<1x1x2x4xf32>, tensor<1x1x2x1xf32>) -> tensor<1x1x2x5xf32>
  return %first, %both : tensor<1x1x2x1xf32>, tensor<1x1x2x5xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

first, both = (each.to_host().ravel().tolist() for each in main(np.arange(8, dtype=np.float32).reshape(1, 1, 2, 4)))
assert first == [0, 4] and both == [0, 1, 2, 3, 0, 4, 5, 6, 7, 4]
