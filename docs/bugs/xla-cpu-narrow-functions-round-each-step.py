"""acosh in bfloat16 is more than 1 ULP off."""

import jax.numpy as jnp
import numpy as np
from jax import lax

x = jnp.linspace(1, 4, 400).astype(jnp.bfloat16)
true = np.arccosh(np.asarray(x, np.float64))
ulps = abs(np.asarray(lax.acosh(x), np.float64) - true) / 2.0 ** (np.frexp(true)[1] - 8)
assert ulps.max() <= 1, ulps.max()
