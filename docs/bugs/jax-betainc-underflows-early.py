"""betainc of a tiny a is 0, not 1."""

import numpy as np
from jax import lax

np.testing.assert_allclose(lax.betainc(1.1754944e-38, 1.344, 0.284), 1, rtol=1e-2)
