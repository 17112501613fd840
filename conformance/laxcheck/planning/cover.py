"""Chooses from a pool the candidates that cover its pairs of features."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Any, Final, NamedTuple

import numpy as np

from laxcheck.picks import at_random, preferring
from laxcheck.planning.pool import Candidate, PickStatistics, draw_candidate
from laxref.dtypes import Array
from laxspec import Primitive

_AIMED_DRAWS: Final = 64
_DRAWS_FOR_A_VALUE: Final = 600
_FEW_VALUES: Final = 4
_BLOCK: Final = 512
# The reference handles this many elements in the time that any case takes.
_COST_OF_A_CALL: Final = 2**16


class Coverage(NamedTuple):
    """How many combinations of feature values a plan has, of those that its pool reached."""

    pairs: int
    reachable_pairs: int
    triples: int
    reachable_triples: int


class Cover:
    """The pool of one op and check as a table of numbered feature values.

    For a transformed pool only those combinations count that include the kind of transformation.
    """

    def __init__(self, primitive: Primitive, pool: Sequence[Candidate]) -> None:
        self._primitive, self.pool = primitive, list(pool)
        own = primitive.features
        added = list(dict.fromkeys(name for each in pool for name in each.features if name not in own))
        self._leading, self._alone = added[:1], added or list(own)
        self._columns = [*self._leading, *(name for name, feature in own.items() if feature.paired)]
        kinds = {each.transform.kind: each.transform.plan_class for each in pool}
        self._classes = [own[name].classes or {} if name in own else kinds for name in self._columns]
        self._numbers: dict[tuple[str, str], int] = {}
        self._table = self._rows(pool)

    def _rows(self, candidates: Sequence[Candidate]) -> Array:
        numbers, rows = self._numbers, []
        for candidate in candidates:
            values = (candidate.features.get(name, "") for name in self._columns)
            named = zip(self._columns, (classes.get(value, value) for classes, value in zip(self._classes, values)))
            rows.append([numbers.setdefault(pair, len(numbers)) for pair in named])
        return np.array(rows, np.int32).reshape(len(candidates), len(self._columns))

    def _column_sets(self, size: int) -> Array:
        limit = len(self._leading) or len(self._columns)
        sets = [columns for columns in combinations(range(len(self._columns)), size) if columns[0] < limit]
        return np.array(sets, np.intp).reshape(len(sets), size)

    def _combinations(self, rows: Array, column_sets: Array) -> Array:
        """A number for each combination of values in each row."""
        numbers = rows[:, column_sets[:, 0]]
        for position in range(1, column_sets.shape[1]):
            numbers = numbers * len(self._numbers) + rows[:, column_sets[:, position]]
        return numbers

    def reach_for_missing_values(self, source: random.Random, deep: bool) -> None:
        """Adds candidates for the feature values that a small pool happens to lack."""
        features = self._primitive.features.items()
        missing = {(name, value) for name, feature in features if not feature.classes for value in feature.values}
        missing -= {pair for candidate in self.pool for pair in candidate.features.items()}
        # Among details with many values, such as the result's dtype, any one is not worth a search.
        missing = {pair for pair in missing if len(self._primitive.features[pair[0]].values) <= _FEW_VALUES}
        added = []
        for _ in range(_DRAWS_FOR_A_VALUE):
            if not missing:
                break
            candidate = draw_candidate(self._primitive, "", at_random(source), deep)
            if candidate and not missing.isdisjoint(candidate.features.items()):
                missing.difference_update(candidate.features.items())
                added.append(candidate)
        self._extend(added)

    def _extend(self, added: Sequence[Candidate]) -> None:
        self.pool += added
        self._table = np.concatenate([self._table, self._rows(added)])

    def reach_for_missing_pairs(self, source: random.Random, deep: bool) -> None:
        """Adds candidates for the pairs that can be reached but are too rare to have been drawn."""
        statistics, values, pool = PickStatistics(self.pool), list(self._numbers), self.pool
        holds = np.array([(self._table == number).any(axis=1) for number in range(len(values))])
        holders = [np.flatnonzero(rows).tolist() for rows in holds]
        masks = [sum(1 << row for row in rows) for rows in holders]
        together = holds.astype(np.float32) @ holds.T.astype(np.float32) > 0

        @cache
        def causes(number: int, turn: int) -> list[tuple[float, str, Any]]:
            picks = pool[holders[number][turn % len(holders[number])]].picks
            return [
                (weight, label, value) for label, (weight, value) in statistics.correlated(picks, masks[number]).items()
            ]

        added = []
        for first, second in combinations(range(len(values)), 2):
            if values[first][0] == values[second][0]:
                continue
            for turn in range(_AIMED_DRAWS):
                if together[first, second]:
                    break
                # What made one candidate have the first and another the second. The stronger cause comes last and wins.
                both = sorted(causes(first, turn) + causes(second, turn), key=lambda cause: cause[0])
                aim = preferring(
                    {label: value for _, label, value in both[(turn % 4) * len(both) // 6 :]}, at_random(source)
                )
                candidate = draw_candidate(self._primitive, "", aim, deep)
                if candidate:
                    row = self._rows([candidate])[0]
                    grid = np.ix_(*[row[row < len(values)]] * 2)
                    if not together[grid].all():
                        added.append(candidate)
                        together[grid] = True
        self._extend(added)

    def for_pairs(self, most: int) -> list[int]:
        """Up to `most` rows, each the one that adds the most pairs for its programs and the reference's work.

        Each value on its own counts as a pair, for those features that are not paired.
        """
        singles: dict[tuple[str, str], int] = {}
        start, own = len(self._numbers) ** 2, self._alone
        alone = [
            [singles.setdefault((name, each.features.get(name, "")), len(singles)) for name in own]
            for each in self.pool
        ]
        numbers = np.concatenate(
            [
                self._combinations(self._table, self._column_sets(2)),
                start + np.array(alone, np.int32).reshape(len(self.pool), len(own)),
            ],
            axis=1,
        )
        missing = np.ones(start + len(singles), bool)
        degenerate = np.array([candidate.degenerate for candidate in self.pool], bool)
        prices = np.array([each.transform.compilations * (1 + each.cost / _COST_OF_A_CALL) for each in self.pool])
        chosen: list[int] = []
        # A pair is left to a degenerate case only if no other has it. Those get a tenth of a tight budget.
        for rows, limit in (
            (np.flatnonzero(~degenerate), most - most // 10),
            (np.arange(len(self.pool)), most),
        ):
            while rows.size and len(chosen) < limit:
                gains = missing[numbers[rows]].sum(axis=1)
                if gains.any():
                    chosen.append(int(rows[(gains / prices[rows]).argmax()]))
                    missing[numbers[chosen[-1]]] = False
                rows = rows[gains > 0]
        return chosen

    def coverage(self, chosen: Sequence[int]) -> Coverage:
        def distinct(rows: Array, size: int) -> int:
            seen = np.zeros(len(self._numbers) ** size, bool)
            for start in range(0, len(rows), _BLOCK):
                seen[self._combinations(rows[start : start + _BLOCK], self._column_sets(size))] = True
            return int(seen.sum())

        planned = self._table[list(chosen)]
        return Coverage(
            pairs=distinct(planned, 2),
            reachable_pairs=distinct(self._table, 2),
            triples=distinct(planned, 3),
            reachable_triples=distinct(self._table, 3),
        )
