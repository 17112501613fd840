"""The derivative of a maximum of complex numbers raises."""

import jax
from jax import lax

_, got = jax.jvp(lambda x: lax.max(x, 1 + 0j), [2 + 0j], [1 + 0j])
assert got == 1, got
