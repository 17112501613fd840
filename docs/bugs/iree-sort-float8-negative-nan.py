"""A float8_e4m3fn NaN whose sign bit is set equals itself, so JAX's sort does not see it and puts it first."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xi8>) -> tensor<2xi1> {
  %x8 = stablehlo.bitcast_convert %x : (tensor<2xi8>) -> tensor<2xf8E4M3FN>
  %is_nan = stablehlo.compare NE, %x8, %x8, FLOAT : (tensor<2xf8E4M3FN>, tensor<2xf8E4M3FN>) -> tensor<2xi1>
  return %is_nan : tensor<2xi1>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

np.testing.assert_array_equal(main(np.array([0x7F, -1], np.int8)).to_host(), True)
