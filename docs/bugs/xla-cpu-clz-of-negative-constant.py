"""A negative constant has -32 leading zeros."""

import jax
import numpy as np
from jax import lax

got = jax.jit(lambda: lax.clz(np.array([-3], np.int32)))()
assert got[0] == 0, got
