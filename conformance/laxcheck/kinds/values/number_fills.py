"""Values for ops that compute with their elements: numbers of every size, and the special ones."""

from collections.abc import Sequence
from functools import cache
from math import frexp, log, pi, prod, sqrt
from typing import Final

import numpy as np

from laxcheck.kinds.randomness import Random
from laxcheck.kinds.values import ordered_fills
from laxref.dtypes import Array, Format, format_of, narrow, widen
from laxref.layout import Shape
from laxspec import Tensor

SIMPLE: Final = ("ones", "ramp", "small")
BRIEF: Final = ("small", "random")

_OF_COMPLEX: Final = ("small", "random", "spread", "tiny", "full")
_OF_FLOATS: Final = (*_OF_COMPLEX, "hard", "extremes", "zeros", "subnormal", "nan")
_OF_INTEGERS: Final = ("small", "random", "spread", "full", "hard", "extremes")
_MOST_BITS_TO_EXHAUST: Final = 16
_EXPONENTS_OF_CLOSE: Final = 30


def _names_for(number: Format) -> Sequence[str]:
    if number.kind in ("complex", "bool"):
        return _OF_COMPLEX if number.kind == "complex" else ("small",)
    every = ["every_value"] if number.bits <= _MOST_BITS_TO_EXHAUST else []
    return (*(_OF_FLOATS if number.inexact else _OF_INTEGERS), *every)


def names(dtypes: Sequence[str]) -> list[str]:
    """Those that any of the types has. A type that lacks one gets `small` values in it."""
    return list(dict.fromkeys(name for dtype in dtypes for name in _names_for(format_of(dtype)))) or ["small"]


def values(kind: str, tensor: Tensor, random: Random) -> Array:
    number, shape = format_of(tensor.dtype), tensor.shape
    if kind not in (*_names_for(number), *SIMPLE, *(["nan"] if number.inexact else [])):
        kind = "small"
    if kind == "every_value":
        return every_value(tensor, random)
    if kind in ("extremes", "zeros", "subnormal", "nan") or (kind == "full" and not number.inexact):
        return ordered_fills.values_with_special(kind, tensor, random)
    real = _real(kind, shape, number, random)
    if number.kind == "complex" and kind != "ones":
        other = _real("spread" if kind == "full" else kind, shape, number, random)
        real = _in_any_direction(real, other, random) if kind == "full" else real + 1j * other
    return narrow(np.asarray(real), tensor.dtype)


def _in_any_direction(any_size: Array, moderate: Array, random: Random) -> Array:
    """In a third of the elements each, `any_size` is the real part, the imaginary part, or about the size of both."""
    both = any_size * (1 + 1j * (2 * random.unit(any_size.shape) - 1))
    return np.choose(random.integers(0, 2, any_size.shape), [any_size + 1j * moderate, moderate + 1j * any_size, both])


def _shuffled(count: int, shape: Shape, random: Random) -> Array:
    """Each number below `count`, if there is room for all."""
    return np.resize(np.argsort(random.bits((count,))), shape)


def _with_bits(patterns: Array, dtype: str) -> Array:
    """Signalling NaNs become quiet."""
    every = np.asarray(patterns).astype(f"uint{8 * np.dtype(dtype).itemsize}").view(dtype)
    with np.errstate(invalid="ignore"):
        return narrow(every.astype(np.float64), dtype)


def every_value(tensor: Tensor, random: Random) -> Array:
    """Each bit pattern of a type of up to 16 bits, if there is room for all."""
    return _with_bits(_shuffled(2 ** format_of(tensor.dtype).bits, tensor.shape, random), tensor.dtype)


def has_room_for_all(types: Sequence[Tensor]) -> bool:
    """Whether these arrays can hold every combination of their values."""
    bits = sum(format_of(each.dtype).bits for each in types)
    return bits <= _MOST_BITS_TO_EXHAUST and len(set(types)) == 1 and types[0].size >= 2**bits


def every_combination(types: Sequence[Tensor], random: Random) -> list[Array]:
    (shape, dtype), count = types[0], 2 ** format_of(types[0].dtype).bits
    patterns = _shuffled(count ** len(types), shape, random)
    return [_with_bits(patterns // count**place % count, dtype) for place in range(len(types))]


def close(types: Sequence[Tensor], random: Random) -> list[Array]:
    """Arrays of one real type whose elements at each place are of any size, and equal or nearly so."""
    number, shape = format_of(types[0].dtype), max(types, key=lambda each: each.size).shape
    if not number.inexact:
        base = widen(values("spread", Tensor(shape, number.name), random))
        return [narrow(np.resize(base, own) ^ random.mask(0.3, own), dtype) for own, dtype in types]
    exponents = np.clip([-_EXPONENTS_OF_CLOSE, _EXPONENTS_OF_CLOSE], *_exponents(number)).tolist()
    base = np.ldexp(random.centred(shape), random.integers(exponents[0], exponents[1], shape))
    return [narrow(_nudged(np.resize(base, own), number, random), dtype) for own, dtype in types]


def small_integers(shape: Shape, number: Format, random: Random) -> Array:
    usual = np.array([0, 1, 2, 3, -1, -2, -3, 1, 2, -1])
    return random.among(usual[(usual >= number.lowest) & (usual <= number.largest)], shape)


def _exponents(number: Format) -> tuple[int, int]:
    """Of the least and the largest power of two that is normal."""
    return frexp(number.smallest_normal)[1] - 1, frexp(number.largest)[1] - 1


@np.errstate(over="ignore")
def _nudged(points: Array, number: Format, random: Random) -> Array:
    """Half as they are, and the others moved by anything from a rounding error to half their size."""
    change = np.ldexp(random.centred(points.shape), -random.integers(2, number.digits + 1, points.shape))
    moved = np.clip(points * (1 + change * random.mask(0.5, points.shape)), number.lowest, number.largest)
    return np.where(np.isfinite(points), moved, points)


@cache
def _hard_points(number: Format) -> Array:
    """Where functions have a zero, a pole or a kink, and where their results or a conversion leave a type's range."""
    if not number.inexact:
        edges = (sign * (2**power + step) for power in range(65) for step in (-1, 0, 1) for sign in (1, -1))
        held = sorted({edge for edge in edges if number.lowest <= edge <= number.largest})
        return np.array(held, np.int64 if number.lowest else np.uint64)
    least, most = _exponents(number)
    points = [0, 0.5, 1, 1, 1, 1.5, 2, 2.5, 3, 4, 8, *(turns * pi / 2 for turns in (0.5, 1, 2, 3, 4, 100, 2**20))]
    for end in (number.largest, number.smallest_normal):
        points += [end, sqrt(end), log(end), log(end) + log(2), sqrt(abs(log(end)))]
    points += [least, most + 1, *2.0 ** np.array([7, 8, 15, 16, 31, 32, 63, 64, number.digits - 1, number.digits])]
    special = [each for each in (np.inf, np.nan) if not np.isfinite(narrow(np.array(each), number.name))]
    usable = np.array([each for each in points if abs(each) <= number.largest] + special)
    return np.concatenate([usable, -usable])


def _real(kind: str, shape: Shape, number: Format, random: Random) -> Array:
    if kind == "ones":
        return np.ones(shape)
    if kind == "ramp":
        return (np.arange(prod(shape)) % int(min(number.largest, 9)) + 1).reshape(shape)
    if kind == "small":
        return small_integers(shape, number, random)
    if kind == "hard":
        points = random.among(_hard_points(number), shape)
        return _nudged(points, number, random) if number.inexact else points
    if not number.inexact and kind == "spread":
        whole = random.integers(int(number.lowest), int(number.largest), shape)
        return np.asarray(whole >> random.integers(0, number.bits - 1, shape).astype(whole.dtype))
    if not number.inexact:
        # Half of the range, so that the sum of two does not overflow.
        return random.full_range(number, shape, max(int(number.largest) // 2, 1))
    least, most = _exponents(number)
    if kind == "full":
        binades = _shuffled(2 * (most - least + 1), shape, random)
        scaled = np.ldexp((1 + random.unit(shape)) * (1 - 2 * (binades % 2)), least + binades // 2)
    else:
        # Up to where exponentials overflow, and down to where a series needs one term.
        exponents = {"spread": (0, 6), "tiny": (max(least, -30), 0)}.get(kind, (0, 0))
        scaled = np.ldexp(random.centred(shape), random.integers(*exponents, shape))
    return np.asarray(np.clip(scaled, number.lowest, number.largest))
