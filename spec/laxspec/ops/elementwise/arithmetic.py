"""Arithmetic, rounding to whole numbers, and the extremes of two or three numbers."""

from dataclasses import replace
from typing import Final

import numpy as np

from laxref import arithmetic, bits
from laxref.dtypes import Array, Format, format_of
from laxspec import (
    ALL_DTYPES,
    ALL_FLOATS,
    ALL_INTEGERS,
    COMPLEX,
    INTEGER,
    INTEGER_OVERFLOW,
    LOOP,
    NUMBERS,
    OBSERVED,
    Freedom,
    Linear,
    Partials,
    Rounded,
    Rule,
    Ulp,
    Zero,
    among,
    category,
    fact,
    is_whole,
    stablehlo,
)
from laxspec.families import binary, by_kind, elementwise, unary
from laxspec.families.common import CONTEXTS
from laxspec.ops.elementwise.types import BOOLEAN_RESULT, OF_FLOATS, OF_INTEGERS, OF_NUMBERS, REAL_RESULT

_WITH_SIGN: Final = Rounded(signed_zeros=True)
_OF_A_PRODUCT: Final = Ulp(4, source="the √5 roundings of a complex product")
_UNSIGNED: Final = [name for name in ALL_INTEGERS if name.startswith("u")]


def _is_least(x: Array, number: Format) -> Array:
    return np.asarray((number.kind == "int") & (x == number.lowest))


def _has_no_reciprocal(size: Array, number: Format) -> Array:
    return np.asarray(number.inexact and (size > 1 / number.smallest_normal) | (size < 1 / number.largest))


def _between_subnormals(*operands: Array, number: Format) -> Array:
    sizes = abs(np.stack(np.broadcast_arrays(*operands)))
    tiny = sizes < number.smallest_normal
    return np.asarray(2 * number.smallest_normal * ((tiny.sum(0) > 1) & (tiny & (sizes > 0)).any(0)))


_EQUAL_WHEN_FLUSHED: Final = Freedom(
    "equal-when-flushed",
    "A subnormal may count as equal to 0 or to another, and then give either.",
    _between_subnormals,
)
_LEAST_INTEGER: Final = Freedom(
    "least-integer", "The least signed integer may give anything.", lambda x, *, number: _is_least(x, number)
)
_INTEGER_DIVISION: Final = Freedom(
    "integer-division",
    "An integer divided by 0, or the least one by -1, may give anything.",
    lambda x, y, *, number: (y == 0) & (not number.inexact) | _is_least(x, number) & (y < 0) & (y + 1 == 0),
)
_RECIPROCAL: Final = Freedom(
    "reciprocal",
    "A quotient may be a product with the reciprocal, and so is anything where that is subnormal or overflows.",
    lambda x, y, *, number: _has_no_reciprocal(abs(y), number) & np.isfinite(y) & (y != 0),
)
_NEGATIVE_POWER: Final = Freedom(
    "negative-power",
    "A negative power may be the reciprocal of the positive one, and so is anything where that is not normal.",
    lambda x, y, *, number: (
        y < 0
        and np.isfinite(x)
        & (x != 0)
        & ((abs(x) ** -y < 2 * number.smallest_normal) | (abs(x) ** -y > number.largest / 2))
    ),
)
_THROUGH_THE_LOGARITHM: Final = Freedom(
    "through-the-logarithm",
    "A complex power may be exp(y·log x), whose exponent may be 4 ULP off.",
    lambda x, y, *, number: (
        number.kind == "complex" and np.nan_to_num(8 * number.unit_roundoff * abs(x**y * y * np.log(x)))
    ),
)

_CLAMP: Final = elementwise(
    "clamp",
    lambda min, x, max: arithmetic.minimum(arithmetic.maximum(x, min), max),
    Rounded(),
    names=("min", "x", "max"),
    derivatives=(
        lambda min, x, max: (x < min) & (min < max),
        lambda min, x, max: (min < x) & (x < max),
        lambda min, x, max: np.where((x < max) & (max < min), np.nan, x > max),
    ),
    dtypes=(*ALL_FLOATS, *ALL_INTEGERS),
    batching=LOOP,
    freedoms=[
        Freedom("crossed-bounds", "JAX's documentation lets either crossed bound win, so that gradient is open."),
        _EQUAL_WHEN_FLUSHED,
    ],
    features={
        "broadcast": category(
            "Whether a bound is a scalar.",
            ("none", "scalar"),
            lambda min, x, max: "none" if min.rank == x.rank == max.rank else "scalar",
        )
    },
    summary="min(max(x, min), max), so that crossed bounds give the upper one.",
)

ARITHMETIC: Final = (
    binary(
        "add",
        np.add,
        Rounded(),
        gradient=Linear(),
        freedoms=[INTEGER_OVERFLOW],
        summary="The sum of each pair of elements.",
        **OF_NUMBERS,
    ),
    binary(
        "sub",
        np.subtract,
        Rounded(),
        gradient=Linear(),
        freedoms=[INTEGER_OVERFLOW],
        summary="The difference of each pair of elements.",
        **OF_NUMBERS,
    ),
    binary(
        "mul",
        np.multiply,
        by_kind(Rounded(), complex=_OF_A_PRODUCT),
        derivatives=(lambda x, y: y, lambda x, y: x),
        freedoms=[INTEGER_OVERFLOW],
        excluded=("out_dtype",),
        summary="The product of each pair of elements.",
        **OF_NUMBERS,
    ),
    binary(
        "mulhi", bits.mulhi, Rounded(), summary="The upper half of the full product of two integers.", **OF_INTEGERS
    ),
    binary(
        "div",
        arithmetic.div,
        by_kind(Ulp(4, stepwise=True, source="OpenCL allows 2.5"), integers=Rounded()),
        derivatives=(lambda x, y: 1 / y, lambda x, y: -x / y**2),
        freedoms=[_INTEGER_DIVISION, _RECIPROCAL],
        summary="The quotient of each pair of elements. That of integers is rounded towards zero.",
        **OF_NUMBERS,
    ),
    binary(
        "rem",
        arithmetic.rem,
        Rounded(),
        derivatives=(lambda x, y: 1, lambda x, y: -np.trunc(x / y)),
        dtypes=(*ALL_FLOATS, *ALL_INTEGERS),
        refuses=(*COMPLEX, "bool"),
        freedoms=[_INTEGER_DIVISION],
        summary="The remainder of each quotient, with the sign of x.",
    ),
    unary(
        "neg",
        np.negative,
        _WITH_SIGN,
        gradient=Linear(),
        freedoms=[_LEAST_INTEGER],
        summary="The negative of each element. That of an unsigned integer wraps.",
        **OF_NUMBERS,
    ),
    unary(
        "abs",
        np.abs,
        by_kind(_WITH_SIGN, complex=Ulp(4, source="OpenCL allows hypot 4")),
        gradient=Partials([lambda x: np.conj(x) / abs(x)], twice=False),
        dtype=REAL_RESULT,
        dtypes=[name for name in NUMBERS if name not in (*_UNSIGNED, "int4", "int2")],
        refuses=(*_UNSIGNED, "bool"),
        freedoms=[_LEAST_INTEGER],
        summary="The magnitude of each element.",
    ),
    unary(
        "sign",
        arithmetic.sign,
        by_kind(_WITH_SIGN, complex=Ulp(8, source="OpenCL allows hypot 4 and a quotient 2.5")),
        gradient=Zero(),
        differentiable=lambda number: number.kind == "float",
        summary="Each element over its magnitude. A zero or a NaN stays as it is.",
        **OF_NUMBERS,
    ),
    binary(
        "max",
        arithmetic.maximum,
        _WITH_SIGN,
        derivatives=(lambda x, y: x > y, lambda x, y: y > x),
        dtypes=ALL_DTYPES,
        freedoms=[_EQUAL_WHEN_FLUSHED],
        summary="The larger of each pair of elements. A NaN wins. Complex numbers go by real part, then imaginary.",
    ),
    binary(
        "min",
        arithmetic.minimum,
        _WITH_SIGN,
        derivatives=(lambda x, y: x < y, lambda x, y: y < x),
        dtypes=ALL_DTYPES,
        freedoms=[_EQUAL_WHEN_FLUSHED],
        summary="The smaller of each pair of elements. A NaN wins. Complex numbers go by real part, then imaginary.",
    ),
    replace(
        _CLAMP,
        constraints=[
            _CLAMP.rules["one-dtype"],
            Rule(
                "bounds-fit",
                "Each bound is a scalar, or has the shape of x.",
                stablehlo("C1-2"),
                lambda min, x, max: {min.shape, max.shape} <= {(), x.shape},
            ),
            _CLAMP.rules["dtype-supported"],
        ],
    ),
    unary("floor", np.floor, _WITH_SIGN, gradient=Zero(), summary="Each element, rounded down.", **OF_FLOATS),
    unary("ceil", np.ceil, _WITH_SIGN, gradient=Zero(), summary="Each element, rounded up.", **OF_FLOATS),
    unary(
        "round",
        arithmetic.round,
        _WITH_SIGN,
        gradient=Zero(),
        parameters={"rounding_method": among("AWAY_FROM_ZERO", "TO_NEAREST_EVEN")},
        defaults={"rounding_method": "AWAY_FROM_ZERO"},
        jax="lax.round(x, lax.RoundingMethod[rounding_method])",
        features={
            "to_even": fact("A half goes to the even number.", lambda rounding_method: "EVEN" in rounding_method)
        },
        summary="The whole number that is nearest to each element. By default a half goes away from zero.",
        **OF_FLOATS,
    ),
    elementwise(
        "nextafter",
        arithmetic.nextafter,
        Rounded(),
        names=("x1", "x2"),
        freedoms=[_EQUAL_WHEN_FLUSHED],
        summary="The neighbour of each element of x1 that lies towards x2.",
        **OF_FLOATS,
    ),
    unary(
        "square",
        np.square,
        by_kind(Rounded(), complex=_OF_A_PRODUCT),
        derivative=lambda x: 2 * x,
        freedoms=[INTEGER_OVERFLOW],
        summary="The square of each element.",
        **OF_NUMBERS,
    ),
    unary(
        "one_minus_square",
        lambda x: (1 + x) * (1 - x),
        Ulp(4, stepwise=True, source="the three roundings of (1 + x)(1 - x)"),
        derivative=lambda x: -2 * x,
        dtypes=(*ALL_FLOATS, *COMPLEX),
        refuses=("bool",),
        excluded=(),
        summary="1 - x², as precise near ±1 as (1 + x)(1 - x). Integers are left unspecified. JAX 0.10.2 lacks it; "
        "in JAX 0.12.2 it is part of the derivatives of tanh, asin, acos and atanh.",
    ),
    unary(
        "integer_pow",
        lambda x, y: np.power(x, x.dtype.type(y)),
        by_kind(Ulp(4, 2, stepwise=True, source="one rounding for each factor"), integers=Rounded()),
        derivative=lambda x, y: y * x ** (y - 1) if y else 0,
        parameters={"y": INTEGER},
        constraints=[
            Rule(
                "exponent-fits",
                "The exponent is a whole number, and not negative for integers.",
                OBSERVED,
                lambda dtype, y: (y >= 0 or format_of(dtype).inexact) if is_whole(y) else None,
            )
        ],
        contexts=(*CONTEXTS, "sequence"),
        features={
            "exponent": category(
                "The exponent.",
                ("2", "0", "1", "3+", "negative"),
                lambda y: "negative" if y < 0 else "3+" if y > 2 else y,
            )
        },
        freedoms=[INTEGER_OVERFLOW, _NEGATIVE_POWER, _THROUGH_THE_LOGARITHM],
        summary="Each element to one whole power y.",
        **OF_NUMBERS,
    ),
    unary(
        "is_finite",
        np.isfinite,
        Rounded(),
        dtype=BOOLEAN_RESULT,
        summary="Whether each element is neither infinite nor NaN.",
        **OF_FLOATS,
    ),
)
