"""nextafter steps onto the NaN that a float8 type has in place of -0."""

import jax.numpy as jnp
from jax import lax

x = jnp.array([-(2.0**-10)], jnp.float8_e4m3fnuz)
got = lax.nextafter(x, jnp.ones_like(x))
assert float(got[0]) == 0, got
