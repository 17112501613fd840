"""max of -0 and +0 is -0."""

import numpy as np
from jax import lax

got = lax.max(np.array([-0.0, 0.0], np.float32), np.array([0.0, -0.0], np.float32))
assert not np.signbit(got).any(), got
