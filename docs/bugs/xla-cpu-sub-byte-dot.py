"""A dot of float4 into float32 does not compile."""

import ml_dtypes
import numpy as np
from jax import lax

one = np.ones((1, 1), ml_dtypes.float4_e2m1fn)
assert lax.dot(one, one, preferred_element_type=np.float32).item() == 1
