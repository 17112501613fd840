"""erfc of a float8 operand does not compile."""

import jax.numpy as jnp
from jax import lax

got = lax.erfc(jnp.zeros(1, jnp.float8_e4m3fn))
assert float(got[0]) == 1, got
