"""A pad that crops is folded into the padding of a window, which then reads what was cropped."""

import jax
import numpy as np
from jax import lax


def pooled(x):
    cropped = lax.pad(x, np.float32(0), ((0, 0, 1), (-1, 0, 0)))
    return lax.reduce_window(cropped, np.float32(0), lax.add, (1, 2), (1, 1), ((0, 0), (1, 0)))


np.testing.assert_array_equal(jax.jit(pooled)(np.array([[1, 2, 4]], np.float32)), [[2, 6]])
