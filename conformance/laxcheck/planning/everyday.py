"""The calls that real models make: as they are for the common plan, and with something unusual for the search."""

import random
from collections.abc import Mapping
from itertools import cycle
from typing import Any, Final

from laxcheck.picks import Avoided, at_random, holding
from laxcheck.planning.pool import Candidate, draw_candidate
from laxspec import Primitive
from laxspec.vocabulary.domains import Pick

_DRAWS_FOR_A_SMALL_ONE: Final = 8
_SMALL: Final = 2**15
_UNUSUAL_THINGS: Final = (0, 1, 1, 1, 2)


def everyday_candidates(primitive: Primitive, rounds: int, source: random.Random) -> list[Candidate]:
    """In each round every usual form, such as a layout and a dtype, gets the next call of the spec's list."""
    everyday, found = primitive.everyday, []
    for form, call in zip([*everyday.forms] * rounds, cycle(everyday.calls)) if everyday else ():
        pick = holding({**call, **form}, at_random(source))
        drawn = filter(None, (draw_candidate(primitive, "", pick) for _ in range(_DRAWS_FOR_A_SMALL_ONE)))
        found += sorted(drawn, key=lambda candidate: max(candidate.cost, _SMALL))[:1]
    return found


def with_something_unusual(primitive: Primitive, source: random.Random, avoiding: Avoided) -> Pick:
    """Picks one of the op's everyday calls, in which up to two picks have any value but their own."""
    assert primitive.everyday
    calls = primitive.everyday.calls
    held = dict(calls[int(source.random() * len(calls))])
    others = dict(avoiding)
    for _ in range(_UNUSUAL_THINGS[int(source.random() * len(_UNUSUAL_THINGS))]):
        # The first pick says what sort of call it is, and gives the others their domains.
        if labels := list(held)[1:]:
            label = labels[int(source.random() * len(labels))]
            others[label] = {*avoiding.get(label, ()), held.pop(label)}
    return holding(_allowed(held, avoiding), at_random(source, others))


def as_it_is(call: Mapping[str, Any], source: random.Random, avoiding: Avoided) -> Pick:
    return holding(_allowed(call, avoiding), at_random(source, avoiding))


def _allowed(call: Mapping[str, Any], avoiding: Avoided) -> dict[str, Any]:
    return {label: value for label, value in call.items() if value not in avoiding.get(label, ())}
