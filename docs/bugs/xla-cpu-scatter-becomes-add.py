"""Two updates with empty index vectors both belong to element 0, but go to one element each."""

import numpy as np
from jax import lax

numbers = lax.ScatterDimensionNumbers(update_window_dims=(), inserted_window_dims=(0,), scatter_dims_to_operand_dims=())
out = lax.scatter_add(np.zeros(2, np.float32), np.zeros((2, 0), np.int32), np.float32([1, 2]), numbers)
assert out.tolist() == [3, 0], out
