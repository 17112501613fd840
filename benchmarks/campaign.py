"""Tries many deviant backends in one run, at little more than the cost of one.

Each fill of each case first runs on the sound backend, which notes whose triggers fire. A deviant backend is then
examined on those fills alone: on any other it is the sound backend, and leaves its memory untouched.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

import numpy as np

from benchmarks.deviation import Deviation, target_for
from benchmarks.fault import Fault
from benchmarks.sound.backend import Kind
from benchmarks.sound.routine import Routine
from laxcheck.cases import Case
from laxcheck.findings.verdict import Verdict
from laxcheck.judging.examine import Failure, examine
from laxcheck.judging.trial import Target
from laxcheck.kinds import Fill
from laxcheck.options import Options
from laxcheck.running.runner import Batch, Runner
from laxcheck.running.schedule import Guidance, Task, pieces, stretches
from laxcheck.running.setup import Examiner
from laxcheck.search.lengths import total_length, usual_lengths
from laxcheck.specs import select
from laxspec.catalogue import PRIMITIVES

SOUND = "sound"


@dataclass
class Outcome:
    """How one backend fared in one run."""

    reached: int = 0
    """The cases in which it departed from the sound backend's path, up to its first failure."""
    failure: str = ""
    case: dict[str, Any] = field(default_factory=dict)
    after: int = 0
    """How many cases the run had had by then."""


def same(first: Any, second: Any) -> bool:
    """Whether two results of a routine are equal bit for bit."""
    if isinstance(first, tuple | list) and isinstance(second, tuple | list):
        return len(first) == len(second) and all(map(same, first, second))
    if isinstance(first, np.ndarray) and isinstance(second, np.ndarray):
        return (first.shape, first.dtype, first.tobytes()) == (second.shape, second.dtype, second.tobytes())
    return type(first) is type(second) and bool(first == second)


class TriggerWatcher:
    """The sound backend, watching for the routines in which others would depart from it."""

    def __init__(self) -> None:
        self.watched: list[Deviation] = []
        self.departed: set[Deviation] = set()

    def __call__(self, routine: Routine) -> Any:
        fired = [each for each in self.watched if each not in self.departed and each.fires(routine)]
        # Where a backend without state gives the very same arrays, there is nothing new to judge.
        self.departed.update(each for each in fired if isinstance(each, Fault) or hasattr(routine, "library"))
        result = routine.compute(self)
        for each in fired:
            if each not in self.departed and not same(each.effect(routine), result):
                self.departed.add(each)
        return result


def batches_of(target: Target, examiner: Examiner, options: Options) -> tuple[list[Task], Iterator[Batch]]:
    """The tasks of `laxcheck run -n 1`, and their verdicts."""
    selected = select(PRIMITIVES, options.only)
    lengths = usual_lengths(selected, target.backend.hello, options.effort)
    runner = Runner(target, examiner, PRIMITIVES, options, lengths)
    tasks = [*pieces(selected, options.effort, 1), *stretches(total_length(lengths, options.search_cases))]

    def batches() -> Iterator[Batch]:
        for number, task in enumerate(tasks):
            for batch in runner.run(number, task, Guidance()):
                if batch.given_up:
                    raise RuntimeError(batch.given_up[0])
                yield batch

    return tasks, batches()


class Campaign(Examiner):
    """Takes the place of a run's examiner, so that the cases are those that `laxcheck run` would draw."""

    def __init__(self, deviations: Sequence[Deviation], kind: Kind = "kernel") -> None:
        self._watcher = TriggerWatcher()
        self._sound = target_for(self._watcher, "strict", kind=kind)
        super().__init__(self._sound, [])
        self._pending = {each: each.target(kind=kind) for each in deviations}
        self.outcomes = {name: Outcome() for name in (SOUND, *(each.name for each in deviations))}
        """By name, with that of the sound backend itself under SOUND."""

    def __call__(self, case: Case) -> Verdict:
        watcher, outcomes = self._watcher, self.outcomes
        watcher.watched = [each for each in self._pending if each.group == case.call.primitive.group]
        fills: dict[Deviation, list[Fill]] = {}
        for fill in case.fills:
            watcher.departed = set()
            result = examine(self._sound, replace(case, fills=(fill,)))
            if result.reason:
                return Verdict(case.id, reason=result.reason)
            if result.failure:
                # It is a false alarm, which must not count as anyone's catch.
                self._note(SOUND, case, result.failure)
                continue
            for each in watcher.departed:
                fills.setdefault(each, []).append(fill)
        watcher.watched = []
        outcomes[SOUND].reached += 1
        for each, its_fills in fills.items():
            outcomes[each.name].reached += 1
            if failure := examine(self._pending[each], replace(case, fills=tuple(its_fills))).failure:
                self._note(each.name, case, failure)
                del self._pending[each]
        return Verdict(case.id)

    def _note(self, name: str, case: Case, failure: Failure) -> None:
        outcome = self.outcomes[name]
        outcome.failure = f"{case.op}/{failure.rule.name}, fill {failure.fill.kind}: {failure.message}"
        outcome.case, outcome.after = replace(case, fills=(failure.fill,)).to_json(), self.outcomes[SOUND].reached

    def run(self, options: Options) -> dict[str, Outcome]:
        """As `laxcheck run -n 1` does, but it ends when every backend has failed."""
        for _ in takewhile(lambda _: self._pending, batches_of(self._sound, self, options)[1]):
            pass
        return self.outcomes
