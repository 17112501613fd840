"""zeta of a large q is 0, far above the smallest normal number."""

import numpy as np
from jax import lax

np.testing.assert_allclose(lax.zeta(2.0, 1e20), 1e-20, rtol=1e-3)
