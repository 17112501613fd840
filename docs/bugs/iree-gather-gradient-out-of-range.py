"""The gradient of a gather that fills scatters into zeros. An index out of range should add nothing."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%at: tensor<1x2xi32>, %new: tensor<1xf32>) -> tensor<2x2xf32> {
  %x = stablehlo.constant dense<0.0> : tensor<2x2xf32>
  %y = "stablehlo.scatter"(%x, %at, %new) ({
    ^bb0(%old: tensor<f32>, %update: tensor<f32>):
      %sum = stablehlo.add %old, %update : tensor<f32>
      stablehlo.return %sum : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<
      inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>
  } : (tensor<2x2xf32>, tensor<1x2xi32>, tensor<1xf32>) -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

gradient = main(np.array([[1, -1]], np.int32), np.ones(1, np.float32)).to_host()
assert not gradient.any(), f"a gather at [1, -1] reads nothing, but its gradient is {gradient.tolist()}"
