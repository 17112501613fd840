"""An update at the index 2**32 is dropped, but its gradient is that of one at the index 0."""

import jax
import numpy as np
from jax import lax

jax.config.update("jax_enable_x64", True)
numbers = lax.ScatterDimensionNumbers((), inserted_window_dims=(0,), scatter_dims_to_operand_dims=(0,))


def total(updates):
    return lax.scatter_add(np.zeros(2), np.array([[2**32]]), updates, numbers).sum()


assert total(np.ones(1)) == 0
assert jax.grad(total)(np.ones(1)).item() == 0
