"""A sort of integer keys with a constant complex128 payload crashes the compiler."""

import iree.compiler
import jax
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)
payload = np.arange(144).reshape(3, 48) * (1 + 2j)
program = jax.jit(lambda keys: lax.sort((keys, payload), 0)).lower(np.zeros((3, 48), np.int32)).as_text()
flags = ["--iree-llvmcpu-target-cpu=host", "--iree-input-demote-f64-to-f32=false"]
iree.compiler.compile_str(program, input_type="stablehlo", target_backends=["llvm-cpu"], extra_args=flags)
