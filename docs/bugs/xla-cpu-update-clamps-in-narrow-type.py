"""Outside jit, an update at the uint8 start 100 of 300 elements lands on element 43."""

import numpy as np
from jax import lax

got = lax.dynamic_update_slice(np.zeros(300, np.float32), np.ones(1, np.float32), [np.uint8(100)])
assert np.flatnonzero(got).tolist() == [100], np.flatnonzero(got)
