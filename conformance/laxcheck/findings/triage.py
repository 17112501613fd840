"""Groups a run's failures by cause: it shrinks one, tries what that needs, and takes the next that is unexplained."""

import contextlib
import json
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Final

import numpy as np

from laxcheck.cases import Case, case_from_json
from laxcheck.findings import history
from laxcheck.findings.boundary import Answer, Explorer, OutOfTime
from laxcheck.findings.causes import CaseRun, Cause, Witness, in_common
from laxcheck.findings.conditions import Among, Condition, Facts
from laxcheck.findings.examples import is_steady
from laxcheck.findings.known import Known, examine_knowing
from laxcheck.findings.region import BY_CHANCE, Region, Sighting, Usual
from laxcheck.findings.shrink import Shrinker
from laxcheck.findings.variations import variable
from laxcheck.findings.verdict import Symptom, failed_fills, symptom_of
from laxcheck.findings.views import views_of, vocabulary, with_any_values
from laxcheck.findings.writeup import Writeup, bare_writeup, write_up
from laxcheck.judging.examine import Examination, Failure, traits_in
from laxcheck.judging.trial import Target
from laxcheck.kinds import Fill, judge_for
from laxcheck.planning.plan import complexity
from laxspec import Primitive
from laxspec.vocabulary.programs import is_program
from laxspec.vocabulary.rules import RETURNS

SECONDS_PER_STEP: Final = 20.0
"""To shrink one failure, or to vary one case."""
# The time for all of them, as a multiple of that. Most take a fraction of their share.
_STEPS_IN_ALL: Final = 9
_MOST_SECONDS_PER_STEP: Final = 100.0
_FURTHER_BASES: Final = 3
_LARGEST_BASE: Final = 2**14
_FAILURES_WANDERED_FROM: Final = 24
_HISTORIES_TRIED: Final = 3
# Two regions are one bug's if the region that holds both still says this share of what each does.
_SAME_BUG: Final = 0.55
# Those of different ops are one bug's if this share of each one's failures meets the other's conditions.
_SAME_BOUNDARY: Final = 0.9
_SAYS_LITTLE: Final = 0.5
_UNREPEATABLE: Final = (
    "It did not fail again when run on its own: it depends on earlier calls, or on chance. "
    "The reproducer may not show it."
)
_NEEDS_HISTORY: Final = (
    "It did not fail again when run on its own: it depends on earlier calls. The reproducer makes {}."
)
_OUT_OF_TIME: Final = "Shrinking ran out of time, so the case and its conditions may hold more than the bug needs."
_UNSTEADY: Final = (
    "In a new process it did not go wrong in the same way: it depends on earlier calls, or on uninitialised memory. "
    "The reproducer may not show it."
)


def seconds_per_step_after(seconds_run: float) -> float:
    """A long run is often of a slow compiler, and its findings are worth half as long again."""
    return min(max(SECONDS_PER_STEP, seconds_run / 2 / _STEPS_IN_ALL), _MOST_SECONDS_PER_STEP)


class Triage:
    def __init__(
        self, target: Target, known: Sequence[Known], case_runs: Sequence[CaseRun], primitives: Mapping[str, Primitive]
    ) -> None:
        self._target, self._known, self._runs, self._primitives = target, known, case_runs, primitives
        # A plain call of the primitive itself is the best witness of a bug that its wrappers and gradients share.
        failing = sorted(
            (each for each in case_runs if each.verdict.failed),
            key=lambda each: (
                is_program(each.case.call.primitive),
                bool(each.case.call.primitive.lowering),
                each.case.kind != "none",
                complexity(each.case),
            ),
        )
        self._witnesses = [Witness(each, failed) for each in failing for failed in each.verdict.failed]
        self._with_history: defaultdict[tuple[Symptom, str], list[Witness]] = defaultdict(list)
        self._self_contained: dict[tuple[Symptom, str], Writeup] = {}
        """For a bug that needs earlier calls, a case that makes those itself."""
        self._seconds = self._deadline = 0.0
        self.causes: list[Cause] = []

    @cached_property
    def _usual(self) -> Usual:
        found: defaultdict[str, list[Facts]] = defaultdict(list)
        groups = {each.group for each in self._witnesses}
        for each in self._runs:
            is_judged = each.is_sample and not each.verdict.reason and each.case.kind != "invalid"
            if is_judged and each.case.call.primitive.group in groups:
                found[each.case.op].append(each.views[0])
        return Usual(self._primitives, found)

    def _step_ends(self) -> float:
        return min(time.monotonic() + self._seconds, self._deadline)

    def investigate(self, progress: Callable[[str], None], seconds_each: float = SECONDS_PER_STEP) -> None:
        """Goes on until every new failure has a cause, or the time is up. It may be interrupted."""
        self._seconds, self._deadline = seconds_each, time.monotonic() + _STEPS_IN_ALL * seconds_each
        for witness in self._witnesses:
            is_new = not (witness.cause or witness.failed.symptom.known_rule)
            if is_new and witness.run.case.kind != "invalid" and time.monotonic() < self._deadline:
                self._investigate(witness, progress)
        for key, witnesses in self._with_history.items():
            self._explain_by_history([each for each in witnesses if not each.cause], self._self_contained.get(key))
        for cause in list(self.causes):
            if cause.region and cause in self.causes:
                self._try_elsewhere(cause)
                self._settle(cause)
        # After the joining, which goes by the failures near each boundary.
        for cause in self.causes:
            if cause.region:
                self._refit(cause, cause.region.conditions)
                before, passed = cause.region.conditions, self._passed(cause.region)
                self._walk(cause, partial(Explorer.sample, passed=passed))
                self._refit(cause, before)
                cause.region.refit()
                cause.region.drop_the_unproven(passed)
        for cause in list(self.causes):
            if wider := next((each for each in self.causes if cause.is_part_of(each)), None):
                wider.take(cause.members)
                wider.breaches += cause.breaches
                self.causes.remove(cause)
        for cause in self.causes:
            if cause.region:
                cause.disown_the_rules_of([each for each in self.causes if each is not cause])
        self._gather_variants()

    def _gather_variants(self) -> None:
        """Each goes to the commonest cause that it is a variant of."""
        mains: list[Cause] = []
        for cause in sorted(self.causes, key=lambda each: (each.needs_history, -len(each.members))):
            if main := next((each for each in mains if cause.is_variant_of(each)), None):
                main.add_variant(cause)
                self.causes.remove(cause)
            else:
                mains.append(cause)

    def _passed(self, region: Region) -> list[Facts]:
        """The run does not record what was in the inputs of a pass, but it has tried all kinds of values."""
        own = (each for each in self._runs if each.case.op in region.ops and each.case.kind == "none")
        passed = (each.case for each in own if not (each.verdict.failed or each.verdict.reason))
        return [with_any_values(case) for case in passed if not case.degenerate]

    def _refit(self, cause: Cause, before: Sequence[Condition]) -> None:
        """A condition that is new has yet to be put to the test."""
        assert cause.region
        cause.region.refit()
        if not set(cause.region.conditions) <= set(before):
            self._walk(cause, Explorer.wander)

    def _examine(self, symptoms: Sequence[Symptom], case: Case, own: Cause | None = None) -> Examination:
        """Goes past the failures of another symptom, and past those that another cause explains."""

        def is_other(failure: Failure) -> bool:
            if symptom_of(case, failure) not in symptoms:
                return True
            (failed,) = failed_fills(case, [failure])
            others = (cause for cause in self.causes if cause is not own)
            return any(cause.explains(failed, Sighting.of(views_of(case), failed.traits)) for cause in others)

        return examine_knowing(self._target, case, self._known, is_other)

    def _fails(self, symptom: Symptom, case: Case) -> Failure | None:
        return next(iter(self._examine([symptom], case).failures), None)

    def _is_steady(self, symptom: Symptom, case: Case, failure: Failure) -> bool:
        """Whether a new worker gets some element wrong in just the same way, as a reproducer would have to."""
        before = failure.violation.evidence if failure.violation else None
        if symptom.outcome in ("crash", "timeout"):
            return True
        self._target.backend.close()
        again = self._fails(symptom, replace(case, fills=(failure.fill,)))
        if before is None or before.wrong.shape != np.shape(before.got):
            return again is not None
        after = again.violation.evidence if again and again.violation else None
        return after is not None and before.shares_a_wrong_element_with(after)

    def _investigate(self, witness: Witness, progress: Callable[[str], None]) -> None:
        symptom, key = witness.failed.symptom, (witness.failed.symptom, witness.group)
        case, fails = (
            replace(variable(witness.run.case), fills=(Fill(*witness.failed.fill),)),
            partial(self._fails, symptom),
        )
        is_sequence = _has_history(case) and key in self._self_contained
        # A new worker takes time, so of a bug that is known to need earlier calls, most failures get none.
        if is_sequence or (key in self._with_history and not fails(case)):
            return self._with_history[key].append(witness)
        self._target.backend.close()
        if (failure := fails(case)) is None:
            return self._with_history[key].append(witness)
        progress(f"shrinking a failure of {case.op}")
        shrinker = Shrinker(case, failure, fails, partial(self._is_steady, symptom), self._step_ends())
        shrinker.shrink()
        case, failure = shrinker.case, shrinker.failure
        if _has_history(case):
            # It may have failed early, on what the shrinker's last try left behind.
            self._target.backend.close()
            failure = fails(case) or failure
        writeup = write_up(self._target, case, failure)
        writeup.finding.shrunk = shrinker.finished
        writeup.finding.notes += [] if shrinker.finished else [_OUT_OF_TIME]
        writeup.finding.notes += [] if shrinker.steady else [_UNSTEADY]
        # Each repeat of a hang would cost a timeout, here and in every later run.
        if shrinker.steady and symptom.outcome != "timeout":
            alone = replace(case, fills=(failure.fill,))
            writeup.finding.is_steady = is_steady(self._target, alone, needs_a_new_worker=_has_history(case))
        if _has_history(case):
            self._self_contained[key] = writeup
            return self._with_history[key].append(witness)
        (failed,) = failed_fills(case, [failure])
        sighting = Sighting.of(views_of(case), failed.traits)
        region = Region(self._usual, sighting)
        own = sighting.views[0]
        # The shrinker could leave no op out. A slow compiler may have no time to show that again.
        for name in filter(own.counts.get, case.call.primitive.measures) if is_program(case.call.primitive) else ():
            region.add_passing(Sighting([own._replace(counts={**own.counts, name: own.counts[name] - 1})]))
        cause = Cause([symptom], writeup, region, first_rules=failed.rules)
        cause.note(failed.rules, sighting)
        group = [op for op in self._primitives.values() if op.group == cause.group]
        progress(f"varying a failure of {case.op}")
        self._explore(cause, case, failure.fill, group)
        self.causes.append(cause)
        cause.take([witness])
        self._settle(cause)

    def _explorer(self, cause: Cause, case: Case, fill: Fill) -> Explorer:
        def ask(other: Case) -> Answer | None:
            result = self._examine(cause.symptoms, other, cause)
            for failed in failed_fills(other, result.failures)[:1]:
                sighting = Sighting.of(views_of(other), failed.traits)
                if cause.is_unlike(failed.rules, sighting):
                    return None
                cause.note(failed.rules, sighting)
                cause.count_zeros(result.failures[0])
                return Answer(True, failed.traits)
            return None if result.reason or result.failure else Answer(False, traits_in(result.exchanges))

        assert cause.region
        return Explorer(cause.region, case, fill, ask, self._step_ends())

    def _explore(self, cause: Cause, case: Case, fill: Fill, siblings: Sequence[Primitive] = ()) -> None:
        if case.picks:
            with contextlib.suppress(OutOfTime):
                explorer = self._explorer(cause, case, fill)
                explorer.explore()
                explorer.try_other_ops(siblings, is_told_by_symptom=bool(cause.symptom.message))

    def _bases(self, cause: Cause) -> list[Witness]:
        """Its failures that can be varied, and that no other cause explains."""
        others = [each for each in self.causes if each is not cause]
        return [
            each
            for each in cause.members
            if each.run.case.picks
            and not (each.run.case.origin or is_program(each.run.case.call.primitive))
            and not _has_history(each.run.case)
            and not any(other.explains(each.failed, each.sighting) for other in others)
        ]

    def _try_elsewhere(self, cause: Cause) -> None:
        """What holds around the smallest case may be an accident of its size, so some others are varied too."""
        bases = [each for each in self._bases(cause) if _cost(each) <= _LARGEST_BASE]
        bases = [each for each in bases if not views_of(each.run.case)[1:]] or bases
        for each in bases[:: -max(len(bases) // _FURTHER_BASES, 1)][:_FURTHER_BASES]:
            self._explore(cause, each.run.case, Fill(*each.failed.fill))
        self._walk(cause, Explorer.wander)

    def _walk(self, cause: Cause, walk: Callable[[Explorer, Sequence[Case]], None]) -> None:
        if cheapest := sorted(self._bases(cause), key=_cost)[:_FAILURES_WANDERED_FROM]:
            with contextlib.suppress(OutOfTime):
                explorer = self._explorer(cause, cheapest[0].run.case, Fill(*cheapest[0].failed.fill))
                walk(explorer, list({each.run.case.id: each.run.case for each in cheapest}.values()))

    def _settle(self, cause: Cause) -> None:
        """Joins the cause with those that are the same bug, and gives it the failures that it explains."""
        while twin := next((each for each in self.causes if each is not cause and self._is_one(each, cause)), None):
            cause, later = sorted((cause, twin), key=self.causes.index)
            cause.absorb(later)
            self.causes.remove(later)
        cause.take(each for each in self._witnesses if not each.cause and self._is_due_to(each, cause))

    @staticmethod
    def _is_due_to(witness: Witness, cause: Cause) -> bool:
        is_alike = witness.failed.symptom in cause.symptoms and witness.run.case.kind != "invalid"
        return is_alike and cause.explains(witness.failed, witness.sighting)

    def _is_one(self, first: Cause, second: Cause) -> bool:
        if not (first.region and second.region and first.group == second.group):
            return False
        if first.symptom.outcome == "error" == second.symptom.outcome:
            headings = {each.writeup.finding.message.partition("\n")[0] for each in (first, second)}
            if len(headings) > 1:
                return False
        elif first.symptom != second.symptom:
            return False
        elif first.region.reached().isdisjoint(second.region.reached()):
            return self._have_one_boundary(first.region, second.region)
        earlier, later = sorted((first, second), key=self.causes.index)
        if first.symptom.outcome != "error" and all(earlier.explains(m.failed, m.sighting) for m in later.members):
            return True
        if first.looks_unlike(second):
            return False
        apart = [each.rarity() for each in (first.region, second.region)]
        together = first.region.joined(second.region).rarity(each.writeup.finding.op for each in (first, second))
        if min(apart) < _SAYS_LITTLE:
            return first.shared() == second.shared() or not first.rules.isdisjoint(second.rules)
        return together >= _SAME_BUG * sum(apart) / 2

    @staticmethod
    def _have_one_boundary(first: Region, second: Region) -> bool:
        """A failure meets any condition that its op knows nothing of, so the two must have some in common."""
        mine, theirs = ({each.name for each in region.conditions} for region in (first, second))
        return not mine.isdisjoint(theirs) and min(first.fits(second), second.fits(first)) >= _SAME_BOUNDARY

    def _explain_by_history(self, witnesses: Sequence[Witness], writeup: Writeup | None) -> None:
        """Nothing can be learnt by varying such a case. Only what its failures share beyond chance is said."""
        if not witnesses:
            return
        writeup = writeup or self._write_up_with_history(witnesses)
        cases = len({each.run for each in witnesses})

        def is_no_accident(wanted: Among, given: Sequence[Condition]) -> bool:
            return self._usual.share_among(wanted, witnesses[0].run.case.op, given) ** cases < BY_CHANCE

        common = in_common(witnesses, is_no_accident)
        self.causes.append(Cause([witnesses[0].failed.symptom], writeup, common=common, needs_history=True))
        self.causes[-1].take(witnesses)

    def _write_up_with_history(self, witnesses: Sequence[Witness]) -> Writeup:
        if (written := _written(witnesses)).is_shared:
            return written
        symptom, order = witnesses[0].failed.symptom, {run: at for at, run in enumerate(self._runs)}
        deadline, run = self._step_ends(), partial(self._examine, [symptom])
        # Each try at a hang costs a timeout.
        likeliest = sorted(witnesses, key=lambda each: (not each.run.verdict.preceding, order[each.run]))
        for each in likeliest[: _HISTORIES_TRIED * (symptom.outcome != "timeout")]:
            before = (other for other in self._runs[: order[each.run]] if not other.verdict.reason)
            earlier = [other.case for other in before if other.case.call.primitive.group == each.group]
            # The run keeps few of the search's cases, and other workers may have run those.
            earlier += [case_from_json(json.loads(text), self._primitives) for text in each.run.verdict.preceding]
            if found := history.repeat(self._target, each.run.case, Fill(*each.failed.fill), earlier, run, deadline):
                case, failure = found
                writeup = write_up(self._target, case, failure, fills=case.fills)
                writeup.finding.notes.append(_NEEDS_HISTORY.format(f"{len(failure.history)} first"))
                return writeup
        if _UNREPEATABLE not in written.finding.notes:
            written.finding.notes.append(_UNREPEATABLE)
        return written

    def group_the_rest(self) -> None:
        """Without running anything: known failures by their rule, and the others by op and symptom."""
        groups: defaultdict[tuple[Symptom, str], list[Witness]] = defaultdict(list)
        for each in self._witnesses:
            symptom = each.failed.symptom
            if not each.cause:
                # A backend that raises one error for everything has one bug, not one for each op.
                by_op = not symptom.known_rule and symptom.outcome == "wrong"
                groups[symptom, each.run.views[-1].op if by_op else ""].append(each)
        for (symptom, _), members in groups.items():
            common = in_common(members, partial(_is_unusual, members[0].run.case.call.primitive))
            self.causes.append(Cause([symptom], _written(members), common=common))
            self.causes[-1].take(members)
        # A case that shows two bugs is counted under the rarer.
        for cause in sorted(self.causes, key=lambda cause: -len(cause.members)):
            for each in cause.members:
                each.run.cause = cause


def _cost(witness: Witness) -> int:
    return judge_for(witness.run.case.call).cost()


def _has_history(case: Case) -> bool:
    return case.kind == "sequence" or bool(case.memory and case.memory.reused)


def _is_unusual(primitive: Primitive, wanted: Among, _: Sequence[Condition]) -> bool:
    return wanted.values != vocabulary(primitive).get(wanted.name, ())[:1]


def _written(witnesses: Sequence[Witness]) -> Writeup:
    """One that the run wrote, with a reproducer if possible. It writes up only the first few of each symptom."""
    verdicts = (each.run.verdict for each in witnesses if each.run.verdict.symptom == each.failed.symptom)
    if written := [each.writeup for each in verdicts if each.writeup]:
        return min(written, key=lambda each: not each.files)
    case, failed = witnesses[0].run.case, witnesses[0].failed
    return bare_writeup(case, Fill(*failed.fill), failed.symptom.outcome, min(failed.rules, default=RETURNS.name))
