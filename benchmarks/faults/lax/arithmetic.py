"""Wrong kernels and gradients of arithmetic."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.programs import Fused
from benchmarks.sound.routine import replaced
from laxref.dtypes import widen


@fault(
    "values",
    when=lambda g: g.dtype == "int32",
    witness=lax("div", [-(2**31)], [2**21], dtype="int32"),
    source="https://github.com/tenstorrent/tt-metal/issues/51476",
)
def least_dividend_loses_its_quotient(g):
    """For a divisor from 2**21 on, the correction of the estimate takes the magnitude of the least integer for 0."""
    x, y = map(widen, g.arrays)
    return g.patched((x == -(2**31)) & (abs(y) >= 2**21), -np.sign(y))


@fault(
    "values",
    when=lambda g: g.dtype == "float32" and g.arrays[1].ndim == 0,
    witness=lax("rem", [1, 2], 0.1),
    source="https://github.com/tenstorrent/tt-metal/issues/56384",
)
def reciprocal_rounds_quotient_up_to_whole(g):
    """A scalar divisor becomes its reciprocal, so a dividend just short of a multiple leaves no remainder."""
    x, y = g.arrays
    estimate, quotient = abs(x * (1 / y)), abs(widen(x) / widen(y))
    return g.patched((np.trunc(estimate) > np.trunc(quotient)) & (estimate < 2**24), 0)


@fault(
    "values",
    when=lambda g: g.dtype == "float32" and g.params["rounding_method"] == "AWAY_FROM_ZERO",
    witness=lax("round", [0.49999997, 8388609], rounding_method="AWAY_FROM_ZERO"),
    source="https://github.com/odin-lang/Odin/issues/2705",
)
def half_is_added_before_truncation(g):
    """The sum rounds, which is wrong for the number just below a half and for odd ones from 2**23 on."""
    return [np.asarray(np.trunc(g.x + np.copysign(np.float32(0.5), g.x)))]


@fault(
    "values",
    when=lambda g: g.dtype == "float32" and g.arrays[0].ndim == g.arrays[2].ndim == 0,
    witness=lax("clamp", np.nan, [1, 3], 2),
    source="https://github.com/mindspore-ai/mindspore/issues/273",
)
def nan_as_scalar_lower_bound_is_ignored(g):
    """A NaN wins as the operand and as the upper bound, but not as the lower one."""
    low, x, high = g.arrays
    return g.patched(np.isnan(low), np.minimum(x, high))


@fault(
    "unusual dtype",
    when=lambda g: g.dtype in ("float16", "bfloat16"),
    witness=lax("nextafter", [1], [np.nan], dtype="float16"),
    source="https://github.com/flagos-ai/FlagGems/pull/6100",
)
def step_towards_nan_stays_in_place(g):
    """The kernel that steps through the bits of 16-bit types returns the first operand if either is a NaN."""
    return g.patched(np.isnan(g.arrays[1]), g.x)


@fault(
    "kernel choice",
    when=lambda g: g.dtype == "complex64" and g.result.size >= 16,
    witness=lax("div", [-501 - 1e20j] * 16, 1e20, dtype="complex64"),
    source="https://github.com/pytorch/pytorch/pull/116972",
)
def vector_division_squares_the_divisor(g):
    """Whole vectors are divided by the squared modulus, which overflows. The tail is done with care."""
    x, y = g.arrays
    norm = y.real**2 + y.imag**2
    in_vector = np.arange(g.result.size).reshape(g.result.shape) < g.result.size // 16 * 16
    return g.patched(in_vector & np.isinf(norm), x * y.conj() / norm)


@fault(
    "context",
    when=lambda f: f.op_after == "cast" and f.core.dtype == "uint8",
    witness=Fused.around(lax("neg", [7], dtype="uint8"), after={"op": "cast", "dtype": "int32"}),
    source="https://github.com/pytorch/pytorch/issues/161763",
)
def negated_byte_is_widened_before_it_wraps(f):
    """The generated code promotes the byte, and nothing narrows it again before the next op."""
    return f.finished([np.asarray(-widen(f.core.x).astype(np.int64))])


@fault(
    "transformation",
    when=lambda v: v.kernel.kind == "float" and v.kernel.params["y"] >= 1,
    witness=Vjp.at(lax("integer_pow", [0, 1], y=2)),
    source="https://github.com/tenstorrent/tt-metal/issues/56383",
)
def power_has_infinite_slope_at_zero(v):
    """A guard that is meant for exponents below 1 applies to them all."""
    return replaced(v.sound(), v.kernel.x == 0, np.inf)
