"""sort."""

from collections.abc import Sequence

import numpy as np

from laxref.dtypes import Array, format_of, widen


def comparable_parts(array: Array) -> list[Array]:
    """Real arrays of NumPy's own types that order the elements, the most significant first."""
    kind = format_of(array.dtype).kind
    if kind == "complex":
        return [array.real, array.imag]
    with np.errstate(invalid="ignore"):
        return [array.astype(np.float64) if kind == "float" else widen(array)]


def stable_order(keys: Sequence[Array], axis: int) -> Array:
    """The permutation that sorts. NumPy's own comparison puts NaNs last and takes -0 for +0, as JAX's does."""
    parts = [part for key in keys for part in comparable_parts(key)]
    return np.asarray(np.lexsort(parts[::-1], axis))


def sort(
    operand: Array | Sequence[Array], dimension: int = -1, is_stable: bool = True, num_keys: int = 1
) -> Array | tuple[Array, ...]:
    """`jax.lax.sort`. The stable order is also one that `is_stable=False` allows."""
    arrays = [operand] if isinstance(operand, np.ndarray) else list(operand)
    order = stable_order(arrays[:num_keys], dimension)
    results = tuple(np.take_along_axis(array, order, dimension) for array in arrays)
    return results[0] if isinstance(operand, np.ndarray) else results
