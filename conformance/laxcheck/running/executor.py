"""Runs the tasks of a run through pytest, and through xdist where there are several workers.

This module is also the plugin that each xdist worker loads.
"""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Final

import msgspec
import pytest

from laxcheck.client.child import USER_ENVIRONMENT, ChildBackend
from laxcheck.client.launch import worker_command
from laxcheck.client.limits import Limits
from laxcheck.errors import StartError, UsageError
from laxcheck.findings.known import Known
from laxcheck.options import Options
from laxcheck.processes import die_with_parent, keep_freed_memory
from laxcheck.running.runner import Batch, Runner
from laxcheck.running.schedule import Conductor, Guidance, Task
from laxcheck.running.session import Session
from laxcheck.running.setup import GAVE_UP, Examiner, make_target
from laxcheck.specs import load_primitives, with_programs

# None of the user's own pytest set-up may leak in.
_ISOLATION: Final = (
    *(f"--config-file={os.devnull}", "--rootdir=/", "--noconftest", "--disable-plugin-autoload"),
    *("--assert=plain", "--capture=no"),
    *(f"-pno:{name}" for name in ("cacheprovider", "logging", "faulthandler", "warnings", "junitxml", "tmpdir")),
)
_PYTEST_VARIABLES: Final = ("PYTEST_ADDOPTS", "PYTEST_PLUGINS")
_BLAS_VARIABLES: Final[tuple[str, ...]] = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class Assignment(msgspec.Struct):
    """All that an xdist worker needs, on this machine or another."""

    options: Options
    known: list[Known]
    tasks: list[Task]
    first_task: int
    search_lengths: dict[str, float]
    blas_settings: dict[str, str]
    sharing: int
    """How many workers one machine has."""


class _TaskItem(pytest.Item):
    def runtest(self) -> None:
        raise NotImplementedError("_Collection runs it, and sends a report for each batch of verdicts")


class _Collection:
    """Makes an item of each task, and reports its verdicts as JSON, which is all that xdist can carry."""

    def __init__(self, numbers: range, run: Callable[[int], Iterator[Batch]]) -> None:
        self._numbers, self._run = numbers, run

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> pytest.CollectReport:
        items = [_TaskItem.from_parent(collector, name=str(index), nodeid=str(index)) for index in self._numbers]
        return pytest.CollectReport("", "passed", None, list(items))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> bool:
        for batch in self._run(int(item.name)):
            properties: list[tuple[str, object]] = [("batch", msgspec.json.encode(batch).decode())]
            report = pytest.TestReport(item.nodeid, ("", 0, ""), {}, "passed", None, "call", user_properties=properties)
            item.ihook.pytest_runtest_logreport(report=report)
        return True


class _Controller:
    def __init__(self, assignment: Assignment | None, conductor: Conductor, receive: Callable[[Batch], bool]) -> None:
        self._assignment, self._conductor, self._receive = msgspec.json.encode(assignment).decode(), conductor, receive
        self._channels: list[Any] = []
        self._told = b""
        self.stopped = False
        self.trouble = ""

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        self._channels.append(node.gateway.newchannel())
        node.workerinput.update(laxcheck=self._assignment, laxcheck_guidance=self._channels[-1])

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodeready(self, node: Any) -> None:
        node.workerinput["laxcheck_guidance"].send(msgspec.json.encode(self._conductor.guidance))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not report.user_properties:
            self.trouble = f"a process of laxcheck died: {report.longreprtext}"
        if self.trouble or not self._receive(msgspec.json.decode(str(report.user_properties[0][1]), type=Batch)):
            self.stopped = True
            pytest.exit("enough")
        if (guidance := msgspec.json.encode(self._conductor.guidance)) != self._told:
            self._told = guidance
            for channel in self._channels:
                with contextlib.suppress(OSError):  # That worker has no tasks left, and has gone.
                    channel.send(guidance)

    def pytest_internalerror(self, excrepr: object) -> bool:
        print(excrepr, file=sys.stderr)
        self.trouble = self.trouble or f"pytest or a worker of xdist failed: {str(excrepr).splitlines()[-1]}"
        return True


class _Worker:
    def __init__(self, assignment: Assignment, channel: Any) -> None:
        self._assignment, self._channel, self._guidance = assignment, channel, Guidance()
        options = assignment.options
        self._primitives = with_programs(load_primitives(options.spec))
        self.backend = ChildBackend(
            self._primitives.values(), worker_command(options), Limits(options), sharing=assignment.sharing
        )
        self.backend.start()

    @cached_property
    def _runner(self) -> Runner:
        assignment = self._assignment
        target = make_target(self.backend, assignment.options, self._primitives)
        examine = Examiner(target, assignment.known)
        return Runner(target, examine, self._primitives, assignment.options, assignment.search_lengths)

    def run(self, number: int) -> Iterator[Batch]:
        try:
            while number >= self._guidance.open and not self._guidance.final:
                self._guidance = msgspec.json.decode(self._channel.receive(), type=Guidance)
            if number < self._guidance.open:
                yield from self._runner.run(number, self._assignment.tasks[number], self._guidance)
        except (StartError, UsageError) as error:
            yield Batch(number, given_up=[f"{GAVE_UP}: {error}"], last=True)
        except EOFError:
            pytest.exit("the run was stopped")


def pytest_configure(config: pytest.Config) -> None:
    """Sets up an xdist worker."""
    if not hasattr(config, "workerinput"):
        return
    keep_freed_memory()
    assignment = msgspec.json.decode(config.workerinput["laxcheck"], type=Assignment)
    if not assignment.options.tx:
        die_with_parent()
        for name in _BLAS_VARIABLES:
            USER_ENVIRONMENT.pop(name, None)
        USER_ENVIRONMENT.update(assignment.blas_settings)
    worker = _Worker(assignment, config.workerinput["laxcheck_guidance"])
    config.add_cleanup(worker.backend.close)
    config.pluginmanager.register(_Collection(range(assignment.first_task, len(assignment.tasks)), worker.run))


@contextlib.contextmanager
def _environment_of_our_own() -> Iterator[None]:
    saved = dict(os.environ)
    for name in _PYTEST_VARIABLES:
        os.environ.pop(name, None)
    # The reference's matrices are small, and idle BLAS threads would spin on the backend's cores.
    os.environ.update(dict.fromkeys(_BLAS_VARIABLES, "1"))
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(saved)


def execute(session: Session, conductor: Conductor, receive: Callable[[Batch], bool]) -> str:
    """Calls `receive` with each batch until it returns False. Returns what went wrong, if anything did.

    Raises KeyboardInterrupt on Ctrl-C.
    """
    options, tasks, arguments = session.options, list(conductor.tasks), [*_ISOLATION, "-pno:terminal"]
    plugins: list[object] = []
    keep_freed_memory()
    assignment = None
    if session.workers > 1 or options.tx:
        # Workers take seconds to start, and a kernel answers its first cases in a fraction of one.
        first_task = int(len(tasks) > 1 and not (options.tx or session.backend.hello.is_compiler))
        if first_task and not all(map(receive, session.runner({}).run(0, tasks[0], conductor.guidance))):
            return ""
        session.backend.close()
        settings = {name: USER_ENVIRONMENT[name] for name in _BLAS_VARIABLES if name in USER_ENVIRONMENT}
        sharing = max(session.workers_by_host)
        assignment = Assignment(options, session.known, tasks, first_task, session.search_lengths, settings, sharing)
        gateways = [f"--tx={spec}" for spec in options.tx or [f"{session.workers}*popen"]]
        arguments += [
            "-pxdist.plugin",
            f"-p{__name__}",
            "--dist=load",
            "--maxschedchunk=1",
            "--max-worker-restart=0",
            *gateways,
        ]
    else:
        runner = session.runner(session.search_lengths)

        def run_here(number: int) -> Iterator[Batch]:
            if number < conductor.guidance.open:
                yield from runner.run(number, tasks[number], conductor.guidance)

        plugins.append(_Collection(range(len(tasks)), run_here))
    controller = _Controller(assignment, conductor, receive)
    with _environment_of_our_own():
        status = pytest.main(arguments, [*plugins, controller])
    if status == pytest.ExitCode.INTERRUPTED and not (controller.stopped or controller.trouble):
        raise KeyboardInterrupt
    if controller.stopped or status == pytest.ExitCode.OK:
        return controller.trouble
    return controller.trouble or f"pytest ended with status {int(status)}"
