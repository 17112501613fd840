"""conv_transpose_shape_tuple gives a size of 0 where conv_transpose gives 1."""

import numpy as np
from jax import lax

layout, lhs, rhs = ("NCW", "OIW", "NCW"), np.ones((1, 1, 0), "f4"), np.ones((1, 1, 1), "f4")
shape = lax.conv_transpose_shape_tuple(lhs.shape, rhs.shape, (2,), "VALID", layout)
assert shape == lax.conv_transpose(lhs, rhs, (2,), "VALID", dimension_numbers=layout).shape, shape
