"""dot_general, its two adjoints, and the rounding that it shares with convolution."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from laxref.dtypes import Array, format_of, narrow, widen

DotNumbers = Sequence[Sequence[Sequence[int]]]
"""((lhs contracting, rhs contracting), (lhs batch, rhs batch))."""


def rounded_product(
    product: Callable[[Array, Array], Array], lhs: Array, rhs: Array, preferred_element_type: DTypeLike | None
) -> Array:
    """Sums in a wide type, and rounds once."""
    if lhs.dtype != rhs.dtype:
        raise TypeError(f"the operands have different types, {lhs.dtype} and {rhs.dtype}")
    result = np.dtype(lhs.dtype if preferred_element_type is None else preferred_element_type)
    lhs, rhs = widen(lhs), widen(rhs)
    if format_of(result).inexact and lhs.dtype.kind in "iu":
        lhs, rhs = lhs.astype(np.longdouble), rhs.astype(np.longdouble)
    with np.errstate(all="ignore"):
        return narrow(product(lhs, rhs), result).copy()


class Subscripts(NamedTuple):
    """A dot as an einsum: a label for each axis of each array."""

    lhs: list[int]
    rhs: list[int]
    out: list[int]

    def contract(self, lhs: Array, rhs: Array) -> Array:
        return np.asarray(np.einsum(lhs, self.lhs, rhs, self.rhs, self.out, optimize=True))

    def lhs_adjoint(self, cotangent: Array, rhs: Array) -> Array:
        return Subscripts(self.out, self.rhs, self.lhs).contract(cotangent, rhs)

    def rhs_adjoint(self, lhs: Array, cotangent: Array) -> Array:
        return Subscripts(self.lhs, self.out, self.rhs).contract(lhs, cotangent)


def subscripts(lhs_rank: int, rhs_rank: int, dimension_numbers: DotNumbers) -> Subscripts:
    """The result has the batch axes, then the other free axes of lhs, then those of rhs."""
    (lhs_contracting, rhs_contracting), (lhs_batch, rhs_batch) = dimension_numbers
    paired = dict(zip([*rhs_contracting, *rhs_batch], [*lhs_contracting, *lhs_batch], strict=True))
    lhs, rhs = list(range(lhs_rank)), [paired.get(axis, lhs_rank + axis) for axis in range(rhs_rank)]
    return Subscripts(lhs, rhs, [*lhs_batch, *(label for label in [*lhs, *rhs] if label not in paired.values())])


def dot_general(
    lhs: ArrayLike,
    rhs: ArrayLike,
    dimension_numbers: DotNumbers,
    precision: Any = None,
    preferred_element_type: DTypeLike | None = None,
) -> Array:
    """`jax.lax.dot_general`, at the highest precision whatever is asked for."""
    lhs, rhs = np.asarray(lhs), np.asarray(rhs)
    return rounded_product(subscripts(lhs.ndim, rhs.ndim, dimension_numbers).contract, lhs, rhs, preferred_element_type)
