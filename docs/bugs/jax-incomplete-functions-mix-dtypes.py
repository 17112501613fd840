"""igamma accepts operands of two dtypes."""

import jax.numpy as jnp
import numpy as np
from jax import lax

try:
    got = lax.igamma(jnp.ones(1, np.float16), jnp.ones(1, np.float32))
except TypeError:
    pass
else:
    raise AssertionError(got)
