"""digamma of a small negative number loses three digits."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %out = chlo.digamma %x : tensor<2xf32> -> tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.array([-0.001, -0.002], np.float32)
np.testing.assert_allclose(main(x).to_host(), -1 / x - np.euler_gamma + np.pi**2 / 6 * x, rtol=2e-6)
