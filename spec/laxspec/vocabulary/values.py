"""Kinds of value rule: which reference function gives the answer, and how near to it a result must be."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import numpy as np

from laxref.dtypes import Array, narrow, widen
from laxspec.vocabulary.formulas import Formula
from laxspec.vocabulary.rules import DOCUMENTED, OBSERVED, POLICY, Rule

if TYPE_CHECKING:
    from laxspec.vocabulary.primitive import Call

Product = Callable[[Array, Array], Array]


Block = tuple[slice, ...]


class Excerpt(NamedTuple):
    """A smaller call, whose operands and result are blocks of another's."""

    call: "Call"
    operands: Sequence[Block]
    result: Block


def blocks_of(call: "Call", operands: Sequence[Block], result: Block, **params: Any) -> Excerpt:
    types = {
        name: tensor._replace(shape=tuple(len(range(size)[part]) for size, part in zip(tensor.shape, block)))
        for (name, tensor), block in zip(call.operands.items(), operands)
    }
    return Excerpt(call.but(**types, **params), operands, result)


def _pointwise_excerpt(call: "Call", block: Block) -> Excerpt:
    shapes = (tensor.shape for tensor in call.operands.values())
    return blocks_of(
        call, [tuple(part if size > 1 else slice(1) for size, part in zip(own, block)) for own in shapes], block
    )


class Value(ABC):
    """A kind of value rule. Its `reference`, if it has one, takes what JAX's function takes and conforms."""

    check: ClassVar[str] = "value"
    """The check that its verdicts are counted under: `value` or `law`."""

    @property
    @abstractmethod
    def rules(self) -> Sequence[Rule]: ...

    @property
    def has_reference(self) -> bool:
        return getattr(self, "reference", None) is not None

    @property
    def excerpt(self) -> Callable[["Call", Block], Excerpt] | None:
        """From a block of the result to the call that gives just that, or a little more."""
        return None

    def of(self, call: "Call") -> "Value":
        """The rule that holds for a call."""
        return self

    def unrounded(self, call: "Call", operands: Sequence[Array]) -> list[Array]:
        """The results for operands of a wider type than the call's, in that type."""
        return self.expected(call, operands)

    def expected(self, call: "Call", operands: Sequence[Array]) -> list[Array]:
        """Results that conform."""
        result = self.reference(*call.grouped(operands), **call.params)  # type: ignore[attr-defined]
        several = isinstance(result, tuple) and isinstance(result[0], np.ndarray)
        return list(result) if several else [np.asarray(result)]


@dataclass(frozen=True)
class Computed(Value):
    """The base of the kinds whose one result is a function of the operands, up to rounding."""

    _: KW_ONLY
    function: Callable[..., Any] | None = None
    """Takes the operands, and the parameters that it names, and computes in whatever type the operands have.
    The constructor of a family fills it in."""
    pointwise: bool = False
    """Whether each element of the result comes from the operands' elements at its place."""

    @property
    def has_reference(self) -> bool:
        return self.function is not None

    @property
    def excerpt(self) -> Callable[["Call", Block], Excerpt] | None:
        return _pointwise_excerpt if self.pointwise else None

    def compute(self, call: "Call", operands: Sequence[Array]) -> Array:
        if self.function is None:
            raise TypeError(f"the value rule of {call.primitive.name} has no function")
        if isinstance(self.function, np.ufunc) and not any("g" in loop for loop in self.function.types):
            # SciPy's functions stop at doubles.
            operands = [x.astype({"g": "d", "G": "D"}.get(x.dtype.char, x.dtype)) for x in operands]
        with np.errstate(all="ignore"):
            if self.pointwise and not any(x.ndim for x in operands):  # NumPy treats scalars in ways of their own.
                return np.asarray(call.apply(self.function, [x.reshape(1) for x in operands])).reshape(())
            return np.asarray(call.apply(self.function, operands))

    def unrounded(self, call: "Call", operands: Sequence[Array]) -> list[Array]:
        return [self.compute(call, operands)]

    def expected(self, call: "Call", operands: Sequence[Array]) -> list[Array]:
        assert call.results
        return [narrow(self.compute(call, [widen(operand) for operand in operands]), call.results[0].dtype)]


@dataclass(frozen=True)
class Bitwise(Computed):
    """Each element is copied, with the sign of a zero. Only the bits of a NaN may change. The function may give a
    list of results."""

    COPIED: ClassVar = Rule("bit-for-bit", "Each element has the bits of its source, and a NaN is a NaN.", POLICY)

    @property
    def rules(self) -> Sequence[Rule]:
        return [self.COPIED]

    def expected(self, call: "Call", operands: Sequence[Array]) -> list[Array]:
        assert self.function
        results = call.apply(self.function, operands)
        return [np.asarray(each) for each in (results if isinstance(results, list) else [results])]

    unrounded = expected


@dataclass(frozen=True)
class Rounded(Computed):
    """Each element is the true result, rounded to nearest as in IEEE 754. Integers are exact."""

    signed_zeros: bool = False
    """Whether an optional rule asks for the sign of a zero."""

    NEAREST: ClassVar = Rule(
        "correctly-rounded",
        "Each element is the true result, rounded to nearest with ties to even. A zero may have either sign.",
        "IEEE 754",
    )
    ZEROS: ClassVar = Rule("sign-of-zero", "A zero has the sign that IEEE 754 gives it.", "IEEE 754", optional=True)

    @property
    def rules(self) -> Sequence[Rule]:
        return [self.NEAREST, *([self.ZEROS] if self.signed_zeros else [])]

    def expected(self, call: "Call", operands: Sequence[Array]) -> list[Array]:
        # Doubles stay doubles: a long double has too few further digits for two roundings to equal one.
        assert call.results
        wide = [x if x.dtype in (np.float64, np.complex128) else widen(x) for x in operands]
        return [narrow(self.compute(call, wide), call.results[0].dtype)]


@dataclass(frozen=True)
class Converted(Rounded):
    """A conversion, for which StableHLO promises no particular rounding."""

    NEIGHBOUR: ClassVar = Rule(
        "converts-to-a-neighbour",
        "A value that the new type holds is kept. Any other becomes one of the two that are nearest to it.",
        "StableHLO",
    )
    NEAREST: ClassVar = Rule(
        "converts-to-nearest",
        "A value that float32 holds is rounded to nearest, with ties to even.",
        "IEEE 754",
        optional=True,
    )

    @property
    def rules(self) -> Sequence[Rule]:
        return [self.NEIGHBOUR, self.NEAREST]


@dataclass(frozen=True)
class Combined(Rounded):
    """Each output combines elements by an operation that never rounds, such as a maximum or an exclusive or."""

    NEAREST: ClassVar = Rule(
        "exact-combination",
        "Each output is exactly what its elements give. A NaN wins a comparison, and a zero may have either sign.",
        "StableHLO",
    )


class Allowance(NamedTuple):
    """What one profile adds to a bound, for float32 and narrower types."""

    profile: str
    ulps: float = 0.0
    absolute: float = 0.0

    @property
    def text(self) -> str:
        parts = [f"{self.ulps:g} ULP"] * bool(self.ulps) + [f"{self.absolute:.2g}"] * bool(self.absolute)
        return f"The {self.profile} profile adds {' and '.join(parts)}, except for 64-bit types."


@dataclass(frozen=True)
class Ulp(Computed):
    """Each element is within so many units in the last place of the true result."""

    ulps: float
    argument_ulps: float = 0.0
    """How far each argument may be off besides. The bound then grows with the condition number."""
    _: KW_ONLY
    floor: float = 0.0
    """A ULP is measured at this magnitude if the result is smaller, for a function that has to cancel near a zero."""
    stepwise: bool = False
    """Whether it may be computed in several steps that each round to the result's type, however narrow."""
    terms: Formula[int] | None = None
    """For an op that combines elements: how many make one output. `ulps` is then the bound for each."""
    source: str = POLICY
    allowances: tuple[Allowance, ...] = ()

    OF_COMPLEX_ARGUMENTS: ClassVar = 4
    """The least `argument_ulps` for complex numbers, whose modulus may be off by as much. It also allows either side
    of a branch cut."""
    MOST_ROUNDINGS: ClassVar = 4
    """A narrow type that is off by no more breaks only `ONCE`, so that living with that hides no worse error."""
    ONCE: ClassVar = Rule(
        "narrow-types-round-once",
        "A type narrower than float32 is within float32's bound and 1 ULP of its own.",
        POLICY,
    )

    @property
    def rules(self) -> Sequence[Rule]:
        each = " for each element that it combines," if self.terms else ""
        moved = f" for arguments within {self.argument_ulps:g} ULP of the given ones" if self.argument_ulps else ""
        text = f"Each element is within {self.ulps:g} ULP{each} of the true result{moved}."
        if self.floor:
            text += f" Below {self.floor:g}, a ULP is that of {self.floor:g}."
        text = " ".join([text, *(each.text for each in self.allowances)])
        if self.stepwise:
            return [Rule("ulp-bound", text, self.source)]
        text += f" A type narrower than float32 gets float32's bound and {self.MOST_ROUNDINGS} ULP of its own."
        return [Rule("ulp-bound", text, self.source), self.ONCE]


@dataclass(frozen=True, kw_only=True)
class Multiplied(Computed):
    """Each output is a product of elements of the data operands, in any order and in their own type."""

    terms: Formula[int] = lambda: 1
    """How many factors an output has at most."""

    BOUND: ClassVar = Rule(
        "product-bound",
        "Each output is as near to its product as rounding in some order could leave it. It is not judged if some "
        "order overflows or underflows.",
        POLICY,
    )

    @property
    def rules(self) -> Sequence[Rule]:
        return [self.BOUND]


@dataclass(frozen=True, kw_only=True)
class ByNorm(Computed):
    """A transform along some axes whose error is spread over all of its outputs, as a fast Fourier transform's is."""

    axes: Formula[Sequence[int]]
    length: Formula[int]
    ulps: float

    @property
    def rules(self) -> Sequence[Rule]:
        text = f"The error of a transform of N points has a 2-norm within {self.ulps:g}·(1 + log₂ N)·u of the result's."
        return [Rule("norm-bound", text, POLICY)]


class When(NamedTuple):
    """A value rule for some calls."""

    text: str
    """Starts the sentence of each of its rules, as in "For complex numbers"."""
    holds: Formula[bool]
    value: Computed


@dataclass(frozen=True)
class Either(Computed):
    """The first of `cases` that holds for a call, or else `usual`. No two may have a rule of one name."""

    usual: Computed
    cases: Sequence[When]

    @property
    def rules(self) -> Sequence[Rule]:
        own = (replace(rule, text=f"{each.text}: {rule.text}") for each in self.cases for rule in each.value.rules)
        return [*self.usual.rules, *own]

    def of(self, call: "Call") -> Value:
        value = next((each.value for each in self.cases if call.ask(each.holds)), self.usual)
        return replace(value, function=value.function or self.function, pointwise=self.pointwise)


@dataclass(frozen=True, kw_only=True)
class Sum(Computed):
    """Each output is a sum of elements of the data operands, in any order and in their own type."""

    terms: Formula[int] = lambda: 1
    """How many elements an output sums at most."""
    subtracted: tuple[str, ...] = ()
    """The operands that are negated before the function adds them."""

    def expected(self, call: "Call", operands: Sequence[Array]) -> list[Array]:
        assert call.results
        return [narrow(self.unrounded(call, [widen(operand) for operand in operands])[0], call.results[0].dtype)]

    def unrounded(self, call: "Call", operands: Sequence[Array]) -> list[Array]:
        signed = [np.asarray(-x) if name in self.subtracted else x for name, x in zip(call.operands, operands)]
        return [self.compute(call, signed)]

    @property
    def rules(self) -> Sequence[Rule]:
        return [Contraction.EXACT, Contraction.BOUND, Contraction.NON_FINITE]


@dataclass(frozen=True, kw_only=True)
class Ordering(Value):
    """The results are the operands, each row permuted alike so that the first of them, the keys, ascend."""

    reference: Callable[..., Any]
    axis: Formula[int]
    keys: Formula[int]
    """How many operands are keys, the most significant first."""
    stable: Formula[bool]

    ASCENDING: ClassVar = Rule(
        "keys-ascend",
        "The keys ascend, with NaNs last and -0 equal to +0. Complex numbers go by real part, then imaginary.",
        DOCUMENTED,
    )
    PERMUTED: ClassVar = Rule(
        "one-permutation", "Every result is its operand under one permutation of each row.", DOCUMENTED
    )
    STABLE: ClassVar = Rule("stable", "In a stable sort, elements with equal keys keep their order.", DOCUMENTED)

    @property
    def rules(self) -> Sequence[Rule]:
        return [self.ASCENDING, self.PERMUTED, self.STABLE]


@dataclass(frozen=True)
class Exact(Value):
    """The result equals the reference's. Any NaN equals any other, and -0 equals +0."""

    reference: Callable[..., Any]
    rule: Rule

    @property
    def rules(self) -> Sequence[Rule]:
        return [self.rule]


@dataclass(frozen=True, kw_only=True)
class Contraction(Value):
    """Each output is a sum of products of one element from each of two operands."""

    reference: Callable[..., Any]
    product: Formula[Product]
    """The sums, unrounded, in whatever type the two arrays have."""
    terms: Formula[int]
    """How many products an output has at most."""
    precision: Formula[str]
    """`default`, `high` or `highest`: how far a profile may round the operands."""
    sliding: bool = True
    """Whether it slides a window, and so may go through FFT or Winograd transforms where a profile allows them."""
    part: Callable[["Call", Block], Excerpt] | None = None
    """Its `excerpt`, if it has one."""

    EXACT: ClassVar = Rule(
        "exact-sum",
        "Where every partial sum is exact in any order, the result is the sum itself.",
        DOCUMENTED,
    )
    BOUND: ClassVar = Rule(
        "rounding-bound",
        "Each output is as near to its sum as rounding in some order could leave it.",
        POLICY,
    )
    TYPICAL: ClassVar = Rule(
        "typical-error",
        "On zero-mean data the mean error is that of arithmetic in the operands' type.",
        POLICY,
    )
    NON_FINITE: ClassVar = Rule(
        "non-finite", "An infinity or NaN reaches the outputs that read it, and no others.", OBSERVED
    )
    WIDE_SUM: ClassVar = Rule(
        "narrow-floats-sum-in-f32",
        "Floats narrower than float32 are summed in float32.",
        OBSERVED,
        optional=True,
    )

    @property
    def rules(self) -> Sequence[Rule]:
        return [self.EXACT, self.BOUND, self.TYPICAL, self.NON_FINITE, self.WIDE_SUM]

    @property
    def excerpt(self) -> Callable[["Call", Block], Excerpt] | None:
        return self.part


@dataclass(frozen=True, kw_only=True)
class Selection(Value):
    """The results are the best k elements of each row, and their indices."""

    reference: Callable[..., Any]
    axis: Formula[int]
    k: Formula[int]
    largest: bool = True
    stable: Formula[bool] | None = None
    """Whether the lower index comes first among equals. None if it never need."""
    ordered: Formula[bool] = lambda: True
    recall: Formula[float] | None = None
    """The share of the best k that is found, on average, in rows of random order. None if it is exact."""

    INDICES: ClassVar = Rule("indices-distinct", "The indices of a row are in range and distinct.", DOCUMENTED)
    VALUES: ClassVar = Rule("values-at-indices", "Each value is the element at its index.", DOCUMENTED)
    ORDER: ClassVar = Rule("best-first", "The numbers of a row come best first.", DOCUMENTED)
    BEST: ClassVar = Rule("best-k", "No number that is left out is better than one that is returned.", DOCUMENTED)
    TIES: ClassVar = Rule("ties-lower-index-first", "Among equal elements the lower index comes first.", DOCUMENTED)
    NANS: ClassVar = Rule("nan-order", "+NaN ranks above every number and -NaN below.", OBSERVED, optional=True)
    ZEROS: ClassVar = Rule("signed-zero-order", "+0 ranks above -0.", OBSERVED, optional=True)
    RECALL: ClassVar = Rule("recall", "On rows in random order the mean recall meets the target.", DOCUMENTED)

    @property
    def rules(self) -> Sequence[Rule]:
        promised = [self.RECALL] if self.recall else [self.BEST, self.NANS, self.ZEROS]
        return [self.INDICES, self.VALUES, self.ORDER, *promised, *([self.TIES] if self.stable else [])]
