"""A dot that is asked for in float8_e4m3fn has only the precision of its float8_e5m2 operands."""

import ml_dtypes
import numpy as np
from jax import lax

three = np.full((1, 1), 3, ml_dtypes.float8_e5m2)
out = lax.dot(three, three, preferred_element_type=ml_dtypes.float8_e4m3fn)
assert float(out.item()) == 9, out
