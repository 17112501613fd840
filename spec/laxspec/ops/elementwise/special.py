"""The error, gamma, zeta, beta and Bessel functions. docs/accuracy.md explains the bounds."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from math import pi, sqrt
from typing import Any, Final

import numpy as np

from laxref import special
from laxref.dtypes import Array
from laxspec import FLOATS, POSITIVE, Between, Freedom, Made, Operand, Partials, Primitive, Ulp, scale
from laxspec.families import elementwise, unary
from laxspec.ops.elementwise.types import OF_FLOATS

_OF_ERF: Final = Ulp(16, argument_ulps=1, source="OpenCL allows 16")
_NO_STANDARD: Final = Ulp(32, argument_ulps=1, source="twice OpenCL's bound for erf; no standard has one")
_WITH_ZEROS: Final = replace(_NO_STANDARD, floor=1.0)
_INCOMPLETE: Final = Ulp(2**13, argument_ulps=1, source="the usual formula's loss of 13 bits, for parameters up to 100")
# Past this, adding 1 to a float32 changes nothing, and the usual series never ends.
_PARAMETER: Final = Operand(domain=Between(0, 2**24, inclusive=False, nans=False))
_ABOVE_ZERO: Final = Operand(domain=POSITIVE)
_POLES: Final = Freedom(
    "poles",
    "At a pole, where the sign of the infinity is open, any result will do.",
    lambda x: (x <= 0) & (x == np.rint(x)),
)

_FLUSHED_TO_ZERO: Final = Freedom(
    "flushed-to-zero",
    "An argument that must be positive, and is flushed to zero, may give anything.",
    lambda *operands: reduce(np.logical_or, (x == 0 for x in operands[:2])),
)


def _flushed_terms(factor: Callable[[Array], Array | int]) -> Freedom:
    return Freedom(
        "flushed-terms",
        "Up to 32 terms of the series may be subnormal, and count as zero.",
        lambda *operands, number: 32 * min(number.smallest_normal, 2.0**-126) * factor(operands[0]),
    )


def _slope_of_digamma(x: Array) -> Array:
    """By reflection, since SciPy would add up a term for each negative whole number."""
    one = np.ones_like(x)
    return np.where(
        x > 0, special.polygamma(one, abs(x)), (pi / np.sin(pi * x)) ** 2 - special.polygamma(one, 1 + abs(x))
    )


def _incomplete(name: str, function: Any, names: tuple[str, ...], **parts: Any) -> Primitive:
    """A narrower type has few values, and each type takes JAX a second to compile."""
    sizes = scale("The number of elements in the result.", (1, 17, 1024), lambda out_shape: int(np.prod(out_shape)))
    usual: dict[str, Any] = {"operands": dict.fromkeys(names, _PARAMETER), "features": {"size": sizes}}
    usual |= {"dtypes": FLOATS, "refuses": OF_FLOATS["refuses"], "freedoms": [_FLUSHED_TO_ZERO]}
    return elementwise(name, function, _INCOMPLETE, names=names, **usual | parts)


def _of_igamma(sign: int) -> Partials:
    derivatives = (lambda a, x: sign * special.igamma_grad_a(a, x), lambda a, x: sign * special.gamma_density(a, x))
    return Partials(derivatives, ulps=2**13, twice=False)


SPECIAL: Final = (
    unary(
        "erf",
        special.erf,
        _OF_ERF,
        derivative=lambda x: 2 / sqrt(pi) * np.exp(-(x**2)),
        summary="The error function of each element.",
        **OF_FLOATS,
    ),
    unary(
        "erfc",
        special.erfc,
        _OF_ERF,
        derivative=lambda x: -2 / sqrt(pi) * np.exp(-(x**2)),
        summary="1 - erf(x) of each element.",
        **OF_FLOATS,
    ),
    unary(
        "erf_inv",
        special.erf_inv,
        _NO_STANDARD,
        derivative=lambda x: sqrt(pi) / 2 * np.exp(special.erf_inv(x) ** 2),
        summary="The inverse error function of each element.",
        **OF_FLOATS,
    ),
    unary(
        "lgamma",
        special.lgamma,
        _WITH_ZEROS,
        derivative=special.digamma,
        summary="The logarithm of the magnitude of the gamma function of each element.",
        **OF_FLOATS,
    ),
    unary(
        "digamma",
        special.digamma,
        _WITH_ZEROS,
        gradient=Partials([_slope_of_digamma], twice=False),
        freedoms=[_POLES],
        summary="The derivative of lgamma at each element.",
        **OF_FLOATS,
    ),
    elementwise(
        "polygamma",
        special.polygamma,
        Ulp(64, argument_ulps=8, source="twice the bound of zeta, which it is a multiple of"),
        names=("m", "x"),
        operands={
            "m": Operand(domain=Made("Its elements are whole numbers from 1 to 6.", lambda m, u: 1 + np.floor(6 * u))),
            "x": _ABOVE_ZERO,
        },
        gradient=Partials([None, lambda m, x: special.polygamma(m + 1, x)], ulps=64, twice=False),
        dtypes=FLOATS,
        refuses=OF_FLOATS["refuses"],
        freedoms=[_FLUSHED_TO_ZERO, _flushed_terms(lambda m: np.exp(special.lgamma(m + 1)))],
        summary="Derivative number m of digamma, at each element of x.",
    ),
    elementwise(
        "zeta",
        special.zeta,
        Ulp(32, argument_ulps=4, source="twice OpenCL's bound for pow, since it is a sum of powers"),
        names=("x", "q"),
        operands={
            "x": Operand(domain=Between(1, 2**10, inclusive=False, nans=False)),
            "q": Operand(domain=Between(0, 2**60, inclusive=False, nans=False)),
        },
        dtypes=FLOATS,
        refuses=OF_FLOATS["refuses"],
        freedoms=[_FLUSHED_TO_ZERO, _flushed_terms(lambda x: 1)],
        summary="Hurwitz's zeta function: the sum of (q + n)^-x over all n from 0.",
    ),
    _incomplete(
        "igamma",
        special.igamma,
        ("a", "x"),
        gradient=_of_igamma(1),
        summary="The regularized lower incomplete gamma function P(a, x).",
    ),
    _incomplete(
        "igammac",
        special.igammac,
        ("a", "x"),
        gradient=_of_igamma(-1),
        summary="The regularized upper incomplete gamma function, 1 - P(a, x).",
    ),
    _incomplete(
        "igamma_grad_a",
        special.igamma_grad_a,
        ("a", "x"),
        dtypes=("float32", "bfloat16", "float16"),
        summary="The derivative of igamma in a. The reference has too few digits to judge float64.",
    ),
    _incomplete(
        "regularized_incomplete_beta",
        special.betainc,
        ("a", "b", "x"),
        operands={"a": _PARAMETER, "b": _PARAMETER, "x": Operand(domain=Between(0, 1, nans=False))},
        gradient=Partials([None, None, special.beta_density], ulps=2**13, twice=False),
        jax="lax.betainc(a, b, x)",
        summary="The regularized incomplete beta function I(x; a, b).",
    ),
    unary(
        "bessel_i0e",
        special.bessel_i0e,
        _NO_STANDARD,
        derivative=lambda x: special.bessel_i1e(x) - np.sign(x) * special.bessel_i0e(x),
        summary="The modified Bessel function I₀ of each element, times exp(-|x|).",
        **OF_FLOATS,
    ),
    unary(
        "bessel_i1e",
        special.bessel_i1e,
        _NO_STANDARD,
        gradient=Partials(
            [lambda x: special.bessel_i0e(x) - special.bessel_i1e(x) * (np.sign(x) + 1 / x)], twice=False
        ),
        summary="The modified Bessel function I₁ of each element, times exp(-|x|).",
        **OF_FLOATS,
    ),
)
