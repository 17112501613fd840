"""No float8_e5m2fnuz number is finite."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xi8>) -> tensor<2xi1> {
  %xf = stablehlo.bitcast_convert %x : (tensor<2xi8>) -> tensor<2xf8E5M2FNUZ>
  %out = stablehlo.is_finite %xf : (tensor<2xf8E5M2FNUZ>) -> tensor<2xi1>
  return %out : tensor<2xi1>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

ones = np.array([0x40, 0x40], np.int8)
np.testing.assert_array_equal(main(ones).to_host(), True)
