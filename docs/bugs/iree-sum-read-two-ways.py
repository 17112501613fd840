"""The outer product of a sum with itself is right only on its diagonal."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
    : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>
  %rows = stablehlo.broadcast_in_dim %sum, dims = [1] : (tensor<2xf32>) -> tensor<2x2xf32>
  %columns = stablehlo.broadcast_in_dim %sum, dims = [0] : (tensor<2xf32>) -> tensor<2x2xf32>
  %out = stablehlo.multiply %rows, %columns : tensor<2x2xf32>
  return %out : tensor<2x2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

out = main(np.array([[1, 2], [3, 4]], np.float32)).to_host().tolist()
assert out == [[16, 24], [24, 36]], f"{out} should be [[16, 24], [24, 36]]"
