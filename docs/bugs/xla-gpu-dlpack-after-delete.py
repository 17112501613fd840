"""The import of a deleted array raises a TypeError about None."""

import jax.numpy as jnp

x = jnp.ones(1)
x.delete()
try:
    jnp.from_dlpack(x)
except RuntimeError:
    pass
