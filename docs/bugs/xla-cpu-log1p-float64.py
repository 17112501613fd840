"""log1p in float64 loses seven bits near -0.41."""

import jax
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)
x = np.linspace(-0.42, -0.3, 1000)
np.testing.assert_allclose(lax.log1p(x), np.log1p(x), rtol=16 * 2**-52)
