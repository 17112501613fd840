"""logistic of a large negative float8 is NaN."""

import jax.numpy as jnp
from jax import lax

got = lax.logistic(jnp.array([-44], jnp.float8_e4m3fn))
assert float(got[0]) == 0, got
