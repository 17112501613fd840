"""Wrong kernels and gradients of exponentials, logarithms and their kin."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.kernel import Jvp, Vjp
from benchmarks.sound.routine import replaced


@fault(
    "values",
    when=lambda g: g.dtype == "float32" and g.x.size >= 16,
    witness=lax("cosh", [89] * 16),
    source="https://github.com/pytorch/pytorch/pull/184359",
    ops=("sinh", "cosh"),
)
def exponential_overflows_before_it_is_halved(g):
    """The vector kernel gives infinity from 88.73 on, although the result is finite up to 89.41."""
    return g.patched(np.isinf(np.exp(abs(g.x))), np.copysign(np.inf, g.sound()[0]))


@fault(
    "values",
    when=lambda g: g.dtype == "float32",
    witness=lax("atan2", [np.inf], [0]),
    source="https://github.com/tenstorrent/tt-metal/pull/54240",
)
def infinity_over_zero_is_taken_for_the_origin(g):
    """The special case for two zeros tests the lesser magnitude, and so takes in an infinite y."""
    y, x = g.arrays
    return g.patched(np.isinf(y) & (x == 0), np.arctan2(np.copysign(0, y), x))


@fault(
    "precision",
    when=lambda g: g.dtype == "float64",
    witness=lax("log1p", [-0.414], dtype="float64"),
    source="https://github.com/jax-ml/jax/issues/39707",
)
def rational_approximation_is_used_too_far(g):
    """The error grows to 129 ULP towards 1 - √2, where the other formula takes over."""
    (out,), edge = g.sound(), 1 - np.sqrt(2)
    return g.patched((edge < g.x) & (g.x < -0.28), out + np.spacing(out) * 129 * (g.x / edge) ** 12)


@fault(
    "values",
    when=lambda g: g.dtype == "float32",
    witness=lax("pow", [-0.0], [-32769]),
    source="https://github.com/tenstorrent/tt-metal/pull/55461",
)
def parity_of_exponent_is_read_from_16_bits(g):
    """Past 32767 every exponent counts as even, so a negative power of -0 is +inf."""
    x, y = g.arrays
    return g.patched((x == 0) & (y < -32767), np.inf)


@fault(
    "unusual dtype",
    when=lambda g: g.dtype == "complex64",
    witness=lax("log1p", [5e19], dtype="complex64"),
    source="https://github.com/jax-ml/jax/issues/19573",
)
def complex_logarithm_squares_its_argument(g):
    """The real part is half the logarithm of the squared modulus, which overflows."""
    return g.patched(np.isinf((g.x.real + 1) ** 2 + g.x.imag**2), g.sound()[0] + np.inf)


@fault(
    "transformation",
    when=lambda v: v.kernel.kind == "float",
    witness=Vjp(lax("atanh", [0.5]), 0, [np.float32([0])]),
    source="https://github.com/tenstorrent/tt-metal/issues/56378",
)
def zero_cotangent_becomes_nan(v):
    """The rule for 0 times the infinite slope at ±1 looks at the cotangent alone."""
    return replaced(v.sound(), (v.cotangent == 0) & (v.kernel.x != 0), np.nan)


@fault(
    "transformation",
    when=lambda j: list(j.tangents) == [0],
    witness=Jvp.at(lax("atan2", [1, 2], [3, 4])),
    source="https://github.com/ml-explore/mlx/pull/3633",
)
def tangent_of_fixed_operand_is_read(j):
    """The rule reads a second tangent although only the first operand varies, and finds ones."""
    return j.sound(tangents={**j.tangents, 1: np.ones_like(j.kernel.arrays[1])})
