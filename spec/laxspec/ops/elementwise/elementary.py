"""Powers, exponentials, logarithms, and the circular and hyperbolic functions. docs/accuracy.md explains the bounds."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

import numpy as np

from laxref import arithmetic
from laxref.dtypes import Array, Format, format_of
from laxspec import ALL_FLOATS, DOCUMENTED, Freedom, Primitive, Rule, Ulp
from laxspec.families import binary, unary
from laxspec.ops.elementwise.types import OF_FLOATS, OF_INEXACT

_ROOT: Final = Ulp(4, argument_ulps=1, source="OpenCL allows 2 or 3")
# An argument may first be multiplied by a rounded constant, as when exp and exp2 are made of each other.
_USUAL: Final = Ulp(8, argument_ulps=2, source="OpenCL allows 2 to 6")
# Maths libraries reduce the argument exactly. If it could move, any result would do past 2**24.
_PERIODIC: Final = Ulp(8, source="OpenCL allows 4 or 5, for any argument")


def _function(name: str, what: str, function: Callable[..., Array], derivative: Any, value: Ulp = _USUAL) -> Primitive:
    return unary(name, function, value, derivative=derivative, summary=f"{what} of each element.", **OF_INEXACT)


def _logistic(x: Array) -> Array:
    """From the exponential that cannot overflow, since a complex infinity would give NaN."""
    small = np.exp(np.where(x.real < 0, x, -x))
    return np.asarray(np.where(x.real < 0, small, 1) / (1 + small))


def _power(x: Array, y: Array) -> Array:
    """glibc's long double has the wrong power of -inf for an exponent near ±2**63."""
    return (
        np.where(np.isinf(x), np.power(x.astype(float), y.astype(float)), np.power(x, y))
        if x.dtype == np.longdouble
        else np.power(x, y)
    )


def _angle_overflows(x: Array, y: Array, *, number: Format) -> Array:
    size = abs(y.real * np.angle(x)) + abs(y.imag * np.log(abs(x)))
    return np.asarray((number.kind == "complex") & (size >= number.largest))


_POW: Final = binary(
    "pow",
    _power,
    # As exp(y·log x), whose logarithm and product each round.
    Ulp(16, argument_ulps=4, source="OpenCL allows 16"),
    derivatives=(lambda x, y: y * x ** (y - 1), lambda x, y: np.log(x) * x**y),
    freedoms=[
        Freedom(
            "complex-zero", "A complex 0 to any power may be anything.", lambda x, y: (x.dtype.kind == "c") & (x == 0)
        ),
        Freedom(
            "angle-overflows",
            "A complex power may be anything if a term of its angle, the imaginary part of y·log x, overflows. "
            "C's `cexp` gives NaN for that, however small the result.",
            _angle_overflows,
        ),
    ],
    summary="Each element of x to the power in y. As in C, 1 to any power and anything to the power 0 are 1.",
    **OF_INEXACT,
)

ELEMENTARY: Final = (
    _function("exp", "The exponential", np.exp, np.exp),
    _function("exp2", "2 to the power", np.exp2, lambda x: np.log(x.dtype.type(2)) * np.exp2(x)),
    _function("expm1", "One less than the exponential", np.expm1, np.exp),
    _function("log", "The natural logarithm", np.log, lambda x: 1 / x),
    _function("log1p", "log(1 + x)", arithmetic.log1p, lambda x: 1 / (1 + x)),
    _function("logistic", "1 / (1 + exp(-x))", _logistic, lambda x: _logistic(x) * _logistic(-x)),
    replace(
        _POW,
        constraints=[
            Rule(
                "one-dtype",
                "The operands have one dtype. An exponent of integers is left unspecified.",
                DOCUMENTED,
                lambda x, y: x.dtype == y.dtype or (False if format_of(y.dtype).inexact else None),
            ),
            *_POW.constraints[1:],
        ],
    ),
    _function("sqrt", "The square root", np.sqrt, lambda x: 0.5 / np.sqrt(x), _ROOT),
    _function("rsqrt", "One over the square root", lambda x: 1 / np.sqrt(x), lambda x: -0.5 / x / np.sqrt(x), _ROOT),
    unary(
        "cbrt",
        np.cbrt,
        _ROOT,
        derivative=lambda x: np.cbrt(x) ** -2 / 3,
        summary="The real cube root of each element.",
        **OF_FLOATS,
    ),
    _function("sin", "The sine", np.sin, np.cos, _PERIODIC),
    _function("cos", "The cosine", np.cos, lambda x: -np.sin(x), _PERIODIC),
    _function("tan", "The tangent", np.tan, lambda x: 1 + np.tan(x) ** 2, _PERIODIC),
    _function("asin", "The inverse sine", np.arcsin, lambda x: 1 / np.sqrt(1 - x**2)),
    _function("acos", "The inverse cosine", np.arccos, lambda x: -1 / np.sqrt(1 - x**2)),
    _function("atan", "The inverse tangent", np.arctan, lambda x: 1 / (1 + x**2)),
    binary(
        "atan2",
        np.arctan2,
        # An argument that could move would cross the cut, where the sign of a zero decides between π and -π.
        Ulp(8, source="OpenCL allows 6"),
        derivatives=(lambda x, y: y / (x**2 + y**2), lambda x, y: -x / (x**2 + y**2)),
        dtypes=ALL_FLOATS,
        refuses=OF_INEXACT["refuses"],
        summary="The angle of each point (y, x), from -π to π. Complex operands are left unspecified.",
    ),
    _function("sinh", "The hyperbolic sine", np.sinh, np.cosh),
    _function("cosh", "The hyperbolic cosine", np.cosh, np.sinh),
    _function(
        "tanh", "The hyperbolic tangent", np.tanh, lambda x: 1 - np.tanh(x) ** 2, replace(_USUAL, argument_ulps=1)
    ),
    _function("asinh", "The inverse hyperbolic sine", np.arcsinh, lambda x: 1 / np.sqrt(x**2 + 1)),
    # One root of x² - 1 has the wrong sign where the real part is negative.
    _function("acosh", "The inverse hyperbolic cosine", np.arccosh, lambda x: 1 / (np.sqrt(x - 1) * np.sqrt(x + 1))),
    _function("atanh", "The inverse hyperbolic tangent", np.arctanh, lambda x: 1 / (1 - x**2)),
)
