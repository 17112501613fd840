"""On a GPU, vmap of a scatter_add of int2 loses updates or adds them elsewhere."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

random, numbers = np.random.default_rng(0), lax.ScatterDimensionNumbers((), (0, 1), (0, 1))
indices, updates = np.argwhere(np.ones((5, 7))), random.integers(-2, 2, (35, 3))
scatter = jax.vmap(lambda each: lax.scatter_add(np.zeros((5, 7), jnp.int2), indices, each, numbers), 1)
got = jax.jit(scatter)(updates.astype(jnp.int2))
np.testing.assert_array_equal(np.asarray(got).astype(int), updates.T.reshape(3, 5, 7))
