"""A standard run catches a variance that is 1.5% off, and rarely accuses a backend that is right."""

from itertools import product

import numpy as np
import pytest
from scipy import stats

from initializers.numpy_initializers import case, target_with
from laxcheck.judging.examine import examine
from laxcheck.kinds import judge_for
from laxcheck.kinds.evidence import Judgement
from laxcheck.kinds.values.distribution import sample as distribution_sample
from laxcheck.planning.plan import plan_op
from laxcheck.search.lengths import usual_lengths
from laxref.initializers import DISTRIBUTIONS, MODES
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.distributions import FINE_SAMPLE
from support import planned

INITIALIZERS = [op for op in PRIMITIVES.values() if op.group == "init"]
FAMILIES = [op for op in INITIALIZERS if op.lowering]
NORMAL, VARIANCE_SCALING = PRIMITIVES["normal"], PRIMITIVES["variance_scaling"]
MOST_TESTS_OF_A_SAMPLE = 19


def fine_cases(cases):
    return [each for each in cases if each.kind == "none" and each.call.features["fine_sample"] != "none"]


@pytest.mark.parametrize("seed", range(1, 5))
def test_the_plan_has_a_fine_sample_of_each_mode_distribution_and_family(seed):
    found = [each.call for each in fine_cases(plan_op(VARIANCE_SCALING, "standard", seed))]
    pairs = {(call[name], call["dtype"]) for call in found for name in ("mode", "distribution")}
    assert pairs == set(product((*MODES, *DISTRIBUTIONS), FINE_SAMPLE))
    for primitive in (NORMAL, *FAMILIES[seed - 1 :: 4]):
        dtypes = {each.call["dtype"] for each in fine_cases(plan_op(primitive, "standard", seed))}
        assert dtypes == set(FINE_SAMPLE)


@pytest.mark.parametrize("primitive", [VARIANCE_SCALING, NORMAL, *FAMILIES], ids=lambda primitive: primitive.name)
def test_a_variance_that_is_off_by_one_and_a_half_percent_is_caught(primitive):
    cases = fine_cases(planned(primitive.name, "standard"))
    assert {each.call["dtype"] for each in cases} == set(FINE_SAMPLE)
    for each in cases:
        judge, (fill,) = judge_for(each.call), each.fills
        inputs = judge.inputs(fill)
        (arrays,) = each.call.reference(inputs)
        for factor in (0.985, 1.015):
            judgement = Judgement()
            judge.judge(fill, inputs, [arrays * np.sqrt(np.float32(factor))], judgement)
            assert "variance" in {violation.rule.name for violation in judgement.violations}, each.call.params


def test_the_hardest_variance_to_judge_is_rarely_missed():
    count = FINE_SAMPLE["float32"]
    each = case("normal", (count // 2,), count=2, stddev=1.0)
    wider = target_with(normal=lambda seed, p: np.random.default_rng(seed).normal(0, 1.1, p.shape).astype(p.dtype))
    limit = float(examine(wider, each).failure.violation.evidence.tolerance)
    # The mean square of normal elements has a chi-squared distribution.
    law = stats.chi2(count, scale=1 / count)
    assert law.sf(1 + limit) + law.cdf(1 - limit) < distribution_sample.FALSE_ALARM
    assert law.cdf((1 + limit) / 1.015) < 3e-4
    assert law.sf((1 - limit) / 0.985) < 3e-4


def test_the_false_alarms_of_a_whole_run_add_up_to_under_four_in_a_million():
    cases = [each for op in INITIALIZERS for each in planned(op.name, "standard") if each.kind != "invalid"]
    # A mapped case has a sample for each slice, and an eager case has two.
    samples = sum(getattr(each.transform, "size", 1 + (each.kind == "eager")) for each in cases)
    # A kernel has the longest search. Under a tenth of it is mapped or eager, with three samples or so to a case.
    random_ops = [op for op in INITIALIZERS if op.name not in ("zeros", "ones", "constant")]
    samples += 1.2 * sum(usual_lengths(random_ops, target_with().backend.hello, "standard").values())
    assert samples * MOST_TESTS_OF_A_SAMPLE * distribution_sample.FALSE_ALARM < 4e-6


@pytest.mark.parametrize(
    "each",
    [
        case("normal", (2, 3, 4, 2, 2), "complex64", 16),
        case("truncated_normal", (64,), count=16, lower=6.0, upper=7.0),
        case("orthogonal", (3, 3), "complex64", 24),
    ],
    ids=lambda each: each.op,
)
def test_no_test_fails_a_right_backend_more_often_than_it_says(each, monkeypatch):
    """At a rate that is high enough to measure."""
    monkeypatch.setattr(distribution_sample, "FALSE_ALARM", rate := 0.002)
    comparisons, require = [], Judgement.require
    monkeypatch.setattr(Judgement, "require", lambda *args: comparisons.append(args[3]) or require(*args))
    judge, runs, alarms = judge_for(each.call), 150, 0
    for seed in range(runs):
        fill, judgement = each.fills[0]._replace(seed=seed), Judgement()
        inputs = judge.inputs(fill)
        judge.judge(fill, inputs, each.call.reference(inputs), judgement)
        alarms += len(judgement.violations)
    tests = sum(bool(np.any(evidence.tolerance)) for evidence in comparisons)
    assert 4 * runs < tests <= MOST_TESTS_OF_A_SAMPLE * runs
    assert alarms <= stats.binom(tests, rate).isf(1e-3)
