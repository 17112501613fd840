"""The gradient of a select_n of one case raises."""

import jax
from jax import lax

got = jax.grad(lambda x: lax.select_n(False, x))(1.0)
assert got == 1, got
