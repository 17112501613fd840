"""erf of a tiny normal number is 0."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %out = chlo.erf %x : tensor<2xf32> -> tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.array([1e-37, -5e-37], np.float32)
np.testing.assert_allclose(main(x).to_host(), 2 / np.sqrt(np.pi) * x.astype(float), rtol=1e-6)
