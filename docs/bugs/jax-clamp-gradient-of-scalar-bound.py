"""The gradient of clamp in a scalar bound raises."""

import jax
import jax.numpy as jnp
from jax import lax

x = jnp.array([0.0, 3.0])
got = jax.grad(lambda high: lax.clamp(-1.0, x, high).sum())(2.0)
assert got == 1, got
