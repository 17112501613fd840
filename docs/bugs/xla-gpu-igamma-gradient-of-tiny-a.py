"""On a GPU, igamma_grad_a of a tiny a is 0.3% off its limit, which is minus the exponential integral."""

import numpy as np
from jax import lax
from scipy.special import exp1

a, x = np.float32([[2.08575676e-37], [7.056]])
np.testing.assert_allclose(lax.igamma_grad_a(a, x), -exp1(x), rtol=1e-3)
