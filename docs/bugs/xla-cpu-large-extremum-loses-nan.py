"""The maximum of a long array ignores its NaN."""

import jax.numpy as jnp
import numpy as np

x = np.ones(8193, np.float32)
x[5] = np.nan
got = jnp.max(x)
assert np.isnan(got), got
