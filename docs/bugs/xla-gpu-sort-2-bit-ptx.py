"""On a GPU, a sort with a 2-bit operand gives assembly that does not parse."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)
operands = np.ones((3, 4, 4, 3), np.float16), np.ones((4, 3, 4, 3), jnp.int2), np.ones((4, 4, 3, 3))
jax.jit(jax.vmap(lambda *each: lax.sort(each, 2), (0, 1, 2)))(*operands)
