"""vmap of clamp over a bound raises if x is a scalar."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

got = jax.vmap(lambda high: lax.clamp(0.0, 2.0, high))(jnp.array([1.0, 3.0]))
np.testing.assert_array_equal(got, [1, 2])
