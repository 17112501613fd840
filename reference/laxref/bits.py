"""Functions of the bits of integers.

The operands have 64 bits, as `laxref.dtypes.widen` gives them, and `number` is the format that they came from. Only
so many low bits of a result count.
"""

import numpy as np

from laxref.dtypes import Array, Format


def _unsigned(x: Array, number: Format) -> Array:
    return np.asarray(x.astype(np.uint64) & np.uint64(2**number.bits - 1))


def _count(y: Array) -> Array:
    return np.asarray(y.astype(np.uint64) % np.uint64(64))


def bitwise_not(x: Array, *, number: Format) -> Array:
    return np.asarray(_unsigned(~x, number))


def population_count(x: Array, *, number: Format) -> Array:
    bits = _unsigned(x, number)
    return np.asarray(sum(bits >> np.uint64(place) & np.uint64(1) for place in range(number.bits)))


def clz(x: Array, *, number: Format) -> Array:
    bits = _unsigned(x, number)
    return np.asarray(sum(bits >> np.uint64(place) == 0 for place in range(number.bits)))


def shift_left(x: Array, y: Array) -> Array:
    return np.asarray(x.astype(np.uint64) << _count(y))


def shift_right_logical(x: Array, y: Array, *, number: Format) -> Array:
    return np.asarray(_unsigned(x, number) >> _count(y))


def shift_right_arithmetic(x: Array, y: Array, *, number: Format) -> Array:
    """The top bit is copied, in an unsigned type too."""
    spare = np.int64(64 - number.bits)
    return np.asarray(x.astype(np.int64) << spare >> spare >> _count(y).astype(np.int64))


def mulhi(x: Array, y: Array, *, number: Format) -> Array:
    if number.bits < 64:
        return np.asarray(x * y >> x.dtype.type(number.bits))
    return np.asarray((x.astype(object) * y.astype(object) >> 64).astype(x.dtype))
