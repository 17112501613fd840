"""An update at an int8 index is dropped, although it is within an array of 129 elements."""

import numpy as np
from jax import lax

numbers = lax.ScatterDimensionNumbers((), inserted_window_dims=(0,), scatter_dims_to_operand_dims=(0,))
out = lax.scatter_add(np.zeros(129, np.float32), np.array([[121]], np.int8), np.ones(1, np.float32), numbers)
assert out[121] == 1, out[121]
