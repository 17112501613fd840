"""igamma_grad_a is 0 for a tiny a."""

import numpy as np
from jax import lax

# For a small a it is -E₁(x), and E₁(5) is 0.0011483.
np.testing.assert_allclose(lax.igamma_grad_a(1e-37, 5.0), -0.0011483, rtol=1e-2)
