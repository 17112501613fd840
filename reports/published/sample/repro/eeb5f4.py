# top_k/returns: A valid call returns a result, or is declined as unsupported.
# jax 0.10.2, error: JaxRuntimeError: INVALID_ARGUMENT: during context [hlo verifier]: The XLA CPU/GPU backend does not support custom element sizes on non-sub-byte types: %iota = s32[1]{0:E(4)} iota(), iota_dimension=0, 

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)


def op(operand):
    return lax.top_k(operand, k=1)


compiled = jax.jit(op)


def run(operand):
    return jax.tree_util.tree_leaves(compiled(operand))


operand = np.ones((1,), ml_dtypes.int4)
out = [np.asarray(x) for x in run(operand.copy())]
if any(x.dtype.kind in "OSMm" or (x.dtype.kind == "U" and x.ndim) or x.nbytes > 1073741824 for x in out):
    raise SystemExit("WRONG: a result is not an array of numbers, or is far too large")
print(out)
