"""`laxcheck replay`: runs stored cases again, with no generation and no known failures."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.console import Console

from laxcheck.cases import Case
from laxcheck.cases.reading import read_case
from laxcheck.errors import BadField, UsageError, unknown
from laxcheck.findings.writeup import write_up
from laxcheck.judging.examine import examine
from laxcheck.options import load_options
from laxcheck.running.record import rule_records
from laxcheck.running.session import Session
from laxreport.files import MAX_BYTES, read_result
from laxreport.model import Result
from laxreport.terminal import print_finding


def _stored_cases(path: Path, ids: Sequence[str]) -> tuple[dict[str, Any], Result | None]:
    """By id: the cases of a result's findings, or the one in a file that holds a case or a finding."""
    data = None
    if path.is_file() and path.stat().st_size <= MAX_BYTES:
        try:
            data = json.loads(path.read_bytes())
        except (OSError, ValueError, RecursionError):
            data = None  # read_result says what is wrong with it.
    if isinstance(data, dict) and "format" not in data and data.keys() & {"op", "operands", "params"}:
        return {path.stem: data.get("case", data)}, None
    result = read_result(path)
    cases = {finding.id: finding.case for finding in result.findings}
    for id in ids:
        if id not in cases:
            raise UsageError(unknown("finding", id, cases))
    return {id: case for id, case in cases.items() if not ids or id in ids}, result


def _read(data: Any, session: Session, id: str) -> Case:
    try:
        return read_case(data, session.primitives)
    except BadField as error:
        raise UsageError(f"{id}: {error}") from None


def replay(source: Path, ids: Sequence[str], given: dict[str, Any], console: Console) -> int:
    """Returns 1 if any case still fails, else 3 if any is unsupported, else 0."""
    cases, stored = _stored_cases(source, ids)
    options = load_options(given)
    # A result may come from anyone, so the backend that it names is never started on its word.
    outcomes = set()
    with Session(options) as session:
        # All are read before the backend starts.
        runnable = {id: _read(data, session, id) for id, data in cases.items()}
        name = session.backend.hello.name
        if stored and not given["backend"] and stored.backend.name != name:
            raise UsageError(f"the result is of {stored.backend.name!r}, not {name!r}; say which to run with --backend")
        for id, case in runnable.items():
            try:
                result = examine(session.target, case)
            except (ArithmeticError, LookupError, NameError, TypeError, ValueError) as error:
                raise UsageError(
                    f"{id}: params: laxcheck cannot judge this call: {type(error).__name__}: {error}"
                ) from None
            if result.failure:
                finding = write_up(session.target, case, result.failure, reproducer=False).finding
                finding.id, finding.cases = id, 1
                print_finding(finding, rule_records([case.call.primitive], session.target), console, None)
            else:
                verdict = f"UNSUPPORTED  {case.op} ({result.reason!r})" if result.reason else f"PASS  {case.op}"
                console.print(f"{verdict}  {id}", markup=False, highlight=False, soft_wrap=True)
            outcomes.add(1 if result.failure else 3 if result.reason else 0)
    if not cases:
        console.print("The result has no findings to replay.")
    return 1 if 1 in outcomes else max(outcomes, default=0)
