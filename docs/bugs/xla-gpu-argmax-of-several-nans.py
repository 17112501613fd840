"""On a GPU, argmax gives the second of two NaNs, where NumPy and XLA's CPU backend give the first."""

import numpy as np
from jax import lax

x = np.float32([[[-1.832], [-np.nan], [np.nan], [-0.4415]]])
np.testing.assert_array_equal(lax.argmax(x, 1, np.int32), np.argmax(x, 1))
