"""Hypothesis's shrinker on the choice of a program's ops."""

import subprocess
import sys
from pathlib import Path

import pytest

from laxcheck.findings.cutting import cut_down
from laxspec import Tensor
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.programs import Program

OPS = ("neg", "abs", "sign", "square", "floor", "ceil", "exp", "sin", "cos", "tanh", "log", "sqrt")


def chain(ops=OPS, outputs=("v4", "v11"), loop=None):
    nodes = [(op, (f"v{at - 1}" if at else "x0",), ()) for at, op in enumerate(ops)]
    return Program.read(PRIMITIVES, [Tensor((3,), "float32")], nodes, outputs, loop)


def ops_of(program):
    return [node.call.primitive.name for node in program.nodes]


@pytest.mark.parametrize("at", range(len(OPS) - 1))
def test_any_pair_is_found_and_no_larger_program_is_tried_after_a_smaller_one_failed(at):
    def fails(part):
        assert len(part.nodes) <= lengths[-1]
        lengths.extend([len(part.nodes)] if (failed := OPS[at : at + 2] in part.feeds) else [])
        return failed

    lengths = [len(OPS)]
    part = cut_down(chain(), fails)
    assert (ops_of(part), list(part.inputs), part.outputs) == (list(OPS[at : at + 2]), ["x0"], ["v1"])


def test_a_second_user_stays_if_the_failure_needs_it():
    part = cut_down(chain(), lambda part: any(name in part.is_read for name in part.outputs))
    assert (ops_of(part), part.outputs) == (["floor", "ceil"], ["v0", "v1"])


def test_a_loop_stays_only_if_the_failure_needs_it():
    looped = chain(OPS[:3], ("v2",), (2, "x0"))
    assert cut_down(looped, lambda part: bool(part.loop)) == looped
    assert cut_down(looped, lambda part: len(part.nodes) == 3).loop is None


def test_an_error_ends_it_at_once():
    def fails(part):
        tried.append(part)
        raise TimeoutError("out of time")

    tried = []
    with pytest.raises(TimeoutError, match=r"^out of time$"):
        cut_down(chain(), fails)
    assert len(tried) == 1


def test_it_prints_nothing_and_leaves_no_files(tmp_path):
    script = f"import runpy; t = runpy.run_path({str(Path(__file__))!r}); t['cut_down'](t['chain'](), lambda _: True)"
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, check=True)
    assert not (done.stdout or done.stderr or list(tmp_path.iterdir()))
