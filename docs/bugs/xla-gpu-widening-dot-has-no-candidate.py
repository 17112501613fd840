"""On a GPU, a float32 dot into float64 of a reversed operand fails in the autotuner."""

import jax
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)
dot = jax.jit(lambda x, y: lax.dot_general(x[:, ::-1], y, (((1,), (1,)), ((), ())), preferred_element_type=float))
dot(np.ones((4, 4, 6), np.float32), np.ones((8, 4), np.float32))
