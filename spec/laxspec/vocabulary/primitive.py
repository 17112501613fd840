"""A primitive's spec, and one call of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import prod
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np

from laxref.dtypes import Array
from laxspec.vocabulary.domains import Pick, Variables
from laxspec.vocabulary.features import Feature
from laxspec.vocabulary.formulas import Formula, Scope, evaluate
from laxspec.vocabulary.rewrites import Batching, Bilinear, Emulation, FollowsIndices, Lowering
from laxspec.vocabulary.rules import CONTEXT_RULES, RETURNS, Freedom, Rule
from laxspec.vocabulary.values import Value

T = TypeVar("T")


class Tensor(NamedTuple):
    """The type of an operand or a result."""

    shape: tuple[int, ...]
    dtype: str

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return prod(self.shape)


class AtLeast(int):
    """In a shape rule, a size that the backend chooses. As a number it is the usual choice."""

    least: int

    def __new__(cls, least: int, usual: int) -> Self:
        size = super().__new__(cls, max(least, usual))
        size.least = least
        return size


def is_whole(*numbers: object) -> bool:
    """For constraints: whether all of these are integers."""
    return all(isinstance(number, int) for number in numbers)


@dataclass(frozen=True, eq=False)
class Primitive:
    """What a backend owes for one function.

    Formulas ask for their inputs by name. Those of `variables` and `arguments` see the variables; all others
    see the operands (as `Tensor`s), the parameters and the `terms`.
    """

    name: str
    summary: str
    group: str = field(kw_only=True)
    variables: Variables = field(kw_only=True)
    arguments: Formula[Mapping[str, Any]] = field(kw_only=True)
    """The call's arguments under JAX's names: a `Tensor` for each operand, plain data for the others."""
    value: Value = field(kw_only=True)
    defaults: Mapping[str, Any] = field(default_factory=dict)
    excluded: tuple[str, ...] = ()
    """Parameters of JAX's function that the spec leaves out on purpose."""
    terms: Mapping[str, Formula[Any]] = field(default_factory=dict)
    resolved: Formula[Mapping[str, Any]] | None = None
    """The parameters that an adapter gets in a more explicit form than the caller's."""
    constraints: Sequence[Rule] = ()
    """What a valid call is. One that cannot be evaluated while an earlier one is broken does not count."""
    shape: Rule | None = None
    dtype: Rule | None = None
    """Its formula gives one name, or a tuple of names if there are several results."""
    gradient: Bilinear | FollowsIndices | None = None
    batching: Batching | None = None
    contexts: tuple[str, ...] = ()
    """Which of `eager`, `constant`, `neighbours` and `sequence` the op is also tried in."""
    lowering: Lowering | None = None
    """For a wrapper: the same call in terms of the primitive that it wraps."""
    emulations: Mapping[str, Emulation] = field(default_factory=dict)
    features: Mapping[str, Feature] = field(default_factory=dict)
    freedoms: Sequence[Freedom] = ()
    measures: Mapping[str, Formula[Any]] = field(default_factory=dict)
    """Further counts and facts that kernels branch on. They steer the plan, and appear in no report."""
    working_axes: Formula[Sequence[Sequence[int]]] = field(default=lambda: ())
    """For each operand, and then for the result, the axes that the op works along."""
    programs: int = 30
    """What a standard run spends on plain calls. The other checks get shares of this number."""
    price: Formula[float] = field(default=lambda: 1.0)
    """What a call takes from `programs`: 1 if it is typical, less if it leaves a compiler little to do."""
    all_pairs: bool = False
    """Whether a standard run goes on past `programs` until it has every reachable pair of features."""
    jax: str = ""
    """For a spec from outside laxcheck: the call as a Python expression over `jax`, `jnp`, `lax`, `np` and the
    arguments. By default it is the function of this name in `jax.lax`."""

    def draw(self, pick: Pick, deep: bool = False) -> "Call":
        return self.from_variables(self.variables.draw("", pick, {"deep": deep}))

    def from_variables(self, values: Mapping[str, Any]) -> "Call":
        return self.call(**evaluate(self.arguments, values))

    @cached_property
    def simplest(self) -> "Call":
        return self.draw(lambda _, choice: choice.values[0])

    def call(self, **arguments: Any) -> "Call":
        operands = {name: value for name, value in arguments.items() if isinstance(value, Tensor)}
        params = {name: value for name, value in arguments.items() if name not in operands}
        return Call(self, operands, params | {name: v for name, v in self.defaults.items() if name not in params})

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        """Every rule by its name."""
        transformations = [part.rule for part in (self.gradient, self.batching) if part]
        contexts = [CONTEXT_RULES[name] for name in self.contexts]
        rules = [
            RETURNS,
            *self.constraints,
            self.shape,
            self.dtype,
            *self.value.rules,
            *transformations,
            *contexts,
        ]
        return {rule.name: rule for rule in rules if rule}


@dataclass(frozen=True, eq=False)
class Call:
    """A primitive with the types of its operands and the values of its parameters."""

    primitive: Primitive
    operands: Mapping[str, Tensor]
    params: Mapping[str, Any]

    @cached_property
    def _scope(self) -> Scope:
        return Scope({**self.operands, **self.params}, self.primitive.terms)

    def __getitem__(self, name: str) -> Any:
        """An operand, a parameter or a term."""
        return self._scope[name]

    def ask(self, formula: Formula[T]) -> T:
        return evaluate(formula, self._scope)

    def but(self, **arguments: Any) -> "Call":
        return self.primitive.call(**{**self.operands, **self.params, **arguments})

    def on(self, arrays: Sequence[Array], **params: Any) -> "Call":
        """This call on operands of other types, with some parameters changed."""
        types = {name: Tensor(array.shape, array.dtype.name) for name, array in zip(self.operands, arrays)}
        return self.but(**types, **params)

    @cached_property
    def results(self) -> tuple[Tensor, ...] | None:
        """The types of the results, or None if the op has no shape and dtype rules."""
        shape, dtype = self.primitive.shape, self.primitive.dtype
        if not (shape and shape.formula and dtype and dtype.formula):
            return None
        names, sizes = self.ask(dtype.formula), tuple(self.ask(shape.formula))
        return tuple(Tensor(sizes, name) for name in ([names] if isinstance(names, str) else names))

    @cached_property
    def features(self) -> Mapping[str, str]:
        scope = self._scope
        return {name: feature.of(scope) for name, feature in self.primitive.features.items()}

    @cached_property
    def price(self) -> float:
        return self.ask(self.primitive.price)

    @property
    def resolved(self) -> dict[str, Any]:
        formula = self.primitive.resolved
        return {**self.params, **(self.ask(formula) if formula else {})}

    @property
    def stated(self) -> dict[str, Any]:
        """The parameters that differ from their defaults."""
        defaults = self.primitive.defaults
        return {name: v for name, v in self.params.items() if name not in defaults or v != defaults[name]}

    @cached_property
    def _standing(self) -> list[tuple[Rule, bool | None]]:
        """Whether each constraint holds. None where that is unspecified."""
        standing: list[tuple[Rule, bool | None]] = []
        for rule in self.primitive.constraints:
            try:
                holds = self.ask(rule.formula) if rule.formula else True
                standing.append((rule, None if holds is None else bool(holds)))
            except (ArithmeticError, LookupError, TypeError, ValueError):
                if all(holds for _, holds in standing):
                    raise
        return standing

    @property
    def broken(self) -> list[Rule]:
        """The constraints that this call breaks."""
        return [rule for rule, holds in self._standing if holds is False]

    @property
    def is_valid(self) -> bool:
        return all(holds for _, holds in self._standing)

    def reference(self, operands: Sequence[Array]) -> list[Array]:
        """What the reference function returns, as a list of results."""
        function = getattr(self.primitive.value, "reference", None)
        if function is None:
            raise TypeError(f"{self.primitive.name} has no reference function")
        result = function(*operands, **self.params)
        several = isinstance(result, tuple) and isinstance(result[0], np.ndarray)
        return list(result) if several else [np.asarray(result)]
