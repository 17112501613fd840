"""The gradient of pad in its value alone raises."""

import jax
import jax.numpy as jnp
from jax import lax

got = jax.grad(lambda value: lax.pad(jnp.ones(2), value, [(1, 2, 0)]).sum())(0.0)
assert got == 3, got
