"""betainc of a small b has no right digit."""

import numpy as np
from jax import lax

# With a = 1 it is 1 - (1 - x)**b.
np.testing.assert_allclose(lax.betainc(1.0, 1e-9, 0.78), -1e-9 * np.log(0.22), rtol=1e-2)
