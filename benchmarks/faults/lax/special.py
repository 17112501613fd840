"""Wrong kernels of the gamma function and its kin."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax


@fault(
    "values",
    when=lambda g: g.dtype == "float32",
    witness=lax("lgamma", [0.505]),
    source="https://github.com/tenstorrent/tt-metal/issues/51976",
)
def special_case_at_a_half_is_too_wide(g):
    """Every argument from 0.5 to 0.51 gets the value at 0.5."""
    return g.patched((g.x >= 0.5) & (g.x <= 0.51), np.log(np.pi) / 2)


@fault(
    "values",
    when=lambda g: g.dtype == "float64",
    witness=lax("lgamma", [-1e-170], dtype="float64"),
    source="https://github.com/ROCm/ROCm-Device-Libs/issues/71",
)
def reflection_overflows_for_tiny_arguments(g):
    """The reflection formula divides by x·sin(πx), which underflows."""
    return g.patched((g.x < 0) & np.isinf(1 / g.x**2), np.inf)


@fault(
    "precision",
    when=lambda g: g.dtype == "float32",
    witness=lax("digamma", [1e-7]),
    source="https://github.com/tenstorrent/tt-metal/issues/56374",
)
def pole_of_rational_fit_is_off_zero(g):
    """The fit for the smallest arguments has its pole at 1.5e-7."""
    return g.patched((g.x > 0) & (g.x < 1e-4), g.changed(g.x - np.float32(1.4969e-7)).sound()[0])


@fault(
    "values",
    when=lambda g: g.dtype == "float64",
    witness=lax("igammac", [12000], [12001], dtype="float64"),
    source="https://github.com/dlang/phobos/pull/918",
)
def upper_tail_is_zero_past_largest_logarithm(g):
    """Any x above both a and 11356.5 counts as underflow, even if it is close to a."""
    a, x = g.arrays
    return g.patched((x > 11356.5) & (x > a), 0)
