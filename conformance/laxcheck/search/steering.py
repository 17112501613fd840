"""Aims draws at some values of the features. A spec only says how features follow from a call, not the reverse."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log
from typing import Any, Final

from laxcheck.picks import Avoided, Recording, seeded
from laxspec import Call, Choice, Primitive
from laxspec.vocabulary.rewrites import Takes

"""For some features, the values that are wanted."""

_Sample = tuple[Mapping[str, Any], Mapping[str, str]]

_SAMPLES: Final = 500
_MOST_LABELS_PER_FEATURE: Final = 4
_GOOD_ENOUGH: Final = 0.7
# A value is avoided if it leads to a wanted call this much more seldom than the values that are kept.
_SELDOM: Final = 0.3
# Chance alone is about e to the minus this as likely to split the samples so well.
_LEAST_SURPRISE: Final = 8
_COST_OF_A_VALUE: Final = 1.5


def is_inside(call: Call, takes: Takes) -> bool:
    return not takes or all(call.features[name] in values for name, values in takes.items())


@lru_cache(maxsize=8)
def _samples(primitive: Primitive) -> Sequence[_Sample]:
    """Picks with their features. Values are equally likely, so that the rare ones are seen too."""
    source, found = seeded("steering", primitive.name), []

    def evenly(_: str, choice: Choice) -> Any:
        values = [value for value, weight in zip(choice.values, choice.weights) if weight]
        # Half go by weight, or else most samples would be of a spec's many rare styles.
        by_weight = source.random() < 0.5
        at = source.random()
        return choice.holder(int(at * choice.tickets)) if by_weight else values[int(at * len(values))]

    for _ in range(_SAMPLES):
        recording = Recording(evenly)
        found.append((recording.picks, primitive.draw(recording).features))
    return found


def _likelihood(inside: int, total: int) -> float:
    return sum(count * log(count / total) for count in (inside, total - inside) if count)


def _best_split(rows: Sequence[tuple[Mapping[str, Any], bool]]) -> tuple[str, set[Any]] | None:
    """The pick that says the most about whether a row is inside, with those of its values that keep rows outside."""
    seen: defaultdict[str, Counter[Any]] = defaultdict(Counter)
    hits: defaultdict[str, Counter[Any]] = defaultdict(Counter)
    for picks, inside in rows:
        for label, value in picks.items():
            seen[label][value] += 1
            hits[label][value] += inside
    all_hits, best, most = sum(inside for _, inside in rows), None, float(_LEAST_SURPRISE)
    for label, counts in seen.items():
        own = hits[label]
        # One imaginary miss each, so that a value which was seen once does not set the standard.
        usual = max(own[value] / (count + 1) for value, count in counts.items())
        bad = {value for value, count in counts.items() if own[value] < _SELDOM * usual * count}
        total, inside_bad = sum(counts[value] for value in bad), sum(own[value] for value in bad)
        split = _likelihood(inside_bad, total) + _likelihood(all_hits - inside_bad, len(rows) - total)
        surprise = split - _likelihood(all_hits, len(rows)) - _COST_OF_A_VALUE * min(len(bad), len(counts) - len(bad))
        if surprise > most:
            best, most = (label, bad), surprise
    return best


@lru_cache(maxsize=256)
def _splits(primitive: Primitive, feature: str, values: frozenset[str]) -> Sequence[tuple[str, set[Any]]]:
    rows, found = [(picks, features[feature] in values) for picks, features in _samples(primitive)], []
    for _ in range(_MOST_LABELS_PER_FEATURE):
        if sum(inside for _, inside in rows) >= _GOOD_ENOUGH * len(rows) or not (split := _best_split(rows)):
            break
        found.append(split)
        label, bad = split
        rows = [row for row in rows if label not in row[0] or row[0][label] not in bad]
    return found


def steer(primitive: Primitive, takes: Takes) -> Avoided:
    """The picks to avoid. Some draws will still fall outside, and must be rejected."""
    avoided: dict[str, set[Any]] = {}
    for name, values in takes.items():
        for label, bad in _splits(primitive, name, frozenset(values)):
            avoided.setdefault(label, set()).update(bad)
    return avoided
