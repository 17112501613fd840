"""Bugs that a backend might have, made up at random, and the candidates that would meet the most of them.

A real bug needs a few conditions at once: a dtype, a layout, a size past a threshold or off a multiple. A *suspect*
is such a set of conditions, taken from one candidate so that it can be met. The plan takes the candidates that meet
the most suspects for their price. It knows nothing of any backend, or of any bug in particular.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

import numpy as np

from laxcheck.kinds.randomness import Random
from laxcheck.planning.pool import Candidate
from laxcheck.transforms import PLAIN
from laxref.dtypes import Array
from laxspec import Call

# A suspect gains conditions until about one call in 2**bits meets them all: many common ones, or a few rare.
_BITS: Final = np.array([3, 4, 5, 5, 6, 6, 7, 8])
_MOST_CONDITIONS: Final = 6
# What a suspect is worth after so many meetings. A bug may need more than laxcheck can see, so one is not enough.
_WORTH: Final = np.array([16, 4, 1, 0], np.float32)
_MULTIPLES: Final = (2, 8, 16)
_BLOCK: Final = 2048
# How often a suspect speaks of a trait. The class of a dtype and the form of a transformation decide the most.
_MINOR, _USUAL, _CLASS, _FORM = 1, 3, 6, 12
_SHARE_ON_ANY_FILL: Final = 0.7

Trait = tuple[int, list[Array]]
"""How often suspects speak of something, and for each condition on it which rows meet it."""


def _equalities(values: Sequence[Any]) -> list[Array]:
    numbers: dict[Any, int] = {None: 0}
    column = np.array([numbers.setdefault(value, len(numbers)) for value in values])
    return [column == number for number in range(1, len(numbers))]


def _branches(counts: Array) -> Iterator[list[Array]]:
    """What kernels ask of a count: how large it is, and whether it is a whole number of vectors."""
    steps = [1, 2, 3, *(2**power for power in range(2, 18))]
    yield [*(counts >= step for step in steps), *(counts == small for small in (0, 1, 2, 3)), counts < 16]
    yield [test for n in _MULTIPLES for test in ((counts >= n) & (counts % n == 0), (counts > n) & (counts % n > 0))]


def _traits_of_calls(calls: Sequence[Call]) -> Iterator[Trait]:
    primitive = calls[0].primitive
    measures = dict(primitive.measures)
    for name, feature in primitive.features.items():
        if feature.counts:
            measures[name] = feature.formula
            continue
        values = [call.features[name] for call in calls]
        if classes := feature.classes:
            yield _CLASS, _equalities([classes.get(value, value) for value in values])
        yield _USUAL if feature.paired and not classes else _MINOR, _equalities(values)
    for formula in measures.values():
        measured = [call.ask(formula) for call in calls]
        if all(type(value) is int for value in measured):
            yield from zip((_USUAL, _MINOR), _branches(np.array(measured)))
        else:
            yield _USUAL, _equalities(measured)


def _traits_of_transforms(pool: Sequence[Candidate]) -> Iterator[Trait]:
    described: list[Mapping[str, Any]] = [
        {} if each.transform == PLAIN else each.transform.features(each.call) | each.transform_picks for each in pool
    ]
    for name in dict.fromkeys(name for each in described for name in each):
        if name not in ("transform", "transform.kind"):
            yield (
                _USUAL if name.startswith("transform.") else _FORM,
                _equalities([each.get(name) for each in described]),
            )


def _weights(traits: Sequence[Trait], rows: int) -> tuple[Array, Array]:
    """The conditions by row, and how likely a suspect that is taken from that row is to have each.

    The first condition always holds. A trait's weight is shared among those of its conditions that the row meets,
    and rare ones count for more.
    """
    met, weights = [np.ones((1, rows), bool)], [np.ones((1, rows), np.int32)]
    for weight, conditions in traits:
        # One that nearly every candidate meets says nothing.
        if selective := [each for each in conditions if 0 < 4 * int(each.sum()) <= 3 * rows]:
            table = np.array(selective)
            rarity = np.array([(rows // int(count)).bit_length() for count in table.sum(axis=1)], np.int32)
            met.append(table)
            weights.append(table * rarity[:, None] * (60 * weight // np.maximum(table.sum(axis=0), 1)).astype(np.int32))
    return np.concatenate(met), np.concatenate(weights)


class Suspects:
    """`shares` says for each candidate how likely a suspect is to be taken from it.

    A suspect is held as a row of bits, one for each candidate that meets it.
    """

    def __init__(self, pool: Sequence[Candidate], shares: Sequence[float], count: int, seed: int) -> None:
        self._size, random = len(pool), Random(seed)
        ends = np.cumsum(np.ceil(np.array(shares) * 2**20).astype(np.int64))
        origins = np.searchsorted(ends, random.integers(0, int(ends[-1]) - 1, (count,)), side="right")
        self._met_by: Array = self._settings(pool, origins, random) & self._conditions(pool, origins, random)
        self._meetings = np.zeros(count, np.intp)
        self.gains = self._total(np.arange(count), np.full(count, _WORTH[0]))
        """By candidate: what the suspects that it meets are still worth."""

    @staticmethod
    def _settings(pool: Sequence[Candidate], origins: Array, random: Random) -> Array:
        """A suspect shows only under its own transformation, and only in an empty call if it came from one.

        Most of those from plain calls show wherever the call runs; the rest need the fills that only plain calls get.
        """
        kinds = [each.transform.plan_class for each in pool]
        numbers = {kind: number for number, kind in enumerate(dict.fromkeys(["none", *kinds]))}
        kind, empty = np.array([numbers[name] for name in kinds]), np.array([each.degenerate for each in pool])
        forward = np.array([each.transform.runs_the_call for each in pool])
        by_kind = np.packbits([*(kind == number for number in numbers.values()), forward], axis=1)
        anywhere = (kind[origins] == numbers["none"]) & random.mask(_SHARE_ON_ANY_FILL, origins.shape)
        wanted = np.where(anywhere, len(numbers), kind[origins])
        return np.asarray(by_kind[wanted] & np.packbits([~empty, empty], axis=1)[empty[origins].astype(np.intp)])

    @staticmethod
    def _conditions(pool: Sequence[Candidate], origins: Array, random: Random) -> Array:
        calls = {call: number for number, call in enumerate(dict.fromkeys(each.call for each in pool))}
        rows = np.array([calls[each.call] for each in pool])
        traits = [(weight, [each[rows] for each in tests]) for weight, tests in _traits_of_calls(list(calls))]
        met, weights = _weights([*traits, *_traits_of_transforms(pool)], len(pool))
        # One running total over all rows, so that a single search draws a condition for every suspect.
        ends, packed = np.cumsum(weights.T, dtype=np.int64).reshape(len(pool), -1), np.packbits(met, axis=1)
        starts = np.concatenate([[0], ends[:-1, -1]])[origins]
        # In half bits, and in whole numbers, so that every platform gets the same.
        rarity = np.array([(len(pool) ** 2 // int(count) ** 2).bit_length() - 1 for count in met.sum(axis=1)])
        wanted, result = 2 * random.among(_BITS, origins.shape), packed[np.zeros_like(origins)]
        for _ in range(_MOST_CONDITIONS):
            tickets = starts + random.integers(0, 2**62, origins.shape) % (ends[origins, -1] - starts)
            conditions = np.searchsorted(ends.ravel(), tickets, side="right") % len(met) * (wanted > 0)
            result &= packed[conditions]
            wanted -= rarity[conditions]
        return np.asarray(result)

    def _total(self, suspects: Array, worth: Array) -> Array:
        # Whole numbers below 2**24, so the sums are exact, and the plan is the same with every BLAS.
        total = np.zeros(self._size)
        for at in range(0, len(suspects), _BLOCK):
            rows = np.unpackbits(self._met_by[suspects[at : at + _BLOCK]], axis=1, count=self._size)
            total += worth[at : at + _BLOCK] @ rows.astype(np.float32)
        return total

    def take(self, row: int) -> None:
        """Notes that a candidate is in the plan."""
        meets = self._met_by[:, row // 8] & (128 >> row % 8) > 0
        suspects = np.flatnonzero(meets & (self._meetings < len(_WORTH) - 1))
        before = self._meetings[suspects]
        self.gains -= self._total(suspects, _WORTH[before] - _WORTH[before + 1])
        self._meetings[suspects] += 1
