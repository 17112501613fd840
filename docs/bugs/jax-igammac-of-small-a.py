"""igammac of a small a has no right digit."""

import numpy as np
from jax import lax

# For a small a it is a·E₁(x), and E₁(0.5) is 0.55977.
np.testing.assert_allclose(lax.igammac(1e-8, 0.5), 0.55977e-8, rtol=1e-2)
