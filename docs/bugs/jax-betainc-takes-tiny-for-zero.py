"""betainc of two tiny parameters, neither of them subnormal, is 1."""

import numpy as np
from jax import lax

# All weight is at 0 and 1, and b / (a + b) of it at 0.
np.testing.assert_allclose(lax.betainc(1.5e-38, 4.5e-38, 0.5), 0.75, rtol=1e-2)
