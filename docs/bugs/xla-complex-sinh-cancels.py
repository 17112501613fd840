"""sinh of a small complex number loses its real part."""

import numpy as np
from jax import lax

x = np.array([1e-9 + 1e-9j], np.complex64)
np.testing.assert_allclose(lax.sinh(x), x, rtol=1e-5)
