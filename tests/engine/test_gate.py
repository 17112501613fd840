"""A run is green only if it has earned it, and red only if the backend has."""

import subprocess
import sys

import pytest

from laxcheck.judging.examine import examine
from laxcheck.transforms.calls import Invalid
from laxreport.files import read_result
from support import case, laxcheck, run_fault, source_with, target_of

GARBAGE = "def top_k(x, p):\n    values, indices = sound_top_k(x, p)\n    return np.ones_like(values), indices\n"


@pytest.mark.parametrize("effort", ["quick", "standard"])
def test_a_budget_too_small_for_a_quick_run_is_no_success(tmp_path, effort):
    done, result = run_fault(tmp_path, "", "--time-budget", "0.01", "--effort", effort)
    assert done.returncode == 3
    assert {"gradient", "search"} <= set(result.run.not_reached["top_k"])
    assert "Not reached: " in done.stdout and "as much as a quick run" in done.stdout
    assert laxcheck(tmp_path, "report", "laxcheck-out").returncode == 3


def test_a_budget_changes_the_order_of_the_plan_and_not_its_cases(tmp_path):
    plain, budgeted = (
        run_fault(tmp_path, "", "--effort", "standard", *budget, only="conv_transpose")[1]
        for budget in ([], ["--time-budget", "9999"])
    )
    assert [each.id for each in plain.cases] == [each.id for each in budgeted.cases]
    assert plain.ops == budgeted.ops and not budgeted.run.cut_short


COUNTS_CALLS = "def top_k(x, p):\n    print(file=open('calls', 'a'))\n    return sound_top_k(x, p)\n"
A_SECOND_FOR_EACH_CALL = """
import os, types, laxcheck.cli, laxcheck.running.run
laxcheck.running.run.time = types.SimpleNamespace(monotonic=lambda: os.path.getsize("calls"))
laxcheck.cli.main()
"""


def test_a_budget_that_is_spent_after_a_quick_runs_work_is_a_success(tmp_path):
    (tmp_path / "adapter.py").write_text(source_with(COUNTS_CALLS))
    (tmp_path / "calls").touch()
    flags = ["--backend", "adapter.py", "--only", "top_k", "-n", "1", "--time-budget", "4000"]
    assert subprocess.call([sys.executable, "-c", A_SECOND_FOR_EACH_CALL, "run", *flags], cwd=tmp_path) == 0
    assert read_result(tmp_path / "laxcheck-out").run.cut_short == "its time budget was spent"


@pytest.mark.parametrize(
    ("adapter", "arguments", "code"),
    [("raise ImportError('no driver')", [], 3), (source_with(""), ["--known", "missing.toml"], 2)],
)
def test_the_folder_never_holds_an_earlier_verdict(tmp_path, adapter, arguments, code):
    run_fault(tmp_path, GARBAGE, "-x")
    out = tmp_path / "laxcheck-out"
    assert len(list(out.rglob("*.*"))) == 5
    theirs = {out / name for name in ("notes.md", "matrix.md", "repro/facade.py")}
    for path in theirs:
        path.write_text("Ours.")
    (tmp_path / "adapter.py").write_text(adapter)
    assert laxcheck(tmp_path, "run", "--backend", "adapter.py", *arguments).returncode == code
    assert set(out.rglob("*.*")) == theirs


MISNAMED = "topk = top_k\ndel top_k, sound_top_k"


@pytest.mark.parametrize(("only", "code"), [("top_k,conv_transpose", 3), ("topk,conv_transpose", 0)])
def test_an_op_that_was_asked_for_by_name_must_run(tmp_path, only, code):
    done, _ = run_fault(tmp_path, MISNAMED, only=only)
    assert done.returncode == laxcheck(tmp_path, "report", "laxcheck-out").returncode == code
    assert ("The backend has topk: is that meant to be top_k?" in done.stdout) == bool(code)


def test_an_adapter_with_only_a_misnamed_function_hears_of_the_near_name(tmp_path):
    (tmp_path / "adapter.py").write_text("def topk(x, p): ...")
    assert "is topk meant to be top_k?" in laxcheck(tmp_path, "run", "--backend", "adapter.py").stderr


def conv_that_declines(condition):
    return f"""
        def conv_general_dilated(lhs, rhs, p):
            if lhs.dtype.name not in ("float32", "int8") or p.dimension_numbers.lhs_spec != (0, 1, 2, 3):
                raise NotImplementedError("only NCHW")
            if {condition}:
                raise NotImplementedError("dropped")
            return sound_conv(lhs, rhs, p)
    """


def test_diff_fails_when_only_the_search_shows_that_a_backend_supports_less(tmp_path):
    def run(name, condition, seed=0):
        flags = ["--search-cases", "300", "--seed", seed]
        assert (
            run_fault(tmp_path, conv_that_declines(condition), *flags, only="conv_general_dilated")[0].returncode == 0
        )
        (tmp_path / "laxcheck-out").rename(tmp_path / name)
        return read_result(tmp_path / name)

    whole = run("whole", "False")
    run("other-seed", "False", seed=1)
    assert laxcheck(tmp_path, "diff", "whole", "other-seed").returncode == 0
    assert run("combination", "lhs.dtype == 'int8' and lhs.shape[0] == 2").cases == whole.cases
    run("feature", "p.feature_group_count > 1", seed=1)
    for name, words in (("combination", "dropped"), ("feature", "no longer finds groups=")):
        done = laxcheck(tmp_path, "diff", "whole", name)
        assert done.returncode == 1 and words in done.stdout
        assert laxcheck(tmp_path, "diff", name, "whole").returncode == 0


RETURNS_EARLY = """
    REJECTS_INVALID_CALLS = True
    def top_k(x, p):
        return np.zeros(SHAPE, x.dtype), np.zeros(SHAPE, np.int32)
"""


@pytest.mark.parametrize(
    ("operand", "k", "dtype", "broken", "shape", "outcome"),
    [
        ([0, 3], 4, "float32", "k-in-range", (0, 4), "pass"),
        ([3], 0, "complex64", "not-complex", (0,), "pass"),
        ([3], -1, "float32", "k-in-range", (0,), "wrong"),
        ([0], 1, "float32", "k-in-range", (1,), "wrong"),
    ],
)
def test_an_invalid_call_with_nothing_to_compute_need_not_be_refused(operand, k, dtype, broken, shape, outcome):
    invalid = case("top_k", Invalid(broken), dtype, operand=operand, k=k)
    assert examine(target_of(RETURNS_EARLY.replace("SHAPE", str(shape))), invalid).verdicts == {"rejects": outcome}
