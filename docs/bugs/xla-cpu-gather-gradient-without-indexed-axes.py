"""An element that is gathered twice, by empty index vectors, gets the gradient of one use."""

import jax
import numpy as np
from jax import lax

numbers = lax.GatherDimensionNumbers(offset_dims=(1,), collapsed_slice_dims=(), start_index_map=())
gradient = jax.grad(lambda x: lax.gather(x, np.zeros((2, 0), np.int32), numbers, (1,)).sum())(np.ones(1, np.float32))
assert gradient.item() == 2, gradient
