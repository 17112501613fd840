"""A sort of 2-bit integers does not sort them."""

import ml_dtypes
import numpy as np
from jax import lax

out = np.asarray(lax.sort(np.array([1, 0, 1, 0, 0, 1, 1, 0], ml_dtypes.uint2)))
assert out.astype(int).tolist() == [0, 0, 0, 0, 1, 1, 1, 1], out
