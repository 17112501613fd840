"""polygamma(5, x) for a small x is about 120 / x**6, and is more than 64 ULP off."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%m: tensor<999xf32>, %x: tensor<999xf32>) -> tensor<999xf32> {
  %out = chlo.polygamma %m, %x : tensor<999xf32>, tensor<999xf32> -> tensor<999xf32>
  return %out : tensor<999xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.geomspace(2e-6, 1e-3, 999, dtype=np.float32)
got = main(np.full(999, 5, np.float32), x).to_host()
np.testing.assert_array_max_ulp(got, (120 / x.astype(float) ** 6).astype(np.float32), 64)
