"""bfloat16 truncated_normal puts one element in 128 at its lower bound, however far out that is."""

import jax
import jax.numpy as jnp
import numpy as np

init = jax.nn.initializers.truncated_normal(1.0, lower=-8.0, upper=8.0)
weights = np.asarray(init(jax.random.key(0), (100_000,), jnp.bfloat16), np.float64)
outliers = np.count_nonzero(weights < -7)
print(f"{outliers} elements are below -7, where there should be none; the variance is {weights.var():.3g}, not 1")
raise SystemExit(int(outliers > 0))
