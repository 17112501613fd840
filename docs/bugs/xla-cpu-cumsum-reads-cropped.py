"""A pad that crops is folded into a running sum, which then adds what was cropped."""

import jax
import numpy as np
from jax import lax


def sums(x):
    return lax.cumsum(lax.pad(x, np.float32(0), ((0, 0, 1), (-1, 0, 0))), axis=1)


np.testing.assert_array_equal(jax.jit(sums)(np.array([[1, 2, 4]], np.float32)), [[2, 6]])
