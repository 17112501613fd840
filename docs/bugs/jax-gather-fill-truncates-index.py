"""With the mode fill, the index 2**32 is taken for 0."""

import jax
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)
numbers = lax.GatherDimensionNumbers(offset_dims=(), collapsed_slice_dims=(0,), start_index_map=(0,))
out = lax.gather(np.array([10.0, 20.0]), np.array([[2**32]]), numbers, (1,), mode="fill")
assert np.isnan(out[0]), out
