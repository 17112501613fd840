"""acosh of a complex number has a negative real part."""

import numpy as np
from jax import lax

x = np.array([-2 + 2j], np.complex64)
np.testing.assert_allclose(lax.acosh(x), np.arccosh(x), rtol=1e-5)
