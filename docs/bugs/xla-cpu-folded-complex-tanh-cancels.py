"""tanh of a complex constant near a pole is not finite. As an argument, the same number gives the right result."""

import jax
import numpy as np
from jax import lax

x = np.array([1e-4 + 1.5709j], np.complex64)
np.testing.assert_allclose(jax.jit(lambda: lax.tanh(x))(), np.tanh(x.astype(complex)), rtol=1e-2)
