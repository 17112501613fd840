"""A negative NaN of float8_e4m3fn times 0.5 is a number."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xi8>, %y: tensor<2xi8>) -> tensor<2xf32> {
  %xf = stablehlo.bitcast_convert %x : (tensor<2xi8>) -> tensor<2xf8E4M3FN>
  %yf = stablehlo.bitcast_convert %y : (tensor<2xi8>) -> tensor<2xf8E4M3FN>
  %product = stablehlo.multiply %xf, %yf : tensor<2xf8E4M3FN>
  %out = stablehlo.convert %product : (tensor<2xf8E4M3FN>) -> tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

nans, halves = np.array([[0x7F, 0xFF], [0x30, 0x30]], np.uint8).view(np.int8)
np.testing.assert_array_equal(main(nans, halves).to_host(), np.nan)
