# top_k/between-neighbours: The ops around a call do not change what it computes.
# jax 0.12.1, error: JaxRuntimeError: INVALID_ARGUMENT: during context [hlo verifier]: The XLA CPU/GPU backend does not support custom element sizes on non-sub-byte types: %iota = s32[32]{0:E(4)} iota(), iota_dimension=0,

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)


def op(operand):
    return lax.top_k(operand, k=32)


def program(operand):
    operand = lax.pad(operand, jnp.array(1, operand.dtype), ((0, 1, 0),))
    results = jax.tree_util.tree_leaves(op(operand))
    return [x for x in results]


compiled = jax.jit(program)


def run(operand):
    return jax.tree_util.tree_leaves(compiled(operand))


operand = np.array([
    1.0, 0.5, 1.5, 2.0, 1.0, 0.5, 1.0, 0.5, 1.5, 1.0, 1.5, 1.0, 2.0, 0.5, 0.5, 0.5, 1.0, 2.0, 0.5,
    1.5, 1.0, 1.5, 1.0, 0.5, 1.0, 0.5, 1.0, 1.5, 1.5, 1.5, 1.0
], ml_dtypes.float4_e2m1fn)
print([np.asarray(x) for x in run(operand.copy())])
