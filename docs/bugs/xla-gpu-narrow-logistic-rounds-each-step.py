"""On a GPU, the bfloat16 logistic of 3 is more than 1 ULP off."""

import jax.numpy as jnp
import numpy as np
from jax import lax

got = lax.logistic(np.full(32, 3, jnp.bfloat16))
np.testing.assert_allclose(np.asarray(got).astype(float), 1 / (1 + np.exp(-3)), rtol=0, atol=2**-8)
