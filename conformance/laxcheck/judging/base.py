"""What a judge is, and what it reports."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar, cast

import numpy as np

from laxcheck.cases import Fill, largest_tensor
from laxcheck.profiles import Profile
from laxref.dtypes import Array
from laxspec import Call, Rule, Tensor
from laxspec.vocabulary.values import Value

V = TypeVar("V", bound=Value)
View = Callable[[Array], Array]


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


@dataclass
class Judgement:
    """What the judging of one case has come to so far."""

    tested: set[str] = field(default_factory=set)
    """The names of the rules that were put to the test."""
    violations: list[Violation] = field(default_factory=list)
    error_share: float | None = None

    def require(self, rule: Rule, message: str, evidence: Evidence) -> bool:
        """Tests a rule by a comparison, and returns whether it held."""
        self.tested.add(rule.name)
        broken = bool(evidence.wrong.any())
        if broken:
            self.violations.append(Violation(rule, message, evidence))
        return not broken


class Judge(ABC, Generic[V]):
    """Chooses values for one call and judges its outputs, by one kind of value rule."""

    elementwise: ClassVar[bool] = False
    """Whether each output element is judged on its own, so that `judge` takes a view."""

    def __init__(self, call: Call, profile: Profile) -> None:
        self.call, self.profile = call, profile
        self.value = cast(V, call.primitive.value)

    def cost(self) -> int:
        """About how many elements the reference has to handle."""
        # A law is given as many samples as its spec says it needs.
        return largest_tensor(self.call) if self.value.check == "value" else 0

    @abstractmethod
    def fills(self) -> Sequence[str]:
        """The kinds of fill for a plain call, simplest first. They must not depend on the profile."""

    def brief_fills(self) -> Sequence[str]:
        """Those for a call under a transformation."""
        return self.fills()

    def simple_fills(self) -> Sequence[str]:
        """Kinds that are easy to check by hand, for a shrunk case."""
        return ()

    def ordinary_fills(self) -> Sequence[str]:
        """Kinds with nothing special about them: a failure on one of these is not about particular values."""
        return ()

    @abstractmethod
    def inputs(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        """Values for the operands, in arrays of these types."""

    def declared(self, results: Sequence[Tensor]) -> Sequence[Tensor]:
        """The types of the results, given the differences that the backend has declared."""
        return results

    @abstractmethod
    def judge(
        self,
        fill: Fill,
        inputs: Sequence[Array],
        outputs: Sequence[Array],
        into: Judgement,
        view: View | None = None,
    ) -> None:
        """Judges outputs whose shapes and dtypes, if the spec has rules for those, are right.

        `view` rearranges elements as the program did after the call.
        """
