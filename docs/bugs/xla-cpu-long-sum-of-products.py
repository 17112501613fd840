"""The sum over a product of matrices is wrong past its 32,768th column."""

import jax
import numpy as np

m, x = np.ones((2, 3), np.float32), np.ones((32769, 3), np.float32)
x[-1] = 5
got = jax.jit(lambda m, x: (m @ x.T).sum(0))(m, x)
np.testing.assert_array_equal(got[-2:], [6, 30])
