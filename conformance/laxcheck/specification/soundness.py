"""Checks a spec against itself and against its reference. Each check yields the problems that it finds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Final

import numpy as np

from laxcheck.cases import Fill
from laxcheck.checks.batching import mapped_operands
from laxcheck.judging.base import Judgement
from laxcheck.judging.randomness import Random
from laxcheck.judging.registry import judge_for
from laxcheck.planning.invalid import invalid_candidates
from laxcheck.planning.mutations import enormous_neighbours
from laxcheck.planning.picks import at_random, seeded
from laxcheck.planning.pool import Candidate
from laxcheck.planning.transforms import draw_transform
from laxref.dtypes import Array
from laxspec import Bilinear, Call, Primitive, Rewrite, Selection, Tensor

_CALLS_WITH_VALUES: Final = 150
_LARGEST_WITH_VALUES: Final = 40_000
_DRAWS_FOR_A_RARE_FEATURE: Final = 20_000
_EXACT_TYPES: Final = ("float32", "float64")

Check = Callable[[Primitive, Sequence[Candidate]], Iterator[str]]


def show(call: Call) -> str:
    operands = [f"{name}={tensor.dtype}{list(tensor.shape)}" for name, tensor in call.operands.items()]
    return f"{call.primitive.name}({', '.join([*operands, *(f'{k}={v!r}' for k, v in call.stated.items())])})"[:500]


def check_constraints(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    for candidate in pool:
        for rule in candidate.call.broken:
            yield f"a generated call breaks {rule.name}: {show(candidate.call)}"
    invalid = invalid_candidates(primitive, pool, each=3)
    for candidate in invalid:
        if [rule.name for rule in candidate.call.broken] != [candidate.transform["broken"]]:
            yield f"an invalid call does not break just {candidate.transform['broken']}: {show(candidate.call)}"
    # Some can be broken only by sizes that no run could allocate.
    huge = [call for candidate in pool[:20] for call in enormous_neighbours(candidate.call) if len(call.broken) == 1]
    breakable = {call.broken[0].name for call in (*huge, *(candidate.call for candidate in invalid))}
    for rule in primitive.constraints:
        if rule.name not in breakable:
            yield f"no change of one argument breaks {rule.name} alone"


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
        floats = [*call.operands.values(), *(call.results or ())[:1]]
        exactly = len({tensor.dtype for tensor in floats}) == 1 and floats[0].dtype in _EXACT_TYPES
        return all(tensor.size <= _LARGEST_WITH_VALUES for tensor in tensors) and (exactly or not exact)

    return list(islice(filter(fits, (candidate.call for candidate in pool)), _CALLS_WITH_VALUES))


def _inputs(call: Call, seed: int = 0) -> tuple[Fill, list[Array]]:
    judge = judge_for(call)
    fill = Fill(judge.fills()[0], seed)
    return fill, judge.inputs(fill, list(call.operands.values()))


def check_reference(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    """The shape and dtype rules describe the reference's results, and the value rule accepts them."""
    if getattr(primitive.value, "reference", None) is None:
        return
    for call in _small(pool)[: 2 * primitive.programs]:
        judge = judge_for(call)
        for seed, kind in enumerate(judge.fills()):
            inputs = judge.inputs(Fill(kind, seed), list(call.operands.values()))
            outputs = call.reference(inputs)
            types = tuple(Tensor(output.shape, output.dtype.name) for output in outputs)
            if call.results and primitive.value.check == "value" and types != call.results:
                yield f"the rules give {_types(call.results)}, the reference {_types(types)}: {show(call)}"
                break
            judgement = Judgement()
            judge.judge(Fill(kind, seed), inputs, outputs, judgement)
            for violation in judgement.violations:
                yield f"the reference breaks {violation.rule.name} ({violation.message}): {show(call)}"


def _types(tensors: Sequence[Tensor]) -> str:
    return " and ".join(f"{tensor.dtype}{[int(size) for size in tensor.shape]}" for tensor in tensors)


def _run(rewrite: Rewrite) -> list[Array]:
    def forward(call: Call, operands: Sequence[Array]) -> list[Array]:
        if call.broken:
            raise ValueError(f"it makes a call that breaks {call.broken[0].name}: {show(call)}")
        return call.reference(operands)

    return rewrite.run(forward)


def _equal(first: Sequence[Array], second: Sequence[Array]) -> bool:
    return len(first) == len(second) and all(map(np.array_equal, first, second))


def _central_difference(call: Call, operands: Sequence[Array], index: int, step: Array) -> Array:
    def moved(sign: int) -> Array:
        return call.reference([x + sign * step if at == index else x for at, x in enumerate(operands)])[0]

    return np.asarray((moved(1).astype(np.float64) - moved(-1)) / 2)


def check_gradient(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    """On small integers differences and inner products are exact, so equality is the test."""
    gradient, random = primitive.gradient, Random(0)
    for call in _small(pool, exact=True) if gradient else ():
        assert call.results
        _, operands = _inputs(call)
        steps = [random.integers(-1, 1, x.shape).astype(x.dtype) for x in operands]
        if not isinstance(gradient, Bilinear):
            assert isinstance(primitive.value, Selection)
            apart = operands[0] * 4  # So that a step changes no order.
            gathered = np.take_along_axis(steps[0], call.reference([apart])[1], call.ask(primitive.value.axis))
            if not np.array_equal(_central_difference(call, [apart], 0, steps[0]), gathered):
                yield f"finite differences do not follow the indices: {show(call)}"
            continue
        cotangent = random.integers(-2, 2, call.results[0].shape).astype(call.results[0].dtype)
        for index, name in enumerate(call.operands):
            difference = _central_difference(call, operands, index, steps[index])
            tangent = call.reference([steps[at] if at == index else x for at, x in enumerate(operands)])[0]
            pair = [cotangent if at == index else x for at, x in enumerate(operands)]
            adjoint = call.ask(gradient.adjoints[index])(*pair)
            if not np.array_equal(difference, tangent):
                yield f"finite differences say that it is not linear in {name}: {show(call)}"
            elif np.vdot(difference, cotangent) != np.vdot(steps[index].astype(np.float64), adjoint):
                yield f"the adjoint for {name} breaks the adjoint identity: {show(call)}"
            elif not _equal(_run(gradient.transposes[index](call, *pair)), [adjoint]):
                yield f"the transposition for {name} is not its adjoint: {show(call)}"


def check_batching(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    pick = at_random(seeded("batching", primitive.name))
    for call in _small(pool, exact=True) if primitive.batching else ():
        transform = draw_transform("batching", call, pick)
        assert primitive.batching and transform and call.results
        judge, (fill, _), size = judge_for(call), _inputs(call), transform["size"]
        slices, operands = mapped_operands(judge, fill, transform)
        folded = _run(primitive.batching.fold(call, operands, transform["axes"]))
        if isinstance(primitive.value, Selection) and primitive.value.recall:
            # An approximation may depend on the rank, so each slice need only conform.
            judgement = Judgement()
            for index in range(size):
                judge.judge(fill, slices[index], [each[index] for each in folded], judgement)
            agrees = not judgement.violations
        else:
            looped = zip(*(call.reference(each) for each in slices))
            agrees = _equal(folded, [np.stack(results)[:size] for results in looped])
        if not agrees:
            yield f"the batching rule differs from a loop over axes {transform['axes']}: {show(call)}"


def check_rewrites(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    """Lowering and emulation change no result."""
    if not (primitive.lowering or primitive.emulations):
        return
    for call in _small(pool, exact=bool(primitive.gradient))[: 2 * primitive.programs]:
        _, operands = _inputs(call)
        rewrites = {f"emulation of {name}": each(call, operands, {}) for name, each in primitive.emulations.items()}
        rewrites["lowering"] = primitive.lowering(call, operands) if primitive.lowering else None
        for name, rewrite in rewrites.items():
            if rewrite and not _equal(_run(rewrite), call.reference(operands)):
                yield f"the {name} changes the result: {show(call)}"


CHECKS: Final[dict[str, Check]] = {
    "constraints": check_constraints,
    "features": check_features,
    "reference": check_reference,
    "gradient": check_gradient,
    "batching": check_batching,
    "rewrites": check_rewrites,
}
