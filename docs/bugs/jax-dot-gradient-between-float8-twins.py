"""JAX traces a dot of float8_e5m2 into float8_e5m2fnuz, but raises when it traces its gradient."""

import jax
import ml_dtypes
import numpy as np
from jax import lax

one = np.ones(1, ml_dtypes.float8_e5m2)


def dot(x):
    return lax.dot(x, one, preferred_element_type=ml_dtypes.float8_e5m2fnuz)


jax.eval_shape(dot, one)
jax.eval_shape(jax.grad(dot), one)
