"""The import of a deleted array raises a TypeError about None."""

from contextlib import suppress

import jax.numpy as jnp

x = jnp.ones(1)
x.delete()
with suppress(RuntimeError):
    jnp.from_dlpack(x)
