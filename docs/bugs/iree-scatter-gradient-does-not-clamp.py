"""The gradient of a clipped scatter_add is a gather of the cotangent, which reads outside that array."""

import iree.compiler
import iree.runtime
import jax
import numpy as np
from jax import lax

numbers = lax.ScatterDimensionNumbers((), inserted_window_dims=(0,), scatter_dims_to_operand_dims=(0,))
cotangent, indices = np.float32([11, 22]), np.int32([[-1], [2]])


def gradient(cotangent, indices):
    zeros = np.zeros(2, np.float32)
    return jax.vjp(lambda updates: lax.scatter_add(zeros, indices, updates, numbers, mode="clip"), zeros)[1](cotangent)


program = jax.jit(gradient).lower(cotangent, indices).as_text()
flags = ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(program, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
out = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main(cotangent, indices).to_host()
assert out.tolist() == [11, 22], f"{out} should be [11 22]"
