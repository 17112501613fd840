"""Under vmap, an update at the uint8 start 100 of 300 elements is lost."""

import jax
import numpy as np
from jax import lax

update = jax.vmap(lambda x, start: lax.dynamic_update_slice(x, np.ones(1, np.float32), [start]), (0, None))
got = jax.jit(update)(np.zeros((2, 300), np.float32), np.uint8(100))
assert np.flatnonzero(got[0]).tolist() == [100], np.flatnonzero(got[0])
