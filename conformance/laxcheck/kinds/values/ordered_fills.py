"""Values for ops that compare and move elements, and so must be right on every value."""

from math import frexp, prod

import numpy as np

from laxcheck.kinds.randomness import Random
from laxref.dtypes import Array, Format, format_of, narrow
from laxref.layout import Shape
from laxspec import Tensor

SIMPLE = ("ramp", "ones", "ties")
ORDINARY = ("shuffled", "ramp", "descending")
NON_FINITE = ("extremes", "nan", "negative_nan")


def kinds(dtype: str, nans: bool) -> list[str]:
    number = format_of(dtype)
    found = ["shuffled", "ramp", "descending", "ones", "ties"]
    if number.kind != "bool":
        found += ["full", "near", "band", "extremes", *(["negative"] if number.lowest else [])]
    if not number.inexact and number.bits >= 16:
        found.append("halves")
    if number.kind == "float":
        found += ["zeros", "subnormal", *(["nan", "negative_nan"] if nans else [])]
    return found


def part_type(dtype: str) -> str:
    return {"complex64": "float32", "complex128": "float64"}.get(dtype, dtype)


def values(kind: str, tensor: Tensor, random: Random) -> Array:
    """The two parts of a complex number are drawn apart."""
    part = Tensor(tensor.shape or (1,), part_type(tensor.dtype))
    array = _real(kind, part, random).astype(tensor.dtype)
    if part.dtype != tensor.dtype and kind != "ones":
        array.imag = _real(kind, part, random)
    return array.reshape(tensor.shape)


def _real(kind: str, tensor: Tensor, random: Random) -> Array:
    number = format_of(tensor.dtype)
    make = _floats if number.inexact else _integers
    if kind in ("ramp", "descending", "shuffled", "ones", "ties"):
        make = _whole_numbers
    return narrow(np.asarray(make(kind, tensor.shape, number, random)), tensor.dtype)


def _whole_numbers(kind: str, shape: Shape, number: Format, random: Random) -> Array:
    size = prod(shape)
    if kind == "ones":
        return np.ones(shape)
    if kind == "ties":
        return random.integers(0, int(min(2, number.largest)), shape)
    order = np.argsort(random.bits((size,))) if kind == "shuffled" else np.arange(size)
    order = (order[::-1] if kind == "descending" else order).reshape(shape)
    if size <= min(2**number.digits, number.largest):
        return order + 1
    if number.inexact:
        # Too many for the type's integers: spread them over as many of its values as can be.
        exponents = min(frexp(number.largest)[1] - 1, -frexp(number.smallest_normal)[1], 60)
        return np.asarray(2.0 ** ((2 * order / size - 1) * exponents))
    return np.asarray(order * (int(number.largest - number.lowest) + 1) // size + int(number.lowest))


def _integers(kind: str, shape: Shape, number: Format, random: Random) -> Array:
    low, high = int(number.lowest), int(number.largest)
    if kind == "near":
        return random.integers(max(high - 2 * shape[-1] - 2, low), high, shape)
    if kind == "band":
        start = int(random.integers(low, high, ()))
        return random.integers(start, min(start + 255, high), shape)
    if kind == "halves":
        # Wide integers are compared a word at a time, and the low word has no sign.
        edges = random.among(np.array([1, 2, 3]) << (number.bits // 2 - 1), shape)
        return np.asarray(edges + random.integers(-100, 100, shape))
    if kind == "negative":
        return random.integers(max(low, -1000), -1, shape)
    if kind == "extremes":
        ends = np.array([low, low, low, high, 0, low + 1, high // 2 + 1], np.int64 if low else np.uint64)
        return random.among(ends, shape)
    return random.integers(low, high, shape)


def _floats(kind: str, shape: Shape, number: Format, random: Random) -> Array:
    centred = random.centred(shape)
    if kind == "full":
        exponents = random.integers(frexp(number.smallest_normal)[1], frexp(number.largest)[1] - 2, shape)
        return np.asarray(np.copysign(np.ldexp(1 + random.unit(shape), exponents), centred))
    if kind == "near":
        steps = random.integers(0, min(2 ** (number.digits - 1), 2 * shape[-1] + 2), shape)
        return np.asarray(1 + steps * 2.0 ** (1 - number.digits))
    if kind == "band":
        # Scores often are. A search by buckets or by leading bits then finds them all in a few.
        centre, width = random.among(np.array([1, 1, -2, 0.5]), ()), random.among(np.array([2**-3, 2**-7, 2**-12]), ())
        return np.asarray(centre * (1 + max(width, 2.0 ** (2 - number.digits)) * random.unit(shape)))
    if kind == "negative":
        return np.asarray(-1 - abs(centred))
    special = {
        "extremes": [-np.inf, -np.inf, -np.inf, np.inf, number.lowest, number.largest],
        "zeros": [0.0, -0.0, 0.0, -0.0, -1.0],
        "subnormal": [0.0, *(number.smallest_normal * np.array([0.5, -0.5, 0.25, 1, -1]))],
        "nan": [np.nan, np.nan, -np.nan, np.inf, -np.inf],
        # These rank last, so however many there are, the result still shows what they did to the numbers.
        "negative_nan": [-np.nan, -np.nan, -np.nan, number.lowest],
    }[kind]
    held = narrow(np.array(special), number.name).astype(np.float64)
    # A type without infinities would turn them into NaN.
    usable = np.array(special)[np.isnan(held) == np.isnan(special)]
    share = {"nan": min(0.4, 4 / max(*shape, 1)) if random.mask(0.5, ()) else 0.4, "negative_nan": 0.1}.get(kind, 0.9)
    return np.where(
        random.mask(share, shape), random.among(usable, shape), -abs(centred) if kind == "zeros" else centred
    )


def values_with_special(kind: str, tensor: Tensor, random: Random) -> Array:
    """Like `values`, but however few elements there are, one is the value that the fill is named for."""
    array, number = values(kind, tensor, random), format_of(tensor.dtype)
    special = {"nan": np.nan, "zeros": -0.0, "subnormal": number.smallest_normal / 2}.get(kind)
    if special is not None and array.size:
        array.flat[random.integers(0, array.size - 1, (1,))] = narrow(np.array([special]), tensor.dtype)
    return array
