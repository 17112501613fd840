"""The invalid calls of a plan: each breaks one constraint through one argument."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final

from laxcheck.planning.mutations import invalid_neighbours, leaves
from laxcheck.planning.pool import Candidate
from laxspec import Call, Primitive

_BASES_FOR_ALL_CONSTRAINTS: Final = 3
_MOST_BASES: Final = 300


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
        wanted, broken = primitive.constraints, {name for name, _ in found}
        if tried >= _BASES_FOR_ALL_CONSTRAINTS and not (wanted := [rule for rule in wanted if rule.name not in broken]):
            break
        arguments = {**base.operands, **base.params}
        for mutant in invalid_neighbours(base, wanted):
            name = mutant.broken[0].name
            key = next(key for key, value in arguments.items() if mutant[key] != value)
            # A 0 in one place is much like a 0 in another.
            way = repr([leaf for leaf in leaves(mutant[key]) if leaf not in leaves(arguments[key])][:1])
            found[name, key].setdefault(way, Candidate(mutant, {"kind": "invalid", "broken": name}, {}))
    return [candidate for ways in found.values() for candidate in islice(ways.values(), each)]
