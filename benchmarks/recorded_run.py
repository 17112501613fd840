"""One run of the sound backend, from which that of any faulty one follows by examining a few of its cases again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from msgspec.structs import replace as replace_fields

from benchmarks.campaign import TriggerWatcher, batches_of
from benchmarks.deviation import target_for, target_with
from benchmarks.fault import Fault
from laxcheck.cases import Case
from laxcheck.findings.examples import try_example
from laxcheck.findings.known import Known
from laxcheck.findings.triage import Triage
from laxcheck.findings.verdict import Verdict
from laxcheck.judging.examine import Failure, examine
from laxcheck.options import Options
from laxcheck.running.ledger import Ledger
from laxcheck.running.record import Recorder
from laxcheck.running.runner import Ran
from laxcheck.running.setup import Examiner
from laxcheck.specs import select
from laxreport import model
from laxspec.catalogue import PRIMITIVES


class RecordedRun(Examiner):
    def __init__(self, faults: Sequence[Fault], options: Options) -> None:
        self._watcher, self._options = TriggerWatcher(), options
        self._watcher.watched = list(faults)
        self._triggering: defaultdict[Fault, dict[str, Case]] = defaultdict(dict)
        super().__init__(target_for(self._watcher, "strict"), [])
        self._tasks, batches = batches_of(self._target, self, options)
        self._batches = list(batches)

    def __call__(self, case: Case) -> Verdict:
        self._watcher.departed = set()
        verdict = super().__call__(case)
        for fault in self._watcher.departed if not verdict.reason else ():
            self._triggering[fault][case.id] = case
        return verdict

    def triggering(self, fault: Fault) -> set[str]:
        return set(self._triggering[fault])

    def failures(self, fault: Fault) -> Iterator[tuple[Case, Failure]]:
        """Without their arrays."""
        target = target_with([fault])
        for case in self._triggering[fault].values():
            for failure in examine(target, case, thorough=True).failures:
                light = replace(
                    failure, exchanges=(), violation=failure.violation and replace(failure.violation, evidence=None)
                )
                light.traits = failure.traits
                yield case, light

    def is_green(self, fault: Fault, known: Sequence[Known]) -> bool:
        target = target_with([fault])
        in_force = [rule for rule in known if try_example(target, rule, PRIMITIVES) != "passes"]
        for verdict in map(Examiner(target, in_force), self._triggering[fault].values()):
            if verdict.given_up:
                raise RuntimeError(verdict.given_up)
            if verdict.symptom and not verdict.symptom.known_rule:
                return False
        return True

    def result(self, faults: Sequence[Fault], folder: Path) -> model.Result:
        """What `laxcheck run -n 1` gives on the backend with these faults. It writes the reproducers too."""
        target, ledger = target_with(faults), Ledger(PRIMITIVES, self._tasks)
        examine, cases = Examiner(target, []), {id: case for f in faults for id, case in self._triggering[f].items()}

        def again(ran: Ran) -> Ran:
            if case := cases.get(ran.verdict.id):
                return Ran.of(case, examine(case), ran.position, ran.is_sample)
            return replace_fields(ran)

        for batch in self._batches:
            ledger.add(replace_fields(batch, ran=list(map(again, batch.ran))))
        triage = Triage(target, [], ledger.case_runs(unlisted=True), PRIMITIVES)
        triage.investigate(lambda _: None)
        triage.group_the_rest()
        options, selected = self._options, select(PRIMITIVES, self._options.only)
        profile = model.Profile(name=target.profile.name)
        run = model.Run(
            laxcheck="",
            command="",
            seed=options.seed,
            effort=options.effort,
            profile=profile,
            plan_digest="",
            planned=ledger.planned,
            started="",
        )
        searched = [op.name for op in selected]
        return Recorder(folder, target, selected, []).result(run, model.Search(), searched, ledger, triage.causes)
