"""A primitive's spec, and one call of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any, TypeVar

from laxref.dtypes import Array
from laxspec.vocabulary.batching import Batching
from laxspec.vocabulary.domains import Pick, Variables
from laxspec.vocabulary.features import Feature
from laxspec.vocabulary.formulas import Formula, Scope, evaluate, keywords_of, needs, required_keywords
from laxspec.vocabulary.gradients import Gradient
from laxspec.vocabulary.operands import Operand, Tensor
from laxspec.vocabulary.parameters import Parameter
from laxspec.vocabulary.rewrites import Emulation, Lowering
from laxspec.vocabulary.rules import CONTEXT_RULES, RETURNS, Freedom, Rule
from laxspec.vocabulary.values import Value

T = TypeVar("T")
_ANY_DATA = Operand()


def is_whole(*numbers: object) -> bool:
    """For constraints: whether all of these are integers."""
    return all(isinstance(number, int) for number in numbers)


def _no_sampling() -> Mapping[str, Any]:
    raise TypeError("the spec has no sampling: give it `variables` and `arguments`")


@dataclass(frozen=True, kw_only=True)
class Everyday:
    """The calls that real models make. Each is values for some variables; the others are drawn."""

    calls: Sequence[Mapping[str, Any]]
    """The commonest first, since a quick plan has no others. The first variable of each is never changed."""
    forms: Sequence[Mapping[str, Any]] = ({},)
    """The usual layouts and dtypes. The common plan has some of the calls in each."""
    share: float = 0.3
    """How much of the search is these calls, most of them with one variable changed."""


@dataclass(frozen=True, kw_only=True)
class Sampling:
    """Which calls of an op are worth trying. Nothing in it changes what a backend owes."""

    variables: Variables
    arguments: Formula[Mapping[str, Any]]
    """From the variables to the call's arguments under JAX's names: a `Tensor` for each operand, a tuple of them
    for a variadic one, and plain data for the others."""
    working_axes: Formula[Sequence[Sequence[int]]] = lambda: ()
    """For each operand, and then for the result, the axes that the op works along."""
    programs: int = 30
    """How much the op matters: about how many plain calls a compiler gets in a standard run."""
    shares: Mapping[str, float] = field(default_factory=dict)
    """How many cases `gradient`, `batching` or `context` gets, as a share of that, if not the usual one."""
    price: Formula[float] = lambda: 1.0
    """How long a call takes to compile: 1 if it is typical. A compiler's search favours the cheap ones."""
    all_pairs: bool = False
    """Whether a standard plan has every reachable pair of features, however many cases that takes."""
    everyday: Everyday | None = None
    searched: float | None = None
    """The length of a compiler's standard search. By default it is half of the cases that `programs` stands for."""
    least_searched: int = 0
    """Its length at any effort, for an op whose cheap calls compile next to nothing."""
    kernel_programs: int = 0
    """Stands in for `programs` in the length of a kernel's search, if it is more."""
    sweeps: Sequence[Mapping[str, Any]] = ()
    """Plain calls that carry many values, each as values for some variables; the others are the simplest. A quick
    plan has the first, and any other plan has them all."""


@dataclass(frozen=True, eq=False)
class Primitive:
    """What a backend owes for one function, and the fields of a `Sampling`, which may be added by `sampled`.

    Formulas ask for their inputs by name. Those of `variables` and `arguments` see the variables; all others
    see the operands (as `Tensor`s), the parameters and the `terms`.
    """

    name: str
    summary: str
    group: str = field(kw_only=True)
    operands: Mapping[str, Operand] = field(default_factory=dict, kw_only=True)
    """One that is not listed is data, and may hold any value."""
    parameters: Mapping[str, Parameter] = field(default_factory=dict, kw_only=True)
    """One that is not listed takes numbers, booleans and the names that the sampling gives it."""
    value: Value = field(kw_only=True)
    workspace: Formula[int] = field(default=lambda: 0, kw_only=True)
    """How many elements the reference holds at once, if that can be far more than any operand or result has."""
    variables: Variables = field(default_factory=Variables, kw_only=True)
    arguments: Formula[Mapping[str, Any]] = field(default=_no_sampling, kw_only=True)
    defaults: Mapping[str, Any] = field(default_factory=dict)
    excluded: tuple[str, ...] = ()
    """Parameters of JAX's function that the spec leaves out on purpose."""
    terms: Mapping[str, Formula[Any]] = field(default_factory=dict)
    resolved: Formula[Mapping[str, Any]] | None = None
    """The parameters that an adapter gets in a more explicit form than the caller's."""
    constraints: Sequence[Rule] = ()
    """What a valid call is. One that cannot be evaluated while an earlier one is broken does not count."""
    shape: Rule | None = None
    """Its formula gives one shape for all results, or a list with a shape for each."""
    dtype: Rule | None = None
    """Its formula gives one name, or a tuple of names if there are several results."""
    gradient: Gradient | None = None
    batching: Batching | None = None
    contexts: tuple[str, ...] = ()
    """Which of the contexts in `CONTEXT_RULES`, such as `eager`, the op is also tried in."""
    lowering: Lowering | None = None
    """For a wrapper: the same call in terms of the primitive that it wraps."""
    emulations: Mapping[str, Emulation] = field(default_factory=dict)
    features: Mapping[str, Feature] = field(default_factory=dict)
    freedoms: Sequence[Freedom] = ()
    measures: Mapping[str, Formula[Any]] = field(default_factory=dict)
    """Further counts, besides its features', by which a finding or a known-failure rule can bound a bug."""
    per_axis: Mapping[str, Formula[Sequence[int]]] = field(default_factory=dict, kw_only=True)
    """Sizes with an entry for each of some axes, which a finding or a rule can compare: `some(stride>window)`."""
    working_axes: Formula[Sequence[Sequence[int]]] = field(default=lambda: ())
    programs: int = 30
    price: Formula[float] = field(default=lambda: 1.0)
    all_pairs: bool = False
    jax: str | Formula[str] = ""
    """The call as a Python expression over `jax`, `jnp`, `lax`, `np` and the arguments, or a formula that gives one.
    By default it is the function of this name in `jax.lax`."""
    shares: Mapping[str, float] = field(default_factory=dict, kw_only=True)
    everyday: Everyday | None = field(default=None, kw_only=True)
    searched: float | None = field(default=None, kw_only=True)
    least_searched: int = field(default=0, kw_only=True)
    kernel_programs: int = field(default=0, kw_only=True)
    sweeps: Sequence[Mapping[str, Any]] = field(default=(), kw_only=True)
    differentiable: Formula[bool] = field(default=lambda: True, kw_only=True)
    """Whether the gradient rule covers a call."""
    prefixed: bool = field(default=False, kw_only=True)
    """Whether an adapter's function must be called `lax_NAME`, since NAME may be one of its helpers."""
    on_request: bool = field(default=False, kw_only=True)
    """Whether `hello` lists it apart, since an older worker would claim it for its group, and then fail on it."""

    def sampled(self, sampling: Sampling) -> "Primitive":
        return replace(self, **vars(sampling))

    def draw(self, pick: Pick, deep: bool = False) -> "Call":
        return self.from_variables(self.variables.draw("", pick, {"deep": deep}))

    def from_variables(self, values: Mapping[str, Any]) -> "Call":
        return self.call(**evaluate(self.arguments, values))

    @cached_property
    def simplest(self) -> "Call":
        return self.draw(lambda _, choice: choice.values[0])

    def call(self, **arguments: Any) -> "Call":
        operands: dict[str, Tensor] = {}
        params: dict[str, Any] = {}
        for name, value in arguments.items():
            if isinstance(value, Tensor):
                operands[name] = value
            elif name in self.variadic:
                operands |= {f"{name}{index}": tensor for index, tensor in enumerate(value)}
            else:
                params[name] = value
        return Call(self, operands, params | {name: v for name, v in self.defaults.items() if name not in params})

    @cached_property
    def variadic(self) -> tuple[str, ...]:
        return tuple(name for name, operand in self.operands.items() if operand.variadic)

    def argument_of(self, operand: str) -> str:
        """The argument that an operand of a call belongs to: `operand` for `operand2`, if that is variadic."""
        group = operand.rstrip("0123456789")
        return group if group in self.variadic else operand

    def operand(self, name: str) -> Operand:
        return self.operands.get(self.argument_of(name), _ANY_DATA)

    def arguments_behind(self, formula: Formula[Any]) -> set[str]:
        """The names of the arguments that a formula reads, directly or through terms."""
        found = (self.arguments_behind(self.terms[name]) if name in self.terms else {name} for name in needs(formula))
        return set().union(*found)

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
        groups = {name: tuple(self.operands[each] for each in self.groups[name]) for name in self.primitive.variadic}
        return Scope({**self.operands, **groups, **self.params}, self.primitive.terms)

    @cached_property
    def groups(self) -> Mapping[str, list[str]]:
        """The names of the operands, by the argument that they belong to."""
        found: dict[str, list[str]] = {}
        for name in self.operands:
            found.setdefault(self.primitive.argument_of(name), []).append(name)
        return found

    @cached_property
    def data(self) -> Mapping[str, Tensor]:
        """The operands that the result is computed from."""
        return {name: tensor for name, tensor in self.operands.items() if self.primitive.operand(name).role == "data"}

    def grouped(self, arrays: Sequence[T]) -> list[T | tuple[T, ...]]:
        """One for each operand, arranged as JAX's function takes them."""
        rest, variadic = iter(arrays), self.primitive.variadic
        return [tuple(islice(rest, len(own))) if name in variadic else next(rest) for name, own in self.groups.items()]

    def apply(self, function: Callable[..., T], arrays: Sequence[Array]) -> T:
        """Calls a function with these operands, the parameters that it names, and the terms that it has after a `*`."""
        names = keywords_of(function)
        params = {name: value for name, value in self.params.items() if names is None or name in names}
        return function(*self.grouped(arrays), **params | {name: self[name] for name in required_keywords(function)})

    def __getitem__(self, name: str) -> Any:
        """An operand, a parameter or a term."""
        return self._scope[name]

    def __str__(self) -> str:
        operands = [f"{name}={tensor.dtype}{list(tensor.shape)}" for name, tensor in self.operands.items()]
        return f"{self.primitive.name}({', '.join([*operands, *(f'{k}={v!r}' for k, v in self.stated.items())])})"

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
        names = [names] if isinstance(names, str) else names
        shapes = sizes if sizes and isinstance(sizes[0], tuple) else [sizes] * len(names)
        return tuple(Tensor(own, name) for own, name in zip(shapes, names, strict=True))

    @cached_property
    def value(self) -> Value:
        """The value rule of this call."""
        return self.primitive.value.of(self)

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
    def _constraint_results(self) -> list[tuple[Rule, bool | None]]:
        """Whether each constraint holds. None where that is unspecified."""
        results: list[tuple[Rule, bool | None]] = []
        for rule in self.primitive.constraints:
            try:
                holds = self.ask(rule.formula) if rule.formula else True
                results.append((rule, None if holds is None else bool(holds)))
            except (ArithmeticError, LookupError, TypeError, ValueError):
                if all(holds for _, holds in results):
                    raise
        return results

    @property
    def broken(self) -> list[Rule]:
        """The constraints that this call breaks."""
        return [rule for rule, holds in self._constraint_results if holds is False]

    @property
    def unspecified(self) -> list[Rule]:
        """The constraints that leave open what becomes of this call."""
        return [rule for rule, holds in self._constraint_results if holds is None]

    @property
    def is_valid(self) -> bool:
        return all(holds for _, holds in self._constraint_results) and self.has_values

    @property
    def has_values(self) -> bool:
        """Whether every operand has some values in its domain. Ask it only of a call that breaks no constraint."""
        domains = ((self.primitive.operand(name).domain, tensor) for name, tensor in self.operands.items())
        return not any(domain.is_empty(self, tensor) for domain, tensor in domains if domain)

    def reference(self, operands: Sequence[Array]) -> list[Array]:
        """What the reference function returns, as a list of results."""
        if not self.primitive.value.has_reference:
            raise TypeError(f"{self.primitive.name} has no reference function")
        return self.value.expected(self, operands)


def is_sound(call: Call) -> bool:
    """Whether it is valid. A spec's formulas are written for the calls that it draws, and may raise on another."""
    try:
        is_valid = all(size >= 0 for each in call.operands.values() for size in each.shape) and call.is_valid
        return (
            is_valid
            and call.features is not None
            and all(size >= 0 for each in call.results or () for size in each.shape)
        )
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return False
