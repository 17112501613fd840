"""Values for ops that compute with their elements: numbers of every size, and the special ones."""

from collections.abc import Sequence
from math import frexp, prod
from typing import Final

import numpy as np

from laxcheck.kinds.randomness import Random
from laxcheck.kinds.values import ordered_fills
from laxref.dtypes import Array, Format, format_of, narrow
from laxref.layout import Shape
from laxspec import Tensor

SIMPLE: Final = ("ones", "ramp", "small")
BRIEF: Final = ("small", "random")

_OF_COMPLEX: Final = ("small", "random", "spread", "tiny")
_OF_FLOATS: Final = (*_OF_COMPLEX, "full", "extremes", "zeros", "subnormal", "nan")
_OF_INTEGERS: Final = ("small", "random", "full", "extremes")


def _names_for(number: Format) -> Sequence[str]:
    if number.kind == "float":
        return (*_OF_FLOATS, *(["every_value"] if number.bits <= 16 else []))
    return {"complex": _OF_COMPLEX, "bool": ("small",)}.get(number.kind, _OF_INTEGERS)


def names(dtypes: Sequence[str]) -> list[str]:
    """Those that any of the types has. A type that lacks one gets `small` values in it."""
    return list(dict.fromkeys(name for dtype in dtypes for name in _names_for(format_of(dtype)))) or ["small"]


def values(kind: str, tensor: Tensor, random: Random) -> Array:
    number, shape = format_of(tensor.dtype), tensor.shape
    if kind not in (*_names_for(number), *SIMPLE):
        kind = "small"
    if kind == "every_value":
        return every_value(tensor, random)
    if kind in ("full", "extremes", "zeros", "subnormal", "nan"):
        return ordered_fills.values_with_special(kind, tensor, random)
    real = _real(kind, shape, number, random)
    if number.kind == "complex" and kind != "ones":
        real = real + 1j * _real(kind, shape, number, random)
    return narrow(np.asarray(real), tensor.dtype)


def every_value(tensor: Tensor, random: Random) -> Array:
    """Each bit pattern of a type of up to 16 bits, if there is room for all. Signalling NaNs become quiet."""
    count = 2 ** format_of(tensor.dtype).bits
    patterns = np.resize(np.argsort(random.bits((count,))), tensor.shape)
    every = patterns.astype(f"uint{8 * np.dtype(tensor.dtype).itemsize}").view(tensor.dtype)
    with np.errstate(invalid="ignore"):
        return narrow(every.astype(np.float64), tensor.dtype)


def small_integers(shape: Shape, number: Format, random: Random) -> Array:
    usual = np.array([0, 1, 2, 3, -1, -2, -3, 1, 2, -1])
    return random.among(usual[(usual >= number.lowest) & (usual <= number.largest)], shape)


def _real(kind: str, shape: Shape, number: Format, random: Random) -> Array:
    if kind == "ones":
        return np.ones(shape)
    if kind == "ramp":
        return (np.arange(prod(shape)) % int(min(number.largest, 9)) + 1).reshape(shape)
    if kind == "small":
        return small_integers(shape, number, random)
    if not number.inexact:
        # Half of the range, so that the sum of two does not overflow.
        return random.full_range(number, shape, max(int(number.largest) // 2, 1))
    # Up to where exponentials overflow, and down to where a series needs one term.
    least = max(frexp(number.smallest_normal)[1] - 1, -30)
    exponents = {"spread": (0, 6), "tiny": (least, 0)}.get(kind, (0, 0))
    scaled = np.ldexp(random.centred(shape), random.integers(*exponents, shape))
    return np.asarray(np.clip(scaled, number.lowest, number.largest))
