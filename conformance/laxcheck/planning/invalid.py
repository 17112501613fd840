"""The invalid calls of a plan: each breaks one constraint through one argument."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf
from typing import Final

from laxcheck.mutations import invalid_neighbours
from laxcheck.planning.pool import Candidate
from laxcheck.transforms.calls import Invalid
from laxspec import Call, Primitive
from laxspec.vocabulary.parameters import leaves

_BASES_FOR_ALL_CONSTRAINTS: Final = 3
_MOST_BASES: Final = 300
_ELABORATE_BASES: Final = 12


def _bases(primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[Call]:
    """First those with a feature value or an argument's form that none before them has."""
    seen: set[tuple[str, object]] = set()
    others = []
    for call in [primitive.simplest, *(candidate.call for candidate in pool if not candidate.degenerate)]:
        traits = {*call.features.items(), *((name, type(value)) for name, value in call.params.items())}
        if traits - seen:
            seen |= traits
            yield call
        else:
            others.append(call)
    yield from others


def invalid_candidates(primitive: Primitive, pool: Sequence[Candidate], each: int) -> list[Candidate]:
    """For every constraint and every argument that can break it alone, up to `each` ways to do so."""
    found: dict[tuple[str, str], dict[str, Candidate]] = defaultdict(dict)
    for tried, base in enumerate(islice(_bases(primitive, pool), _MOST_BASES if primitive.constraints else 0)):
        broken = {name for name, _ in found}
        unbroken = [rule for rule in primitive.constraints if rule.name not in broken]
        wanted = unbroken if tried >= _BASES_FOR_ALL_CONSTRAINTS else None
        if wanted == []:
            break
        arguments = {**base.operands, **base.params}
        for mutant in invalid_neighbours(base, wanted):
            name = mutant.broken[0].name
            key = next(key for key, value in arguments.items() if mutant[key] != value)
            # A 0 in one place is much like a 0 in another.
            way = repr([leaf for leaf in leaves(mutant[key]) if leaf not in leaves(arguments[key])][:1])
            found[name, key].setdefault(way, Candidate(mutant, Invalid(name), {}))
    return [candidate for ways in found.values() for candidate in islice(ways.values(), each)]


def invalid_in_context(pool: Sequence[Candidate]) -> list[Candidate]:
    """Elaborate calls that only just break a constraint. A check may be right for the usual axis or one group alone."""
    found = []
    bases = [candidate.call for candidate in pool if not candidate.degenerate]
    for base in bases[:: -max(len(bases) // _ELABORATE_BASES, 1)]:
        nearest: dict[str, tuple[float, Call]] = {}
        for mutant in invalid_neighbours(base):
            name, distance = mutant.broken[0].name, _distance(base, mutant)
            if distance < nearest.get(name, (inf,))[0]:
                nearest[name] = distance, mutant
        found += [Candidate(mutant, Invalid(name), {}) for name, (_, mutant) in nearest.items()]
    return found


def _distance(base: Call, mutant: Call) -> float:
    """How far one positive number has moved. Infinite for any other change, which simple calls try."""
    before, after = (leaves((*call.operands.values(), *call.params.values())) for call in (base, mutant))
    moved = [(old, new) for old, new in zip(before, after) if old != new]
    if len(before) == len(after) and len(moved) == 1 and all(type(n) is int and n > 0 for n in moved[0]):
        return float(abs(moved[0][0] - moved[0][1]))
    return inf
