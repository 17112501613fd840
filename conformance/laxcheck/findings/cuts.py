"""Cuts: further conditions that would explain the passes inside a region, where no near miss has."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Final

from laxcheck.findings.conditions import Among, Compared, Condition, Facts, Related
from laxcheck.findings.views import ELEMENTS
from laxspec import Primitive

# A condition that explains fewer of the passes is not worth reading.
_LEAST_SHARE: Final = 0.25
_FEWEST: Final = 2


def _candidates(primitive: Primitive, facts: Facts) -> Iterator[Condition]:
    """The plainest first. None has a number that was fitted."""
    yield from (Among(name, (facts.features[name],)) for name in primitive.features if name not in facts.counts)
    counts = [name for name in facts.counts if name != ELEMENTS]
    yield from (Compared(name, *bound) for name in counts for bound in (("<=", 1), (">=", 2)))
    for name, other in combinations(counts, 2):
        yield from (Related(name, comparison, other) for comparison in ("==", "<", ">", "<=", ">="))
    for axes in ("every", "some"):
        for name, other in combinations(facts.per_axis, 2):
            yield from (Related(name, comparison, other, axes) for comparison in ("==", "!=", "<", ">", "<=", ">="))


def cuts(
    primitive: Primitive, first: Facts, failing: Sequence[Sequence[Facts]], passing: Sequence[Facts]
) -> list[Condition]:
    """Those that `first` and some view of each failure meet. The one that keeps the most passes out comes first."""
    own = (each for each in _candidates(primitive, first) if each.holds(first))
    shared = (each for each in own if all(any(map(each.holds, views)) for views in failing))
    kept_out = {each: sum(not each.holds(facts) for facts in passing) for each in shared}
    least = max(_LEAST_SHARE * len(passing), _FEWEST)
    return sorted((each for each, count in kept_out.items() if count >= least), key=lambda each: -kept_out[each])
