"""A command that breaks the protocol gets a finding that says how."""

import shlex
import sys
from pathlib import Path

import pytest

from adapters.harness import python, run, top_k
from laxcheck.judging.examine import examine
from laxcheck.options import Options
from laxcheck.running.session import Session


def garbling(how):
    return "cmd:" + shlex.join([sys.executable, "-S", str(Path(__file__).with_name("garbling_worker.py")), how])


@pytest.mark.parametrize(
    ("how", "complaint"),
    [
        ("chatter", "starts with b'Load'"),
        ("not-json", "the header is not JSON"),
        ("no-status", "its status is None"),
        ("nested", "nested deeper than the limit of 32"),
        ("truncated", "array 0 has 6 of 16 bytes"),
        ("oversized-header", "4294967295 bytes, over the limit"),
        ("oversized-array", "[1099511627776] is over the limit"),
        ("trailing", "8 more bytes follow"),
    ],
)
def test_a_bad_reply_is_an_error_that_says_why(how, complaint):
    with Session(Options(backend=garbling(how), no_known=True)) as session:
        failure = examine(session.target, top_k()).failure
    assert failure.outcome == "error"
    assert failure.message.startswith("malformed reply") and complaint in failure.message


def test_the_run_reports_it_with_a_reproducer(tmp_path):
    process, result = run(tmp_path, garbling("truncated"), "--only", "top_k", "-x")
    (finding,) = result["findings"]
    assert process.returncode == 1 and "truncated" in process.stdout
    assert "truncated" in python(finding["reproducer"], folder=tmp_path / "out").stderr
