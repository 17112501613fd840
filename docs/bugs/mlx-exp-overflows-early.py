"""exp overflows before its result does."""

import mlx.core as mx
import numpy as np

np.testing.assert_allclose(mx.exp(mx.array([88.5])), np.exp(88.5), rtol=1e-5)
