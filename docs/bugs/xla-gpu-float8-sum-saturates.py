"""On a GPU, the float8_e5m2 sum of -1 and -inf is -57344."""

import jax.numpy as jnp
import numpy as np
from jax import lax

got = lax.reduce_sum(np.array([[-1], [-np.inf]]).astype(jnp.float8_e5m2), (0,))
np.testing.assert_array_equal(np.asarray(got).astype(float), [-np.inf])
