"""The gradient of x[::2][1:] is two pads, which are merged wrongly."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%cotangent: tensor<1xf32>) -> tensor<3xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %moved = stablehlo.pad %cotangent, %zero, low = [1], high = [0], interior = [0]
    : (tensor<1xf32>, tensor<f32>) -> tensor<2xf32>
  %out = stablehlo.pad %moved, %zero, low = [0], high = [0], interior = [1]
    : (tensor<2xf32>, tensor<f32>) -> tensor<3xf32>
  return %out : tensor<3xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

out = main(np.float32([2])).to_host().tolist()
assert out == [0, 0, 2], f"{out} should be [0, 0, 2]"
