"""The compiler hangs on a pool of two elements. With almost any number changed, it takes a tenth of a second."""

import faulthandler

import jax
import numpy as np
from jax import lax


def pooled(x):
    return lax.reduce_window(x, np.float32(0), lax.add, (2, 3), (1, 2), ((0, 2), (0, 1)), base_dilation=(1, 3))


faulthandler.dump_traceback_later(10, exit=True)
jax.jit(pooled).lower(np.ones((1, 2), np.float32)).compile()
