"""The gradient of scatter_max is not finite for an index that is clipped."""

import jax
import jax.numpy as jnp

got = jax.grad(lambda new: jnp.zeros(3).at[jnp.array([7])].max(new, mode="clip").sum())(jnp.ones(1))
assert got[0] == 1, got
