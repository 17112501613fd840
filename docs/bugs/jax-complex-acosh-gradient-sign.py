"""The derivative of a complex acosh has the wrong sign in the left half of the plane."""

import jax
import numpy as np
from jax import lax

x, step = np.complex64(-1 + 1j), 1e-6
slope = (np.arccosh(complex(x) + step) - np.arccosh(complex(x) - step)) / (2 * step)
np.testing.assert_allclose(jax.jvp(lax.acosh, (x,), (np.complex64(1),))[1], slope, rtol=1e-4)
