"""A negative int8 start has the axis's length added to it in int8."""

import jax
import numpy as np
from jax import lax

x, start = np.arange(300, dtype=np.float32), np.array([-3], np.int8)
window = jax.jit(lambda x, start: lax.dynamic_slice(x, start, (1,)))(x, start)
updated = jax.jit(lax.dynamic_update_slice)(x, x[:1], start)
np.testing.assert_array_equal([window[0], updated[297]], [297, 0])
