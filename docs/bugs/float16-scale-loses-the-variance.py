"""float32 variance_scaling gives all zeros if its scale is a float16 scalar and the fan is large."""

import jax
import jax.numpy as jnp
import numpy as np

init = jax.nn.initializers.variance_scaling(jnp.float16(2), "fan_in", "uniform")
weights = np.asarray(init(jax.random.key(0), (80_000, 1), jnp.float32), np.float64)
deviation = np.sqrt(np.mean(weights**2))
print(f"deviation {deviation:.3g}; it should be 0.005")
raise SystemExit(int(not 0.8 < deviation / 0.005 < 1.2))
