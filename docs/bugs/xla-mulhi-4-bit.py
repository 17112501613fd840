"""mulhi of 4-bit integers loses the upper half."""

import jax.numpy as jnp
from jax import lax

got = lax.mulhi(jnp.array([7], jnp.uint4), jnp.array([5], jnp.uint4))
assert int(got[0]) == 35 // 16, got
