"""Runs laxcheck's cases as tests of your own pytest suite. Nothing is loaded in a run that does not import this.

from laxcheck.testing import conformance_test

test_my_backend = conformance_test(backend="my_adapter.py", only="conv,topk", effort="quick")
"""

import atexit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from laxcheck.cases import Case
from laxcheck.errors import StartError, UsageError, unknown
from laxcheck.findings.known import examine_knowing
from laxcheck.findings.views import case_features, vocabulary
from laxcheck.findings.writeup import write_up
from laxcheck.options import Options, load_options
from laxcheck.running.session import Session
from laxspec.vocabulary.features import labels

__all__ = ["conformance_test"]


def _test_id(case: Case) -> str:
    """Such as `top_k-gradient-dtype:bfloat16-transform:vjp-3f9c1a2b7d`. `-k` cannot match an equals sign."""
    own, plain = case.call.primitive.features, vocabulary(case.call.primitive)
    notable = {
        name: value
        for name, value in case_features(case).items()
        if (name not in own or own[name].paired) and (value != plain[name][0] or name == "dtype")
    }
    return "-".join([case.op, case.checks[-1], *labels(notable), case.id]).replace("=", ":")


def conformance_test(**options: Any) -> Callable[..., None]:
    """A test function with one test for each case. `options` are those of `laxcheck run`, with underscores.

    An unsupported case is skipped, and a known failure is an expected one.
    """
    try:
        for name in options.keys() - set(Options.__struct_fields__):
            raise UsageError(unknown("option", name, Options.__struct_fields__))
        session = Session(load_options({k: str(v) if isinstance(v, Path) else v for k, v in options.items()}))
        atexit.register(session.backend.close)
        with session:  # The backend need not wait in memory while other tests run.
            cases = session.cases
    except (UsageError, StartError) as error:
        raise pytest.Collector.CollectError(f"laxcheck: {error}") from None

    @pytest.mark.parametrize("case", cases, ids=_test_id)
    def test(case: Case, tmp_path_factory: pytest.TempPathFactory) -> None:
        session.backend.renew_if_worn()
        result = examine_knowing(session.target, case, session.known)
        if result.reason:
            pytest.skip(f"unsupported: {result.reason}")
        if not result.failure:
            return
        if result.failure.known_rule:
            pytest.xfail(f"known failure {result.failure.known_rule}")
        writeup = write_up(session.target, case, result.failure, result.route)
        finding, folder = writeup.finding, tmp_path_factory.mktemp("laxcheck")
        for suffix, text in writeup.files.items():
            (folder / f"{case.id}{suffix}").write_text(text, encoding="utf-8")
        lines = [f"{finding.outcome}: {finding.message}", *finding.call, *finding.comparison, *finding.notes]
        lines += [f"rule {finding.rule}: {result.failure.rule.text}"]
        lines += [f"python {folder / case.id}.py"] if writeup.files else []
        pytest.fail("\n".join(lines), pytrace=False)

    return test
