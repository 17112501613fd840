# conv_transpose/returns: A valid call returns a result, or is declined as unsupported.
# jax 0.10.2, crash: the worker was killed by signal 6 (Aborted)

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)


def op(lhs, rhs):
    return lax.conv_transpose(
        lhs,
        rhs,
        strides=(),
        padding='VALID',
        rhs_dilation=(),
        dimension_numbers=lax.ConvDimensionNumbers((0, 1), (1, 0), (0, 1)),
        preferred_element_type=np.dtype('float8_e5m2'),
        use_consistent_padding=True,
    )


compiled = jax.jit(op)


def run(lhs, rhs):
    return jax.tree_util.tree_leaves(compiled(lhs, rhs))


lhs = np.array([-1.0, 1.0, 2.0], ml_dtypes.float8_e5m2fnuz).reshape((3, 1))
rhs = np.array([-1.0, 1.0, -1.0, -1.0], ml_dtypes.float8_e5m2fnuz).reshape((1, 4))
print([np.asarray(x) for x in run(lhs.copy(), rhs.copy())])
