"""cos of a large argument is 12 ULP off."""

import mlx.core as mx
import numpy as np

x = np.array([-1248.78308], np.float32)
np.testing.assert_allclose(mx.cos(mx.array(x)), np.cos(x.astype(float)), rtol=8 * 2**-23)
