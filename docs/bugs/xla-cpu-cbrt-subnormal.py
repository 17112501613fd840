"""cbrt of a subnormal number is neither its root nor 0."""

import numpy as np
from jax import lax

x = np.array([1e-40, 1e-44], np.float32)
got = np.asarray(lax.cbrt(x))
assert not got.any() or np.allclose(got, np.cbrt(x.astype(float)), 1e-5, 0), got
