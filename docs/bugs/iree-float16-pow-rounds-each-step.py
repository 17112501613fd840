"""In float16, 3**3 is 27.03."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf16>, %y: tensor<2xf16>) -> tensor<2xf16> {
  %out = stablehlo.power %x, %y : tensor<2xf16>
  return %out : tensor<2xf16>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

threes = np.full(2, 3, np.float16)
np.testing.assert_allclose(main(threes, threes).to_host(), 27, atol=2**-6)
