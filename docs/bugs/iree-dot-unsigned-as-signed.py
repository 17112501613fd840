"""A dot that widens unsigned operands takes them as signed."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2x2xui8>, %w: tensor<2x2xui8>) -> tensor<2x2xi32> {
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0]
      : (tensor<2x2xui8>, tensor<2x2xui8>) -> tensor<2x2xi32>
  return %y : tensor<2x2xi32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

out = main(np.array([[200, 1], [200, 1]], np.uint8), np.ones((2, 2), np.uint8)).to_host()
assert (out == 201).all(), f"200 + 1 gives {out[0, 0]}"
