"""atan2 of two subnormal numbers is NaN."""

import numpy as np
from jax import lax

x = np.array([1e-40], np.float32)
got = lax.atan2(x, x)
assert not np.isnan(got[0]), got
