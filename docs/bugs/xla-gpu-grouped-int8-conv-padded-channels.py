"""On a GPU, an int8 convolution with two groups of 33 channels reaches cuDNN with sizes that do not fit."""

import numpy as np
from jax import lax

x, w = np.ones((2, 4, 32, 66), np.int8), np.ones((1, 5, 33, 8), np.int8)
lax.conv_general_dilated(x, w, (1, 1), "SAME", dimension_numbers=("NHWC", "HWIO", "NHWC"), feature_group_count=2)
