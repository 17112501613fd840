"""mulhi of a transposed operand fails to compile."""

import jax
import numpy as np
from jax import lax

print(jax.jit(lambda x, y: lax.mulhi(x.T, y))(np.ones((3, 2), np.int32), np.ones((2, 3), np.int32)))
