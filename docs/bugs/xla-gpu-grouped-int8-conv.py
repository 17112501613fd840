"""On a GPU, vmap of an int8 convolution over both operands differs from a loop."""

import jax
import numpy as np
from jax import lax

random = np.random.default_rng(0)
x, w = (random.integers(-3, 4, shape, np.int8) for shape in ((3, 2, 3, 2, 1), (3, 3, 3, 1, 1024)))


def conv(x, w):
    return lax.conv_general_dilated(x, w, (2, 2), ((0, 0), (1, 1)), dimension_numbers=("NHWC", "HWIO", "NHWC"))


np.testing.assert_array_equal(jax.jit(jax.vmap(conv))(x, w), [conv(a * 1.0, b * 1.0) for a, b in zip(x, w)])
