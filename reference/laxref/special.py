"""Special functions, from SciPy, in doubles. The tests compare them with mpmath."""

from collections.abc import Callable
from importlib import import_module

import numpy as np

from laxref.dtypes import Array


def _from_scipy(name: str) -> Callable[..., Array]:
    def function(*operands: Array) -> Array:
        # It is slow to import, and many runs do without.
        return np.asarray(getattr(import_module("scipy.special"), name)(*(x.astype(np.float64) for x in operands)))

    return function


erf, erfc, erf_inv = map(_from_scipy, ("erf", "erfc", "erfinv"))
digamma, polygamma, zeta = map(_from_scipy, ("psi", "polygamma", "zeta"))
igamma, igammac, betainc, log_beta = map(_from_scipy, ("gammainc", "gammaincc", "betainc", "betaln"))
bessel_i0e, bessel_i1e = map(_from_scipy, ("i0e", "i1e"))
_gammaln = _from_scipy("gammaln")


def lgamma(x: Array) -> Array:
    # SciPy overflows on the smallest numbers, whose gamma is 1/x, and keeps the sign of an infinity.
    return np.where(abs(x) < 1e-20, -np.log(abs(x)).astype(np.float64), np.where(np.isinf(x), np.inf, _gammaln(x)))


def gamma_density(a: Array, x: Array) -> Array:
    """The derivative of igamma in x."""
    return np.asarray(np.exp((a - 1) * np.log(x) - x - lgamma(a)))


def beta_density(a: Array, b: Array, x: Array) -> Array:
    """The derivative of betainc in x."""
    return np.asarray(np.exp((a - 1) * np.log(x) + (b - 1) * np.log1p(-x) - log_beta(a, b)))


def igamma_grad_a(a: Array, x: Array) -> Array:
    """To about nine digits, by differences of the logarithm of the smaller tail, which changes slowly."""
    is_lower = igamma(a, x) < 0.5

    def tail(at: Array) -> Array:
        return np.where(is_lower, igamma(at, x), igammac(at, x))

    step = np.minimum(a, np.sqrt(a)) / 512
    near, far = (np.log(tail(a + count * step) / tail(a - count * step)) for count in (1, 2))
    slope = np.nan_to_num((8 * near - far) / (12 * step), posinf=0, neginf=0)
    return np.asarray(np.where(is_lower, 1, -1) * tail(a) * slope)
