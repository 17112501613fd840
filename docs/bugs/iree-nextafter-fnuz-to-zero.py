"""A step up to 0 gives NaN in float8_e5m2fnuz."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xi8>, %y: tensor<2xi8>) -> tensor<2xi8> {
  %xf = stablehlo.bitcast_convert %x : (tensor<2xi8>) -> tensor<2xf8E5M2FNUZ>
  %yf = stablehlo.bitcast_convert %y : (tensor<2xi8>) -> tensor<2xf8E5M2FNUZ>
  %next = chlo.next_after %xf, %yf : tensor<2xf8E5M2FNUZ>, tensor<2xf8E5M2FNUZ> -> tensor<2xf8E5M2FNUZ>
  %out = stablehlo.bitcast_convert %next : (tensor<2xf8E5M2FNUZ>) -> tensor<2xi8>
  return %out : tensor<2xi8>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

least, ones = np.array([[0x81, 0x81], [0x40, 0x40]], np.uint8).view(np.int8)
np.testing.assert_array_equal(main(least, ones).to_host(), 0)
