"""The references of the approximated functions against mpmath: their own error must be a small share of the bound."""

from fractions import Fraction

import mpmath as mp
import numpy as np
import pytest

from laxcheck.kinds import judge_for
from laxcheck.kinds.randomness import Fill
from laxcheck.kinds.values.elementwise import sensitivity, ulp
from laxref.dtypes import format_of, widen
from laxspec import Tensor, Ulp
from laxspec.catalogue import PRIMITIVES

BITS = 96
"""A long double has 64."""
SHARES = {32: 2**-10, 64: 1 / 8}
"""Of the bound, by the bits of a result's parts."""
PER_FILL = 20
LOG_OF_NOTHING = -800
"""The exponential of this is far below the least double."""


def gamma_tails(a, x):
    """P and Q. `mp.gammainc` gives up on large parameters, so this is its series of positive terms, DLMF 8.5.1."""
    log_density = a * mp.log(x) - x - mp.loggamma(a)
    if log_density - mp.log(min(a, 1)) < LOG_OF_NOTHING:
        return (0, 1) if x < a else (1, 0)
    # Only 1 - P cancels.
    with mp.extraprec(int(1.5 * max(-log_density, 0)) if x > a or a < 1 else 0):
        lower = x**a * mp.exp(-x) * mp.rgamma(a + 1) * mp.hyp1f1(1, a + 1, x, maxterms=10**6)
        return lower, 1 - lower


def igamma_grad_a(a, x):
    side, sign = (0, 1) if x < a else (1, -1)
    step = a * 2**-48
    return sign * (gamma_tails(a + step, x)[side] - gamma_tails(a - step, x)[side]) / (2 * step)


def betainc(a, b, x):
    """Likewise by DLMF 8.17.8, from the nearer end."""
    if x in (0, 1):
        return x
    log_density = a * mp.log(x) + b * mp.log1p(-x) - mp.log(mp.beta(a, b))
    if log_density - mp.log(min(a, b, 1)) < LOG_OF_NOTHING:
        return int(x > a / (a + b))
    if x <= 0.8:
        return mp.exp(log_density) / a * mp.hyp2f1(a + b, 1, a + 1, x, maxterms=10**6)
    with mp.extraprec(int(1.5 * max(-log_density, 0))):
        return 1 - betainc(b, a, 1 - x)


def zeta(x, q):
    """mpmath's error here is absolute, so it needs as many more bits as the result is small."""
    size = mp.mag(q**-x * max(q, 1))
    if not 2 * LOG_OF_NOTHING < size < -2 * LOG_OF_NOTHING:
        return mp.ldexp(1, size)
    with mp.extraprec(max(-size, 0)):
        return mp.zeta(x, q)


def power(x, y):
    return mp.inf if not x and mp.re(y) < 0 else mp.power(x, y)


OF_INEXACT = {
    **{name: getattr(mp, name) for name in ("exp", "expm1", "log", "log1p", "sqrt")},
    **{name + h: getattr(mp, name + h) for name in ("sin", "cos", "tan", "asin", "acos", "atan") for h in ("", "h")},
    "exp2": lambda x: mp.exp(x * mp.ln2),
    "logistic": mp.sigmoid,
    "rsqrt": lambda x: 1 / mp.sqrt(x),
    "one_minus_square": lambda x: 1 - x * x,
    "pow": power,
    "div": lambda x, y: x / y,
}
OF_REALS = {
    "cbrt": lambda x: mp.sign(x) * mp.cbrt(abs(x)),
    "atan2": mp.atan2,
    "erf": mp.erf,
    "erfc": lambda x: mp.erfc(min(x, 100)),
    "erf_inv": lambda x: mp.erfinv(x) if abs(x) <= 1 else mp.nan,
    "lgamma": lambda x: mp.loggamma(x).real,
    "digamma": lambda x: mp.digamma(x) if x > 0 else mp.digamma(1 - x) - mp.pi * mp.cospi(x) / mp.sinpi(x),
    "polygamma": lambda m, x: mp.psi(int(m), x),
    "zeta": zeta,
    "igamma": lambda a, x: gamma_tails(a, x)[0],
    "igammac": lambda a, x: gamma_tails(a, x)[1],
    "igamma_grad_a": igamma_grad_a,
    "regularized_incomplete_beta": betainc,
    "bessel_i0e": lambda x: mp.besseli(0, abs(x)) * mp.exp(-abs(x)),
    "bessel_i1e": lambda x: mp.sign(x) * mp.besseli(1, abs(x)) * mp.exp(-abs(x)),
}
OF_COMPLEX = {"abs": abs, "sign": mp.sign, "mul": lambda x, y: x * y, "square": lambda x: x * x}
TRUTHS = OF_INEXACT | OF_REALS | OF_COMPLEX

NEAR = np.array([0, 2.0**-50, -(2.0**-50), 2.0**-22, -(2.0**-22), 2.0**-8, -(2.0**-8)])


def around(*points):
    return [(point * (1 + step),) for point in points for step in NEAR]


# Zeros, poles and the steep middle of a distribution, which fills that know no op seldom meet.
ON_THE_SLOPE = [(a, a + sds * a**0.5) for a in (50, 1e3, 1e5, 1e7) for sds in (-6, -1, 0, 4.6)]
HARD = {
    "erf_inv": around(1, -1),
    "erfc": around(0.85, 2, 9, 15.1, 26),
    **dict.fromkeys(("bessel_i0e", "bessel_i1e"), around(-1.4e-7, 8, 12)),
    "lgamma": around(1, 2, -1, -2.4570247382208006, -2.7476826467274127, -3.14358088834998, -20, -40.5),
    "digamma": around(1.4616321449683623, -0.5040830082644554, -1.5734984731623905, -1, -1000, -1e-10),
    "zeta": [
        (1 + 2.0**-20, 1),
        (1.024, 1e-15),
        (2, 1e8),
        (2, 1.1e8),
        (30, 1e9),
        (40, 20),
        (100, 9.5),
        (100, 100),
        (3, 2.0**59),
    ],
    "polygamma": [(m, x) for m in (1, 6) for x in (9.5, 1e6, 1.1e8)],
    **{key: [*ON_THE_SLOPE, (101, 60), (101, 143), (4000, 2300)] for key in ("igamma", "igammac", "igamma_grad_a")},
    "regularized_incomplete_beta": [
        (a, b, a / (a + b) + sds * (a * b / (a + b) ** 3) ** 0.5)
        for a, b in ((50, 80), (1e3, 1e3), (50, 1e7), (1e7, 1e5))
        for sds in (-6, 0, 1)
    ],
}
HARD_DOUBLES = {
    "igamma": [(1e-309, 1e-309)],
    "regularized_incomplete_beta": [
        *((2e-308, 1e-308, 0.5), (1e-200, 1e-180, 0.1), (0.176, 2.2e-308, 0.452)),
        *((a, b, np.exp(-power / a)) for a in (3, 708, 2000) for b in (0.3, 26.6, 39) for power in (650, 720, 760)),
    ],
}
HARD_COMPLEX = [(centre + 2.0**-20 * step,) for centre in (1, -1, 1j, -1j, np.pi * 1j) for step in (1j, -1 - 1j)]


def call_of(name, dtype, size, **params):
    op = PRIMITIVES[name]
    return op.call(**dict.fromkeys(op.simplest.operands, Tensor((size,), dtype)), **params)


def sample(call, hard=(), seed=0):
    """The finite values of every fill that a backend gets, and some hard points; wide, and each point once."""
    judge, dtype = judge_for(call), call["dtype"]
    fills = [judge.inputs(Fill(kind, seed)) for kind in judge.fills()]
    points = np.concatenate([np.transpose(fills, (0, 2, 1)).reshape(-1, len(call.operands)), *([hard] if hard else [])])
    # mpmath has no -0.
    return list(widen(np.unique(points[np.isfinite(points).all(1)].astype(dtype) + 0, axis=0)).T)


def to_mpmath(value):
    if np.iscomplexobj(value):
        return mp.mpc(to_mpmath(value.real), to_mpmath(value.imag))
    return mp.convert(Fraction(*value.as_integer_ratio())) if np.isfinite(value) else mp.mpf(float(value))


def truth_at(function, point):
    """Infinite at a pole, and NaN where a real function has no real value."""
    arguments = [to_mpmath(x) for x in point]
    # Near 0 many of mpmath's formulas cancel, and far from it a product with a constant needs every digit.
    sizes = (abs(mp.mag(part)) for x in arguments for part in (x.real, x.imag) if part)
    extra = max(sizes, default=0) if function in OF_INEXACT.values() else 0
    try:
        with mp.extraprec(extra):
            true = mp.convert(function(*arguments))
    except ZeroDivisionError:
        return mp.inf
    except ValueError as error:
        if "pole" not in str(error):
            raise
        return mp.inf
    return mp.nan if true.imag and not np.iscomplexobj(point[0]) else true


def share_of(found, true, bound, largest):
    if mp.isnan(true):
        return 0 if np.isnan(found) else np.inf
    if mp.isinf(true):  # mpmath does not know the side of a pole.
        return np.inf if np.isfinite(found) else 0
    if abs(true) > largest:
        return 0 if abs(found) > largest and (np.iscomplexobj(found) or (found > 0) == (true > 0)) else np.inf
    return float(abs(to_mpmath(found) - true) / bound) if np.isfinite(found) else np.inf


@np.errstate(all="ignore")
@mp.workprec(BITS)
def shares(call, function, wide):
    """The reference's error at each point, over what the call's rule allows a backend."""
    value, number = call.value, format_of(call.results[0].dtype)
    found = value.compute(call, wide)
    bound = value.ulps * ulp(np.maximum(abs(found), value.floor), number) + 2 * number.smallest_normal
    any_phase = np.zeros(found.shape, bool)
    if moved := max(value.argument_ulps, Ulp.OF_COMPLEX_ARGUMENTS * np.iscomplexobj(wide[0])):
        steps = [moved * ulp(abs(x), number) for x in wide]
        change = sensitivity(lambda each: value.compute(call, each), wide, steps, found)
        bound, any_phase = bound + change, np.iscomplexobj(found) & (change > abs(found) / 2)
    trues = (truth_at(function, point) for point in zip(*wide))
    # Where a backend may give any phase, only the modulus of the reference counts.
    trues = [abs(true) if is_free else true for true, is_free in zip(trues, any_phase)]
    found = np.where(any_phase, abs(found), found)
    return np.array([share_of(*each, number.largest) for each in zip(found, trues, map(float, bound))])


def require_accuracy(call, function, wide):
    found = shares(call, function, wide)
    worst = found.argmax()
    assert found[worst] <= SHARES[format_of(call["dtype"]).bits], f"at {[x[worst] for x in wide]}"


CALLS = [
    *((name, dtype) for name in OF_INEXACT | OF_REALS for dtype in ("float32", "float64")),
    *((name, dtype) for name in OF_INEXACT | OF_COMPLEX for dtype in ("complex64", "complex128")),
]
CALLS.remove(("igamma_grad_a", "float64"))


@pytest.mark.parametrize(("name", "dtype"), CALLS)
def test_the_reference_errs_by_a_small_share_of_the_bound(name, dtype):
    call = call_of(name, dtype, PER_FILL)
    if "complex" in dtype:
        hard = HARD_COMPLEX * (len(call.operands) == 1)
    else:
        hard = [*HARD.get(name, ()), *HARD_DOUBLES.get(name, []) * (dtype == "float64")]
    require_accuracy(call, TRUTHS[name], sample(call, hard))


def test_every_approximated_function_is_compared():
    calls = (
        call_of(name, dtype, 1)
        for name, op in PRIMITIVES.items()
        if op.group == "elementwise" and not op.simplest.params
        for dtype in ("float32", "float64", "complex64", "complex128")
    )
    assert {(c.primitive.name, c["dtype"]) for c in calls if c.is_valid and isinstance(c.value, Ulp)} == set(CALLS)


@pytest.mark.parametrize("dtype", ["float32", "float64", "complex64", "complex128"])
@pytest.mark.parametrize("y", [-7, 3, 100])
def test_integer_pow(y, dtype):
    call = call_of("integer_pow", dtype, PER_FILL, y=y)
    require_accuracy(call, lambda x: x**y, sample(call))


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_cumlogsumexp(dtype):
    call = PRIMITIVES["cumlogsumexp"].call(operand=Tensor((PER_FILL,), dtype))
    for kind in ("random", "spread", "tiny"):
        row = widen(judge_for(call).inputs(Fill(kind, 0))[0])
        with mp.workprec(BITS):
            for count, found in enumerate(call.value.compute(call, [row]), 1):
                true = mp.log(mp.fsum(mp.exp(to_mpmath(x)) for x in row[:count]))
                bound = call.value.ulps * ulp(np.maximum(abs(found), call.value.floor), format_of(dtype))
                assert abs(to_mpmath(found) - true) <= SHARES[format_of(dtype).bits] * float(bound)


@pytest.mark.parametrize(
    ("name", "index", "function"),
    [
        ("igamma", 0, igamma_grad_a),
        ("igamma", 1, lambda a, x: x ** (a - 1) * mp.exp(-x) / mp.gamma(a)),
        ("regularized_incomplete_beta", 2, lambda a, b, x: x ** (a - 1) * (1 - x) ** (b - 1) / mp.beta(a, b)),
    ],
    ids=["igamma_grad_a", "gamma_density", "beta_density"],
)
@mp.workprec(BITS)
def test_the_derivatives_of_the_incomplete_functions_can_judge_doubles(name, index, function):
    call = call_of(name, "float64", 3 * PER_FILL)
    gradient = call.primitive.gradient
    for kind in ("random", "spread"):
        wide = [widen(x) for x in judge_for(call).inputs(Fill(kind, 0))]
        with np.errstate(all="ignore"):
            derivatives = gradient.derivatives[index](*wide)
        for found, point in zip(derivatives, zip(*wide)):
            true = truth_at(function, point)
            bound = gradient.ulps * 2**-52 * (1 + abs(true))
            assert share_of(found, true, bound, np.inf) <= SHARES[64], f"at {point}"


@mp.workprec(BITS)
def test_the_series_above_are_mpmaths_own_functions():
    for a, b, x in mp.matrix([[0.3, 2, 0.1], [7, 0.01, 0.9], [0.5, 40, 0.99]]).tolist():
        assert mp.almosteq(betainc(a, b, x), mp.betainc(a, b, 0, x, regularized=True), 2**-80, 0)
        assert mp.almosteq(gamma_tails(a, b)[0], mp.gammainc(a, 0, b, regularized=True), 2**-80, 0)
        assert mp.almosteq(gamma_tails(a, b)[1], mp.gammainc(a, b, regularized=True), 2**-80, 0)
