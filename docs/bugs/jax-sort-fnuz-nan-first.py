"""sort puts the NaN of a fnuz type first, although its documentation says that NaNs go to the end."""

import ml_dtypes
import numpy as np
from jax import lax

out = np.asarray(lax.sort(np.array([1, np.nan, -1], ml_dtypes.float8_e4m3fnuz)), np.float32)
assert np.isnan(out[-1]), out
