"""In float8_e4m3fn, 6**3 is 144 and not about 216."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xi8>, %y: tensor<2xi8>) -> tensor<2xf32> {
  %x8 = stablehlo.bitcast_convert %x : (tensor<2xi8>) -> tensor<2xf8E4M3FN>
  %y8 = stablehlo.bitcast_convert %y : (tensor<2xi8>) -> tensor<2xf8E4M3FN>
  %power = stablehlo.power %x8, %y8 : tensor<2xf8E4M3FN>
  %out = stablehlo.convert %power : (tensor<2xf8E4M3FN>) -> tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

sixes, threes = np.full(2, 0x4C, np.int8), np.full(2, 0x44, np.int8)
np.testing.assert_allclose(main(sixes, threes).to_host(), 216, atol=16)
