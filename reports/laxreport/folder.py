"""Which files of a folder laxcheck wrote. The paths that a result names are not trusted."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Final

from laxreport.files import RESULT_FILE, ResultError, read_result
from laxreport.model import Finding

REPRODUCERS: Final = "repro"
_HEAD_BYTES: Final = 2**16
_MARKS: Final = {
    RESULT_FILE: rb'\A\{\s*"format":.*"run":\s*\{\s*"laxcheck":',
    "report.html": "· laxcheck</title>".encode(),
    "matrix.html": "· laxcheck</title>".encode(),
    "report.md": rb"\A## laxcheck: ",
    "matrix.md": rb"\A\| Backend \|[^|]*\| Conformance \| Support \|",
    "junit.xml": rb'<testsuites name="laxcheck: ',
}
"""What tells laxcheck's file from someone else's with the same name."""


def lies_within(path: Path, folder: Path) -> bool:
    """Whether the path is inside the folder once every link is followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def files_of(finding: Finding, folder: Path) -> dict[str, Path]:
    """Its reproducer and attachments, by the name that it gives them: those that are there and are named after it."""
    own = re.compile(rf"{REPRODUCERS}/(?=\w[\w-]*\.)(\d+-)?{re.escape(finding.id)}\.\w{{1,10}}")
    root = Path(os.path.realpath(folder))
    paths = {name: root / name for name in (finding.reproducer, *finding.attachments) if own.fullmatch(name)}
    return {name: path for name, path in paths.items() if os.path.isfile(path) and path.resolve() == path}


def _is_ours(path: Path) -> bool:
    if not os.path.isfile(path):
        return False
    with path.open("rb") as stream:
        return bool(re.search(_MARKS[path.name], stream.read(_HEAD_BYTES), re.DOTALL))


def remove_earlier_verdict(folder: Path) -> None:
    """Removes a result with its reports and reproducers, and nothing else."""
    try:
        paths = [folder / name for name in _MARKS if _is_ours(folder / name)]
        with suppress(ResultError):
            findings = read_result(folder / RESULT_FILE).findings if folder / RESULT_FILE in paths else []
            paths += [path for finding in findings for path in files_of(finding, folder).values()]
        for path in paths:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise ResultError(f"Cannot remove the earlier run's {error.filename}: {error.strerror}.") from None
