"""An invalid broadcast_in_dim is not refused, and gives another shape than it was asked for."""

import jax.numpy as jnp
from jax import lax

try:
    got = lax.broadcast_in_dim(jnp.ones(1), (5,), ())
except TypeError:
    pass
else:
    raise AssertionError(got.shape)
