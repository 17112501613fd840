"""On a GPU, top_k of a 4-bit type returns values that are not at its indices."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

x = np.random.default_rng(0).integers(0, 16, (3, 12, 4, 5))
values, indices = jax.jit(lambda x: lax.top_k(x, 3, axis=1))(x.astype(jnp.uint4))
np.testing.assert_array_equal(np.asarray(values).astype(int), np.take_along_axis(x, np.asarray(indices), 1))
