"""betainc of large equal parameters is far from ½ at ½."""

import numpy as np
from jax import lax

np.testing.assert_allclose(lax.betainc(1e6, 1e6, 0.5), 0.5, rtol=1e-2)
