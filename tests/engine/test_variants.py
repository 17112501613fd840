"""Which causes are reported as one bug, though no one list of conditions describes them."""

import pytest
from benchmarks.faults import all_faults
from benchmarks.recorded_run import RecordedRun

from laxcheck.findings.conditions import condition
from laxcheck.findings.variants import are_variants, implied_by_both
from laxcheck.options import Options
from support import laxcheck, run_fault

SUM = """
    def lax_reduce_sum(x, p):
        if x.dtype != "int32":
            raise NotImplementedError("dtype")
        out = np.asarray(x.sum(tuple(p.axes), x.dtype))
        {}
        return out
"""


def conditions(text):
    return [condition(each) for each in text.split()]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("k>=4 k<=128 length>=1024 !override recall=exact", "k>=13 k<=128 length>=1024 !override rows>=17", True),
        ("k>=4 length>=1024 recall=exact", "k>=13 length>=1024 rows>=17", False),
        ("k<=8 length>=64 !override recall=exact dtype=int8", "k<=8 length>=64 !override rows>=17", False),
        ("view=strided spatial=2", "operands=rhs before=slice spatial=2", True),
        ("dtype=int8 spatial=2", "operands=rhs before=slice spatial=2", False),
        ("dtype=int8", "dtype=int8", True),
        ("size>=2", "size>=129 dtype=int8", False),
        ("", "", False),
    ],
)
def test_variants_differ_in_one_thing_and_agree_in_more(first, second, expected):
    assert are_variants(conditions(first), conditions(second)) is expected
    assert are_variants(conditions(second), conditions(first)) is expected


def test_what_variants_have_in_common_holds_for_both():
    both = implied_by_both(conditions("k>=4 k<=8 rows>=2 dtype=int8"), conditions("k>=6 k<=16 rows<=2 dtype=int8"))
    assert both == conditions("k>=4 k<=16 dtype=int8")


def test_a_bug_that_gives_wrong_shapes_and_wrong_values_is_one_finding_with_a_rule_for_each(tmp_path):
    fault = SUM.format("out = out.T if x.ndim == 3 else out")
    (finding,) = run_fault(tmp_path, fault, "--search-cases", "600", only="reduce_sum")[1].findings
    assert "rank=3" in finding.shared
    assert {"result-shape", "exact-sum"} <= {rule for scope in finding.scopes for rule in scope.rule}
    draft = laxcheck(tmp_path, "draft-known").stdout
    (tmp_path / "known.toml").write_text(draft.replace('reason = ""', 'reason = "Ours."'))
    assert (
        run_fault(tmp_path, fault, "--search-cases", "600", "--known", "known.toml", only="reduce_sum")[0].returncode
        == 0
    )


def test_a_result_left_zero_is_another_bug_than_one_that_is_miscomputed_on_like_calls(tmp_path):
    names = ("long_inverse_has_dropouts", "bluestein_rows_are_written_with_input_pitch")
    faults = [each for each in all_faults() if each.name in names]
    findings = RecordedRun(faults, Options(only=["lax.fft"], seed=4)).result(faults, tmp_path).findings
    assert sorted("dtype=complex64" in each.shared for each in findings) == [False, True]
