"""The common plan: the cases that every backend gets. They depend on the spec, the effort and the seed alone.

An op's plan has parts, each of which a worker can draw without the others.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import Final, NamedTuple

from laxcheck.cases import Case, digest, program_json
from laxcheck.kinds import Fill, judge_for
from laxcheck.picks import at_random, replaying, seeded
from laxcheck.planning.cover import Cover, Coverage
from laxcheck.planning.everyday import everyday_candidates
from laxcheck.planning.invalid import invalid_candidates, invalid_in_context
from laxcheck.planning.pool import Candidate, draw_candidate, draw_pool, transformed
from laxcheck.transforms import checks_of
from laxspec import Primitive
from laxspec.vocabulary.features import YES
from laxspec.vocabulary.programs import is_program

EFFORTS: Final = {"quick": 0.09, "standard": 1.0, "deep": 10.0}
"""Multiples of each spec's `programs`."""

EVERYDAY, PAIRS, REJECTS = "everyday", "", "rejects"
"""The parts of a plan, besides one for each check that transforms a call."""

_USUAL_SHARES: Final = {PAIRS: 1.0, "gradient": 0.5, "batching": 0.2, "context": 0.36}
_SHARE_FOR_PAIRS: Final = {"quick": 0.002, "standard": 0.5, "deep": 5.0}
_POOL_PER_PROGRAM: Final = {"quick": 0.7, "standard": 7, "deep": 7}
_LARGEST_POOL: Final = 1000
_TRANSFORMED_PER_SHARE: Final = 2
_EVERYDAY_ROUNDS: Final = {"quick": 1, "standard": 3, "deep": 12}
_INVALID_PER_CONSTRAINT: Final = {"quick": 1, "standard": 3, "deep": 9}
_LEAST_BUDGET_FOR_A_CHECK: Final = 0.4
_LEAST_BUDGET_FOR_EVERY_FORM: Final = 15
_LEAST_BUDGET_FOR_ELABORATE_INVALID: Final = 100


class Part(NamedTuple):
    cases: Sequence[Case]
    coverage: Coverage | None = None


def shares_of(primitive: Primitive) -> dict[str, float]:
    """How many cases each check gets for one plain call, which is under the empty name."""
    shares: Mapping[str, float] = {**_USUAL_SHARES, **primitive.shares}
    return {check: shares[check] for check in (PAIRS, *checks_of(primitive))}


def case_of(candidate: Candidate, *seed: object) -> Case:
    call, transform = candidate.call, candidate.transform
    first = int(digest([program_json(call, transform), *seed], 6), 16)
    fills = tuple(Fill(kind, first + index) for index, kind in enumerate(transform.fills(judge_for(call))))
    return Case(call, transform, fills, candidate.picks)


def complexity(candidate: Candidate | Case) -> tuple[int, int]:
    """How many features are not plain, and then how many elements there are."""
    call, kind = candidate.call, candidate.transform.kind
    elements = sum(tensor.size for tensor in call.operands.values())
    if kind == "invalid":
        return 6, elements
    unusual = sum(value != call.primitive.features[name].values[0] for name, value in call.features.items())
    return unusual + 3 * (kind != "none"), elements


def parts_of(primitive: Primitive, effort: str) -> list[str]:
    """In the order in which they run."""
    budget = primitive.programs * EFFORTS[effort]
    checks = [name for name, share in shares_of(primitive).items() if budget * share >= _LEAST_BUDGET_FOR_A_CHECK]
    everyday = [EVERYDAY] if effort != "quick" or budget > 1 or primitive.sweeps else []
    return [
        *everyday,
        *(checks or [PAIRS]),
        *([REJECTS] if primitive.constraints and not is_program(primitive) else []),
    ]


@lru_cache(maxsize=8)
def draw_part(primitive: Primitive, part: str, effort: str, seed: int) -> Part:
    """Its cases go from simple to complex."""
    coverage = None
    if part == EVERYDAY:
        # Even a backend that has next to nothing gets something to run.
        fixed = [{}, *primitive.sweeps[: 1 if effort == "quick" else None]]
        candidates = [*filter(None, (draw_candidate(primitive, "", replaying(picks)) for picks in fixed))]
        candidates += everyday_candidates(primitive, _EVERYDAY_ROUNDS[effort], seeded(seed, primitive.name, part))
    elif part == REJECTS:
        candidates = _invalid(primitive, effort, seed)
    else:
        candidates, coverage = _covering(primitive, part, effort, seed)
    cases = (case_of(candidate, seed, part) for candidate in sorted(candidates, key=complexity))
    return Part(list({case.id: case for case in cases}.values()), coverage)


def plan_op(primitive: Primitive, effort: str, seed: int) -> list[Case]:
    return [case for part in parts_of(primitive, effort) for case in draw_part(primitive, part, effort, seed).cases]


def plan_digest(primitives: Iterable[Primitive], effort: str, seed: int) -> str:
    """Names a plan without drawing it: by its settings, and by a few draws from each spec."""
    pick = at_random(seeded("digest"))
    samples = [[op.programs, *(str(op.draw(pick)) for _ in range(3))] for op in primitives]
    return digest([effort, seed, samples], 12)


@lru_cache(maxsize=64)
def _pool(primitive: Primitive, effort: str, seed: int) -> Sequence[Candidate]:
    # A program takes as long to draw as a hundred calls, and has few features to cover.
    factor = _POOL_PER_PROGRAM["quick" if is_program(primitive) and effort != "deep" else effort]
    size = min(ceil(primitive.programs * factor) + 20, _LARGEST_POOL)
    return draw_pool(primitive, size, seeded(seed, primitive.name), effort == "deep")


def _covering(primitive: Primitive, check: str, effort: str, seed: int) -> tuple[list[Candidate], Coverage | None]:
    pool, share, deep = _pool(primitive, effort, seed), shares_of(primitive)[check], effort == "deep"
    source = seeded(seed, primitive.name, check)
    if check:
        pool = transformed(pool[: ceil(len(pool) * _TRANSFORMED_PER_SHARE * share)], check, source)
    if not pool:
        return [], None
    cover, complete = Cover(primitive, pool), deep or (effort == "standard" and primitive.all_pairs)
    if not check and effort != "quick":
        cover.reach_for_missing_values(source, deep)
    if not check and complete:
        cover.reach_for_missing_pairs(source, deep)
    rows = cover.for_pairs(len(cover.pool) if complete else ceil(primitive.programs * share * _SHARE_FOR_PAIRS[effort]))
    if primitive.all_pairs or primitive.programs * EFFORTS[effort] >= _LEAST_BUDGET_FOR_EVERY_FORM:
        for holders in _forms(cover.pool):
            if set(holders).isdisjoint(rows):
                rows += holders[:1]
    return [cover.pool[row] for row in rows], cover.coverage(rows)


def _forms(pool: Sequence[Candidate]) -> Iterator[list[int]]:
    """For each law, or each transformation of each operand, the rows that try it."""
    primitive, rows = pool[0].call.primitive, range(len(pool))
    if primitive.value.check == "law":
        yield from ([row for row in rows if pool[row].features[name] == YES] for name in primitive.features)
        return
    forms = [None if each.degenerate else (each.transform.kind, each.features.get("operands")) for each in pool]
    yield from ([row for row in rows if forms[row] == form] for form in dict.fromkeys(forms) if form)


def _invalid(primitive: Primitive, effort: str, seed: int) -> list[Candidate]:
    pool = sorted(_pool(primitive, effort, seed), key=complexity)
    found = invalid_candidates(primitive, pool, _INVALID_PER_CONSTRAINT[effort] if primitive.all_pairs else 1)
    if primitive.programs * EFFORTS[effort] >= _LEAST_BUDGET_FOR_ELABORATE_INVALID:
        found += invalid_in_context(pool)
    return found
