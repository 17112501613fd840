"""The plan: which cases a run has. It depends on the seed, the effort and the selection alone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from statistics import fmean
from typing import Final

from laxcheck.cases import Case, digest, program_json
from laxcheck.kinds import Fill, judge_for
from laxcheck.picks import at_random, replaying, seeded
from laxcheck.planning.choice import choose
from laxcheck.planning.cover import Coverage
from laxcheck.planning.invalid import invalid_candidates, invalid_in_context
from laxcheck.planning.pool import Candidate, PickStatistics, draw_candidate, draw_pool, union_by_label
from laxcheck.subset import Subset
from laxspec import Primitive

EFFORTS: Final = {"quick": 0.09, "standard": 1.0, "deep": 10.0}
"""Multiples of each spec's `programs`."""

_POOL_PER_PROGRAM: Final = {"quick": 20, "standard": 7, "deep": 3}
_INVALID_PER_CONSTRAINT: Final = {"quick": 1, "standard": 3, "deep": 9}
_LEAST_FOR_ELABORATE_INVALID: Final = 100
_SUPPLEMENT_SHARE: Final = 0.6
_TRIES_PER_SUPPLEMENT: Final = 8


@dataclass(frozen=True)
class Plan:
    cases: Sequence[Case]
    coverage: Mapping[str, Coverage]

    @property
    def digest(self) -> str:
        return digest([case.id for case in self.cases], 12)


def case_of(candidate: Candidate, seed: int, supplement: bool = False) -> Case:
    call, transform = candidate.call, candidate.transform
    first = int(digest([program_json(call, transform), seed, supplement], 6), 16)
    fills = tuple(Fill(kind, first + index) for index, kind in enumerate(transform.fills(judge_for(call))))
    return Case(call, transform, fills, candidate.picks, supplement)


def complexity(candidate: Candidate | Case) -> tuple[int, int]:
    """How many features are not plain, and then how many elements there are."""
    call, kind = candidate.call, candidate.transform.kind
    elements = sum(tensor.size for tensor in call.operands.values())
    if kind == "invalid":
        return 6, elements
    unusual = sum(value != call.primitive.features[name].values[0] for name, value in call.features.items())
    return unusual + 3 * (kind != "none"), elements


def _in_order(candidates: Iterable[Candidate], seed: int, supplement: bool = False) -> list[Case]:
    cases = (case_of(candidate, seed, supplement) for candidate in sorted(candidates, key=complexity))
    return list({case.id: case for case in cases}.values())


def _interleaved(per_op: Iterable[Sequence[Case]]) -> list[Case]:
    """Every op goes from simple to complex, and all reach their end together."""
    placed = [(index / len(cases), case) for cases in per_op for index, case in enumerate(cases)]
    return [case for _, case in sorted(placed, key=lambda entry: entry[0])]


def plan_op(primitive: Primitive, effort: str, seed: int) -> tuple[list[Case], Coverage]:
    programs = primitive.programs * EFFORTS[effort]
    size = ceil(programs * _POOL_PER_PROGRAM[effort]) + 20
    pool = draw_pool(primitive, size, seeded(seed, primitive.name), effort == "deep")
    candidates, coverage = choose(primitive, pool, programs, effort, seed, supplement=False)
    # Even a backend that has next to nothing gets something to run.
    if effort != "quick" or programs > 1:
        candidates += filter(None, [draw_candidate(primitive, "", replaying({}))])
    ways = _INVALID_PER_CONSTRAINT[effort] if primitive.all_pairs else 1
    pool.sort(key=complexity)
    candidates += invalid_candidates(primitive, pool, ways)
    if programs >= _LEAST_FOR_ELABORATE_INVALID and primitive.constraints:
        candidates += invalid_in_context(pool)
    cases = _in_order(candidates, seed)
    # A deep run goes from simple to complex several times over, so that one on a time budget sees some of everything.
    rounds = ceil(EFFORTS[effort])
    return [case for start in range(rounds) for case in cases[start::rounds]], coverage


def make_plan(primitives: Iterable[Primitive], effort: str, seed: int) -> Plan:
    return assemble({primitive.name: plan_op(primitive, effort, seed) for primitive in primitives})


def assemble(planned: Mapping[str, tuple[Sequence[Case], Coverage]]) -> Plan:
    coverage = {op: coverage for op, (_, coverage) in planned.items()}
    return Plan(_interleaved(cases for cases, _ in planned.values()), coverage)


def make_supplement(primitives: Iterable[Primitive], subset: Subset, effort: str, seed: int) -> list[Case]:
    """More cases inside a backend's subset, of which the common plan has few."""
    return _interleaved(_supplement_of(primitive, subset, effort, seed) for primitive in primitives)


def _supplement_of(primitive: Primitive, subset: Subset, effort: str, seed: int) -> list[Case]:
    takes = subset.of(primitive)
    if not takes:
        return []
    source, programs = (
        seeded(seed, primitive.name, "supplement"),
        primitive.programs * EFFORTS[effort] * _SUPPLEMENT_SHARE,
    )
    sample = draw_pool(primitive, 3 * primitive.programs, source, deep=False)
    statistics = PickStatistics(sample)
    avoiding = union_by_label(
        statistics.ruled_out(row for row, each in enumerate(sample) if each.features[name] in values)
        for name, values in takes.items()
    )
    pool: list[Candidate] = []
    wanted = ceil(programs * 3)
    for _ in range(wanted * _TRIES_PER_SUPPLEMENT):
        candidate = draw_candidate(primitive, "", at_random(source, avoiding), effort == "deep")
        if candidate and not subset.outside(candidate.call):
            pool.append(candidate)
        if len(pool) == wanted:
            break
    # What a subset takes says nothing of how fast that backend compiles it, so cheap calls buy only a few more.
    programs *= max(fmean(candidate.price for candidate in pool), 0.4) if pool else 1
    return _in_order(choose(primitive, pool, programs, effort, seed, supplement=True)[0], seed, supplement=True)
