"""Kinds of gradient rule. `laxcheck.kinds` has a judge for each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from laxref.dtypes import Array
from laxspec.vocabulary.formulas import Formula
from laxspec.vocabulary.rewrites import Rewrite
from laxspec.vocabulary.rules import DOCUMENTED, OBSERVED, POLICY, Rule
from laxspec.vocabulary.values import Product

if TYPE_CHECKING:
    from laxspec.vocabulary.primitive import Call


class Gradient:
    """A kind of gradient rule."""

    rule: ClassVar[Rule]
    """What a wrong derivative breaks."""


@dataclass(frozen=True)
class Partials(Gradient):
    """The gradient of an elementwise op, from its partial derivatives."""

    derivatives: Sequence[Callable[..., Any] | None]
    """One for each operand, or None if it has none. Each takes all the operands, and the parameters that it names.
    Where a tangent or a cotangent is real, it is the real part of the product."""
    ulps: float = 32.0
    """How far a derivative may be off, in ULP of 1 + |derivative|: a rule such as 1 - tanh(x)**2 cancels."""
    twice: bool = True
    """Whether second derivatives are judged. They need a holomorphic function."""

    rule: ClassVar = Rule(
        "gradient-pointwise",
        "jvp and vjp multiply by the partial derivatives, unconjugated, and vjp sums over broadcast axes.",
        POLICY,
    )


@dataclass(frozen=True)
class Zero(Gradient):
    """The gradient of an op that is constant between its jumps, or that stops gradients."""

    rule: ClassVar = Rule("gradient-zero", "Every derivative is zero.", OBSERVED)


@dataclass(frozen=True)
class SelfAdjoint(Gradient):
    """The gradient of an op of one operand that does to a tangent, and to a cotangent, what it does to that."""

    rule: ClassVar = Rule("gradient-is-the-op", "jvp and vjp apply the op to the tangent or cotangent.", OBSERVED)


@dataclass(frozen=True)
class Jacobian(Gradient):
    """The gradient of any smooth op, from finite differences of its reference. Only small calls are judged."""

    steps: Formula[int] = lambda: 1
    """How many roundings a term of a derivative may pass through."""
    reverse: bool = True
    """Whether there is a vjp."""

    rule: ClassVar = Rule("gradient-jacobian", "jvp multiplies by the Jacobian, and vjp by its transpose.", DOCUMENTED)


@dataclass(frozen=True)
class Shared(Gradient):
    """The gradient of an op whose every output is the largest, or the least, of some elements."""

    terms: Formula[int]
    """How many elements an output chooses from at most."""
    cancels: bool = False
    """Whether a loser's derivative may be taken out again in shares, which leaves their rounding errors."""

    rule: ClassVar = Rule(
        "gradient-of-the-winner",
        "An output's derivative is that of the element that wins. Tied ones share it by any weights that sum to 1.",
        POLICY,
    )


@dataclass(frozen=True)
class Linear(Gradient):
    """The gradient of an op that is linear in its data operands together. The adjoint comes from the reference."""

    without_offset: Formula[Mapping[str, Any]] = lambda: {}
    """The parameters to change so that zeros give zeros, such as a fill value."""
    twice: bool = True
    """Whether second derivatives are judged."""
    transposes: Mapping[str, Callable[["Call", Mapping[str, Array], Array], Rewrite]] = field(
        default_factory=dict, hash=False
    )
    """By operand: from the operands and the cotangent to its own cotangent, as forward calls. A backend that has only
    those then gets a vjp, and a bug that shows in both is one finding."""

    rule: ClassVar = Rule(
        "gradient-linear", "jvp applies the op to the tangents, and vjp is its unconjugated transpose.", DOCUMENTED
    )


@dataclass(frozen=True, kw_only=True)
class Bilinear(Gradient):
    """The gradient of a primitive that is linear in each of its two operands."""

    adjoints: tuple[Formula[Product], Formula[Product]]
    """The reference: (cotangent, second) to the first's cotangent, and (first, cotangent) to the second's."""
    transposes: tuple[Callable[["Call", Array, Array], Rewrite], Callable[["Call", Array, Array], Rewrite]]
    """The same two maps as forward calls, for backends that have only those."""

    rule: ClassVar = Rule(
        "gradient-bilinear",
        "jvp is the product rule, and vjp its plain, unconjugated transpose, with the operands' dtype.",
        OBSERVED,
    )


@dataclass(frozen=True)
class Routed(Gradient):
    """The gradient of an op that moves elements to places that depend on their values."""

    sources: Formula[Callable[[Sequence[Array], Sequence[Array]], Sequence[Array]]]
    """From the operands, and a label for each of their elements, to the label of each element of each result.
    The label is -1 where a tie leaves the source open."""

    rule: ClassVar = Rule(
        "gradient-routed",
        "A tangent goes where its element goes, and a cotangent back to where its element came from.",
        OBSERVED,
    )


@dataclass(frozen=True)
class FollowsIndices(Gradient):
    """The gradient of a selection."""

    rule: ClassVar = Rule(
        "gradient-follows-indices",
        "jvp gathers the tangent at the indices of the same call, and vjp scatters the cotangent there.",
        OBSERVED,
    )
