"""The gradient of top_k of an empty array raises a TypeError."""

import jax
import numpy as np

gradient = jax.grad(lambda x: jax.lax.top_k(x, 0)[0].sum())(np.empty(0, "float32"))
assert gradient.shape == (0,)
