"""What is special about the values in a call's inputs, whichever fill made them."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Final

import numpy as np

from laxcheck.backends.wire import DTYPE_NAMES
from laxref.dtypes import Array, format_of, narrow, widen

TRAITS: Final = ("nonfinite", "nan", "infinity", "subnormal", "negative_zero", "ties", "huge", "negative")
"""Of several that would explain a bug equally well, it is put down to the first."""

_EXACT_IN_FLOAT32: Final = 2**24
_FIRST_LOOK: Final = 512


def traits_of(arrays: Iterable[Array], are_compared: bool) -> frozenset[str]:
    """Equal elements are ties only for an op that compares its elements."""
    numbers = (array for array in arrays if array.size and array.dtype.name in DTYPE_NAMES)
    with np.errstate(all="ignore"):
        return frozenset(trait for array in numbers for trait in _traits(array, are_compared))


@cache
def possible_traits(dtype: str) -> frozenset[str]:
    """Those that values of a type can have."""
    if dtype not in DTYPE_NAMES:
        return frozenset()
    number = format_of(dtype)
    special = [np.nan, np.inf, -0.0, number.smallest_normal / 2] if number.inexact else []
    return traits_of([narrow(np.array([number.lowest, number.largest / 1.5, 1, 1, *special]), dtype)], True)


def _traits(array: Array, are_compared: bool) -> Iterator[str]:
    number = format_of(array.dtype)
    wide = widen(array) if array.dtype.kind not in "iuc" else array
    parts = np.stack([wide.real, wide.imag]) if number.kind == "complex" else wide
    low, high = float(np.fmin.reduce(parts, None)), float(np.fmax.reduce(parts, None))
    tiny = parts[abs(parts) < number.smallest_normal] if number.inexact else np.zeros(0)
    found = {
        "nan": number.inexact and np.isnan(parts).any(),
        "infinity": np.isinf([low, high]).any(),
        "subnormal": tiny.any(),
        "negative_zero": np.signbit(tiny[tiny == 0]).any(),
        "ties": are_compared and (_has_ties(wide.ravel()[:_FIRST_LOOK]) or _has_ties(wide)),
        "huge": number.bits > 1 and max(-low, high) > min(number.largest / 2, _EXACT_IN_FLOAT32),
        "negative": low < 0,
    }
    found["nonfinite"] = found["nan"] or found["infinity"]
    return (trait for trait, holds in found.items() if holds)


def _has_ties(array: Array) -> bool:
    ordered = np.sort(array, None)
    return bool((ordered[1:] == ordered[:-1]).any())
