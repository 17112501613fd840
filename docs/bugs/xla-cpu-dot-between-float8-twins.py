"""The process aborts on a dot of float8_e5m2 into float8_e5m2fnuz."""

import ml_dtypes
import numpy as np
from jax import lax

one = np.ones((1, 1), ml_dtypes.float8_e5m2)
assert float(lax.dot(one, one, preferred_element_type=ml_dtypes.float8_e5m2fnuz).item()) == 1
