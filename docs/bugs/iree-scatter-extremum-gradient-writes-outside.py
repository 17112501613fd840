"""JAX's derivative of a clipped scatter_min has scatters that should drop an index out of range. IREE writes there."""

import iree.compiler
import iree.runtime
import jax
import numpy as np
from jax import lax

NUMBERS = lax.ScatterDimensionNumbers((), (0, 1), (0, 1))


def tangent(x, indices, updates):
    def smallest(updates):
        return lax.scatter_min(x, indices, updates, NUMBERS, mode="clip")

    return jax.jvp(smallest, (updates,), (updates,))[1]


# The first update is in range and wins. The second is past the end of its row, where the first one's element lies.
inputs = np.full((2, 2), 9, np.float32), np.array([[1, 0], [0, 2]], np.int32), np.array([4, 4], np.float32)
text, flags = jax.jit(tangent).lower(*inputs).as_text(), ["--iree-llvmcpu-target-cpu=host"]
binary = iree.compiler.compile_str(text, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
got = iree.runtime.load_vm_flatbuffer(binary, driver="local-sync").main(*inputs).to_host()
assert got[1, 0] == 4, f"the tangent at [1, 0] is {got[1, 0]}, and should be 4"
