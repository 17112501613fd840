"""On a GPU, a bfloat16 dot into float64 has the error of a float32 sum."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)
x, y = np.random.default_rng(0).normal(size=(2, 64, 128)).astype(jnp.bfloat16)
got = lax.dot(x, y.T, precision="highest", preferred_element_type=np.float64)
np.testing.assert_allclose(got, x.astype(float) @ y.T.astype(float), rtol=0, atol=1e-11)
