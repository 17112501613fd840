"""In float8_e4m3fn, logistic(-16) is NaN and not 0."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %x8 = stablehlo.convert %x : (tensor<2xf32>) -> tensor<2xf8E4M3FN>
  %y8 = stablehlo.logistic %x8 : tensor<2xf8E4M3FN>
  %out = stablehlo.convert %y8 : (tensor<2xf8E4M3FN>) -> tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

np.testing.assert_allclose(main(np.full(2, -16, np.float32)).to_host(), 0, atol=2**-9)
