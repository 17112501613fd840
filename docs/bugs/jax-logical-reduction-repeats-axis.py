"""reduce_xor accepts an axis that is named twice."""

import jax.numpy as jnp
import numpy as np
from jax import lax

try:
    got = lax.reduce_xor(jnp.ones(1, np.int32), (0, 0))
except ValueError:
    pass
else:
    raise AssertionError(got)
