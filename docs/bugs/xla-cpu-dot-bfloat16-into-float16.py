"""A dot that is asked for in float16 has only the precision of its bfloat16 operands."""

import ml_dtypes
import numpy as np
from jax import lax

lhs, rhs = np.array([15, 1], ml_dtypes.bfloat16), np.array([18, 1], ml_dtypes.bfloat16)
out = lax.dot(lhs, rhs, preferred_element_type=np.float16)
assert out.item() == 271, out
