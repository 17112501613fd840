"""Two dynamic slices become one, whose start is clamped to the whole array and not to the first slice."""

import jax
import numpy as np
from jax import lax

twice = jax.jit(lambda x, i, j: lax.dynamic_slice(lax.dynamic_slice(x, (i,), (3,)), (j,), (2,)))
np.testing.assert_array_equal(twice(np.arange(8, dtype=np.float32), 0, 5), [1, 2])
