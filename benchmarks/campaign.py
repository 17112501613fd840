"""Tries many deviant backends on one plan, at little more than the cost of one.

Each fill of each case first runs on the sound backend, which notes whose triggers fire. A deviant backend is then
examined on those fills alone: on any other it is the sound backend, and leaves its memory untouched.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from benchmarks.deviation import Deviation, target_for
from benchmarks.fault import Fault
from benchmarks.sound.routine import Routine
from laxcheck.cases import Case
from laxcheck.judging.examine import Failure, examine
from laxcheck.kinds import Fill

SOUND = "sound"


@dataclass
class Outcome:
    """How one backend fared on one plan."""

    reached: int = 0
    """The cases in which it departed from the sound backend's path, up to its first failure."""
    failure: str = ""
    case: dict[str, Any] = field(default_factory=dict)


def same(first: Any, second: Any) -> bool:
    """Whether two results of a routine are equal bit for bit."""
    if isinstance(first, tuple | list) and isinstance(second, tuple | list):
        return len(first) == len(second) and all(map(same, first, second))
    if isinstance(first, np.ndarray) and isinstance(second, np.ndarray):
        return (first.shape, first.dtype, first.tobytes()) == (second.shape, second.dtype, second.tobytes())
    return type(first) is type(second) and bool(first == second)


class _TriggerWatcher:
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


def _note(outcome: Outcome, case: Case, failure: Failure) -> None:
    outcome.failure = f"{case.op}/{failure.rule.name}, fill {failure.fill.kind}: {failure.message}"
    outcome.case = replace(case, fills=(failure.fill,)).to_json()


def try_all(deviations: Sequence[Deviation], cases: Iterable[Case]) -> dict[str, Outcome]:
    """By name, with that of the sound backend itself under SOUND."""
    watcher = _TriggerWatcher()
    sound = target_for(watcher, "strict")
    pending = {each: each.target() for each in deviations}
    outcomes = {name: Outcome() for name in (SOUND, *(each.name for each in deviations))}
    for case in cases:
        if not pending:
            break
        watcher.watched = [each for each in pending if each.group == case.call.primitive.group]
        fills: dict[Deviation, list[Fill]] = {}
        outcomes[SOUND].reached += 1
        for fill in case.fills:
            watcher.departed = set()
            if failure := examine(sound, replace(case, fills=(fill,))).failure:
                # It is a false alarm, which must not count as anyone's catch.
                _note(outcomes[SOUND], case, failure)
                continue
            for each in watcher.departed:
                fills.setdefault(each, []).append(fill)
        for each, its_fills in fills.items():
            outcomes[each.name].reached += 1
            if failure := examine(pending[each], replace(case, fills=tuple(its_fills))).failure:
                _note(outcomes[each.name], case, failure)
                del pending[each]
    return outcomes
