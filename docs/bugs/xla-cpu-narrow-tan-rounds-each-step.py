"""tan in float16 is more than 1 ULP off."""

import numpy as np
from jax import lax

x = np.linspace(0.1, 1, 400).astype(np.float16)
true = np.tan(x.astype(float))
ulps = abs(np.asarray(lax.tan(x), float) - true) / 2.0 ** (np.frexp(true)[1] - 11)
assert ulps.max() <= 1, ulps.max()
