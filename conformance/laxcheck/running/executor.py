"""Runs the cases of a plan through pytest, and through xdist where there are several workers.

This module is also the plugin that each xdist worker loads.
"""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final

import msgspec
import pytest

from laxcheck.cases import Case, case_from_json
from laxcheck.client import backend as backends
from laxcheck.client.launch import worker_command
from laxcheck.errors import StartError, UsageError
from laxcheck.findings.known import Known
from laxcheck.findings.verdict import Verdict
from laxcheck.options import Options
from laxcheck.processes import die_with_parent, keep_freed_memory
from laxcheck.running.setup import GAVE_UP, Examiner, make_target
from laxcheck.specs import load_primitives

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
    cases: list[tuple[msgspec.Raw, bool]]
    """Each with whether it belongs to the supplement."""
    blas_settings: dict[str, str]


class _CaseItem(pytest.Item):
    def runtest(self) -> None:
        raise NotImplementedError("_Collection runs it, and sends one report in place of three")


class _Collection:
    """Makes an item of each case, and reports its verdict as JSON, which is all that xdist can carry."""

    def __init__(self, count: int, run: Callable[[int], Verdict]) -> None:
        self._count, self._run = count, run

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> pytest.CollectReport:
        items = [_CaseItem.from_parent(collector, name=str(index), nodeid=str(index)) for index in range(self._count)]
        return pytest.CollectReport("", "passed", None, list(items))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> bool:
        verdict = msgspec.json.encode(self._run(int(item.name))).decode()
        report = pytest.TestReport(
            item.nodeid, ("", 0, ""), {}, "passed", None, "call", user_properties=[("verdict", verdict)]
        )
        item.ihook.pytest_runtest_logreport(report=report)
        return True


class _Controller:
    def __init__(self, assignment: Assignment | None, receive: Callable[[Verdict], bool]) -> None:
        self._assignment = msgspec.json.encode(assignment).decode()
        self._receive = receive
        self.stopped = False
        self.trouble = ""

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["laxcheck"] = self._assignment

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not report.user_properties:
            self.trouble = f"a process of laxcheck died: {report.longreprtext}"
        elif not self._receive(msgspec.json.decode(str(report.user_properties[0][1]), type=Verdict)):
            self.stopped = True
            pytest.exit("enough")

    def pytest_internalerror(self, excrepr: object) -> bool:
        print(excrepr, file=sys.stderr)
        self.trouble = self.trouble or f"pytest or a worker of xdist failed: {str(excrepr).splitlines()[-1]}"
        return True


def pytest_configure(config: pytest.Config) -> None:
    """Sets up an xdist worker."""
    if not hasattr(config, "workerinput"):
        return
    keep_freed_memory()
    assignment = msgspec.json.decode(config.workerinput["laxcheck"], type=Assignment)
    options = assignment.options
    if not options.tx:
        die_with_parent()
        for name in _BLAS_VARIABLES:
            backends.USER_ENVIRONMENT.pop(name, None)
        backends.USER_ENVIRONMENT.update(assignment.blas_settings)
    primitives = load_primitives(options.spec)
    backend = backends.ChildBackend(primitives.values(), worker_command(options), options.timeout)
    config.add_cleanup(backend.close)
    backend.start()
    examiners: list[Examiner] = []

    def run(index: int) -> Verdict:
        data, supplement = assignment.cases[index]
        case = case_from_json(msgspec.json.decode(data), primitives, supplement)
        try:
            if not examiners:
                examiners.append(Examiner(make_target(backend, options, primitives), assignment.known))
            backend.renew_if_worn()
            return examiners[0](case)
        except (StartError, UsageError) as error:
            return Verdict(case.id, given_up=f"{GAVE_UP}: {error}")

    config.pluginmanager.register(_Collection(len(assignment.cases), run))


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


def execute(
    cases: Sequence[Case],
    receive: Callable[[Verdict], bool],
    options: Options,
    known: Sequence[Known],
    workers: int,
    run_here: Callable[[Case], Verdict],
) -> str:
    """Calls `receive` with each verdict until it returns False. Returns what went wrong, if anything did.

    Raises KeyboardInterrupt on Ctrl-C.
    """
    arguments = [*_ISOLATION, "-pno:terminal"]
    plugins: list[object] = []
    keep_freed_memory()
    assignment = None
    if workers > 1 or options.tx:
        encoded = [(msgspec.Raw(msgspec.json.encode(case.to_json())), case.supplement) for case in cases]
        settings = {
            name: backends.USER_ENVIRONMENT[name] for name in _BLAS_VARIABLES if name in backends.USER_ENVIRONMENT
        }
        assignment = Assignment(options, list(known), encoded, settings)
        gateways = [f"--tx={spec}" for spec in options.tx or [f"{workers}*popen"]]
        arguments += [
            "-pxdist.plugin",
            f"-p{__name__}",
            "--dist=load",
            "--maxschedchunk=4",
            "--max-worker-restart=0",
            *gateways,
        ]
    else:
        plugins.append(_Collection(len(cases), lambda index: run_here(cases[index])))
    controller = _Controller(assignment, receive)
    with _environment_of_our_own():
        status = pytest.main(arguments, [*plugins, controller])
    if status == pytest.ExitCode.INTERRUPTED and not (controller.stopped or controller.trouble):
        raise KeyboardInterrupt
    if controller.stopped or status == pytest.ExitCode.OK:
        return controller.trouble
    return controller.trouble or f"pytest ended with status {int(status)}"
