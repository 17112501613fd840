"""On a GPU, a NaN in a long row makes top_k return neither it nor the first of the largest numbers."""

import numpy as np
from jax import lax

random = np.random.default_rng(0)
x = random.normal(size=(8, 4096)).astype(np.float32)
x[random.random(x.shape) < 0.1], x[random.random(x.shape) < 0.1] = np.inf, -np.nan
for row, (index,) in zip(x, np.asarray(lax.top_k(x, 1)[1])):
    assert np.isnan(row[index]) or index == np.nanargmax(row), (index, np.nanargmax(row))
