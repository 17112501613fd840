"""Makes a failing case as simple as it can be while it still fails, by lowering the spec's variables."""

import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any, Final

from laxcheck.cases import Case
from laxcheck.findings.variations import Recipe, cases_like, simpler_cases, variable
from laxcheck.judging.examine import Failure
from laxcheck.kinds import Fill, judge_for
from laxcheck.kinds.given import GIVEN
from laxcheck.transforms import PLAIN
from laxspec import Call, Choice
from laxspec.vocabulary.programs import Program, program_of

# A failure that needs particular values may need another seed once the shapes have changed.
_SEEDS: Final = 6
_NAMES_TRIED: Final = 8
_INDEXED: Final = re.compile(r"([^\[]*)\[(\d+)\](.*)")


class _Done(Exception):
    pass


def _changed(before: Mapping[str, Any], after: Mapping[str, Any]) -> set[str]:
    return {label for label, value in before.items() if after.get(label, value) != value}


def _ops(case: Case) -> int:
    return len(program.nodes) if (program := program_of(case.call)) else 0


class Shrinker:
    def __init__(
        self,
        case: Case,
        failure: Failure,
        fails: Callable[[Case], Failure | None],
        is_steady: Callable[[Case, Failure], bool],
        deadline: float,
    ) -> None:
        """`fails` says whether a case fails in the same way.

        `is_steady` says whether a failure is the same in a new worker. That is slow, so it is seldom asked.
        """
        self._path, self._is_steady = [(case, failure)], is_steady
        self._destabilising: set[str] = set()
        """The variables whose lowering has made the failure unsteady."""
        self.steady = True
        self.finished = False
        """Whether no step was left to try, as against the time running out."""
        self._fails, self._deadline = fails, deadline
        self._check = case.transform.check
        self._choices: Mapping[str, Choice] = {}
        self._failed: dict[str, Failure | None] = {case.program_id: failure}

    @property
    def case(self) -> Case:
        return self._path[-1][0]

    @property
    def failure(self) -> Failure:
        return self._path[-1][1]

    def shrink(self) -> None:
        try:
            if self.case.memory:
                self._try({label: v for label, v in self.case.picks.items() if not label.startswith("memory.")})
            self._cut_down()
            if self.case.picks:
                if not (self._check and self._try(self.case.picks, plain=True)):
                    self._try(self.case.picks)
                self._lower_until_stuck()
            self._simplify_fill()
            while not self._is_steady(*self._path[-1]) and self._retrace():
                self._lower_until_stuck()
                self._simplify_fill()
            self.finished = True
        except _Done:
            if not self._is_steady(*self._path[-1]):
                self._retrace()
        if self.case.kind == "sequence" and self.failure.exchanges:
            self._try_alone(self.failure.exchanges[-1].call)

    def _cut_down(self) -> None:
        """Leaves ops out of a program for as long as it fails."""
        # Each step that hangs costs a whole timeout, and one that passes next to nothing.
        hangs = self.failure.outcome == "timeout"
        if self._check and not hangs and next(simpler_cases(self.case), None):
            self._try(self.case.picks, plain=True)
        if (program := program_of(self.case.call)) and program.nodes[2:] and not hangs:
            # Slow to import, and few runs have such a failure.
            from laxcheck.findings.cutting import cut_down

            cut_down(program, self._moves_to_a_part)
        # These steps also pass an op by, and end at a single call.
        order = partial(sorted, key=_ops) if hangs else iter
        while self._moves_to_any(order(simpler_cases(self.case))):
            pass

    def _moves_to_a_part(self, part: Program) -> bool:
        return self._moves_to_any(cases_like(self.case, self.case.call.primitive.call(**part.arguments())))

    def _moves_to_any(self, cases: Iterable[Case]) -> bool:
        if moved := any(map(self._moves_to, cases)):
            self._path[-1] = variable(self.case), self.failure
        return moved

    def _retrace(self) -> bool:
        """Goes back to the last steady failure, if there is one, and returns whether more may be lowered from there.

        A read past a row gives a steady wrong value, but shrinks to a read past the buffer, which may well give 0.
        """
        low, high = 0, len(self._path) - 1
        if not (high and self._is_steady(*self._path[0])):
            self.steady = False
            return False
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self._is_steady(*self._path[middle]) else (low, middle)
        changed = _changed(self._path[low][0].picks, self._path[high][0].picks) - self._destabilising
        self._destabilising |= changed
        del self._path[high:]
        self._check = self.case.transform.check
        self._choices = self._drawn(self.case.picks, self._check)[1]
        return bool(changed)

    def _drawn(self, picks: Mapping[str, Any], check: str) -> tuple[Case | None, Mapping[str, Choice]]:
        return replace(Recipe.of(self.case), check=check, picks=picks).draw()

    def _try_alone(self, call: Call) -> None:
        """The call of a sequence that failed may need none of those before it."""
        if call.primitive is self.case.call.primitive and call.operands == self.case.call.operands:
            alone = Case(call, PLAIN, (self.failure.fill,), memory=self.case.memory)
            # This worker has made the earlier calls already.
            if (failure := self._fails(alone)) and self._is_steady(alone, failure):
                self._path.append((alone, failure))

    def _lower_until_stuck(self) -> None:
        seen = set()
        while (state := repr(self.case.picks)) not in seen:
            seen.add(state)
            self._reset(self._raised())
            any(map(self._try, self._without_an_axis()))
            for label in self._raised():
                self._lower(label)
            if repr(self.case.picks) == state:
                any(map(self._try, self._lowered_together()))

    def _try(self, picks: Mapping[str, Any], plain: bool = False) -> bool:
        """Moves to the case that these picks give, if it fails."""
        case, choices = self._drawn(picks, "" if plain else self._check)
        if case is None or not self._moves_to(case):
            return False
        self._choices = choices
        self._check = "" if plain else self._check
        return True

    def _moves_to(self, case: Case) -> bool:
        if time.monotonic() > self._deadline:
            raise _Done
        kind, seed = self.failure.fill
        judge = judge_for(case.call)
        kinds = [
            *PLAIN.fills(judge),
            *judge.simple_fills(),
            *([GIVEN] if case.given and not case.transform.check else []),
        ]
        fills = [Fill(kind, seed + step) for step in range(_SEEDS if kind in kinds else 0)]
        fills += [Fill(other, seed) for other in judge.brief_fills() if other != kind]
        case = replace(case, fills=tuple(fills)).in_memory(case.memory)
        key = case.program_id
        if key not in self._failed:
            self._failed[key] = self._fails(case)
        if (failure := self._failed[key]) is None:
            return False
        if _changed(self.case.picks, case.picks) & self._destabilising and not self._is_steady(case, failure):
            self._failed[key] = None
            return False
        if failure is self.failure:  # The same program from other picks.
            self._path.pop()
        self._path.append((case, failure))
        return True

    def _position(self, label: str) -> int:
        return self._choices[label].values.index(self.case.picks[label]) if label in self._choices else 0

    def _raised(self) -> list[str]:
        return [label for label in self.case.picks if self._position(label)]

    def _reset(self, labels: Sequence[str]) -> None:
        """Most variables do not matter, so whole blocks of them are made simplest at once."""
        labels = [label for label in labels if self._position(label)]
        if labels and not self._try({k: v for k, v in self.case.picks.items() if k not in labels}) and labels[1:]:
            self._reset(labels[: len(labels) // 2])
            self._reset(labels[len(labels) // 2 :])

    def _lower(self, label: str) -> None:
        if not (high := self._position(label)):
            return
        values = self._choices[label].values
        if high <= 3 or not isinstance(values[high], int):
            any(self._try({**self.case.picks, label: value}) for value in values[: min(high, _NAMES_TRIED)])
            return
        low = 0
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if self._try({**self.case.picks, label: values[middle]}) else (middle + 1, high)
        # A failure may need a multiple of something, which bisection steps over.
        powers = (value for value in values[:high] if value > 1 and value.bit_count() == 1)
        any(self._try({**self.case.picks, label: value}) for value in powers)

    def _without_an_axis(self) -> Iterator[Mapping[str, Any]]:
        """One position is taken out of every tuple, and the variable that counts them is lowered."""
        picks = self.case.picks
        parts = {label: match for label in picks if (match := _INDEXED.fullmatch(label))}
        lengths = {match[1]: int(match[2]) + 1 for match in parts.values()}.values()
        counters = [label for label in self._raised() if label not in parts and picks[label] in lengths]
        for counter in (label for label in counters if type(picks[label]) is int):
            for dropped in range(picks[counter]):
                kept = {label: value for label, value in picks.items() if label not in parts}
                for label, match in parts.items():
                    if (index := int(match[2])) != dropped:
                        kept[f"{match[1]}[{index - (index > dropped)}]{match[3]}"] = picks[label]
                if picks[counter] - 1 > 0 or self._choices[counter].values[0] == 0:
                    yield kept | {counter: picks[counter] - 1}

    def _lowered_together(self) -> Iterator[Mapping[str, Any]]:
        """For conditions that tie two numbers to each other."""
        picks = self.case.picks
        numbers = [label for label in self._raised() if type(picks[label]) is int]
        lower = {label: self._choices[label].values[self._position(label) - 1] for label in numbers}
        for first, second in combinations(numbers[:8], 2):
            yield {**picks, first: lower[first], second: lower[second]}

    def _simplify_fill(self) -> None:
        case, (kind, seed) = self.case, self.failure.fill
        simple = [] if case.kind == "invalid" else list(judge_for(case.call).simple_fills())
        simpler = simple[: simple.index(kind)] if kind in simple else simple
        fills = tuple(Fill(other, seed) for other in simpler)
        if fills and (failure := self._fails(replace(case, fills=fills))):
            self._path.append((case, failure))
