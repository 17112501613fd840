"""`laxcheck run`."""

import datetime
import platform
import tempfile
import time
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Final

from rich.console import Console

from laxcheck import __version__
from laxcheck.errors import UsageError
from laxcheck.findings.causes import CaseRun
from laxcheck.findings.triage import Triage
from laxcheck.findings.verdict import Verdict
from laxcheck.options import Options
from laxcheck.running.executor import execute
from laxcheck.running.progress import Progress
from laxcheck.running.record import Recorder
from laxcheck.running.session import Session
from laxcheck.running.setup import GAVE_UP
from laxreport import model
from laxreport.files import write_reports, write_result
from laxreport.tally import STOPPED_AT_FIRST_FAILURE, TIME_BUDGET_SPENT, exit_code
from laxreport.terminal import print_summary

_SECONDS_BETWEEN_SAVES: Final = 3.0
_UNFINISHED: Final = "it is still running, or was killed"


class _Run:
    def __init__(self, session: Session, command: str, progress: Progress) -> None:
        self._session, self._command, self._progress = session, command, progress
        self._options, self.folder = session.options, Path(session.options.out)
        self._started, self._clock = datetime.datetime.now(datetime.UTC), time.monotonic()
        self._seen: dict[str, CaseRun] = {}
        self._cut_short: dict[str, None] = {}
        self._failing = self._done = 0
        self._next_save = 0.0
        self._digest = session.plan.digest
        self._cases = {case.id: case for case in session.cases}
        self._recorder = Recorder(self.folder, session.target, session.selected, session.layers, session.plan.coverage)

    def carry_out(self) -> model.Result:
        session, options, hello = self._session, self._options, self._session.backend.hello
        self._progress.say(
            f"{len(self._cases)} cases on {' '.join(''.join(filter(str.isprintable, hello.name)).split())}"
        )
        triage = None
        try:
            self._save_progress()
            workers = session.workers
            if workers > 1 or options.tx:
                session.backend.close()
            trouble = (
                execute(session.cases, self._receive, options, session.known, workers, session.examine)
                if self._cases
                else ""
            )
            if trouble:
                self._cut_short[trouble] = None
            self._save_progress()
            triage = Triage(session.target, session.known, self._case_runs())
            if not options.no_shrink and not any(reason.startswith(f"{GAVE_UP}:") for reason in self._cut_short):
                triage.investigate(self._progress.say)
        except KeyboardInterrupt:
            self._cut_short = {"interrupted": None, **self._cut_short}
        return self._save(triage, "; ".join(list(self._cut_short)[:4]))

    def _receive(self, verdict: Verdict) -> bool:
        """Returns whether to go on."""
        self._done += 1
        if verdict.given_up:
            self._cut_short[verdict.given_up] = None
        else:
            self._seen[verdict.id] = CaseRun(self._cases[verdict.id], verdict)
            self._failing += bool(verdict.symptom and not verdict.symptom.known_rule)
        self._progress.count(self._done, len(self._cases), self._failing)
        if time.monotonic() > self._next_save:
            self._save_progress()
        left, budget = self._done < len(self._cases), self._options.time_budget
        if left and self._options.exitfirst and self._failing:
            self._cut_short = {STOPPED_AT_FIRST_FAILURE: None}
        elif left and budget and time.monotonic() - self._clock > budget:
            self._cut_short[TIME_BUDGET_SPENT] = None
        else:
            return not verdict.given_up.startswith(f"{GAVE_UP}:")
        return False

    def _case_runs(self) -> list[CaseRun]:
        """In the plan's order, and with no cause yet."""
        return [self._seen[id] for id in self._cases if id in self._seen]

    def _save_progress(self) -> None:
        began = time.monotonic()
        self._save(None, _UNFINISHED)
        for case_run in self._seen.values():
            case_run.cause = None
        # Saving takes longer as the result grows, and must stay a small share of the run.
        self._next_save = time.monotonic() + max(_SECONDS_BETWEEN_SAVES, 50 * (time.monotonic() - began))

    def _save(self, triage: Triage | None, cut_short: str) -> model.Result:
        session, options, case_runs = self._session, self._options, self._case_runs()
        triage = triage or Triage(session.target, session.known, case_runs)
        triage.group_the_rest()
        shard, shard_count = options.shard_numbers()
        profile = session.target.profile
        record = model.Run(
            laxcheck=__version__,
            command=self._command,
            seed=options.seed,
            effort=options.effort,
            only=options.only,
            profile=model.Profile(name=profile.name, summary=profile.summary),
            plan_digest=self._digest,
            planned=len(self._cases),
            shards=[shard],
            shard_count=shard_count,
            started=self._started.isoformat(timespec="seconds"),
            seconds=round(time.monotonic() - self._clock, 1),
            cut_short=cut_short,
            strict=options.strict,
            versions=_own_versions(),
        )
        result = self._recorder.result(record, case_runs, triage.causes)
        write_result(result, self.folder)
        return result


@cache
def _own_versions() -> dict[str, str]:
    packages = ("hypothesis", "numpy", "ml_dtypes", "scipy")
    return {"python": platform.python_version(), **{name: version(name) for name in packages}}


def _prepare_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder):
            pass
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}") from None


def run(options: Options, command: str, console: Console) -> int:
    """Returns the exit code. `command` is the command line, for the record."""
    with Session(options, may_fork=True) as session, Progress(console) as progress:
        _prepare_folder(Path(options.out))
        current = _Run(session, command, progress)
        result = current.carry_out()
    write_reports(result, current.folder)
    print_summary(result, console, current.folder)
    return exit_code(result)
