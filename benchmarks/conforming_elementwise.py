"""Backends with another maths library, or with other choices where an elementwise op's spec names a freedom."""

import numpy as np
from scipy import special

from benchmarks.arithmetic import SINGLE_OR_LESS, flushed, keep_digits, running_sum
from benchmarks.deviation import variant, variant_of
from benchmarks.sound.generic import Generic, stretched, working
from benchmarks.sound.kernel import Jvp, Vjp
from benchmarks.sound.programs import GENERIC
from benchmarks.sound.reduction import ReduceSum
from laxcheck.kinds.sum_bounds import as_double
from laxref import conversion
from laxref.dtypes import Array, format_of, narrow, widen
from laxspec import FLOATS, FLUSHED_SUBNORMALS, Either, Partials, Ulp
from laxspec.catalogue import PRIMITIVES

_OPS = {name: PRIMITIVES[name] for name in GENERIC if PRIMITIVES[name].group == "elementwise"}
_FLUSHING = [name for name, op in _OPS.items() if FLUSHED_SUBNORMALS in op.freedoms and name != "bitcast_convert_type"]
_APPROXIMATED = [
    name for name, op in _OPS.items() if isinstance(op.value.usual if isinstance(op.value, Either) else op.value, Ulp)
]
_SMOOTH = [name for name, op in _OPS.items() if isinstance(op.gradient, Partials)]
_LN2 = float(np.log(2))


def _floats(g: Generic) -> bool:
    return g.dtype in FLOATS


def _complex(g: Generic) -> bool:
    return g.kind == "complex"


def _integers(g: Generic) -> bool:
    return g.kind in ("int", "uint")


def _where(g: Generic, free: Array, value: object) -> list[Array]:
    """The sound result, with another value where the spec leaves it free."""
    (out,) = g.sound()
    return [np.where(free, narrow(np.asarray(value), out.dtype), out)]


@variant_of(*_FLUSHING)
def elementwise_operands_flushed(g):
    return g.converted(flushed).sound()


@variant_of(*_FLUSHING)
def elementwise_operands_and_results_flushed(g):
    return list(map(flushed, g.converted(flushed).sound()))


def _sinh(x: Array) -> Array:
    grown, root = np.expm1(abs(x)), np.exp(abs(x) / 2)
    return np.copysign(np.where(abs(x) < 20, (grown + grown / (grown + 1)) / 2, root / 2 * root), x)


def _cosh(x: Array) -> Array:
    root = np.exp(abs(x) / 2)
    return root / 2 * root + np.exp(-abs(x)) / 2


def _asinh(x: Array) -> Array:
    size = abs(x)
    near = np.log1p(size + x * x / (1 + np.sqrt(1 + x * x)))
    return np.copysign(np.where(size < 2**28, near, np.log(size) + _LN2), x)


def _acosh(x: Array) -> Array:
    return np.where(x < 2**28, np.log1p(x - 1 + np.sqrt(x - 1) * np.sqrt(x + 1)), np.log(x) + _LN2)


def _log1p(x: Array) -> Array:
    """Kahan's: the error of the sum is divided out again."""
    total = 1 + x
    return np.where((total == 1) | (x == np.inf), x, np.log(total) * (x / (total - 1)))


_IDENTITIES = {
    "exp": lambda x: np.exp2(x * (1 / _LN2)),
    "exp2": lambda x: np.exp(x * _LN2),
    "expm1": lambda x: np.where(abs(x) < 0.5, np.tanh(x / 2) * (np.exp(x) + 1), np.exp(x) - 1),
    "log": lambda x: np.log2(x) * _LN2,
    "log1p": _log1p,
    "logistic": lambda x: 1 / (1 + np.exp(-x)),
    "pow": lambda x, y: np.where((x > 0) & np.isfinite(x) & np.isfinite(y), np.exp(y * np.log(x)), x**y),
    "sqrt": lambda x: np.where((x > 0) & np.isfinite(x), x * (1 / np.sqrt(x)), np.sqrt(x)),
    "rsqrt": lambda x: np.where((x > 0) & np.isfinite(x), np.sqrt(x) / x, 1 / np.sqrt(x)),
    "tan": lambda x: np.sin(x) / np.cos(x),
    "asin": lambda x: 2 * np.arctan2(x, 1 + np.sqrt((1 - x) * (1 + x))),
    "acos": lambda x: np.arctan2(np.sqrt((1 - x) * (1 + x)), x),
    "sinh": _sinh,
    "cosh": _cosh,
    "asinh": _asinh,
    "acosh": _acosh,
    "atanh": lambda x: (np.log1p(x) - np.log1p(-x)) / 2,
    "erfc": lambda x: np.where(x > 1, special.erfcx(x) * np.exp(-x * x), 1 - special.erf(x)),
    "bessel_i0e": lambda x: np.where(abs(x) < 50, special.i0(x) * np.exp(-abs(x)), special.i0e(x)),
    "bessel_i1e": lambda x: np.where(abs(x) < 50, special.i1(x) * np.exp(-abs(x)), special.i1e(x)),
}


@variant_of(*_IDENTITIES, when=_floats)
def functions_made_of_others(g):
    return g.by(_IDENTITIES[g.op])


def _zeta(x: Array, q: Array) -> Array:
    return np.where(q < 1, np.exp(-x * np.log(q)) + special.zeta(x, q + 1), special.zeta(x, q))


_SUMS_OF_POWERS = {"zeta": _zeta, "polygamma": lambda m, x: (-1) ** (m + 1) * special.gamma(m + 1) * _zeta(m + 1, x)}


@variant_of(*_SUMS_OF_POWERS, when=_floats)
def largest_power_by_its_logarithm(g):
    return g.by(_SUMS_OF_POWERS[g.op])


_COMPLEX_IDENTITIES = {
    "abs": lambda x: np.hypot(x.real, x.imag),
    "exp": lambda x: np.exp(x.real / 2) * np.exp(1j * x.imag) * np.exp(x.real / 2),
    "exp2": lambda x: np.exp(x * _LN2),
    "log": lambda x: conversion.complex(np.log(abs(x / 2)) + _LN2, np.angle(x)),
    "pow": lambda x, y: np.exp(y * np.log(x)),
}


def _moderate(g: Generic) -> Array:
    """Where no step of a textbook formula overflows or underflows."""
    return np.all(np.broadcast_arrays(*((abs(x) > 2**-20) & (abs(x) < 2**5) for x in g.arrays)), axis=0)


@variant_of(*_COMPLEX_IDENTITIES, when=_complex)
def complex_functions_by_their_parts(g):
    return _where(g, _moderate(g), *g.by(_COMPLEX_IDENTITIES[g.op]))


@variant_of(*_APPROXIMATED, when=lambda g: g.dtype in ("float32", "float64"))
def results_near_the_bound(g):
    """Two ULP short of it, since the result is rounded before it is moved and again after."""
    (out,) = g.call.reference(g.arrays)
    signs = np.random.default_rng(out.size).choice([-1, 1], out.shape)
    moved = out + signs * (g.call.value.ulps - 2) * np.spacing(np.nextafter(abs(out), 0))
    is_normal = np.isfinite(out) & (abs(out) >= format_of(g.dtype).smallest_normal)
    return [np.where(is_normal, narrow(moved, g.dtype), out)]


@variant_of(*_APPROXIMATED, when=lambda g: g.dtype in ("float16", "bfloat16"))
def narrow_results_truncated(g):
    wide = Generic.named(g.op, list(map(working, g.arrays)), g.call.params).sound()[0]
    return [narrow(np.asarray(keep_digits(wide, format_of(g.dtype).digits, np.trunc)), g.dtype)]


@variant_of("div", when=_floats)
def division_by_the_reciprocal(g):
    return g.by(lambda x, y: x * np.reciprocal(y), np.asarray)


@variant_of("div", when=_complex)
def complex_division_by_the_conjugate(g):
    return _where(g, _moderate(g), *g.by(lambda x, y: x * y.conj() * (1 / (y.real**2 + y.imag**2))))


@variant_of("mul", "square", when=lambda g: g.dtype == "complex64")
def complex_product_by_fused_multiply_add(g):
    """In each part one product is rounded, and the other is exact."""
    x, y = g.arrays[0], g.arrays[-1]
    parts = widen(x.real) * y.real - x.imag * y.imag, widen(x.real) * y.imag + x.imag * y.real
    return [narrow(conversion.complex(*map(np.asarray, parts)), g.dtype)]


@variant_of("integer_pow", when=lambda g: _floats(g) or _complex(g))
def power_by_squaring_in_own_type(g):
    def by_squaring(x, y):
        out = x
        for bit in f"{abs(y):b}"[1:]:
            out = out * out * x if bit == "1" else out * out
        return out if y > 0 else np.reciprocal(out) if y else np.ones_like(x)

    return g.by(by_squaring, np.asarray)


@variant_of("sub", "mul", "square", "neg", "abs", when=lambda g: g.kind == "int" and g.bits <= 32)
def integer_arithmetic_saturates(g):
    number = format_of(g.dtype)
    exact = g.call.value.compute(g.call, list(map(widen, g.arrays)))
    return [narrow(np.asarray(np.clip(exact, number.lowest, number.largest)), g.dtype)]


@variant_of("div", "rem", when=_integers)
def division_by_zero_sets_every_bit(g):
    return _where(g, widen(g.arrays[1]) == 0, -1)


@variant_of("shift_left", "shift_right_logical", "shift_right_arithmetic")
def long_shifts_give_zero(g):
    count = widen(g.arrays[1])
    return _where(g, (count < 0) | (count >= g.bits), 0)


@variant_of("max", "min", when=_floats)
def extremes_by_one_comparison(g):
    """Of two zeros it gives the second."""
    wins = np.greater if g.op == "max" else np.less
    return g.by(lambda x, y: np.where(wins(x, y) | np.isnan(x), x, y))


@variant_of("eq_to", "le_to", "lt_to")
def nans_of_one_sign_unordered(g):
    x, y = map(widen, g.arrays)
    return _where(g, np.isnan(x) & np.isnan(y) & (np.signbit(x) == np.signbit(y)), False)


@variant_of("sub", "mul", "div", "abs", "sign", "exp", "sqrt", "pow", when=_complex)
def non_finite_parts_give_nan(g):
    return _where(g, ~np.all(np.broadcast_arrays(*map(np.isfinite, g.arrays)), axis=0), np.nan)


@variant_of("digamma", when=_floats)
def poles_give_infinity(g):
    x = widen(g.arrays[0])
    return _where(g, np.isfinite(x) & (x <= 0) & (x == np.rint(x)), np.inf)


@variant_of("convert_element_type", when=lambda g: g.kind == "float" and g.result.dtype in FLOATS)
def conversion_truncates(g):
    return g.by(lambda operand: keep_digits(operand, format_of(g.result.dtype).digits, np.trunc))


@variant_of("convert_element_type", when=lambda g: g.kind == "float" and "int" in g.result.dtype)
def conversion_saturates(g):
    x, number = widen(g.arrays[0]), format_of(g.result.dtype)
    limits = np.array([number.lowest, number.largest], f"{number.kind}64")
    return _where(g, ~conversion.fits_an_integer(x, number.name), limits[(x > 0).astype(int)])


def _of_16_bits(derivative: Jvp | Vjp) -> bool:
    return derivative.kernel.dtype == derivative.kernel.result.dtype in ("float16", "bfloat16")


def _rounded_partial(g: Generic, operand: int) -> Array:
    return narrow(np.asarray(g.partial(operand), np.float32), g.dtype)


@variant_of(*_SMOOTH, routine=Jvp, when=_of_16_bits)
def tangents_in_own_type(j):
    first, *rest = (_rounded_partial(j.kernel, at) * tangent for at, tangent in j.tangents.items())
    return [np.array(np.broadcast_to(sum(rest, first), j.kernel.result.shape))]


@variant_of(*_SMOOTH, routine=Vjp, when=_of_16_bits)
def cotangents_in_own_type(v):
    terms, own = np.asarray(_rounded_partial(v.kernel, v.operand) * v.cotangent), v.kernel.arrays[v.operand]
    return ReduceSum(terms, stretched(own.shape, terms.shape)).by(running_sum).reshape(own.shape)


def _rough_log(x: Array) -> Array:
    """The logarithm of the mantissa comes from a table with 12 bits after the point."""
    mantissa, exponent = np.frexp(x)
    return (exponent + np.round(np.log2(mantissa) * 2**12) / 2**12) * _LN2


_ROUGH = {
    "div": lambda x, y: x * keep_digits(1 / y, 19),
    "exp": lambda x: keep_digits(np.exp(x), 17),
    "log": _rough_log,
    "log1p": lambda x: _rough_log(1 + x),
    "logistic": lambda x: 0.5 + np.round(np.tanh(x / 2) * 2**15) / 2**16,
    "cosh": lambda x: (keep_digits(np.exp(x), 17) + keep_digits(np.exp(-x), 17)) / 2,
}


@variant(Generic, lambda g: g.dtype in SINGLE_OR_LESS, ops=tuple(_ROUGH), group="elementwise", profile="tpu")
def functions_from_short_tables(g):
    return g.by(_ROUGH[g.op], as_double)
