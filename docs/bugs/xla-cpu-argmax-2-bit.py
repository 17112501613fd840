"""argmax of uint2 does not compile."""

import jax.numpy as jnp
import numpy as np
from jax import lax

got = lax.argmax(jnp.array([[0, 3, 1]], jnp.uint2), 1, np.uint32)
assert got[0] == 1, got
