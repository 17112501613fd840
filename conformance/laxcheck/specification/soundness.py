"""Checks a spec against itself and against its reference. Each check yields the problems that it finds."""

import contextlib
import json
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, Final

import numpy as np

from laxcheck.cases import Case
from laxcheck.cases.reading import read_case
from laxcheck.errors import BadField
from laxcheck.kinds import Fill, Judge, Judgement, judge_for
from laxcheck.kinds.gradients.base import gradient_judge_class
from laxcheck.kinds.rewrites import by_reference, equal
from laxcheck.mutations import enormous_neighbours, mutants
from laxcheck.picks import at_random, seeded
from laxcheck.planning.invalid import invalid_candidates
from laxcheck.planning.pool import Candidate, draw_candidate
from laxcheck.transforms import PLAIN
from laxcheck.transforms.batching import draw_batching
from laxcheck.transforms.gradient import Vjp
from laxref.dtypes import Array, format_of, narrow
from laxspec import AtLeast, Call, Choice, Primitive, Rule, Tensor, one_of

_CALLS_WITH_VALUES: Final = 150
_CALLS_READ_BACK: Final = 10
_CALLS_SHRUNK: Final = 40
_LARGEST_WITH_VALUES: Final = 40_000
_DRAWS_FOR_A_RARE_FEATURE: Final = 20_000
_EXACT_TYPES: Final = ("float32", "float64")

Check = Callable[[Primitive, Sequence[Candidate]], Iterator[str]]


def check_constraints(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    for candidate in pool:
        for rule in candidate.call.broken:
            yield f"a generated call breaks {rule.name}: {candidate.call}"
        if not (candidate.call.broken or candidate.call.has_values):
            yield f"an operand has no values in its domain: {candidate.call}"
    invalid = invalid_candidates(primitive, pool, each=3)
    # Some can be broken only by sizes that no run could allocate.
    huge = [call for candidate in pool[:20] for call in enormous_neighbours(candidate.call) if len(call.broken) == 1]
    breakable = {call.broken[0].name for call in (*huge, *(candidate.call for candidate in invalid))}
    for rule in primitive.constraints:
        if rule.name not in breakable and not _leaves_some_call_open(rule, pool):
            yield f"no change of one argument breaks {rule.name} alone"


def _leaves_some_call_open(rule: Rule, pool: Sequence[Candidate]) -> bool:
    """A constraint may only mark off what is unspecified, and refuse nothing."""
    for mutant in (each for candidate in pool[:20] for each in mutants(candidate.call, thorough=True)):
        with contextlib.suppress(ArithmeticError, LookupError, TypeError, ValueError):
            if rule.formula and mutant.ask(rule.formula) is None:
                return True
    return False


def check_parameters(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    """What is generated has the declared types, so that a stored case can be read again."""
    for call in (candidate.call for candidate in pool):
        for name, declared in primitive.parameters.items():
            if not declared.accepts(call.params[name]):
                yield f"{name} is not {declared.text}: {call}"
    for call in _small(pool)[:_CALLS_READ_BACK]:
        if error := _refusal(call):
            yield f"a stored case would be refused ({error}): {call}"


def _refusal(call: Call) -> BadField | None:
    stored = Case(call, PLAIN, (Fill(judge_for(call).fills()[0], 0),)).to_json()
    try:
        read_case(json.loads(json.dumps(stored)), {call.primitive.name: call.primitive})
    except BadField as error:
        return error
    return None


def check_shrinking(primitive: Primitive, _: Sequence[Candidate]) -> Iterator[str]:
    """A value of weight 0 is never drawn, but a failing case is shrunk and varied with it."""
    source = seeded("shrinking", primitive.name)
    usual = at_random(source)

    def pick(label: str, choice: Choice) -> Any:
        undrawn = [value for value, weight in zip(choice.values, choice.weights) if not weight]
        return usual(label, one_of(*undrawn) if undrawn and source.random() < 0.5 else choice)

    for call in _small(list(filter(None, (draw_candidate(primitive, "", pick) for _ in range(_CALLS_SHRUNK))))):
        if error := _refusal(call):
            yield f"values of weight 0 give a call that cannot be judged ({error}): {call}"


def check_features(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    declared = {(name, value) for name, feature in primitive.features.items() for value in feature.values}
    seen = {pair for candidate in pool for pair in candidate.call.features.items()}
    pick = at_random(seeded("features", primitive.name))
    for _ in range(_DRAWS_FOR_A_RARE_FEATURE):
        if declared <= seen:
            break
        seen.update(primitive.draw(pick).features.items())
    yield from (f"the feature {name} has the undeclared value {value}" for name, value in sorted(seen - declared))
    yield from (f"no generated call has {name}={value}" for name, value in sorted(declared - seen))


def _small(pool: Sequence[Candidate], exact: bool = False) -> list[Call]:
    """Calls that are cheap to compute. With `exact`, those in which small integers suffer no rounding."""

    def fits(call: Call) -> bool:
        tensors = (*call.operands.values(), *(call.results or ()))
        floats = [*call.data.values(), *(call.results or ())[:1]]
        exactly = len({tensor.dtype for tensor in floats}) == 1 and floats[0].dtype in _EXACT_TYPES
        return all(tensor.size <= _LARGEST_WITH_VALUES for tensor in tensors) and (exactly or not exact)

    return list(islice(filter(fits, (candidate.call for candidate in pool)), _CALLS_WITH_VALUES))


def _violations(judge: Judge[Any], fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array]) -> list[str]:
    judgement = Judgement()
    judge.judge(fill, inputs, outputs, judgement)
    return [f"{violation.rule.name} ({violation.message})" for violation in judgement.violations]


def _spoiled(output: Array) -> Array:
    """Far from `output` nearly everywhere."""
    if output.dtype.kind in "bU":
        return np.asarray(~output if output.dtype.kind == "b" else f"not {output}")
    with np.errstate(all="ignore"):
        wide = output.astype(np.complex128 if output.dtype.kind == "c" else np.float64)
        return narrow(np.asarray(wide * 2 + 1 if format_of(output.dtype).inexact else wide + 1), output.dtype)


def check_reference(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    """The shape and dtype rules describe the reference's results. The value rule accepts those, and not just any."""
    calls = _small(pool)[: 2 * primitive.programs] if primitive.value.has_reference else []
    can_fail = not calls
    for call in calls:
        judge = judge_for(call)
        yield from (f"{problem}: {call}" for problem in judge.problems())
        for seed, kind in enumerate(PLAIN.fills(judge)):
            fill = Fill(kind, seed)
            inputs = judge.inputs(fill)
            outputs = call.reference(inputs)
            types = tuple(Tensor(output.shape, output.dtype.name) for output in outputs)
            if call.results and primitive.value.check == "value" and types != call.results:
                yield f"the rules give {_types(call.results)}, the reference {_types(types)}: {call}"
                return
            for violation in _violations(judge, fill, inputs, outputs):
                yield f"the reference breaks {violation} on the fill {kind}: {call}"
            can_fail = can_fail or bool(_violations(judge, fill, inputs, [_spoiled(outputs[0]), *outputs[1:]]))
    if not can_fail:
        yield "the value rule accepts results that are far from the reference's"


def _types(tensors: Sequence[Tensor]) -> str:
    return " and ".join(f"{tensor.dtype}{[int(size) for size in tensor.shape]}" for tensor in tensors)


def check_gradient(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    for call in _small(pool, exact=True) if primitive.gradient else ():
        if varied := tuple(gradient_judge_class(call).differentiable(call)):
            yield from (f"{problem}: {call}" for problem in Vjp(varied).judge(judge_for(call)).problems())


def check_batching(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    """Each slice of what the rule gives conforms as a call of its own."""
    pick = at_random(seeded("batching", primitive.name))
    if not (primitive.batching and primitive.value.has_reference):
        return
    for call in _small(pool)[: max(2 * primitive.programs, _CALLS_READ_BACK)]:
        vmap, judge = draw_batching(call, pick), judge_for(call)
        fill = Fill(judge.fills()[0], 0)
        slices, operands = vmap.operands(judge, fill)
        folded = by_reference(primitive.batching.fold(call, operands, vmap.axes))
        agrees = len(folded) == len(call.results or ()) and all(
            output.ndim == tensor.rank
            and all(n == own or isinstance(own, AtLeast) for n, own in zip(output.shape, tensor.shape))
            for output, tensor in zip(folded, vmap.result_types(call))
        )
        rows = ((slices[at], [each[at, ...] for each in folded]) for at in range(vmap.size))
        if not agrees or any(_violations(judge, fill, *row) for row in rows):
            yield f"the batching rule differs from a loop over axes {vmap.axes}: {call}"


def check_rewrites(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    """Lowering and emulation change no result."""
    if not (primitive.lowering or primitive.emulations):
        return
    for call in _small(pool, exact=bool(primitive.gradient))[: 2 * primitive.programs]:
        judge = judge_for(call)
        operands = judge.inputs(Fill(judge.fills()[0], 0))
        rewrites = {f"emulation of {name}": each(call, operands, {}) for name, each in primitive.emulations.items()}
        rewrites["lowering"] = primitive.lowering(call, operands) if primitive.lowering else None
        for name, rewrite in rewrites.items():
            if rewrite and not equal(by_reference(rewrite), call.reference(operands)):
                yield f"the {name} changes the result: {call}"


CHECKS: Final[dict[str, Check]] = {
    "constraints": check_constraints,
    "parameters": check_parameters,
    "shrinking": check_shrinking,
    "features": check_features,
    "reference": check_reference,
    "gradient": check_gradient,
    "batching": check_batching,
    "rewrites": check_rewrites,
}
