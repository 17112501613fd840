"""A large max pool fills the holes that base_dilation makes."""

import jax.numpy as jnp
import numpy as np
from jax import lax

got = lax.reduce_window(jnp.ones((64, 128)), -np.inf, lax.max, (2, 1), (2, 1), "VALID", base_dilation=(1, 2))
np.testing.assert_array_equal(got[0, :3], [1, -np.inf, 1])
