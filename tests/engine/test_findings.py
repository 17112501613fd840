"""From failures to findings: one for each bug, shrunk, with a reproducer, and excused only by a rule that fits."""

import json

import pytest

from laxcheck.findings.causes import CaseRun
from laxcheck.findings.triage import Triage
from laxcheck.findings.writeup import write_up
from laxcheck.judging.examine import examine
from laxcheck.options import Options
from laxcheck.picks import replaying
from laxcheck.planning.plan import case_of
from laxcheck.planning.pool import draw_candidate
from laxcheck.running.session import Session
from laxcheck.running.setup import Examiner
from laxreport.files import read_result
from laxspec.catalogue import PRIMITIVES
from support import ROOT, case, laxcheck, run_fault, run_without_laxcheck, source_with, target_of

CONV = "conv_general_dilated"
TWO_BUGS = """
    def conv_general_dilated(lhs, rhs, p):
        out = sound_conv(lhs, rhs, p)
        if p.feature_group_count > 1 and max(p.window_strides, default=1) > 1:
            return np.zeros_like(out)
        return np.zeros_like(out) if lhs.dtype == np.int8 else out
"""


@pytest.fixture(scope="module")
def two_bugs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("two_bugs")
    return folder, *run_fault(folder, TWO_BUGS, only="conv")


def test_one_finding_for_each_bug(two_bugs):
    _, done, result = two_bugs
    assert done.returncode == 1
    of_int8, of_groups = sorted(finding.shared for finding in result.findings)
    assert "dtype=int8" in of_int8 and of_groups == ["groups=feature|depthwise", "stride>=2"]
    assert all(finding.cases > 1 for finding in result.findings)


def test_findings_are_shrunk_to_the_smallest_call(two_bugs):
    shapes = sorted(tuple(finding.case["operands"]["lhs"]["shape"]) for finding in two_bugs[2].findings)
    assert shapes == [(1, 1, 1), (1, 2, 1)]


def test_a_plain_case_that_does_not_shrink_is_not_said_to_be_put_together():
    target, first = target_of("def top_k(x, p):\n    raise ValueError\n"), case("top_k", operand=[2], k=1)
    equal = case("top_k", operand=[2], k=1)
    assert write_up(target, equal, examine(target, first).failure, reproducer=False).finding.notes == []


def test_the_shown_case_has_the_features_that_the_headline_names(tmp_path):
    fault = "def top_k(x, p):\n    assert x.dtype.kind != 'u'\n    return sound_top_k(x, p)\n"
    for seed in range(3):
        (found,) = run_fault(tmp_path, fault, "-x", "--seed", seed)[1].findings
        (named,) = [text.removeprefix("dtype=").split("|") for text in found.shared if text.startswith("dtype=")]
        assert found.case["operands"]["operand"]["dtype"] in named


PAST_THE_END = """
    JUNK = int.from_bytes(os.urandom(2)) + 1

    def conv_general_dilated(lhs, rhs, p):
        out = sound_conv(lhs, rhs, p)
        if lhs.dtype == np.float32 and out.size and lhs.size:
            rows = np.moveaxis(out, p.dimension_numbers.out_spec[0], 0)
            rows[:-1] += STEADY
            rows[-1] += JUNK
        return out
"""


@pytest.mark.parametrize(("steady", "batch", "notes"), [(1, 2, 0), (0, 1, 1)])
def test_shrinking_keeps_a_wrong_value_that_a_new_process_gets_too(tmp_path, steady, batch, notes):
    (tmp_path / "adapter.py").write_text(source_with(PAST_THE_END.replace("STEADY", str(steady))))
    batched = draw_candidate(PRIMITIVES[CONV], "", replaying({"batch": 5, "channels": 3, "filters": 4}))
    with Session(Options(backend=str(tmp_path / "adapter.py"))) as session:
        found = case_of(batched, 0)
        triage = Triage(session.target, [], [CaseRun(found, Examiner(session.target, [])(found))], session.primitives)
        triage.investigate(lambda _: None, seconds_each=300)
    finding = triage.causes[0].writeup.finding
    assert finding.case["operands"]["lhs"]["shape"] == (batch, 1, 1)
    assert sum("uninitialised" in note for note in finding.notes) == notes


def test_reproducers_and_replay_fail_until_the_fix(two_bugs):
    folder, _, result = two_bugs
    scripts = [folder / "laxcheck-out" / finding.reproducer for finding in result.findings]
    assert sorted(scripts) == sorted((folder / "laxcheck-out/repro").iterdir())
    assert all("WRONG" in run_without_laxcheck(script).stderr for script in scripts)
    assert laxcheck(folder, "replay", "--backend", "adapter.py").returncode == 1
    (folder / "adapter.py").write_text(source_with(""))
    assert [run_without_laxcheck(script).returncode for script in scripts] == [0, 0]
    assert laxcheck(folder, "replay", "laxcheck-out", result.findings[0].id, "--backend", "adapter.py").returncode == 0


def test_drafted_rules_excuse_the_findings_once_they_have_reasons(two_bugs, tmp_path):
    draft = laxcheck(two_bugs[0], "draft-known").stdout
    (tmp_path / "known.toml").write_text(draft)
    assert "needs a reason" in laxcheck(tmp_path, "run", "--known", "known.toml").stderr
    (tmp_path / "known.toml").write_text(draft.replace('reason = ""', 'reason = "Ours."'))
    done, result = run_fault(tmp_path, TWO_BUGS, "--known", "known.toml", only="conv")
    assert done.returncode == 0
    assert [finding.known for finding in result.findings] == [True, True]
    assert result.totals == two_bugs[2].totals


INT8_RULE = f'[[known]]\nid = "int8"\nreason = "Ours."\nop = "{CONV}"\nfeatures = ["dtype=int8"]\n'


def test_a_rule_hides_no_other_bug_of_the_op(tmp_path):
    (tmp_path / "known.toml").write_text(INT8_RULE)
    done, result = run_fault(tmp_path, TWO_BUGS, "--known", "known.toml", only=CONV)
    assert done.returncode == 1
    assert [finding.known for finding in result.findings] == [False, True]
    assert result.known_rules[0].hidden == result.findings[1].cases > 0


@pytest.mark.parametrize(
    ("extra", "flag", "code"), [("", "--no-shrink", 0), ("", "--strict", 1), ("flaky = true", "--strict", 0)]
)
def test_a_stale_rule_fails_a_strict_run(tmp_path, extra, flag, code):
    (tmp_path / "only_conv.py").write_text(source_with("del top_k"))
    arguments = ["--only", "conv_with_general_padding", "--backend", "only_conv.py", "-n", "1"]
    (tmp_path / "known.toml").write_text(f'[[known]]\nreason = "Ours."\nop = "conv_with_general_padding"\n{extra}')
    assert laxcheck(tmp_path, "run", *arguments, "--known", "known.toml", flag).returncode == code
    assert read_result(tmp_path / "laxcheck-out").known_rules[0].stale == (not extra)


def test_exitfirst_stops_at_one_failure(tmp_path):
    done, result = run_fault(tmp_path, TWO_BUGS, "-x", only=CONV)
    assert (done.returncode, [finding.cases for finding in result.findings]) == (1, [1])


def test_a_stored_case_of_format_1_replays(tmp_path):
    (tmp_path / "adapter.py").write_text(source_with(TWO_BUGS))
    done = laxcheck(tmp_path, "replay", ROOT / "tests/samples/case-1.json", "--backend", "adapter.py")
    assert done.returncode == 1 and "feature_group_count = 2" in done.stdout


@pytest.mark.parametrize("change", [{"op": "top"}, {"params": {"k": 9}}, {"fills": []}, {"operands": 3}])
def test_a_damaged_case_gets_a_message(tmp_path, change):
    stored = json.loads((ROOT / "tests/samples/case-1.json").read_text())
    (tmp_path / "case.json").write_text(json.dumps(stored | change))
    done = laxcheck(tmp_path, "replay", "case.json")
    assert done.returncode == 2 and "Traceback" not in done.stderr
