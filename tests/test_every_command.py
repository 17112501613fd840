"""Every command, as a team uses them. `nox -s oldest` runs this with the lowest versions that pyproject.toml allows."""

import subprocess
import sys
from functools import partial
from typing import get_args, get_type_hints

import pytest
import typer.main
from typer.models import OptionInfo

from laxcheck.cli import app, spec_app
from laxreport.files import read_result
from support import laxcheck, source_with

pytestmark = pytest.mark.commands

KERNEL = """
    BUGS = os.environ["BUGS"].split()

    def top_k(x, p):
        if x.dtype not in ("float32", "int32"):
            raise NotImplementedError("dtype")
        values, indices = sound_top_k(x, p)
        if "large-k" in BUGS and p.k > 16:
            values = np.zeros_like(values)
        if "rank" in BUGS and x.ndim == 3:
            raise RuntimeError("no kernel of rank 3")
        if "indices" in BUGS and x.dtype == "int32":
            indices = indices + 10**6
        return values, indices
"""


def command_lines(command, words=()):
    yield words
    for name, each in getattr(command, "commands", {}).items():
        yield from command_lines(each, (*words, name))


def exits(folder, code, *arguments, bugs=""):
    done = laxcheck(folder, *arguments, BUGS=bugs)
    assert done.returncode == code and "Traceback" not in done.stderr, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_no_option_depends_on_how_typer_spells_one_that_is_named_like_its_metavar():
    """Typer 0.27 makes `--BACKEND` of such an option, unless its flag is given."""
    commands = [each.callback for group in (app, spec_app) for each in group.registered_commands]
    hints = [(name, hint) for each in commands for name, hint in get_type_hints(each, include_extras=True).items()]
    options = [(name, info) for name, hint in hints for info in get_args(hint) if isinstance(info, OptionInfo)]
    alike = {name: info.default for name, info in options if (info.metavar or "").lower() == name}
    assert alike == {"backend": "--backend"}


@pytest.mark.parametrize("words", list(command_lines(typer.main.get_command(app))), ids=" ".join)
def test_help_and_a_wrong_option(tmp_path, words):
    assert f"Usage: {' '.join(['laxcheck', *words])}" in exits(tmp_path, 0, *words, "--help")
    assert "--nonsense" in exits(tmp_path, 2, *words, "--nonsense")


def test_a_team_goes_green_fixes_a_bug_and_brings_in_another(tmp_path):
    (tmp_path / "adapter.py").write_text(source_with(KERNEL))
    says = partial(exits, tmp_path)
    run = ("run", "--backend", "adapter.py", "--only", "top_k", "--search-cases", "200")
    text = says(1, *run, "--out", "first", bugs="large-k rank")
    assert "k ≥ 17" in text and "no kernel of rank 3" in text
    assert len(read_result(tmp_path / "first").findings) == 2
    says(1, "replay", "first", "--backend", "adapter.py", bugs="large-k rank")

    (tmp_path / "known.toml").write_text(says(0, "draft-known", "first").replace('reason = ""', 'reason = "Ours."'))
    gate = (*run, "--known", "known.toml", "--strict")
    says(0, *gate, "--seed", "1", bugs="large-k rank")

    assert "stale" in says(1, *gate, "--out", "fixed", bugs="large-k")
    says(0, "diff", "first", "fixed")
    says(0, "replay", "first", "--backend", "adapter.py")

    assert "dtype=int32" in says(1, *gate, "--out", "worse", bugs="large-k rank indices")
    says(1, "diff", "first", "worse")
    says(1, "report", "worse")
    assert "dtype=int32" in (tmp_path / "laxcheck-report/report.html").read_text()


def test_a_new_adapter_passes_on_the_command_line_and_in_pytest(tmp_path):
    exits(tmp_path, 0, "new-adapter")
    exits(tmp_path, 0, "run", "--backend", "adapter.py", "--effort", "quick", "--search-cases", "100")
    (tmp_path / "test_it.py").write_text(
        "from laxcheck.testing import conformance_test\n"
        "test_it = conformance_test(backend='adapter.py', only='top_k', effort='quick', search_cases=20)\n"
    )
    done = subprocess.run([sys.executable, "-m", "pytest", "-q", "-n", "2"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0 and b" passed" in done.stdout, done.stdout


def test_the_specs_and_jax(tmp_path):
    assert "conv_general_dilated" in exits(tmp_path, 0, "spec", "list")
    assert "best-k" in exits(tmp_path, 0, "spec", "show", "top_k")
    exits(tmp_path, 0, "spec", "check", "--only", "topk,init,dot,lgamma")
    exits(tmp_path, 0, "run", "--effort", "quick", "--shard", "2/3")
    assert read_result(tmp_path / "laxcheck-out").backend.name == "jax"
