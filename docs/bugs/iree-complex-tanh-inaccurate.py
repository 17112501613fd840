"""The complex64 tanh loses digits near 0 and near its poles."""

import iree.compiler
import iree.runtime
import numpy as np

PROGRAM = """
func.func @main(%x: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
  %y = stablehlo.tanh %x : tensor<2xcomplex<f32>>
  return %y : tensor<2xcomplex<f32>>
}
"""
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(PROGRAM, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
main = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main

x = np.array([0.0045496635 - 0.0023735212j, 1.5707964j], np.complex64)
out, true = main(x).to_host(), np.tanh(x.astype(np.complex128))
ulps = abs(out - true) / np.spacing(abs(true).astype(np.float32))
assert ulps[0] <= 10 and np.isfinite(out[1]), f"{out} is {ulps} ULP from {true}"
