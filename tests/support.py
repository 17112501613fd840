"""What the tests of the engine share: a sound adapter to put faults into, and ways to run it."""

import os
import subprocess
import sys
import textwrap
from functools import cache
from itertools import chain, islice
from pathlib import Path
from types import SimpleNamespace

import msgspec

import laxref
from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.client.in_process import InProcessBackend
from laxcheck.judging.examine import examine
from laxcheck.judging.trial import Target
from laxcheck.planning.plan import case_of, plan_op
from laxcheck.planning.pool import Candidate
from laxcheck.profiles import PROFILES
from laxcheck.search.cases import Search
from laxcheck.subset import Subset
from laxcheck.transforms import PLAIN, AnyTransform
from laxreport.files import read_result
from laxspec import Tensor
from laxspec.catalogue import PRIMITIVES

ROOT = Path(__file__).parent.parent
SOUND = """\
import os, sys, time
import numpy as np
import laxref

def sound_conv(lhs, rhs, p):
    params = {name: value for name, value in p._asdict().items() if not name.startswith("out_")}
    return laxref.conv_general_dilated(lhs, rhs, **params)

def sound_top_k(operand, p):
    return laxref.top_k(operand, p.k, axis=p.axis)

conv_general_dilated, top_k = sound_conv, sound_top_k
"""


def source_with(fault):
    return SOUND + textwrap.dedent(fault)


def adapter_with(fault=""):
    namespace = {"laxref": laxref}
    exec(source_with(fault), namespace)
    return SimpleNamespace(**namespace)


def target_of(backend, profile="strict"):
    if isinstance(backend, str):
        backend = AdapterBackend(adapter_with(backend), "test", "")
    return Target(InProcessBackend(PRIMITIVES.values(), backend), PROFILES[profile], Subset({}, PRIMITIVES))


@cache
def planned(op, effort="quick"):
    return plan_op(PRIMITIVES[op], effort, 0)


def searched(target, op, length, seed=0):
    """The cases of a quick run's plan and search that the backend takes, each with its examination."""
    search = Search(target, PRIMITIVES[op], "quick", seed)
    for tries in chain(([each] for each in planned(op)), map(search.tries, range(length))):
        examined = ((each, examine(target, each)) for each in tries)
        yield from islice(((each, result) for each, result in examined if not result.reason), 1)


def first_failure(target, op, length, seed=0):
    return next(((each, result) for each, result in searched(target, op, length, seed) if result.failure), None)


def passes(script, fault):
    """Whether a reproducer is content with the adapter that has this fault."""
    try:
        exec(script, {"adapter": adapter_with(fault)})
    except SystemExit as stop:
        assert "WRONG" in str(stop)
        return False
    return True


def typed(transform):
    """A transformation from its JSON."""
    return msgspec.convert(transform, AnyTransform) if isinstance(transform, dict) else transform


def case(op, transform=PLAIN, dtype="float32", **arguments):
    """A case written by hand. A list stands for an operand of that shape."""
    tensors = {name: Tensor(tuple(v), dtype) if isinstance(v, list) else v for name, v in arguments.items()}
    return case_of(Candidate(PRIMITIVES[op].call(**tensors), typed(transform), {}), 0)


def command(*arguments):
    return [sys.executable, "-m", "laxcheck", *map(str, arguments)]


def laxcheck(folder, *arguments, **environment):
    return subprocess.run(
        command(*arguments), cwd=folder, capture_output=True, text=True, env=os.environ | environment, check=False
    )


def run_fault(folder, fault, *arguments, only="top_k", **environment):
    """A quick run through the command line. Returns the process and the result."""
    (folder / "adapter.py").write_text(source_with(fault))
    common = ["--backend", "adapter.py", "--only", only, "--effort", "quick", "-n", "1", "--search-cases", "40"]
    done = laxcheck(folder, "run", *common, *arguments, **environment)
    assert "Traceback" not in done.stderr, done.stderr
    return done, read_result(folder / "laxcheck-out")


def run_without_laxcheck(script):
    """The exit code of a script, in a Python in which laxcheck cannot be imported."""
    blocked = "import sys, runpy; sys.modules['laxcheck'] = sys.modules['laxspec'] = None; "
    start = [sys.executable, "-B", "-c", blocked + "runpy.run_path(sys.argv[1], run_name='__main__')", str(script)]
    return subprocess.run(start, cwd="/", capture_output=True, text=True, check=False)
