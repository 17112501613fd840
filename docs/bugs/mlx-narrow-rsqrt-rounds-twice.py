"""rsqrt in float16 is more than 1 ULP off."""

import mlx.core as mx
import numpy as np

x = np.linspace(0.26, 1, 400).astype(np.float16)
ulps = abs(np.array(mx.rsqrt(mx.array(x))) - x.astype(float) ** -0.5) * 2**10
assert ulps.max() <= 1, ulps.max()
