"""betainc is 0 where the result is over twice the smallest normal float32."""

import numpy as np
from jax import lax
from scipy import special

arguments = np.float32([2144.38574, 2149.94141, 0.402])
np.testing.assert_allclose(lax.betainc(*arguments), special.betainc(*arguments.astype(float)), rtol=0.1)
