"""On a GPU, a bfloat16 scatter_sub with many updates gives wrong sums."""

import jax.numpy as jnp
import numpy as np
from jax import lax

indices, numbers = np.repeat(np.arange(8), 288).reshape(768, 3, 1), lax.ScatterDimensionNumbers((2,), (0,), (0,))
updates = np.random.default_rng(0).random((768, 3, 7)) < 0.03
got = lax.scatter_sub(np.zeros((8, 7), jnp.bfloat16), indices, updates.astype(jnp.bfloat16), numbers)
np.testing.assert_array_equal(np.asarray(got).astype(int), -updates.reshape(8, 288, 7).sum(1))
