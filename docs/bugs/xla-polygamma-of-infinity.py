"""polygamma of infinity is NaN."""

import numpy as np
from jax import lax

got = lax.polygamma(1.0, np.inf)
assert got == 0, got
