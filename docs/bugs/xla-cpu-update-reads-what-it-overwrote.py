"""An update in place reads rows that it has already overwritten, if a reshape follows."""

import jax
import numpy as np
from jax import lax

x = np.arange(128, dtype=np.float32).reshape(8, 16)
got = jax.jit(lambda x: lax.dynamic_update_slice(x, x[:-1], (1, 0)).reshape(1, 8, 16))(x)
np.testing.assert_array_equal(got[0, :, 0], [0, 0, 16, 32, 48, 64, 80, 96])
