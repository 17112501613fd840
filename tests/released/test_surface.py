"""Programs that were written against a release keep working. Never edit the files in a release's folder."""

import json
import shutil
import subprocess

import pytest

from laxcheck.findings.views import vocabulary
from laxreport import read_result
from laxspec.catalogue import PRIMITIVES
from released import surface
from support import ROOT, laxcheck

RELEASE = ROOT / "tests/released/e67f04d"
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def released(name):
    return json.loads((RELEASE / f"{name}.json").read_text())


def test_every_command_keeps_its_flags_and_requires_no_more():
    now = surface.commands()
    for command, flags in released("commands").items():
        assert [flag for flag in flags if flag not in now[command]] == []
        assert [flag for flag in now[command] if flag["required"] and flag not in flags] == []


def test_every_option_keeps_its_default():
    assert released("options").items() <= surface.options().items()


def takes_every_call_of(old, new):
    def in_order(parameters):
        return [name for name, kind, _ in parameters if kind in POSITIONAL]

    defaults = {name: default for name, _, default in new}
    return (
        in_order(new)[: len(in_order(old))] == in_order(old)
        and all(name in defaults and default in ("required", defaults[name]) for name, _, default in old)
        and all(each in old or each[1].startswith("VAR_") for each in new if each[2] == "required")
    )


def test_the_comparison_of_signatures_notices_a_break():
    a, b, optional = ["a", POSITIONAL[1], "required"], ["b", POSITIONAL[1], "required"], ["b", POSITIONAL[1], "1"]
    assert takes_every_call_of([a], [a, optional]) and takes_every_call_of([a, b], [a, optional])
    broken = [([a], [a, b]), ([a, b], [b, a]), ([a, optional], [a]), ([a, optional], [a, b])]
    assert not any(takes_every_call_of(old, new) for old, new in broken)


def test_every_public_name_keeps_its_parameters():
    old, now = released("names"), surface.names()
    assert old.keys() - now.keys() == set()
    assert [
        name for name, parameters in old.items() if parameters and not takes_every_call_of(parameters, now[name])
    ] == []


@pytest.mark.parametrize(("op", "old"), released("specs").items(), ids=released("specs"))
def test_a_spec_keeps_the_names_that_files_and_programs_use(op, old):
    now = surface.spec_names(PRIMITIVES[op], vocabulary(PRIMITIVES[op]))
    assert {part: lost for part, names in old.items() if (lost := set(names) - set(now.get(part, ())))} == {}


def passes_of(folder, backend, *arguments):
    done = laxcheck(folder, "run", "--backend", backend, "--effort", "quick", "-n", "1", *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    result = read_result(folder / "laxcheck-out")
    return {case.op for case in result.cases if case.verdicts.get("value") == "pass"}


def test_the_example_adapter(tmp_path):
    ops = {"conv_general_dilated", "top_k"}
    assert passes_of(tmp_path, RELEASE / "numpy_adapter.py", "--only", ",".join(ops)) == ops


@pytest.mark.system
def test_the_c_worker(tmp_path):
    subprocess.run([shutil.which("cc"), "-O1", "-o", tmp_path / "worker", RELEASE / "conv_worker.c"], check=True)
    assert "conv_general_dilated" in passes_of(tmp_path, "cmd:./worker")


def test_the_outside_spec(tmp_path):
    own = ["--spec", RELEASE / "reduce_window_max.py", "--only", "reduce_window_max"]
    assert laxcheck(tmp_path, "spec", "check", *own).returncode == 0
    assert passes_of(tmp_path, "jax", *own) == {"reduce_window_max"}
