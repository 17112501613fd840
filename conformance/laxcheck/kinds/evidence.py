"""What a judge reports."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from laxref.dtypes import Array
from laxspec import Rule


def count_of(wrong: Array, what: str) -> str:
    count = int(wrong.sum())
    return f"{count} of {wrong.size} elements {'is' if count == 1 else 'are'} {what}"


@dataclass
class Evidence:
    """One comparison that shows a violation, in a form that a reproducer can repeat."""

    expression: str
    """NumPy source for `got`, over the list of outputs `out`, the inputs by name, and `constants`."""
    got: Array
    expected: Array
    tolerance: Array | float = 0.0
    """How far each element may be from `expected`. Infinite where anything goes."""
    constants: Mapping[str, Array] = field(default_factory=dict)
    prelude: str = ""
    """A statement that first rearranges `out`."""

    @property
    def wrong(self) -> Array:
        """Which elements differ. A single True if the shapes do."""
        got, expected = np.asarray(self.got), np.asarray(self.expected)
        if got.shape != expected.shape:
            return np.array(True)
        with np.errstate(all="ignore"):
            same = (got == expected) | ((got != got) & (expected != expected))
            if np.any(self.tolerance):
                # Strictly less, or 64-bit integers that round to one double would pass a tolerance of 0.
                near = abs(got.astype(complex) - expected) < self.tolerance * (1 + 2.0**-50)
                same = same | near | np.isinf(self.tolerance)
        return np.asarray(~same)

    def count(self, what: str) -> str:
        """A message such as "3 of 8 elements are wrong"."""
        return count_of(self.wrong, what)

    def shares_a_wrong_element_with(self, other: "Evidence") -> bool:
        mine, theirs = np.asarray(self.got), np.asarray(other.got)
        if mine.shape != theirs.shape:
            return False
        return bool((self.wrong & ((mine == theirs) | (mine != mine) & (theirs != theirs))).any())


@dataclass
class Violation:
    rule: Rule
    message: str
    evidence: Evidence | None = None
    aspect: str = "value"
    """`shape`, `dtype` or `value`."""


class UlpErrors(NamedTuple):
    """Elementwise errors of one comparison, as flat float64 arrays of one length."""

    dtype: str
    argument: Array
    """The first operand, or its modulus if it is complex."""
    error: Array
    bound: Array


@dataclass
class Judgement:
    """What the judging of one case has come to so far."""

    tested: set[str] = field(default_factory=set)
    """The names of the rules that were put to the test."""
    violations: list[Violation] = field(default_factory=list)
    error_share: float | None = None
    ulps: list[UlpErrors] = field(default_factory=list)

    def require(self, rule: Rule, message: str, evidence: Evidence) -> bool:
        """Tests a rule by a comparison, and returns whether it held."""
        self.tested.add(rule.name)
        broken = bool(evidence.wrong.any())
        if broken:
            self.violations.append(Violation(rule, message, evidence))
        return not broken

    def note_error(self, share: float) -> None:
        """Records a rounding error, as a share of its bound."""
        self.error_share = max(self.error_share or 0.0, share)

    def note_ulps(self, dtype_name: str, argument: Array, error_in_ulp: Array, bound_in_ulp: Array) -> None:
        """Records each element's error, failing or not, for the reports to plot against its argument."""
        self.ulps.append(UlpErrors(dtype_name, argument, error_in_ulp, bound_in_ulp))

    @contextmanager
    def after(self, prelude: str) -> Iterator[None]:
        """For judging outputs that the statement `prelude` makes of the program's."""
        before = len(self.violations)
        yield
        for violation in self.violations[before:]:
            if violation.evidence and prelude:
                violation.evidence.prelude = f"{prelude}\n{violation.evidence.prelude}".strip()
