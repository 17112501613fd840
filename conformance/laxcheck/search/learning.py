"""Learns which feature values a backend declines, from small calls whose results are not judged.

It depends on nothing but the spec and the backend's answers, so every worker learns the same.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, Final

import numpy as np

from laxcheck.cases import Case
from laxcheck.judging.trial import Abandoned, BackendTrial, Target
from laxcheck.kinds import Fill, judge_for
from laxcheck.outcomes import RUINED, BackendFailure
from laxcheck.picks import Recording, at_random, holding, replaying, seeded
from laxcheck.search.steering import is_inside, steer
from laxcheck.transforms import PLAIN
from laxspec import Call, Everyday, Primitive
from laxspec.vocabulary.domains import Pick
from laxspec.vocabulary.programs import is_program
from laxspec.vocabulary.rewrites import Takes

_Value = tuple[str, str]

_TAKEN_IN_A_ROW: Final = 40
_MOST_BLIND_DRAWS: Final = 1000
_NUMBERS_PER_PICK: Final = 10
_STEERED_DRAWS: Final = 200
_LARGEST_PROBE: Final = 2**15
_LARGEST_IN_A_REVIEW: Final = 2**18
_DRAWS_IN_A_REVIEW: Final = 60
_TRIES_IN_A_REVIEW: Final = 6
# A value may be declined in one call and taken in another, as int8 is with an int32 result.
_TRIES_PER_VALUE: Final = 2
# A hang costs as much as this many crashes.
_PATIENCE: Final = 12
_COST_OF: Final = {"crash": 1, "timeout": 4}


class _OutOfPatience(Exception):
    pass


class _Learner:
    def __init__(self, target: Target, primitive: Primitive) -> None:
        self._target, self._primitive = target, primitive
        self._declared = target.subset.of(primitive)
        self._source = seeded("learning", primitive.name)
        self._taken: set[_Value] = set()
        self._declined: Counter[frozenset[_Value]] = Counter()
        """The values of each declined call that no call had been taken with."""
        self._taken_when_empty: set[_Value] = set()
        self._bases: list[Recording] = []
        """Draws all of whose values are taken."""
        self._changes: Counter[object] = Counter()
        self._patience = _PATIENCE

    def learn(self) -> None:
        drawn = at_random(self._source, steer(self._primitive, self._declared))
        answers = (answer for _ in range(_MOST_BLIND_DRAWS) if (answer := self._probe(drawn, True)) is not None)
        if all(islice(answers, _TAKEN_IN_A_ROW)) and self._taken:
            return
        self._try_simple_calls()
        if not self._taken:
            any(answers)
        # One pick is changed at a time, so that what is declined has one cause. The list grows meanwhile.
        # A program has thousands of picks, and no feature for the op in it that is declined.
        for base in () if is_program(self._primitive) else self._bases:
            for picks in self._one_pick_changed(base, self._changes):
                self._probe(holding(picks, drawn))
        drawn = at_random(self._source, steer(self._primitive, self.takes() or {}))
        for _ in range(_STEERED_DRAWS if self._taken else 0):
            self._probe(drawn)
        self._review(self.takes() or {})

    def _review(self, takes: Takes) -> None:
        """Tries the declined values of each feature in other calls. The cause may have been one that has no feature."""
        primitive = self._primitive
        for name, values in takes.items():
            declined = [
                each for each in self._declared.get(name, primitive.features[name].values) if each not in values
            ]
            wanted = {**takes, name: declined}
            pick = at_random(self._source, steer(primitive, wanted))
            calls = (primitive.draw(pick) for _ in range(_DRAWS_IN_A_REVIEW if declined else 0))
            inside = (call for call in calls if is_inside(call, wanted) and not PLAIN.is_degenerate(call))
            small = (call for call in inside if call.is_valid and judge_for(call).cost() <= _LARGEST_IN_A_REVIEW)
            for call in islice(small, _TRIES_IN_A_REVIEW):
                if self._is_taken(call):
                    self._taken |= call.features.items()

    def _try_simple_calls(self) -> None:
        """A narrow backend surely takes some everyday call, or else one that is nearly the simplest."""
        everyday, calls_taken = self._primitive.everyday or Everyday(calls=()), 0
        for call in everyday.calls:
            answers = [self._probe(replaying({**call, **form}), not calls_taken) for form in everyday.forms]
            calls_taken += any(answers)
            if calls_taken == _TRIES_PER_VALUE:
                return
        simplest = Recording(replaying({}))
        self._primitive.draw(simplest)
        for picks in (simplest.picks, *self._one_pick_changed(simplest, Counter())):
            self._probe(replaying(picks), not self._taken)

    @staticmethod
    def _one_pick_changed(base: Recording, changes: Counter[object]) -> Iterator[Mapping[str, Any]]:
        """`changes` counts how often each has been made. Every name is tried, but a few numbers stand for the rest."""
        for label, choice in base.choices.items():
            if changes[label] >= _NUMBERS_PER_PICK:
                continue
            others = [v for v, weight in zip(choice.values, choice.weights) if weight and v != base.picks[label]]
            if others and type(others[0]) is int:
                others = others[:: -(-2 * len(others) // _NUMBERS_PER_PICK)]
                changes[label] += len(others)
            for value in others:
                changes[label, value] += 1
                if changes[label, value] <= _TRIES_PER_VALUE:
                    yield {**base.picks, label: value}

    def _probe(self, pick: Pick, regardless: bool = False) -> bool | None:
        """Whether the call that `pick` draws is taken. None if it was not sent, as it would say nothing new."""
        recording = Recording(pick)
        call = self._primitive.draw(recording)
        unknown = frozenset(call.features.items()) - self._taken
        if not (regardless or unknown or PLAIN.is_degenerate(call)):
            self._bases.append(recording)
        if not (regardless or (unknown and not self._is_settled(unknown))):
            return None
        if not (is_inside(call, self._declared) and call.is_valid) or judge_for(call).cost() > _LARGEST_PROBE:
            return None
        if not self._is_taken(call):
            self._declined[unknown] += 1
            return False
        # A backend may answer an empty call before it looks at the rest.
        if PLAIN.is_degenerate(call):
            self._taken_when_empty |= unknown
        else:
            self._bases.append(recording)
            self._taken |= unknown
        return True

    def _is_settled(self, unknown: frozenset[_Value]) -> bool:
        candidates = (unknown, *(frozenset([value]) for value in unknown))
        return any(self._declined[values] >= _TRIES_PER_VALUE for values in candidates)

    def _is_taken(self, call: Call) -> bool:
        """A failure counts: the search is there to meet it."""
        judge = judge_for(call)
        if judge.restricted or call.primitive.value.check != "value":
            inputs = judge.inputs(Fill(judge.fills()[0], 0))
        else:
            inputs = [np.ones(*tensor) for tensor in call.operands.values()]
        try:
            with suppress(Abandoned):
                BackendTrial(self._target, Case(call, PLAIN, ())).forward(call, inputs, emulations=())
        except BackendFailure as failure:
            self._patience -= _COST_OF.get(failure.outcome, RUINED in failure.details)
            if self._patience <= 0:
                raise _OutOfPatience from None
            return failure.outcome != "unsupported"
        return True

    def takes(self) -> dict[str, list[str]] | None:
        """The declared subset, less the fewest values that explain what was declined. None if no call was taken."""
        if not self._taken:
            return None
        features, refused = self._primitive.features, set()
        unexplained = [rest for values in self._declined if (rest := values - self._taken)]
        # What was declined alone comes first. It explains most of the rest, which only came along with it.
        while unexplained:
            fewest = min(map(len, unexplained))
            suspected = {value for values in unexplained if len(values) == fewest for value in values}
            counts = Counter(name for values in unexplained for name in {name for name, _ in values & suspected})
            name = min(counts, key=lambda name: (not features[name].paired, -counts[name], list(features).index(name)))
            refused |= {value for value in suspected if value[0] == name}
            unexplained = [values for values in unexplained if values.isdisjoint(refused)]
        # Of a list such as the dtypes, a backend that declines several has only those that it was seen to take.
        for name, count in Counter(name for name, _ in refused).items():
            unseen = {(name, value) for value in features[name].values} - self._taken - self._taken_when_empty
            refused |= unseen if count > 1 and not features[name].counts else set()
        return {
            name: [value for value in self._declared.get(name, feature.values) if (name, value) not in refused]
            for name, feature in features.items()
            if name in self._declared or any(name == other for other, _ in refused)
        }


def learn(target: Target, primitive: Primitive) -> Takes | None:
    """The values that the backend takes, for the features of which it declines some. None if it took no call."""
    learner = _Learner(target, primitive)
    try:
        learner.learn()
    except _OutOfPatience:
        return learner.takes() or target.subset.of(primitive)
    return learner.takes()
