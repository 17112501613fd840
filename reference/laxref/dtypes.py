"""Facts about element types, NumPy's own and those of ml_dtypes."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import ml_dtypes
import numpy as np
from numpy.typing import DTypeLike, NDArray

Array = NDArray[Any]
Kind = Literal["bool", "int", "uint", "float", "complex"]


@dataclass(frozen=True)
class Format:
    """What a type can hold. The figures of a complex type are those of its parts."""

    name: str
    kind: Kind
    bits: int
    digits: int
    """Significant binary digits: every integer up to 2**digits in range is exact."""
    lowest: float
    largest: float
    smallest_normal: float = 0.0

    @property
    def inexact(self) -> bool:
        return self.kind in ("float", "complex")

    @property
    def unit_roundoff(self) -> float:
        return 2.0**-self.digits if self.inexact else 0.0


@cache
def format_of(dtype: DTypeLike) -> Format:
    dtype = np.dtype(dtype)
    name = dtype.name
    if name == "bool":
        return Format(name, "bool", 1, 1, 0, 1)
    if "int" in name:
        whole = ml_dtypes.iinfo(dtype)
        kind: Kind = "uint" if name.startswith("u") else "int"
        return Format(name, kind, whole.bits, int(whole.max).bit_length(), int(whole.min), int(whole.max))
    real = ml_dtypes.finfo(dtype)
    kind = "complex" if dtype.kind == "c" else "float"
    return Format(name, kind, real.bits, real.nmant + 1, float(real.min), float(real.max), float(real.tiny))


def widen(array: Array) -> Array:
    """The same values in the type that the reference computes in.

    Integers go to 64 bits, where arithmetic is exact modulo 2**64. Doubles go to the platform's long double.
    """
    number = format_of(array.dtype)
    if not number.inexact:
        return array.astype(np.uint64 if number.kind == "uint" else np.int64)
    if number.kind == "complex":
        return array.astype(np.complex128 if number.bits <= 32 else np.clongdouble)
    return array.astype(np.float64 if number.bits <= 32 else np.longdouble)


def narrow(array: Array, dtype: DTypeLike) -> Array:
    """Rounds or wraps wide values to `dtype`."""
    with np.errstate(over="ignore", invalid="ignore"):
        if array.dtype == np.longdouble and np.dtype(dtype) != np.longdouble:
            array = array.astype(np.float64)
        return array.astype(dtype)
