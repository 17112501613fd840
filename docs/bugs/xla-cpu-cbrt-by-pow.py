"""cbrt of a large number is 12 ULP off."""

import numpy as np
from jax import lax

x = np.array([3.4028235e38], np.float32)
np.testing.assert_allclose(lax.cbrt(x), np.cbrt(x.astype(float)), rtol=5 * 2**-23)
