"""A custom_transpose whose function closes over a tracer cannot be checkpointed."""

import jax
import jax.numpy as jnp
from jax.custom_transpose import custom_transpose

SCALAR = jax.core.ShapedArray((), jnp.float32)


@jax.jit
def scaled(r):
    scale = custom_transpose(lambda _, x: r * x)
    scale.def_transpose(lambda _, ct: r * ct)
    return jax.checkpoint(lambda x: scale(SCALAR, None, x))(1.0)


assert scaled(3.0) == 3.0
