"""Two ways to put a backend through laxcheck: single cases in this process, and the real command."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.backends.loading import load
from laxcheck.cases import Case
from laxcheck.client.in_process import InProcessBackend
from laxcheck.findings.writeup import write_up
from laxcheck.judging.examine import examine
from laxcheck.kinds import Fill, judge_for
from laxcheck.options import Options
from laxcheck.running.setup import make_target
from laxcheck.specs import load_primitives
from laxcheck.transforms import PLAIN
from laxspec import Tensor
from support import typed

ROOT = Path(__file__).parents[2]


@cache
def primitives():
    return load_primitives([])


def target_of(backend, **options):
    """`backend` is the text of --backend, or the attributes of an adapter."""
    scripted = (
        AdapterBackend(SimpleNamespace(**backend), "test")
        if isinstance(backend, dict)
        else load({"backend": str(backend), **options})
    )
    return make_target(InProcessBackend(primitives().values(), scripted), Options(**options), primitives())


def case_of(call, transform=PLAIN):
    return Case(call, typed(transform), tuple(Fill(kind, 1) for kind in typed(transform).fills(judge_for(call))))


def conv(transform=PLAIN, lhs=(2, 3, 6), rhs=(4, 3, 2), dtype="float32", **params):
    spatial = len(lhs) - 2
    params = {"window_strides": (1,) * spatial, "padding": ((0, 0),) * spatial, **params}
    call = primitives()["conv_general_dilated"].call(lhs=Tensor(lhs, dtype), rhs=Tensor(rhs, dtype), **params)
    return case_of(call, transform)


def top_k(transform=PLAIN, k=5, dtype="float32"):
    return case_of(primitives()["top_k"].call(operand=Tensor((3, 9), dtype), k=k), transform)


def outcome(target, case):
    """The route, and the outcome of the case's last check."""
    result = examine(target, case)
    return result.route, result.failure.outcome if result.failure else list(result.verdicts.values())[-1]


def reproducer_files(target, case):
    result = examine(target, case)
    return write_up(target, case, result.failure).files


def counted(result):
    """All cases of a result: those that it lists and those that it only counts, each with its number."""
    searches = result["search"]["ops"].items()
    listed = [each | {"cases": 1} for each in result["cases"]]
    return listed + [each | {"op": op} for op, search in searches for each in search["counted"]]


def python(*arguments, folder, executable=sys.executable, **environment):
    return subprocess.run(
        [executable, *map(str, arguments)], cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )


def run(folder, backend, *arguments, **environment):
    """A quick run. Returns the process and its result."""
    common = ("--backend", backend, "--effort", "quick", "-n", 1, "--no-shrink", "--out", "out")
    process = python("-m", "laxcheck", "run", *common, *arguments, folder=folder, **environment)
    result = folder / "out/result.json"
    assert result.exists(), process.stderr
    return process, json.loads(result.read_text())
