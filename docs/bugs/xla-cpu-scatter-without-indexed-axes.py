"""Of two windows with empty index vectors, only one is added."""

import numpy as np
from jax import lax

numbers = lax.ScatterDimensionNumbers(update_window_dims=(1,), inserted_window_dims=(), scatter_dims_to_operand_dims=())
out = lax.scatter_add(np.zeros(1, np.float32), np.zeros((2, 0), np.int32), np.ones((2, 1), np.float32), numbers)
assert out.item() == 2, out
