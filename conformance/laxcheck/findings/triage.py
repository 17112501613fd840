"""Groups a run's failures by cause, shrinking one case for each."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

import numpy as np

from laxcheck.cases import Case
from laxcheck.findings.causes import CaseRun, Cause, essentials, failing_views
from laxcheck.findings.known import Known, examine_knowing
from laxcheck.findings.shrink import Shrinker
from laxcheck.findings.verdict import Symptom, symptom_of
from laxcheck.findings.writeup import write_up
from laxcheck.judging.examine import Failure
from laxcheck.judging.trial import Target
from laxcheck.kinds import Fill
from laxcheck.planning.plan import complexity

SECONDS_PER_SHRINK: Final = 20.0
# The time for all of them, as a multiple of that. Most take a fraction of their share.
_SHRINKS_IN_ALL: Final = 6
_REPEATS: Final = 3
_UNREPEATABLE: Final = (
    "It did not fail again when run on its own: it depends on earlier calls, or on chance. "
    "The reproducer may not show it."
)
_UNSTEADY: Final = (
    "In a new process it did not go wrong in the same way: it depends on earlier calls, or on uninitialised memory. "
    "The reproducer may not show it."
)


class Triage:
    def __init__(self, target: Target, known: Sequence[Known], case_runs: Sequence[CaseRun]) -> None:
        self._target, self._known = target, known
        self._evidence = [each for each in case_runs if each.is_sample and not each.verdict.reason]
        # A plain call of the primitive itself is the best witness of a bug that its wrappers and gradients share.
        self._failures = sorted(
            (each for each in case_runs if each.verdict.symptom),
            key=lambda each: (
                bool(each.case.call.primitive.lowering),
                each.case.kind != "none",
                complexity(each.case),
            ),
        )
        self.causes: list[Cause] = []

    def investigate(self, progress: Callable[[str], None], seconds_each: float = SECONDS_PER_SHRINK) -> None:
        """Shrinks until every new failure has a cause, or the time is up. It may be interrupted."""
        deadline = time.monotonic() + _SHRINKS_IN_ALL * seconds_each
        waiting = [each for each in self._failures if each.verdict.symptom and not each.verdict.symptom.known_rule]
        if waiting:
            # Whatever the run left behind in the worker must not decide what shrinks.
            self._target.backend.close()
        unrepeatable: dict[Symptom | None, int] = {}
        for case_run in waiting:
            seconds = min(seconds_each, deadline - time.monotonic())
            symptom = case_run.verdict.symptom
            if case_run.cause or seconds <= 0 or unrepeatable.get(symptom, 0) >= _REPEATS:
                continue
            progress(f"shrinking a failure of {case_run.case.op}")
            if not self._investigate(case_run, seconds):
                unrepeatable[symptom] = unrepeatable.get(symptom, 0) + 1
                if case_run.verdict.writeup:
                    case_run.verdict.writeup.finding.notes.append(_UNREPEATABLE)

    def _investigate(self, case_run: CaseRun, seconds: float) -> bool:
        """Returns whether the failure could be repeated."""
        symptom, fill = case_run.verdict.symptom, case_run.verdict.fill
        assert symptom and fill
        routes = {}

        def fails(case: Case) -> Failure | None:
            examination = examine_knowing(self._target, case, self._known)
            failure = examination.failure
            routes[id(failure)] = examination.route
            return failure if failure and symptom_of(case, failure) == symptom else None

        def is_steady(case: Case, failure: Failure) -> bool:
            """Whether a new worker gets some element wrong in just the same way, as a reproducer would have to."""
            before = failure.violation.evidence if failure.violation else None
            if before is None or before.wrong.shape != np.shape(before.got):
                return True
            self._target.backend.close()
            again = fails(replace(case, fills=(failure.fill,)))
            after = again.violation.evidence if again and again.violation else None
            return after is not None and before.shares_a_wrong_element_with(after)

        def explanation(case: Case, failure: Failure) -> Cause | None:
            views = failing_views(case, failure.fill.kind)
            return next((cause for cause in self.causes if cause.explains(symptom, views)), None)

        # Each try at a hang costs a timeout.
        repeats = 1 if symptom.outcome == "timeout" else _REPEATS
        case = replace(case_run.case, fills=(Fill(*fill),) * repeats)
        if (failure := fails(case)) is None:
            return False
        shrinker = Shrinker(case, failure, fails, lambda *found: bool(explanation(*found)), is_steady, seconds)
        shrinker.shrink()
        case, failure = shrinker.case, shrinker.failure
        needs = essentials(case, failure)
        cause = explanation(case, failure) or self._alike(case, symptom, needs)
        if cause is None:
            writeup = write_up(self._target, case, failure, routes[id(failure)])
            writeup.finding.shrunk = shrinker.finished
            writeup.finding.notes += [] if shrinker.steady else [_UNSTEADY]
            cause = Cause(case.op, symptom, writeup, {name: {v} for name, v in needs.items()}, needs)
            self.causes.append(cause)
        elif case.op == cause.op:
            cause.admit(failing_views(case, failure.fill.kind)[0].features)
        self._assign(case_run, cause)
        cause.generalise(self._evidence)
        self._claim(cause)
        return True

    def _alike(self, case: Case, symptom: Symptom, needs: dict[str, str]) -> Cause | None:
        """A cause that needs the same features with other values, such as another integer type."""
        for cause in self.causes:
            same_kind = all(
                needs.get(name) in cause.needs.get(name, {needs.get(name)}) for name in ("fill", "transform")
            )
            if (cause.op, cause.symptom) == (case.op, symptom) and same_kind and needs.keys() == cause.core.keys():
                return cause
        return None

    @staticmethod
    def _assign(case_run: CaseRun, cause: Cause) -> None:
        case_run.cause = cause
        cause.members.append(case_run)

    def _claim(self, cause: Cause) -> None:
        for each in self._failures:
            if not each.cause and cause.explains(each.verdict.symptom, each.views):
                self._assign(each, cause)

    def group_the_rest(self) -> None:
        """Without running anything: known failures by their rule, and the others by op and symptom."""
        groups: dict[tuple[object, ...], list[CaseRun]] = {}
        for each in self._failures:
            symptom = each.verdict.symptom
            if not each.cause and symptom:
                # A backend that raises one error for everything has one bug, not one for each op.
                by_op = not symptom.known_rule and symptom.outcome == "wrong"
                groups.setdefault((symptom, each.case.op if by_op else ""), []).append(each)
        for members in groups.values():
            symptom = members[0].verdict.symptom
            assert symptom
            written = [(each, each.verdict.writeup) for each in members if each.verdict.writeup]
            if written:
                first, writeup = min(written, key=lambda pair: not pair[1].files)
                cause = Cause(first.case.op, symptom, writeup, _common_features(first, members))
                self.causes.append(cause)
            else:
                # The cases that were written up went to causes with this symptom, so the nearest of those it is.
                similar = [cause for cause in self.causes if cause.symptom == symptom]
                cause = min(similar, key=lambda cause: cause.op != members[0].case.op)
            for each in members:
                self._assign(each, cause)


def _common_features(first: CaseRun, members: Sequence[CaseRun]) -> dict[str, set[str]]:
    """Those of the first's features that are not plain and that all the others have too."""
    op, features = first.views[0]
    own = first.case.call.primitive.features
    plain = {name: feature.values[0] for name, feature in own.items()} | {"transform": "none"}
    return {
        name: {value}
        for name, value in features.items()
        if value != plain.get(name)
        and all(any(view.op == op and view.features.get(name) == value for view in each.views) for each in members)
    }
