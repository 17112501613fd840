"""The sum of two int4 arrays does not compile."""

import jax
import ml_dtypes
import numpy as np

one = np.ones(1, ml_dtypes.int4)
assert np.asarray(jax.jit(jax.lax.add)(one, one)).astype(int).tolist() == [2]
