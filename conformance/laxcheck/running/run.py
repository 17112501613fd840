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
from laxcheck.cases import digest
from laxcheck.client.process import Process
from laxcheck.errors import StartError, UsageError
from laxcheck.findings.triage import Triage, seconds_per_step_after
from laxcheck.options import Options
from laxcheck.planning.plan import plan_digest
from laxcheck.running.executor import execute
from laxcheck.running.ledger import Ledger
from laxcheck.running.progress import Progress
from laxcheck.running.record import Recorder
from laxcheck.running.runner import Batch, in_shard
from laxcheck.running.schedule import Conductor, Task, listed, pieces, quick_share_first, stretches
from laxcheck.running.session import Session
from laxcheck.running.setup import GAVE_UP, own_failure
from laxreport import model
from laxreport.files import write_reports, write_result
from laxreport.tally import STOPPED_AT_FIRST_FAILURE, TIME_BUDGET_SPENT, TIME_BUDGET_TOO_SMALL, exit_code
from laxreport.terminal import print_summary

_SECONDS_BETWEEN_SAVES: Final = 3.0
_UNFINISHED: Final = "it is still running, or was killed"


class _Run:
    def __init__(self, session: Session, command: str, progress: Progress) -> None:
        self._session, self._command, self._progress = session, command, progress
        self._options, self.folder = session.options, Path(session.options.out)
        self._started, self._clock = datetime.datetime.now(datetime.UTC), time.monotonic()
        self._cut_short: dict[str, None] = {}
        self._next_save = 0.0
        self._digest = plan_digest(session.selected, self._options.effort, self._options.seed)
        cases = session.listed_cases
        self._digest = digest([self._digest, *(each.id for each in cases)], 12) if cases else self._digest
        # A kernel runs a part faster than another worker draws it.
        sharing = session.workers if session.backend.hello.is_compiler else 1
        plan = pieces(session.selected, self._options.effort, sharing)
        plan = quick_share_first(plan) if self._options.time_budget else plan
        tasks: list[Task] = [
            *listed(cases, in_shard(self._options, "", "", len(cases))),
            *plan,
            *stretches(session.search_length),
        ]
        self._ledger = Ledger(session.primitives, tasks)
        self._conductor = Conductor(tasks, session.workers, session.search_seconds, self._ledger.hazards)
        self._recorder = Recorder(
            self.folder,
            session.target,
            session.concerned,
            session.layers,
            [each.record for each in session.workloads],
            session.examples,
        )

    def carry_out(self) -> model.Result:
        session, options, hello = self._session, self._options, self._session.backend.hello
        name = " ".join("".join(filter(str.isprintable, hello.name)).split())
        parts = [f"{len(each.cases):,} cases of {each.record.name}" for each in session.workloads]
        parts += [f"The common plan and a search of {session.search_length:,} cases"] if session.selected else []
        self._progress.say(f"{'; '.join(parts)} on {name}")
        triage = None
        try:
            self._save_progress()
            trouble = execute(session, self._conductor, self._receive)
            self._cut_short |= self._ledger.given_up | ({trouble: None} if trouble else {})
            self._save_progress()
            triage = Triage(session.target, session.known, self._ledger.case_runs(unlisted=True), session.primitives)
            if not options.no_shrink and not any(reason.startswith(f"{GAVE_UP}:") for reason in self._cut_short):
                self._investigate(triage)
        except KeyboardInterrupt:
            self._cut_short = {"interrupted": None, **self._cut_short, **self._ledger.given_up}
        return self._save(triage, "; ".join(list(self._cut_short)[:4]))

    def _investigate(self, triage: Triage) -> None:
        """The failures are worth reporting even if this goes wrong."""
        seconds_run = 0 if self._options.time_budget else time.monotonic() - self._clock
        try:
            triage.investigate(self._progress.say, seconds_per_step_after(seconds_run))
        except StartError as error:
            self._cut_short[f"{GAVE_UP}: {error}"] = None
        except Exception as error:
            self._cut_short[own_failure("while shrinking", error)] = None

    def _receive(self, batch: Batch) -> bool:
        """Returns whether to go on."""
        ledger, conductor, budget = self._ledger, self._conductor, self._options.time_budget
        ledger.add(batch)
        if batch.last:
            conductor.finished_one()
        total = ledger.planned + conductor.length // self._options.shard_numbers()[1]
        self._progress.count(
            ledger.done, ledger.done if conductor.is_over else max(total, ledger.done + 1), ledger.failing
        )
        if time.monotonic() > self._next_save:
            self._save_progress()
        if not conductor.is_over and self._options.exitfirst and ledger.failing:
            self._cut_short = {STOPPED_AT_FIRST_FAILURE: None}
        elif not conductor.is_over and budget and time.monotonic() - self._clock > budget:
            is_enough = ledger.has_done_a_quick_run(self._session.quick_search_length)
            self._cut_short[TIME_BUDGET_SPENT if is_enough else TIME_BUDGET_TOO_SMALL] = None
        else:
            return not any(reason.startswith(f"{GAVE_UP}:") for reason in batch.given_up)
        return False

    def _save_progress(self) -> None:
        began = time.monotonic()
        self._save(None, _UNFINISHED)
        for case_run in self._ledger.case_runs():
            case_run.cause = None
        # Saving takes longer as the result grows, and must stay a small share of the run.
        self._next_save = time.monotonic() + max(_SECONDS_BETWEEN_SAVES, 50 * (time.monotonic() - began))

    def _save(self, triage: Triage | None, cut_short: str) -> model.Result:
        session, options, ledger, conductor = self._session, self._options, self._ledger, self._conductor
        triage = triage or Triage(session.target, session.known, ledger.case_runs(), session.primitives)
        triage.group_the_rest()
        shard, shard_count = options.shard_numbers()
        profile = session.target.profile
        searched = session.search_lengths if session.search_length else {}
        record = model.Run(
            laxcheck=__version__,
            command=self._command,
            seed=options.seed,
            effort=options.effort,
            only=options.only,
            profile=model.Profile(name=profile.name, summary=profile.summary),
            plan_digest=self._digest,
            planned=ledger.planned,
            shards=[shard],
            shard_count=shard_count,
            started=self._started.isoformat(timespec="seconds"),
            seconds=round(time.monotonic() - self._clock, 1),
            cut_short=cut_short,
            not_reached=ledger.not_reached(searched) if cut_short else {},
            strict=options.strict,
            versions=_own_versions(),
        )
        search = model.Search(
            length=conductor.length,
            stopped_after=conductor.seconds if conductor.guidance.final else None,
            in_adapter=options.has_own_adapter,
        )
        result = self._recorder.result(record, search, searched, ledger, triage.causes)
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


def run(options: Options, command: str, console: Console, started: Process | None = None) -> int:
    """Returns the exit code. `command` is the command line, for the record."""
    with Session(options, started) as session, Progress(console) as progress:
        _prepare_folder(Path(options.out))
        current = _Run(session, command, progress)
        result = current.carry_out()
    write_reports(result, current.folder)
    print_summary(result, console, current.folder, options.every_op)
    return exit_code(result)
