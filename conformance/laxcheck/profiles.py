"""Profiles: what a platform may do differently from plain IEEE arithmetic (docs/accuracy.md)."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final, NamedTuple

from laxcheck.errors import UsageError, unknown
from laxspec import FLOATS, INTEGERS, Rule


class Rounding(NamedTuple):
    """How operands of 32 bits or fewer may be rounded before they are multiplied."""

    exact_digits: int
    """A value with no more significant bits than this is left alone."""
    digits: int
    """Any other keeps this many."""


DIFFERENCES: Final[Mapping[str, tuple[str, ...]]] = {
    "tie_order": ("any",),
    "index_dtype": INTEGERS,
    "accumulator": ("result", *FLOATS, *INTEGERS),
    "truncated_normal": ("untruncated",),
}
"""What a backend may declare, and the values that each takes."""


@dataclass(frozen=True)
class Profile:
    name: str
    summary: str
    claims_optional_rules: bool = False
    rounding: Mapping[str, Rounding] = field(default_factory=dict)
    """By precision. `highest` is never among them."""
    truncates: bool = False
    """Whether a sum may be cut off where IEEE would round it, or be put together from several passes."""
    transforms: bool = False
    """Whether products may be summed through FFT or Winograd transforms."""
    differences: Mapping[str, str] = field(default_factory=dict)
    rough_derivatives: float = 0.0
    """What the derivative of an approximated function may be off by besides, as a share of 1 and its own size."""
    float8_sum_digits: int | None = None
    """The significant bits that a sum of float8 products may be held in, if fewer than the result has."""

    def claims(self, rule: Rule) -> bool:
        return self.claims_optional_rules or not rule.optional

    def declaring(self, differences: Mapping[str, str]) -> "Profile":
        for name, value in differences.items():
            if name not in DIFFERENCES:
                raise UsageError(unknown("difference", name, DIFFERENCES))
            if value not in DIFFERENCES[name]:
                raise UsageError(unknown(f"value of {name}", value, DIFFERENCES[name]))
        return replace(self, differences=dict(differences))


_TF32: Final = Rounding(11, 11)
_ONE_BF16_PASS: Final = Rounding(8, 8)
# Each operand is split into two bfloat16 halves, which keep 16 bits, and the product of the low halves is dropped.
_THREE_BF16_PASSES: Final = Rounding(8, 15)

PROFILES: Final = {
    profile.name: profile
    for profile in [
        Profile("cpu", "IEEE arithmetic in any order. Optional rules are reported, not required."),
        Profile("strict", "IEEE arithmetic in any order, and every optional rule.", claims_optional_rules=True),
        Profile(
            "gpu",
            "TF32 operands below the highest precision, truncating accumulators, FFT and Winograd algorithms.",
            rounding={"default": _TF32, "high": Rounding(8, 11)},
            truncates=True,
            transforms=True,
            float8_sum_digits=14,  # As on the tensor cores of an H100.
        ),
        Profile(
            "tpu",
            "One bfloat16 pass at the default precision and three at high, truncating accumulators, rough functions.",
            rounding={"default": _ONE_BF16_PASS, "high": _THREE_BF16_PASSES},
            truncates=True,
            rough_derivatives=2e-3,  # The second derivative of tanh may have four times the error of tanh.
        ),
    ]
}


def profile_named(name: str) -> Profile:
    if name not in PROFILES:
        raise UsageError(unknown("profile", name, PROFILES))
    return PROFILES[name]
