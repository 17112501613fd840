"""igamma, a probability, is far above 1 for large arguments."""

import numpy as np
from jax import lax

np.testing.assert_allclose(lax.igamma(1e7, 1e7), 0.50004, rtol=1e-2)
