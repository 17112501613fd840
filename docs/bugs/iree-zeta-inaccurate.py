"""zeta(x, q) for a small q is about q**-x, and loses two digits."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %out = chlo.zeta %x, %y : tensor<2xf32>, tensor<2xf32> -> tensor<2xf32>
  return %out : tensor<2xf32>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x, q = np.array([[7.49599981, 7], [6.08109149e-05, 0.000423267222]], np.float32)
np.testing.assert_allclose(main(x, q).to_host(), q.astype(float) ** -x, rtol=3e-6)
