"""A maximum with the lower bound of a clamp is dropped, although the bounds cross."""

import jax
import numpy as np
from jax import lax

at_least_low = jax.jit(lambda low, x, high: lax.max(low, lax.clamp(low, x, high)))
np.testing.assert_array_equal(at_least_low(*np.float32([[4], [1], [2]])), [4])
