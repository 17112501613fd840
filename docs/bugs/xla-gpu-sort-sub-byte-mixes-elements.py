"""On a GPU, a long sort mixes up the elements of a 2-bit operand."""

import jax.numpy as jnp
import numpy as np
from jax import lax

keys = np.random.default_rng(0).permutation(65537).astype(np.int32)
_, got = lax.sort((keys, (keys % 4).astype(jnp.uint2)), is_stable=False)
np.testing.assert_array_equal(np.asarray(got).astype(int), np.arange(65537) % 4)
