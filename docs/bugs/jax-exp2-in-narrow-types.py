"""exp2 in bfloat16 is far off for large arguments."""

import jax.numpy as jnp
import numpy as np
from jax import lax

got = np.asarray(lax.exp2(jnp.array([7, 100], jnp.bfloat16)), np.float64)
np.testing.assert_allclose(got, [2.0**7, 2.0**100], rtol=2**-7)
