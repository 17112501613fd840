"""Ways to pick the values of a spec's variables, other than Hypothesis's."""

import random
from collections.abc import Callable, Collection, Mapping
from typing import Any

from laxspec import Choice
from laxspec.vocabulary.domains import Pick

Avoided = Mapping[str, Collection[Any]]
"""By label, values that are not to be picked."""


class Recording:
    """Wraps a pick, and keeps what it chose from what."""

    def __init__(self, pick: Pick) -> None:
        self._pick = pick
        self.picks: dict[str, Any] = {}
        self.choices: dict[str, Choice] = {}

    def __call__(self, label: str, choice: Choice) -> Any:
        self.choices[label] = choice
        value = self.picks[label] = self._pick(label, choice)
        return value


def seeded(*seed: object) -> random.Random:
    """Use only `random()` and `getrandbits()` of it: Python keeps those stable between versions."""
    return random.Random(repr(seed))


def at_random(source: random.Random, avoiding: Avoided | None = None) -> Pick:
    return by_lot(lambda tickets: int(source.random() * tickets), avoiding)


def by_lot(lot: Callable[[int], int], avoiding: Avoided | None = None) -> Pick:
    """Picks by weight, and passes over the values in `avoiding` where it can. `lot` draws one of so many tickets."""

    def pick(label: str, choice: Choice) -> Any:
        value = choice.holder(lot(choice.tickets))
        if avoiding and value in avoiding.get(label, ()):
            weights = tuple(w * (other not in avoiding[label]) for other, w in zip(choice.values, choice.weights))
            if any(weights):
                return Choice(choice.values, weights).holder(lot(sum(weights)))
        return value

    return pick


def preferring(picks: Mapping[str, Any], otherwise: Pick) -> Pick:
    """Picks the given values wherever they can be drawn."""

    def pick(label: str, choice: Choice) -> Any:
        if label in picks and picks[label] in choice.values and choice.weights[choice.values.index(picks[label])]:
            return picks[label]
        return otherwise(label, choice)

    return pick


def holding(picks: Mapping[str, Any], otherwise: Pick) -> Pick:
    """Picks the given values wherever a domain has them, even with a weight of 0."""
    return lambda label, choice: (
        picks[label] if label in picks and picks[label] in choice.values else otherwise(label, choice)
    )


def replaying(picks: Mapping[str, Any]) -> Pick:
    """Picks the given values again. For one that no longer fits: the nearest number, or else the simplest."""

    def pick(label: str, choice: Choice) -> Any:
        wanted = picks.get(label, choice.values[0])
        if wanted in choice.values:
            return choice.values[choice.values.index(wanted)]
        if all(isinstance(value, int) for value in (wanted, *choice.values)):
            return min(choice.values, key=lambda value: abs(value - wanted))
        return choice.values[0]

    return pick
