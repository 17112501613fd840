"""top_k takes the smallest normal numbers of float8_e5m2fnuz for equal."""

import ml_dtypes
import numpy as np
from jax import lax

row = (np.array([1, 1.75]) * 2**-15).astype(ml_dtypes.float8_e5m2fnuz)
assert row[1] > row[0] >= ml_dtypes.finfo(row.dtype).smallest_normal
assert lax.top_k(row, 1)[1].item() == 1
