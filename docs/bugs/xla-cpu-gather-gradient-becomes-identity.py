"""Element 0 is gathered twice, by empty index vectors, but the gradient goes to one element each."""

import jax
import numpy as np
from jax import lax

numbers = lax.GatherDimensionNumbers(offset_dims=(), collapsed_slice_dims=(0,), start_index_map=())
gradient = jax.grad(lambda x: lax.gather(x, np.zeros((2, 0), np.int32), numbers, (1,)).sum())(np.ones(2, np.float32))
assert gradient.tolist() == [2, 0], gradient
