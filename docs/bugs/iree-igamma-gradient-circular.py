"""The gradient of igamma in its two arguments does not compile."""

import iree.compiler
import jax
import numpy as np


def gradient(a, x, cotangent):
    return jax.vjp(jax.lax.igamma, a, x)[1](cotangent)


one = np.ones((1, 1), np.float32)
program = jax.jit(gradient).lower(one, one, one).as_text()
flags = ["--iree-llvmcpu-target-cpu=host"]
iree.compiler.compile_str(program, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
