"""A complex power is 0, far above the smallest normal number."""

import numpy as np
from jax import lax

x, y = np.array([32j], np.complex64), np.array([-27 - 14j], np.complex64)
np.testing.assert_allclose(lax.pow(x, y), x.astype(complex) ** y, rtol=1e-3)
