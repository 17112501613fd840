"""Whether a failure needs earlier calls, and after which it shows in a new worker."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Final, NamedTuple

from laxcheck.cases import Case
from laxcheck.judging.examine import Examination, Failure, examine
from laxcheck.judging.trial import Target
from laxcheck.kinds import Fill
from laxcheck.transforms import PLAIN
from laxreport.model import Outcome

_REPEATS: Final = 250
_MOST_EARLIER_CASES: Final = 400
_MOST_CASES_IN_A_REPRODUCER: Final = 8
_CHANCES_TO_PASS: Final = 8


def goes_away(target: Target, case: Case, fill: Fill, outcome: Outcome) -> bool:
    """Whether each call of the case can get these values right: when it is repeated, or alone in a new worker."""
    memory = None if case.memory and case.memory.reused else case.memory
    parts = [replace(case, fills=(fill,), memory=memory)]
    if case.kind == "sequence":
        parts = [Case(call, PLAIN, (fill,)) for call in (case.call, *case.transform.derived_calls(case.call))]

    def passes(part: Case, attempt: int) -> bool:
        if attempt == 1:
            target.backend.close()
        return not examine(target, part).failure

    # A crash costs a worker, and a hang a timeout.
    attempts = range(_CHANCES_TO_PASS if outcome in ("wrong", "error") else 2)
    return all(any(passes(part, attempt) for attempt in attempts) for part in parts)


class Repeated(NamedTuple):
    case: Case
    """With the fills up to the one that fails."""
    failure: Failure
    """With its history."""


def repeat(
    target: Target,
    case: Case,
    fill: Fill,
    earlier: Sequence[Case],
    run: Callable[[Case], Examination],
    deadline: float,
) -> Repeated | None:
    """`earlier` ran before the case. `run` stops at a failure like that of `fill`, and returns it."""

    def after(history: Sequence[Case], fills: Sequence[Fill]) -> Repeated | None:
        if time.monotonic() > deadline:
            return None
        target.backend.close()
        made = [each for other in history for each in examine(target, other, thorough=True).exchanges]
        result = run(replace(case, fills=tuple(fills)))
        if not result.failures:
            return None
        failure = result.failures[0]
        before = [*made, *result.exchanges[: len(result.exchanges) - len(failure.exchanges)]]
        failure.history = [exchange for exchange in before if exchange.outputs]
        return Repeated(replace(case, fills=tuple(fills[: result.fills_run])), failure)

    own = case.fills[: case.fills.index(fill) + 1]
    if found := (own[1:] and after((), own)) or after((), [fill] * _REPEATS):
        return found
    history = earlier[-_MOST_EARLIER_CASES:]
    found, pieces = after(history, own) if history else None, 2
    while found and len(history) > 1 and pieces <= min(len(history), _MOST_CASES_IN_A_REPRODUCER):
        ends = [len(history) * at // pieces for at in range(pieces + 1)]
        rests = ([*history[:start], *history[stop:]] for start, stop in pairwise(ends))
        if fewer := next(((rest, again) for rest in rests if (again := after(rest, own))), None):
            (history, found), pieces = fewer, 2
        else:
            pieces *= 2
    return found if len(history) <= _MOST_CASES_IN_A_REPRODUCER else None
