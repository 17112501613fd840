"""A bug is one finding that says what it needs, and its drafted rule excuses it and nothing else."""

import math
import re
from functools import cache
from types import SimpleNamespace

import pytest
from benchmarks.deviation import target_with
from benchmarks.faults import all_faults
from benchmarks.findings import drafted_rules, passes
from benchmarks.recorded_run import RecordedRun

from laxcheck.findings.boundary import Answer, Explorer
from laxcheck.findings.causes import CaseRun, Cause
from laxcheck.findings.conditions import Facts, condition
from laxcheck.findings.draft import draft
from laxcheck.findings.known import Known
from laxcheck.findings.region import Region, Sighting, Usual
from laxcheck.findings.shrink import Shrinker
from laxcheck.findings.triage import Triage
from laxcheck.findings.variations import Variations
from laxcheck.findings.verdict import Failed, Symptom
from laxcheck.findings.views import views_of
from laxcheck.options import Options
from laxcheck.picks import seeded
from laxcheck.running.setup import Examiner
from laxreport.summary import headline
from laxspec.catalogue import PRIMITIVES
from support import case, laxcheck, planned, run_fault, run_without_laxcheck, source_with

NARROW = """
    calls = 0

    def top_k(x, p):
        global calls
        if x.dtype not in ("float32", "int32"):
            raise NotImplementedError("dtype")
        calls += 1
        values, indices = sound_top_k(x, p)
        {}
        return values, indices
"""
TIES = NARROW.format("indices = x.shape[p.axis] - 1 - sound_top_k(np.flip(x, p.axis), p)[1]")
VALUES = NARROW.format("values = values + (x.dtype == 'int32')")
INDICES = NARROW.format("indices = indices + 10**6 * (x.dtype == 'int32')")
LARGE_K = NARROW.format("values = np.flip(values, p.axis) if p.k >= 17 else values")
EVERY_50TH = NARROW.format("values = values + 1 if calls % 50 == 0 else values")
UNEVEN_CHANNELS = """
    def conv_general_dilated(lhs, rhs, p):
        if lhs.dtype != "float32" or p.dimension_numbers.lhs_spec != (0, 1, 2, 3):
            raise NotImplementedError("only NCHW")
        return sound_conv(lhs, rhs, p) + np.float32(rhs.shape[p.dimension_numbers.rhs_spec[1]] % 8 != 0)
"""
NONFINITE = NARROW.format("indices = indices + 10**6 * (not np.isfinite(x).all())")
SEARCH = ("--search-cases", "150")


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    @cache
    def run(fault, only="top_k"):
        """The folder, which has the drafted rules with their reasons, and the result."""
        folder = tmp_path_factory.mktemp("run")
        done, result = run_fault(folder, fault, *SEARCH, only=only)
        assert done.returncode == 1
        rules = laxcheck(folder, "draft-known").stdout
        (folder / "known.toml").write_text(rules.replace('reason = ""', 'reason = "Ours."'))
        return folder, result

    return run


@pytest.mark.parametrize(
    ("fault", "only", "needs", "words"),
    [
        (TIES, "top_k", "values=ties", "there are ties"),
        (LARGE_K, "top_k", "k>=17", "only when k ≥ 17"),
        (NONFINITE, "top_k", "values=nonfinite", "only when some value is NaN or infinite"),
        (UNEVEN_CHANNELS, "conv_general_dilated", "channels%8!=0", "channels is not a multiple of 8"),
    ],
    ids=["ties", "k", "nonfinite", "channels"],
)
def test_a_bug_is_one_finding_that_gives_its_boundary(ran, fault, only, needs, words):
    (finding,) = ran(fault, only)[1].findings
    assert finding.tried and needs in finding.shared and words in headline(finding)
    assert not any(each.startswith(("fill", "dtype", "values=negative")) for each in finding.shared)


@pytest.mark.parametrize(
    ("fault", "seed"), [(TIES, 0), (TIES, 1), (LARGE_K, 1), (EVERY_50TH, 1)], ids=["ties", "ties-1", "k-1", "50th-1"]
)
def test_a_draft_makes_the_run_green_on_any_seed(ran, tmp_path, fault, seed):
    done, result = run_fault(tmp_path, fault, *SEARCH, "--known", ran(fault)[0] / "known.toml", "--seed", seed)
    assert (done.returncode, [each.known for each in result.findings]) == (0, [True])
    assert [each.example for each in result.known_rules] == ["" if fault == EVERY_50TH else "fails"]


@pytest.mark.parametrize(("listed", "other"), [(VALUES, INDICES), (TIES, LARGE_K)], ids=["indices", "k"])
def test_a_draft_hides_no_other_bug_and_diff_tells_the_two_apart(ran, tmp_path, listed, other):
    assert run_fault(tmp_path, other, "--known", ran(listed)[0] / "known.toml", "-x", "--no-shrink")[0].returncode == 1
    before, after = (ran(fault)[0] / "laxcheck-out" for fault in (listed, other))
    assert laxcheck(tmp_path, "diff", before, after).returncode == 1
    assert laxcheck(tmp_path, "diff", after, after).returncode == 0


def test_a_draft_whose_example_passes_is_stale_and_hides_no_new_bug_on_like_calls(ran, tmp_path):
    drafted = (ran(LARGE_K)[0] / "known.toml").read_text()
    (tmp_path / "bare.toml").write_text(re.sub(r"example = .*", "", drafted))
    other = LARGE_K.replace("p.k >= 17", "p.k >= 18")
    assert run_fault(tmp_path, other, "--known", "bare.toml")[0].returncode == 0
    done, result = run_fault(tmp_path, other, "--known", ran(LARGE_K)[0] / "known.toml", "--no-shrink")
    assert (done.returncode, [(each.example, each.stale) for each in result.known_rules]) == (1, [("passes", True)])
    assert "its example passes" in done.stdout


def test_a_bug_that_shows_by_chance_gets_no_example(tmp_path):
    every_other = NARROW.format("values = values + 1 if calls % 2 else values")
    result = run_fault(tmp_path, every_other)[1]
    assert result.findings and "example" not in draft(result)


def test_the_draft_for_one_of_two_bugs_does_not_name_the_rule_that_the_other_breaks(ran, tmp_path):
    both = TIES.replace("return values,", "return values + (x.dtype == 'int32'),")
    folder, result = ran(both)
    rules = {"values=ties" in scope.features: scope.rule for each in result.findings for scope in each.scopes}
    assert rules == {True: ["ties-lower-index-first"], False: ["values-at-indices"]}
    assert run_fault(tmp_path, both, *SEARCH, "--known", folder / "known.toml")[0].returncode == 0


def test_the_draft_for_wrong_values_does_not_speak_for_empty_calls(ran):
    (finding,) = ran(VALUES)[1].findings
    assert (finding.shared, finding.scopes[0].features) == (["dtype=int32"], ["dtype=int32", "!nothing_to_compute"])


@pytest.mark.parametrize("declined", [0, 40])
def test_wandering_drops_a_condition_that_was_an_accident_and_keeps_a_true_one(declined):
    source, simple = seeded("wander"), next(case for case in planned("top_k") if case.kind == "none")
    cases = list(filter(None, (Variations(simple).at_random(source, 12) for _ in range(300))))

    def having(**features):
        return [case for case in cases if features.items() <= case.features.items()]

    failing = having(unstable="no", negative_axis="no")
    usual = Usual(PRIMITIVES, {"top_k": [views_of(case)[0] for case in cases]})
    region = Region(usual, Sighting.of(views_of(failing[0]), ()))
    region.add_failing(*(Sighting.of(views_of(case), ()) for case in failing))
    own = views_of(failing[0])[0]
    for name in ("unstable", "negative_axis"):
        region.add_passing(Sighting.of([own._replace(features={**own.features, name: "yes"})], ()))
    assert set(map(str, region.conditions)) == {"!unstable", "!negative_axis"}

    refusals = iter(range(declined))

    def ask(case):
        if case.features["negative_axis"] == "yes" and next(refusals, None) is not None:
            return None
        return Answer(case.features["unstable"] == "no", frozenset())

    Explorer(region, failing[0], simple.fills[0], ask, math.inf).wander(failing[:5])
    assert list(map(str, region.conditions)) == ["!unstable"]


def test_a_finding_is_part_of_another_only_if_it_has_its_conditions_and_breaks_its_rules():
    symptom, both = Symptom("wrong", "value", ""), {"unstable": "yes", "negative_axis": "yes"}
    sighting = Sighting([Facts("top_k", both, {})])

    def cause(*needs, rule="best-k"):
        region = Region(Usual(PRIMITIVES, {}), sighting)
        region.add_passing(*(Sighting([Facts("top_k", both | {name: "no"}, {})]) for name in needs))
        member = SimpleNamespace(failed=Failed(("ones", 0), symptom, frozenset({rule}), frozenset()), sighting=sighting)
        return Cause([symptom], None, region, rules={rule}, members=[member])

    wide = cause("unstable")
    assert cause("unstable", "negative_axis").is_part_of(wide)
    assert not wide.is_part_of(cause("unstable", "negative_axis"))
    assert not cause("negative_axis").is_part_of(wide)
    assert not cause("unstable", "negative_axis", rule="best-first").is_part_of(wide)


def test_a_bug_that_needs_rare_values_is_not_said_to_need_a_plain_call(tmp_path):
    faults = [each for each in all_faults() if each.name == "half_sum_is_stored_saturating"]
    (finding,) = RecordedRun(faults, Options(only=["add"], effort="quick")).result(faults, tmp_path).findings
    assert finding.shared == ["values=huge", "dtype=float16"]


def test_the_reproducer_of_an_op_whose_operands_are_named_as_builtins_runs(tmp_path):
    faults = [each for each in all_faults() if each.name == "nan_as_scalar_lower_bound_is_ignored"]
    (finding,) = RecordedRun(faults, Options(only=["lax.clamp"], search_cases=200)).result(faults, tmp_path).findings
    assert not passes(tmp_path / finding.reproducer, faults) and passes(tmp_path / finding.reproducer, [])


def test_a_bug_of_gather_is_no_second_finding_in_the_gradient_of_scatter_add(tmp_path):
    faults = [each for each in all_faults() if each.name == "index_map_is_taken_as_ascending"]
    options = Options(only=["gather", "scatter_add"], effort="quick", search_cases=900)
    run = RecordedRun(faults, options)
    result = run.result(faults, tmp_path)
    assert {each.op for each in result.cases if each.finding} == {"gather", "scatter_add"}
    assert [each.op for each in result.findings] == ["gather"]
    assert run.is_green(faults[0], drafted_rules(result, tmp_path))


def test_a_bug_that_needs_earlier_calls_gets_no_boundary_and_a_reproducer_that_makes_them(ran):
    folder, result = ran(EVERY_50TH)
    (finding,) = result.findings
    assert not finding.tried and not finding.shared and "depends on earlier calls" in finding.notes[-1]
    script = folder / "laxcheck-out" / finding.reproducer
    assert "WRONG" in run_without_laxcheck(script).stderr
    (folder / "adapter.py").write_text(source_with(""))
    assert run_without_laxcheck(script).returncode == 0


def test_a_reproducer_makes_an_earlier_call_that_the_run_has_not_kept():
    target = target_with([each for each in all_faults() if each.name == "program_cache_omits_dilation"])
    shapes = {"lhs": [1, 1, 7, 7], "rhs": [1, 1, 2, 2], "window_strides": (1, 1), "padding": "VALID"}
    first, second = (case("conv_general_dilated", **shapes, rhs_dilation=(n, n)) for n in (1, 2))
    examine = Examiner(target, [])
    assert not examine(first).failed
    triage = Triage(target, [], [CaseRun(second, examine(second))], PRIMITIVES)
    triage.investigate(lambda _: None)
    (cause,) = triage.causes
    assert "The reproducer makes" in cause.writeup.finding.notes[-1]


def test_the_reproducer_of_a_sequence_owes_nothing_to_what_shrinking_left_in_the_worker(tmp_path, monkeypatch):
    def one_step(shrinker):
        shrinker._path.append((shrinker.case, shrinker._fails(shrinker.case)))

    monkeypatch.setattr(Shrinker, "shrink", one_step)
    faults = [each for each in all_faults() if each.name == "padded_scratch_is_cleared_only_when_resized"]
    shapes = {"lhs": [1, 3, 1, 1], "rhs": [1, 3, 1, 2], "window_strides": (1, 1), "padding": ((0, 0), (1, 0))}
    changes = [["padding", ((0, 0), (0, 1))]]
    sequence, target = (
        case("conv_general_dilated", {"kind": "sequence", "changes": changes}, **shapes),
        target_with(faults),
    )
    triage = Triage(target, [], [CaseRun(sequence, Examiner(target, [])(sequence))], PRIMITIVES)
    triage.investigate(lambda _: None)
    (script := tmp_path / "reproducer.py").write_text(triage.causes[0].writeup.files[".py"])
    assert not passes(script, faults) and passes(script, [])


def test_a_call_that_fails_only_after_another_keeps_that_one_in_its_reproducer(tmp_path):
    cache_omits_axis = """
        axes = {}

        def top_k(x, p):
            return laxref.top_k(x, p.k, axis=axes.setdefault((x.shape, x.dtype, p.k), p.axis))
    """
    _, result = run_fault(tmp_path, cache_omits_axis, "--search-cases", "0", only="top_k")
    assert result.findings
    for finding in result.findings:
        assert "WRONG" in run_without_laxcheck(tmp_path / "laxcheck-out" / finding.reproducer).stderr


def test_the_draft_for_a_bug_that_needs_earlier_calls_hides_no_steady_one(ran, tmp_path):
    known = ran(EVERY_50TH)[0] / "known.toml"
    assert run_fault(tmp_path, VALUES, "--known", known, "-x", "--no-shrink")[0].returncode == 1
    known.with_name("wide.toml").write_text(known.read_text().replace("intermittent = true", ""))
    assert run_fault(tmp_path, VALUES, "--known", known.with_name("wide.toml"), "--no-shrink")[0].returncode == 0


TWO_OPS = """
    def lax_reduce_sum(x, p):
        if x.dtype != "int32":
            raise NotImplementedError("dtype")
        return x.sum(tuple(p.axes), x.dtype) + np.int32({})

    def lax_cumsum(x, p):
        if x.dtype != "int32" or p.reverse:
            raise NotImplementedError("dtype or direction")
        return x.cumsum(p.axis, x.dtype) + np.int32({})
"""


@pytest.mark.parametrize(("second", "findings"), [("x.ndim >= 2", 1), ("x.size >= 3", 2)], ids=["shared", "apart"])
def test_two_ops_share_a_finding_only_if_they_share_its_boundary(tmp_path, second, findings):
    _, result = run_fault(tmp_path, TWO_OPS.format("x.ndim >= 2", second), only="reduce_sum,cumsum")
    assert len(result.findings) == findings


FUNCTIONS = """
    def function(name):
        def kernel(x, p):
            if x.dtype != "float32":
                raise NotImplementedError("dtype")
            return np.full_like(x, 0.3) if name in {} else getattr(np, name)(x)
        return kernel

    lax_sin, lax_cos, lax_tanh, lax_floor, lax_ceil = map(function, ("sin", "cos", "tanh", "floor", "ceil"))
"""


@pytest.mark.parametrize(("broken", "findings"), [(["sin", "floor"], 2), (["sin", "cos", "tanh", "floor"], 1)])
def test_ops_that_are_always_wrong_share_a_finding_only_if_most_are(tmp_path, broken, findings):
    _, result = run_fault(tmp_path, FUNCTIONS.format(broken), only="sin,floor")
    assert len(result.findings) == findings


def test_bugs_of_two_ops_that_share_no_feature_are_two_findings(tmp_path):
    names = ("read_only_argument_is_transferred_once", "ellipsis_reaches_the_words")
    faults = [each for each in all_faults() if each.name in names]
    run = RecordedRun(faults, Options(only=["key_array", "host_argument"], effort="quick", search_cases=200))
    assert sorted(each.op for each in run.result(faults, tmp_path).findings) == ["host_argument", "key_array"]


TWO_ERRORS = """
    def conv_general_dilated(lhs, rhs, p):
        raise RuntimeError(f"compile failed:\\nno kernel for {lhs.dtype} of shape {lhs.shape}")

    def top_k(operand, p):
        raise RuntimeError(f"compile failed:\\nk = {p.k} is too large")
"""


def test_errors_are_told_apart_by_their_words_and_not_by_their_numbers(tmp_path):
    _, result = run_fault(tmp_path, TWO_ERRORS, only="top_k,conv_general_dilated")
    assert sorted(each.op for each in result.findings) == ["conv_general_dilated", "top_k"]


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        *((text, True) for text in ("k>=24", "k ≥ 24", "k<25", "k==24", "k % 8 == 0", "k%16!=0", "values=nan|ties")),
        *((text, False) for text in ("k>24", "k ≤ 23", "k%8!=0", "rows>=0", "values=nan", "values!=ties", "k=1")),
    ],
)
def test_conditions(text, holds):
    facts = Facts("top_k", {"k": "17+"}, {"k": 24}, {"ties"})
    assert condition(text).holds(facts) == holds
    assert condition(str(condition(text))) == condition(text)


def test_aborts_are_told_apart_by_their_assertions(tmp_path):
    fault = """
        def top_k(x, p):
            if p.k > 1:
                broken = "k is odd" if p.k % 2 == 0 else "rows fit"
                print(f"F0101 {os.getpid()} sort.cc:9] Check failed: {broken} ({x.size} vs. 0)", flush=True)
                os.abort()
            return sound_top_k(x, p)
    """
    _, result = run_fault(tmp_path, fault, "--no-shrink", "--search-cases", "0")
    messages = sorted(scope.message for each in result.findings for scope in each.scopes)
    assert messages == ["Check failed: k is odd", "Check failed: rows fit"]


def test_a_wrapper_that_fails_more_widely_gets_a_rule_of_its_own():
    def sighting(*views):
        return Sighting([Facts(op, {"lhs_dilation": dilated}, {}) for op, dilated in views])

    conv = "conv_general_dilated"
    region = Region(Usual(PRIMITIVES, {}), sighting((conv, "yes")))
    region.add_passing(sighting((conv, "no")))
    region.add_failing(*[sighting((conv, "yes"))] * 30, *[sighting(("conv_transpose", "no"), (conv, "no"))] * 10)
    assert not region.conditions
    region.refit()
    assert (list(map(str, region.conditions)), list(region.wrappers)) == (["lhs_dilation"], ["conv_transpose"])
    assert not region.conditions_of_wrapper("conv_transpose")


def test_a_gradient_that_failed_early_does_not_cost_a_condition():
    def sighting(*dilated):
        return Sighting([Facts("conv_general_dilated", {"lhs_dilation": each}, {}) for each in dilated])

    region = Region(Usual(PRIMITIVES, {}), sighting("yes"))
    region.add_failing(sighting("no", "yes"))
    region.add_passing(sighting("no"))
    assert not region.conditions
    region.refit()
    assert list(map(str, region.conditions)) == ["lhs_dilation"]


@pytest.mark.parametrize(
    ("passes", "failures", "conditions"), [(12, 100, ["lhs_dilation"]), (5, 100, []), (12, 10, [])]
)
def test_a_value_that_passes_too_often_for_chance_is_a_condition(passes, failures, conditions):
    dilated, plain = (Facts("conv_general_dilated", {"lhs_dilation": each}, {}) for each in ("yes", "no"))
    region = Region(Usual(PRIMITIVES, {}), Sighting([dilated]))
    region.add_sample([plain] * passes + [dilated] * 20, failures)
    assert list(map(str, region.conditions)) == conditions
    region.add_failing(Sighting([plain]))
    assert not region.conditions


@pytest.mark.parametrize(
    ("near", "distant", "inside", "conditions"),
    [(1, 0, 0, []), (20, 0, 0, ["k<=8"]), (20, 0, 100, []), (1, 20, 100, ["k<=8"])],
)
def test_an_upper_bound_stands_only_if_the_passes_beyond_it_are_no_chance(near, distant, inside, conditions):
    def sighting(k):
        return Sighting([Facts("top_k", {}, {"k": k})])

    region = Region(Usual(PRIMITIVES, {}), sighting(8))
    region.add_failing(*map(sighting, [5, 6, 7, 8] * 25))
    region.add_passing(*[sighting(9)] * near)
    region.distant += [sighting(10)] * distant + [sighting(6)] * inside
    assert list(map(str, region.conditions)) == ["k<=8"]
    region.drop_the_unproven([])
    assert list(map(str, region.conditions)) == conditions


def test_a_feature_is_no_surprise_among_calls_that_all_have_it():
    def calls(count, unstable, negative_axis):
        return [Facts("top_k", {"unstable": unstable, "negative_axis": negative_axis}, {})] * count

    usual = Usual(PRIMITIVES, {"top_k": calls(8, "yes", "yes") + calls(90, "no", "no")})
    assert usual.share_among(condition("negative_axis"), "top_k", []) == 0.09
    assert usual.share_among(condition("negative_axis"), "top_k", [condition("unstable")]) == 0.9


@pytest.mark.parametrize(("change", "described"), [(["k", 1], True), (["is_stable", False], False)])
def test_a_rule_that_spares_empty_calls_still_covers_the_later_calls_of_a_sequence(change, described):
    sequence = case("top_k", {"kind": "sequence", "changes": [change]}, operand=[2], k=0)
    rule = Known(reason="A bug.", op=["top_k"], features=["!nothing_to_compute"])
    assert rule.describes(sequence, ["ones"]) == described
