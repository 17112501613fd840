"""Elementwise arithmetic where NumPy's own functions mean something else, or lose digits.

The operands are wide, as `laxref.dtypes.widen` gives them, and `number` is the format that they came from.
"""

import numpy as np

from laxref.dtypes import Array, Format, narrow


def rem(x: Array, y: Array) -> Array:
    """With the sign of x. That of an integer and 0 is 0 here."""
    return np.asarray(np.fmod(x, y if y.dtype.kind == "f" else np.where((y == 0) | (y + 1 == 0) & (y < 0), 1, y)))


def div(x: Array, y: Array) -> Array:
    """A quotient of integers is rounded towards zero."""
    return np.asarray(x / y if x.dtype.kind in "fc" else (x - rem(x, y)) // (y + (y == 0)))


def sign(x: Array) -> Array:
    """A zero is its own sign."""
    return np.where(x == 0, x, x / abs(x) if x.dtype.kind == "c" else np.sign(x))


def maximum(x: Array, y: Array) -> Array:
    """IEEE 754's, in which +0 is above -0."""
    return np.where((x == 0) & (y == 0), x + y, np.maximum(x, y))


def minimum(x: Array, y: Array) -> Array:
    return np.asarray(-maximum(-x, -y) if x.dtype.kind == "f" else np.minimum(x, y))


def round(x: Array, rounding_method: str) -> Array:
    whole = np.trunc(x)
    return np.asarray(
        np.rint(x) if rounding_method == "TO_NEAREST_EVEN" else whole + np.copysign(abs(x - whole) >= 0.5, x)
    )


def nextafter(x1: Array, x2: Array, *, number: Format) -> Array:
    return np.asarray(np.nextafter(narrow(x1, number.name), narrow(x2, number.name)).astype(x1.dtype))


def log1p(x: Array) -> Array:
    if x.dtype.kind != "c":
        return np.asarray(np.log1p(x))
    # |1 + x|² is 1 plus this, and adding the 1 would round it away.
    excess = x.real * (2 + x.real) + x.imag**2
    near_zero = np.log1p(excess) / 2 + 1j * np.arctan2(x.imag, 1 + x.real)
    return np.asarray(np.where(abs(x) < 0.5, near_zero, np.log(1 + x)))


def total_order(x: Array) -> Array:
    """Integers that compare as IEEE 754 orders these floats: -NaN, the numbers with -0 below +0, and +NaN."""
    bits = x.astype(np.float64).view(np.int64)
    return np.where(bits < 0, bits ^ np.int64(2**63 - 1), bits)


def identity(operation: str, number: Format) -> float:
    """The value that leaves any other as it is."""
    if operation in ("max", "min"):
        lowest, largest = (-np.inf, np.inf) if number.inexact else (number.lowest, number.largest)
        return lowest if operation == "max" else largest
    return {"add": 0, "or": 0, "xor": 0, "mul": 1, "and": -1 if number.lowest else number.largest}[operation]
