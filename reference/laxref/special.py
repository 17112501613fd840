"""Special functions, from SciPy, in doubles; and in long doubles where SciPy's error would use up much of a bound.

The tests compare them with mpmath.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Final

import numpy as np

from laxref.dtypes import Array

_PI: Final = 4 * np.arctan(np.longdouble(1))


def _from_scipy(name: str) -> Callable[..., Array]:
    def function(*operands: Array) -> Array:
        # It is slow to import, and many runs do without.
        return np.asarray(getattr(import_module("scipy.special"), name)(*(x.astype(np.float64) for x in operands)))

    return function


_erf_inv, _gamma, _zeta = map(_from_scipy, ("erfinv", "gamma", "zeta"))
_betainc, log_beta = map(_from_scipy, ("betainc", "betaln"))
_erf, _erfc, _erfcx, _i0e, _i1e = map(_from_scipy, ("erf", "erfc", "erfcx", "i0e", "i1e"))
_gammaln, _psi, _gammainc, _gammaincc = map(_from_scipy, ("gammaln", "psi", "gammainc", "gammaincc"))


def erf_inv(x: Array) -> Array:
    # Outside its domain SciPy takes a thousand times as long as for a NaN.
    return _erf_inv(np.where(abs(x) > 1, np.nan, x))


def _refined(coarse: Array, x: Array, below: float, series: Callable[[Array], Array]) -> Array:
    """With a series for the small ones among long doubles. A result of 32 bits does not need it."""
    if x.dtype != np.longdouble:
        return coarse
    result, is_small = coarse.astype(x.dtype), abs(x) < below
    result[is_small] = series(x[is_small])
    return result


def _sum_of_terms(ratio: Callable[[int], Array], count: int = 32) -> Array:
    """1 + r(1) + r(1)·r(2) + ..."""
    total = np.ones(())
    for n in range(count, 0, -1):
        total = 1 + ratio(n) * total
    return total


def _erf_series(x: Array) -> Array:
    return np.asarray(2 / np.sqrt(_PI) * x * np.exp(-x * x) * _sum_of_terms(lambda n: x * x / (n + 0.5)))


def erf(x: Array) -> Array:
    return _refined(_erf(x), x, 2, _erf_series)


@np.errstate(all="ignore")
def erfc(x: Array) -> Array:
    # SciPy's erfc would round x² to a double.
    return _refined(np.where(x > 0, _erfcx(x) * np.exp(-x * x), _erfc(x)), x, 2, lambda x: 1 - _erf_series(x))


def _bessel_series(order: int, x: Array) -> Array:
    return np.asarray((x / 2) ** order * np.exp(-abs(x)) * _sum_of_terms(lambda n: x * x / (4 * n * (n + order))))


def bessel_i0e(x: Array) -> Array:
    return _refined(_i0e(x), x, 12, lambda x: _bessel_series(0, x))


def bessel_i1e(x: Array) -> Array:
    return _refined(_i1e(x), x, 12, lambda x: _bessel_series(1, x))


@np.errstate(all="ignore")
def digamma(x: Array) -> Array:
    # SciPy's own reflection loses digits just above a pole.
    fraction = x - np.rint(x)
    return np.where((x < 0) & (fraction != 0), _psi(1 - x) - _PI / np.tan(_PI * fraction), _psi(x)).astype(x.dtype)


def lgamma(x: Array) -> Array:
    # SciPy overflows on the smallest numbers, whose gamma is 1/x, and keeps the sign of an infinity.
    return np.where(abs(x) < 1e-20, -np.log(abs(x)).astype(np.float64), np.where(np.isinf(x), np.inf, _gammaln(x)))


def _gamma_tail(a: Array, x: Array) -> Array:
    """The smaller of P and Q, by continued fractions, for a large a and an x some standard deviations from it."""
    a, x = a.astype(np.longdouble), x.astype(np.longdouble)
    # x^a·exp(-x) / Γ(a), by Stirling's series, so that the large logarithms cancel before they are rounded.
    exponent = a * np.log(x / a) - (x - a) - (1 / 12 - (1 / 360 - 1 / (1260 * a**2)) / a**2) / a
    is_lower, gap, rest = x < a, abs(x - a), np.zeros_like(x)
    for n in range(40, 0, -1):
        rest = n * np.where(is_lower, x, a - n) / (gap + np.where(is_lower, n, 2 * n + 1) + rest)
    return np.asarray(np.sqrt(a / (2 * _PI)) * np.exp(exponent) / (gap + ~is_lower + rest))


@np.errstate(all="ignore")
def _incomplete_gamma(a: Array, x: Array, lower: bool) -> Array:
    a, x = np.broadcast_arrays(a, x)
    # SciPy's series stops early, which costs 3% at a = 1e7, and its P is 0 for a subnormal a, whose gamma overflows.
    result = np.where(lower & (a > 0) & (a < 1e-300) & (x > 0), 1, (_gammainc if lower else _gammaincc)(a, x))
    is_far = (a > 100) & (abs(x - a) > 4 * np.sqrt(a)) & (x > 0) & np.isfinite(x)
    tail = _gamma_tail(a[is_far], x[is_far])
    result[is_far] = np.where((x < a)[is_far] == lower, tail, 1 - tail)
    return result


def igamma(a: Array, x: Array) -> Array:
    return _incomplete_gamma(a, x, lower=True)


def igammac(a: Array, x: Array) -> Array:
    return _incomplete_gamma(a, x, lower=False)


def _long_lgamma(x: Array) -> Array:
    """Of positive long doubles, by Stirling's series at x + 20."""
    far = x + 20
    series = (1 / 12 - (1 / 360 - (1 / 1260 - (1 / 1680 - 1 / (1188 * far**2)) / far**2) / far**2) / far**2) / far
    steps = sum(np.log(x + n) for n in range(20))
    return np.asarray((far - 0.5) * np.log(far) - far + np.log(2 * _PI) / 2 + series - steps)


def _beta_tail(a: Array, b: Array, x: Array) -> Array:
    """By the continued fraction of DLMF 8.17.22, for an x far below the mean."""
    a, b, x = (each.astype(np.longdouble) for each in (a, b, x))
    rest = np.ones_like(x)
    for m in range(30, -1, -1):
        rest = 1 + (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2)) / rest
        rest = 1 - (a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)) / rest
    exponent = a * np.log(x) + b * np.log1p(-x) + _long_lgamma(a + b) - _long_lgamma(a) - _long_lgamma(b)
    return np.asarray(np.exp(exponent) / (a * rest))


@np.errstate(all="ignore")
def betainc(a: Array, b: Array, x: Array) -> Array:
    """SciPy underflows on tiny parameters. If both are, all weight is at 0 and 1. If b is, I is linear in it."""
    a, b, x = np.broadcast_arrays(a, b, x)
    is_inside = (x > 0) & (x < 1) & (a > 0) & (b > 0)
    scale = np.where(is_inside & (b < 1e-290), 2.0**100, 1)
    result = np.where(is_inside & (a + b < 1e-20), b / (a + b), _betainc(a, b * scale, x) / scale)
    # It also forms x^a on its own, which underflows before the result does.
    is_far = is_inside & (result < 1e-200) & (a * np.log(x) < -600)
    if is_far.any():
        result[is_far] = _beta_tail(a[is_far], b[is_far], x[is_far])
    return result


def gamma_density(a: Array, x: Array) -> Array:
    """The derivative of igamma in x."""
    return np.asarray(np.exp((a - 1) * np.log(x) - x - lgamma(a)))


def beta_density(a: Array, b: Array, x: Array) -> Array:
    """The derivative of betainc in x."""
    return np.asarray(np.exp((a - 1) * np.log(x) + (b - 1) * np.log1p(-x) - log_beta(a, b)))


def igamma_grad_a(a: Array, x: Array) -> Array:
    """To about twelve digits, by differences of the logarithm of the smaller tail, which changes slowly."""
    is_lower = igamma(a, x) < 0.5

    def tail(at: Array) -> Array:
        return np.where(is_lower, igamma(at, x), igammac(at, x))

    step = np.minimum(a, np.sqrt(a)) / 96
    # The central difference of eighth order.
    weights = {1: 4 / 5, 2: -1 / 5, 3: 4 / 105, 4: -1 / 280}
    change = sum(weight * np.log(tail(a + n * step) / tail(a - n * step)) for n, weight in weights.items())
    slope = np.nan_to_num(change / step, posinf=0, neginf=0)
    return np.asarray(np.where(is_lower, 1, -1) * tail(a) * slope)


def zeta(x: Array, q: Array) -> Array:
    """After a huge first term SciPy stops, though for x near 1 the others add up to 1 / (x - 1)."""
    return np.where(q < 1, q**-x + _zeta(x, q + 1), _zeta(x, q))


def polygamma(m: Array, x: Array) -> Array:
    """For m from 1. It is smooth in m around each whole number, so that a bound can follow its power."""
    return np.asarray((-1.0) ** (np.rint(m.astype(np.float64)) + 1) * _gamma(m + 1) * _zeta(m + 1, x))
