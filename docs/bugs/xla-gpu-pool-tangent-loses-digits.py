"""On a GPU, the float64 jvp of a max pool keeps only the digits of a float32."""

import jax
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)
x, tangent = np.array([1.0, 2.0]), np.array([0.0, 1 + 2.0**-40])
_, got = jax.jvp(lambda x: lax.reduce_window(x, -np.inf, lax.max, (2,), (1,), "VALID"), (x,), (tangent,))
np.testing.assert_array_equal(got, tangent[1:])
