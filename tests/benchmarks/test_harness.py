"""The harness gives the answers of a plain run, and reports them rightly."""

import json
import sys
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from benchmarks.campaign import SOUND, Campaign
from benchmarks.conforming import nans_last, unstable_when_allowed
from benchmarks.deviation import ops_to_run, runner, target_for
from benchmarks.faults import all_faults
from benchmarks.faults.top_k.state import threshold_kept_from_last_call
from benchmarks.sound.programs import GENERIC
from benchmarks.sound.routine import Refusal
from benchmarks.sound.selection import TopK

from benchmarks import detection, faults
from laxcheck.judging.examine import examine
from laxcheck.kinds.gradients.base import gradient_judge_class
from laxcheck.options import Options
from laxcheck.planning.plan import case_of
from laxcheck.planning.pool import Candidate
from laxcheck.specs import select
from laxcheck.transforms import PLAIN
from laxcheck.transforms.gradient import Jvp, Vjp
from laxspec.catalogue import PRIMITIVES
from support import case, planned

LATE_FAULTS = '''
from benchmarks.fault import fault
from benchmarks.sound.selection import search

@fault("values", when=lambda t: True, witness=search((3,), 2), late=True)
def always_reversed(t):
    """The worst of the best comes first."""
    return tuple(array[:, ::-1] for array in t.sound())

@fault("long axis", when=lambda t: t.length > 2**40, witness=search((3,), 2), late=True)
def out_of_reach(t):
    """No row is that long."""
    return always_reversed.effect(t)
'''


@pytest.fixture(scope="module")
def small_cases():
    return [each for each in planned("top_k") if each.call["operand"].size <= 4096]


def try_all(deviations, cases):
    campaign = Campaign(deviations)
    for each in cases:
        campaign(each)
    return campaign.outcomes


def first_failure(deviation, cases):
    """Without the harness: every fill of every case, in order."""
    target = deviation.target()
    for each in cases:
        if failure := examine(target, each).failure:
            return replace(each, fills=(failure.fill,)).to_json()
    return {}


def test_skipping_what_triggers_nothing_changes_no_answer(small_cases):
    cases = [*small_cases[::3], case("top_k", operand=[2, 300], k=3)]
    unlawful = replace(unstable_when_allowed, when=lambda _: True)
    deviations = [
        nans_last,
        unlawful,
        *[each for each in all_faults() if each.routine is TopK and each.set == "early"][::2],
    ]
    deviations = list(dict.fromkeys([*deviations, threshold_kept_from_last_call]))
    outcomes = try_all(deviations, cases)
    expected = {each.name: first_failure(each, cases) for each in deviations}
    assert {name: outcomes[name].case for name in expected} == expected
    assert expected[unlawful.name] and expected[threshold_kept_from_last_call.name] and not expected[nans_last.name]


def test_a_mistake_in_a_fault_is_not_a_catch():
    def mistaken(t):
        return t.at(np.full((t.rows, t.k), t.length))

    def refusing(t):
        raise Refusal("on purpose")

    template, cases = replace(threshold_kept_from_last_call, when=lambda _: True), [case("top_k", operand=[4], k=2)]
    with pytest.raises(IndexError):
        try_all([replace(template, effect=mistaken)], cases)
    assert "on purpose" in try_all([replace(template, effect=refusing)], cases)["refusing"].failure


def test_a_failure_of_the_sound_backend_is_a_false_alarm_and_no_catch(monkeypatch):
    monkeypatch.setattr(TopK, "compute", lambda t, run: t.at(np.zeros((t.rows, t.k), int)))
    outcomes = try_all([threshold_kept_from_last_call], [case("top_k", operand=[300], k=2)])
    assert "indices-distinct" in outcomes[SOUND].failure
    assert not outcomes[threshold_kept_from_last_call.name].failure


@pytest.mark.parametrize("group", detection.GROUPS)
def test_sound_backend_passes_the_simplest_call_of_every_op(group):
    ops = [name for name, each in PRIMITIVES.items() if each.group == group and name != "custom_transpose"]
    cases = [case_of(Candidate(PRIMITIVES[op].simplest, PLAIN, {}), 0) for op in ops]
    target = target_for(runner(), "strict")
    assert {verdict for each in cases for verdict in examine(target, each).verdicts.values()} == {"pass"}


@pytest.mark.parametrize("transform", [Jvp, Vjp])
def test_sound_backend_has_the_derivatives_that_it_offers(transform):
    target, verdicts = target_for(runner(), "strict"), {}
    for op in (op for op in GENERIC if transform(()).kind in target.backend.hello.ops[op]):
        call = PRIMITIVES[op].simplest
        call = call.but(unique_indices=True) if op == "scatter_mul" else call  # It has no gradient otherwise.
        varied = transform(tuple(gradient_judge_class(call).differentiable(call)))
        verdicts[op] = examine(target, case_of(Candidate(call, varied, {}), 0)).verdicts["gradient"]
    assert {"mul", "floor", "pad", "cummax", "cumprod", "fft", "scan"} <= set(verdicts)
    assert [op for op, verdict in verdicts.items() if verdict != "pass"] == []


def test_a_run_for_faults_leaves_out_the_ops_that_have_none():
    def ops(group):
        faulty = [each for each in all_faults() if each.group == group]
        return [op.name for op in select(PRIMITIVES, ops_to_run(group, faulty))]

    assert {"add", "tanh", "div", "sinh", "cosh"} <= set(ops("elementwise")) and "stage" not in ops("elementwise")
    assert ops("transpose") == ["linear_call", "custom_transpose"]


def test_late_faults_in_a_new_subpackage_are_found_and_scored_apart(tmp_path, monkeypatch, capsys):
    (tmp_path / "sample").mkdir()
    (tmp_path / "sample" / "__init__.py").touch()
    (tmp_path / "sample" / "ordering.py").write_text(LATE_FAULTS)
    monkeypatch.setattr(faults, "__path__", [*faults.__path__, str(tmp_path)])
    monkeypatch.setattr(detection, "Options", partial(Options, search_cases=0))
    report = tmp_path / "figures.json"
    named = ["--named", "always_reversed", "out_of_reach", "int32_compared_as_bf16"]
    options = ["--runs", "quick", "--seeds", "2", "--conforming-seeds", "0", "-n", "1", "--json", str(report)]
    try:
        assert detection.main([*named, *options]) == 0
    finally:
        del sys.modules["benchmarks.faults.sample"], sys.modules["benchmarks.faults.sample.ordering"]
    quick = json.loads(report.read_text())["detection"]["quick"]
    assert quick["sets"]["late"] == {"faults": 2, "trials": 4, "caught": 2}
    assert quick["sets"]["early"]["faults"] == 1
    assert quick["faults"]["out_of_reach"]["missed_on"] == [0, 1]
    assert "out_of_reach" in capsys.readouterr().out


@pytest.mark.parametrize("arguments", [["--named", "no_such_fault"], ["--seeds", "0", "--conforming-seeds", "0"]])
def test_options_that_select_nothing_are_refused(arguments):
    with pytest.raises(SystemExit, match="2"):
        detection.main(arguments)
