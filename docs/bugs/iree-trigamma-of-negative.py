"""The derivative of digamma at a negative number is far off."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%m: tensor<2xf32>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %out = chlo.polygamma %m, %x : tensor<2xf32>, tensor<2xf32> -> tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

# By the recurrence, from trigamma(1/2) = pi**2 / 2.
expected = [np.pi**2 / 2 + sum(1 / (n - 0.5) ** 2 for n in range(1, steps + 1)) for steps in (1, 11)]
got = main(np.ones(2, np.float32), np.array([-0.5, -10.5], np.float32)).to_host()
np.testing.assert_allclose(got, expected, rtol=1e-3)
