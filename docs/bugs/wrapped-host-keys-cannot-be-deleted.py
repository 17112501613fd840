"""Keys that are wrapped from a NumPy array keep that array, so delete() and is_deleted() raise AttributeError."""

import jax
import numpy as np

keys = jax.random.wrap_key_data(np.array([0, 1], np.uint32))
keys.delete()
assert keys.is_deleted()
