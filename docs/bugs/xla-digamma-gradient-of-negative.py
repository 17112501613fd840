"""The derivative of digamma, which is positive everywhere, is negative at -35.5."""

import jax
import numpy as np
from jax import lax

got = jax.grad(lax.digamma)(-35.5)
np.testing.assert_allclose(got, np.pi**2 - 1 / 36, rtol=1e-3)
