"""rsqrt of float16 is more than 1 ULP off."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<400xf16>) -> tensor<400xf16> {
  %out = stablehlo.rsqrt %x : tensor<400xf16>
  return %out : tensor<400xf16>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.linspace(0.26, 1, 400).astype(np.float16)
ulps = abs(main(x).to_host() - x.astype(float) ** -0.5) * 2**10
assert ulps.max() <= 1, ulps.max()
