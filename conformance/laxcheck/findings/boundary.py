"""Finds what a bug needs by trying it: one thing at a time is varied around a failing case."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import Final, NamedTuple, TypeVar

from laxcheck.cases import Case
from laxcheck.findings.conditions import VALUES, Condition, Facts
from laxcheck.findings.region import PLAIN_KINDS, Region, Sighting
from laxcheck.findings.variations import Variations
from laxcheck.findings.views import ELEMENTS, NOTHING_TO_COMPUTE, facts_of, views_of, with_any_values
from laxcheck.kinds import Fill, judge_for
from laxcheck.kinds.given import GIVEN
from laxcheck.picks import seeded
from laxcheck.transforms import PLAIN
from laxspec import Primitive

T = TypeVar("T")

_SEEDS: Final = 4
_LARGEST_STEP: Final = 4096
_DRAWS: Final = 24
_SECOND_OPINIONS: Final = 5
_MOST_DRAWS_IN_A_WANDER: Final = 1000
_MOST_DRAWS_IN_A_SAMPLE: Final = 1000
_FAILURES_SAMPLED: Final = 300
_STEPS_ACROSS: Final = 24
"""A condition stands once so many calls that break it alone have passed."""
_OTHERS_ON_ALL_VALUES: Final = 2
_FAILURES_FOR_A_CUT: Final = 100
_CUTS_TRIED: Final = 3
_MOST_DRAWS_FOR_A_CUT: Final = 6000
_STEPS_ACROSS_A_CUT: Final = 12
_FAILURES_COMPARED: Final = 5


class Answer(NamedTuple):
    fails: bool
    traits: frozenset[str]
    """Of the inputs that failed, or of all that passed."""


Ask = Callable[[Case], Answer | None]
"""None if the case says nothing about this bug: it is unsupported, or has another."""


class OutOfTime(Exception):
    pass


def _differences(first: Facts, second: Facts) -> list[str]:
    mine, theirs = {**first.features, **first.counts}, {**second.features, **second.counts}
    names = (name for name in mine | theirs if name not in (ELEMENTS, NOTHING_TO_COMPUTE))
    return [name for name in names if mine.get(name) != theirs.get(name)]


class Explorer:
    """Adds to a region what it learns around one case. Raises OutOfTime."""

    def __init__(self, region: Region, case: Case, fill: Fill, ask: Ask, deadline: float) -> None:
        self._region, self._case, self._fill, self._ask, self._deadline = region, case, fill, ask, deadline
        self._variations = Variations(case)
        self._answers: dict[str, bool | None] = {}
        self._hits: list[Case] = []
        self._misses: list[Case] = []
        self._source = seeded(case.program_id)

    def explore(self) -> None:
        self._vary_values(self._case, 2)
        for label, size in self._variations.sizes.items():
            self._vary_size(label, size)
        self._vary_choices()
        self._doubt_conditions()
        for case in islice(self._around([self._case], []), _OTHERS_ON_ALL_VALUES):
            self._vary_values(case, 1, is_near=False)

    def wander(self, failing: Sequence[Case]) -> None:
        """Steps from failures to calls just outside the conditions, and on from those that fail too.

        A bug may need something that no condition can say. Then it only seems to need whatever else upsets that.
        """
        bases, passed = list(map(Variations, failing)), Counter[Condition]()
        for step in range(_MOST_DRAWS_IN_A_WANDER):
            if all(passed[each] >= _STEPS_ACROSS for each in self._region.conditions if each.name != VALUES):
                return
            case = self._any_of(bases).at_random(self._source, 1 + step % 4)
            if not case or case.program_id in self._answers:
                continue
            broken = self._broken(case)
            if len(broken) == 1 and passed[broken[0]] < _STEPS_ACROSS:
                if fails := self._try(case, is_near=False):
                    bases.append(Variations(case))
                passed[broken[0]] += fails is False

    def sample(self, failing: Sequence[Case], passed: Sequence[Facts]) -> None:
        """Gathers many more failures, inside the conditions and just outside, each on other values.

        One in a hundred may break a further rule, or lack what all others share. Another seed would bring that one.
        `passed` are calls of the run.
        """
        bases, inside = list(map(Variations, failing)), dict[str, tuple[Facts, bool]]()
        for step in range(_MOST_DRAWS_IN_A_SAMPLE):
            case = self._any_of(bases).at_random(self._source, 1 + step % 6)
            if case and len(broken := self._broken(case)) < 2:
                kinds = case.transform.fills(judge_for(case.call))
                fill = Fill(self._any_of(kinds), self._fill.seed + step)
                fails = self._run(case, [fill], is_near=False)
                bases += [Variations(case)] if fails else []
                if not (broken or fails is None):
                    inside.setdefault(case.program_id, (with_any_values(case), fails))
                if len(bases) == len(failing) + _FAILURES_SAMPLED:
                    break
        passing = [facts for facts, fails in inside.values() if not fails]
        self._region.add_sample([*passing, *passed], len(inside) - len(passing))
        if len(bases) >= _FAILURES_FOR_A_CUT:
            self._cut([*passing, *passed], bases)

    def _cut(self, passing: Sequence[Facts], failing: Sequence[Variations]) -> None:
        """Adds the cuts that new calls bear out. There are hundreds of candidates, so some fit a sample by accident."""
        self._region.refit()
        tried: list[Condition] = []
        while len(tried) < _CUTS_TRIED:
            if not (cut := next((each for each in self._region.possible_cuts(passing) if each not in tried), None)):
                return
            tried.append(cut)
            if self._passes_without(cut, failing):
                self._region.add_cut(cut)

    def _passes_without(self, cut: Condition, failing: Sequence[Variations]) -> bool:
        """Whether enough calls that break only this cut can be found near the failures, and all of them pass."""
        passing: list[Variations] = []
        for step in range(_MOST_DRAWS_FOR_A_CUT):
            # Some take a rare coincidence to break. Then the few steps that did are the only way to more.
            bases = passing if passing and step > _MOST_DRAWS_FOR_A_CUT / 2 else failing
            case = self._any_of(bases).at_random(self._source)
            if not case or case.program_id in self._answers or cut.holds(own := facts_of(case.call, case)):
                continue
            if self._broken(case) or self._region.may_be_masked(own):
                continue
            if any(cut.holds(view) and not self._region.broken(view) for view in views_of(case)):
                continue
            if fails := self._try(case, is_near=False):
                return False
            passing += [Variations(case)] if fails is False else []
            if len(passing) == _STEPS_ACROSS_A_CUT:
                return True
        return False

    def try_other_ops(self, ops: Iterable[Primitive], is_told_by_symptom: bool) -> None:
        """Another op has the same bug if it fails on like calls, and passes where this one only just does.

        Where there is no boundary, nothing ties two ops together unless most of the group fails.
        """
        alike, tried = [], 0
        for op in ops:
            case = self._variations.of_op(op)
            if not case or any(view.op in self._region.ops for view in views_of(case)):
                continue
            tried += bool(answer := self._answer(case, self._fills(case)))
            if answer and answer.fails:
                sighting = Sighting.of(views_of(case), answer.traits)
                if not (is_told_by_symptom or self._region.conditions):
                    alike.append(sighting)
                elif is_told_by_symptom or (not self._region.broken(sighting.views[0]) and self._has_this_boundary(op)):
                    self._region.add_failing(sighting)
        if 2 * len(alike) >= tried:
            self._region.add_failing(*alike)

    def _has_this_boundary(self, op: Primitive) -> bool:
        def fails(like: Case) -> bool | None:
            case = Variations(like).of_op(op)
            answer = self._answer(case, self._fills(case)) if case else None
            return answer and answer.fails

        misses = {broken[0]: each for each in self._misses if len(broken := self._broken(each)) == 1}
        if any(map(fails, misses.values())):
            return False
        answers = [fails(each) for each in self._hits[:: -max(len(self._hits) // _FAILURES_COMPARED, 1)]]
        # One may pass by chance.
        return answers.count(False) <= min(1, answers.count(True))

    def _any_of(self, items: Sequence[T]) -> T:
        return items[int(self._source.random() * len(items))]

    def _answer(self, case: Case, fills: Sequence[Fill]) -> Answer | None:
        if time.monotonic() > self._deadline:
            raise OutOfTime
        return self._ask(replace(case, fills=tuple(fills)).in_memory(case.memory))

    def _run(self, case: Case, fills: Sequence[Fill], is_near: bool = True) -> bool | None:
        if (answer := self._answer(case, fills)) is None:
            return None
        sighting = Sighting.of(views_of(case), answer.traits)
        if answer.fails:
            self._region.add_failing(sighting)
            self._hits.append(case)
        elif is_near:
            self._region.add_passing(sighting)
            self._misses.append(case)
        else:
            self._region.distant.append(sighting)
        return answer.fails

    def _try(self, case: Case | None, is_near: bool = True) -> bool | None:
        if case is None:
            return None
        if case.program_id not in self._answers:
            self._answers[case.program_id] = self._run(case, self._fills(case), is_near)
        return self._answers[case.program_id]

    def _fills(self, case: Case) -> list[Fill]:
        """Values like those that failed, and then all others."""
        (kind, seed), kinds = self._fill, case.transform.fills(judge_for(case.call))
        # A run gives a context only a few kinds of values, and a pass for want of the others is no boundary.
        possible = self._possible(
            replace(case, transform=PLAIN, given={}) if case.kind in PLAIN_KINDS - {PLAIN.kind} else case
        )
        alike = [Fill(kind, seed + step) for step in range(_SEEDS if kind in possible else 0)]
        return [*alike, *(Fill(other, seed) for other in kinds if other != kind)]

    @staticmethod
    def _possible(case: Case) -> list[str]:
        judge = judge_for(case.call)
        simple = judge.simple_fills() if case.transform.check != "gradient" else ()
        return [*case.transform.fills(judge), *simple, *([GIVEN] if case.given and case.transform == PLAIN else [])]

    def _vary_values(self, case: Case, seeds: int, is_near: bool = True) -> None:
        if case.call.primitive.value.check == "value":
            for kind in dict.fromkeys(self._possible(case)):
                for step in range(seeds):
                    self._run(case, [Fill(kind, self._fill.seed + step)], is_near)

    def _broken(self, case: Case) -> list[Condition]:
        return [each for each in self._region.broken(views_of(case)[0]) if each.name != VALUES]

    def _around(self, cases: Sequence[Case], broken: Sequence[Condition]) -> Iterator[Case]:
        """New cases like these that break just those conditions."""
        for variations in islice(cycle(map(Variations, cases)), _DRAWS):
            case = variations.at_random(self._source)
            if case and case.program_id not in self._answers and self._broken(case) == broken:
                yield case

    def _doubt_conditions(self) -> None:
        """A near miss may have passed by accident, as when its padding left nothing to get wrong."""
        doubted: set[Condition] = set()
        while wanted := next((each for each in self._region.conditions if each not in doubted), None):
            doubted.add(wanted)
            misses = [each for each in self._misses if self._broken(each) == [wanted]]
            for case in islice(self._around(misses, [wanted]), _SECOND_OPINIONS):
                if self._try(case, is_near=False):
                    break

    def _vary_size(self, label: str, size: int) -> None:
        results: dict[int, bool | None] = {size: True}

        def fails(other: int) -> bool | None:
            if other not in results:
                results[other] = self._try(self._variations.with_size(label, other))
            return results[other]

        # The next multiple of each power of two: the last is far, and aligned to anything.
        steps = (2**power for power in range(1, max(_LARGEST_STEP, 2 * size).bit_length()))
        aligned = sorted({(size // step + 1) * step for step in steps})
        far = next((other for other in reversed(aligned) if fails(other) is not None), size)
        is_uneven = False in (fails(size + 1), fails(far))
        if fails(size - 1) is False or is_uneven:
            smaller = (size // 2, size // 4, 1) if size > 1 else ()
            for other in (*smaller, *((*aligned, far + 1, 2 * size + 1, 3 * size) if is_uneven else ())):
                fails(other)
        for direction in (-1, 1):
            inside = direction * max(direction * other for other, failed in results.items() if failed)
            beyond = [
                other for other, failed in results.items() if failed is False and direction * (other - inside) > 0
            ]
            outside = min(beyond, key=lambda other: abs(other - inside), default=inside)
            while abs(outside - inside) > 1:
                middle = (inside + outside) // 2
                inside, outside = (middle, outside) if fails(middle) else (inside, middle)

    def _vary_choices(self) -> None:
        """Tries a variation if it has a value that no failure has had, and nothing else would explain a pass."""
        region, own = self._region, views_of(self._case)[0]
        found = [(case, facts_of(case.call, case)) for case in self._variations]
        tried: set[tuple[str, object]] = set()
        for case, facts in sorted(found, key=lambda pair: len(_differences(own, pair[1]))):
            values = {**facts.features, **facts.counts}
            new = {(name, values.get(name)) for name in _differences(own, facts) if region.is_new(name, facts)}
            if new and tried.isdisjoint(new) and self._try(case) is False:
                names = region.names(facts.op)
                tried.add(min(new, key=lambda pair: names.index(pair[0])))
