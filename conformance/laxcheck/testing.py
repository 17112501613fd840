"""Runs laxcheck's cases as tests of your own pytest suite. Nothing is loaded in a run that does not import this.

from laxcheck.testing import conformance_test

test_my_backend = conformance_test(backend="my_adapter.py", only="conv,topk", effort="quick")
"""

import atexit
from collections.abc import Callable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, Final

import pytest

from laxcheck.cases import Case
from laxcheck.errors import StartError, UsageError, unknown
from laxcheck.findings.known import examine_knowing
from laxcheck.findings.triage import Triage
from laxcheck.findings.views import vocabulary
from laxcheck.findings.writeup import Writeup, write_up
from laxcheck.options import Options, load_options
from laxcheck.planning.plan import draw_part, parts_of
from laxcheck.running.ledger import Ledger
from laxcheck.running.runner import in_shard
from laxcheck.running.schedule import Conductor, stretches, time_limit
from laxcheck.running.session import Session
from laxcheck.search.lengths import shares_of_length
from laxspec.vocabulary.features import labels

__all__ = ["conformance_test"]

_FINDINGS_SHOWN: Final = 5


def _test_id(case: Case | str) -> str:
    """Such as `top_k-gradient-dtype:bfloat16-transform:vjp-3f9c1a2b7d`. `-k` cannot match an equals sign."""
    if isinstance(case, str):
        return f"{case}-search"
    own, plain = case.call.primitive.features, vocabulary(case.call.primitive)
    notable = {
        name: value
        for name, value in case.features.items()
        if (name not in own or own[name].paired) and (value != plain[name][0] or name == "dtype")
    }
    return "-".join([case.op, case.checks[-1], *labels(notable), case.id]).replace("=", ":")


def _common_plan(session: Session) -> list[Case]:
    options, listed = session.options, session.listed_cases
    cases = [listed[at] for at in in_shard(options, "", "", len(listed))]
    for primitive in session.selected:
        for part in parts_of(primitive, options.effort):
            drawn = draw_part(primitive, part, options.effort, options.seed).cases
            cases += [drawn[at] for at in in_shard(options, primitive.name, part, len(drawn))]
    return cases


def _described(session: Session, writeup: Writeup, path: Path) -> str:
    """Also writes the reproducer, to `path` with a suffix."""
    for suffix, text in writeup.files.items():
        path.with_suffix(suffix).write_text(text, encoding="utf-8")
    finding = writeup.finding
    rule = session.primitives[finding.op].rules.get(finding.rule.partition("/")[2])
    lines = [f"{finding.outcome}: {finding.message}", *finding.call, *finding.comparison, *finding.notes]
    lines += [f"rule {finding.rule}: {rule.text}"] if rule else []
    return "\n".join([*lines, *([f"python {path}.py"] if writeup.files else [])])


def _check_case(session: Session, case: Case, folder: Callable[[], Path]) -> None:
    session.backend.renew_if_worn()
    result = examine_knowing(session.target, case, session.known)
    if result.reason:
        pytest.skip(f"unsupported: {result.reason}")
    if not result.failure:
        return
    if result.failure.known_rule:
        pytest.xfail(f"known failure {result.failure.known_rule}")
    writeup = write_up(session.target, case, result.failure)
    pytest.fail(_described(session, writeup, folder() / case.id), pytrace=False)


def _check_search(session: Session, op: str, length: int, folder: Callable[[], Path]) -> None:
    tasks, runner = stretches(length), session.runner({op: 1.0})
    ledger = Ledger(session.primitives, tasks)
    conductor = Conductor(tasks, 1, session.search_seconds and time_limit(length), ledger.hazards)
    for number, task in enumerate(tasks):
        if number < conductor.guidance.open:
            for batch in runner.run(number, task, conductor.guidance):
                ledger.add(batch)
            conductor.finished_one()
    if conductor.guidance.final:
        print(f"The search of {op} reached its time limit after {conductor.length} of {length} cases.")
    triage = Triage(session.target, session.known, ledger.case_runs(unlisted=True), session.primitives)
    if not (session.options.no_shrink or ledger.given_up):
        triage.investigate(lambda _: None)
    triage.group_the_rest()
    new = (cause for cause in triage.causes if not cause.symptom.known_rule)
    texts = [_described(session, cause.writeup, folder() / cause.id) for cause in islice(new, _FINDINGS_SHOWN)]
    if texts or ledger.given_up:
        heading = f"{ledger.failing} of {ledger.done} cases failed."
        pytest.fail("\n\n".join([heading, *ledger.given_up, *texts]), pytrace=False)
    if not ledger.case_runs():
        pytest.skip("unsupported: the search found no call that the backend takes")
    if triage.causes:
        pytest.xfail(f"known failures {', '.join(cause.symptom.known_rule for cause in triage.causes)}")


def conformance_test(**options: Any) -> Callable[..., None]:
    """A test function with a test for each case of the common plan, and one for each op's search.

    `options` are those of `laxcheck run`, with underscores. An unsupported case is skipped, and a known failure is
    an expected one.
    """
    try:
        for name in options.keys() - set(Options.__struct_fields__):
            raise UsageError(unknown("option", name, Options.__struct_fields__))
        session = Session(load_options({k: str(v) if isinstance(v, Path) else v for k, v in options.items()}))
        atexit.register(session.backend.close)
        with session:  # The backend need not wait in memory while other tests run.
            lengths: Mapping[str, int] = shares_of_length(session.search_lengths, session.search_length)
    except (UsageError, StartError) as error:
        raise pytest.Collector.CollectError(f"laxcheck: {error}") from None

    @pytest.mark.parametrize("case", [*_common_plan(session), *lengths], ids=_test_id)
    def test(case: Case | str, tmp_path_factory: pytest.TempPathFactory) -> None:
        def folder() -> Path:
            return tmp_path_factory.mktemp("laxcheck")

        if isinstance(case, str):
            _check_search(session, case, lengths[case], folder)
        else:
            _check_case(session, case, folder)

    return test
