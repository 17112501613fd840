"""Calls at other sizes, and in parts."""

import numpy as np
import pytest

from laxcheck.judging.examine import examine
from laxcheck.kinds import Fill, Random, judge_for
from laxcheck.kinds.values import base
from laxcheck.picks import at_random, holding, replaying, seeded
from laxcheck.resizing import Surroundings
from laxspec import Tensor
from laxspec.catalogue import PRIMITIVES
from support import case, target_of


def small_calls(op, count):
    pick = at_random(seeded(op.name))
    calls = (op.draw(pick) for _ in range(count))
    return [each for each in calls if each.is_valid and each.results[0].size and judge_for(each).cost() < 2**12]


@pytest.mark.parametrize(
    "group", ["conv", "dot", "layout", "indexing", "window", "reduction", "sorting", "fft", "control"]
)
def test_the_calls_around_one_include_it_and_have_a_reference(group):
    for op in (op for op in PRIMITIVES.values() if op.group == group and op.shape and op.simplest.operands):
        for call in small_calls(op, 3):
            around, source = Surroundings(call), seeded(str(call))
            assert str(around.draw(replaying(around.picks))) == str(call)
            for label in around.picks:
                other = around.draw(holding({k: v for k, v in around.picks.items() if k != label}, at_random(source)))
                if other and (judge := judge_for(other)).cost() < 2**14:
                    results = other.reference(judge.inputs(Fill(judge.fills()[0], 0)))
                    assert [(each.shape, each.dtype.name) for each in results] == list(other.results)


def test_sizes_that_are_tied_change_together():
    depthwise = case(
        "conv_general_dilated",
        lhs=[1, 96, 5],
        rhs=[96, 1, 3],
        window_strides=(1,),
        padding="SAME",
        feature_group_count=96,
    )
    half = Surroundings(depthwise.call).halved()
    assert (half["lhs"].shape, half["rhs"].shape, half["feature_group_count"]) == ((1, 48, 5), (48, 1, 3), 48)
    flat = Surroundings(case("reshape", operand=[3, 4], new_sizes=(12,)).call).fitted("operand", Tensor((5, 4), "int8"))
    assert flat.results == (((20,), "int8"),)


@pytest.mark.parametrize("op", ["conv_general_dilated", "dot_general", "mul", "clamp"])
def test_an_excerpt_gives_a_block_of_the_result(op):
    random, calls = Random(0), small_calls(PRIMITIVES[op], 80)
    assert len(calls) > 20
    for call in calls:
        judge = judge_for(call)
        operands = judge.inputs(Fill(judge.fills()[0], 0))
        ends = (sorted(random.integers(0, size - 1, (2,)).tolist()) for size in call.results[0].shape)
        part, blocks, result = call.value.excerpt(call, tuple(slice(low, high + 1) for low, high in ends))
        (got,) = part.reference([np.asarray(x[block]) for x, block in zip(operands, blocks)])
        np.testing.assert_array_equal(got.astype(complex), call.reference(operands)[0][result].astype(complex))


@pytest.mark.parametrize(("error", "fails"), [("", False), ("out[-1, -1] += 1", True)])
def test_a_call_that_is_too_large_is_judged_on_samples(monkeypatch, error, fails):
    monkeypatch.setattr(base, "_LARGEST_JUDGED_WHOLE", 1000)
    monkeypatch.setattr(base, "_LARGEST_EXCERPT", 50)
    target = target_of(
        f"@np.errstate(all='ignore')\ndef lax_dot_general(x, y, p):\n    out = x @ y\n    {error}\n    return out"
    )
    large = case("dot_general", lhs=[70, 9], rhs=[9, 50], dimension_numbers=(((1,), (0,)), ((), ())))
    result = examine(target, large)
    assert judge_for(large.call).excerpts(Random(0)) and (result.reason, bool(result.failure)) == ("", fails)
    if fails:
        evidence, scope = result.failure.violation.evidence, {"out": result.failure.exchanges[-1].outputs}
        exec(evidence.prelude, scope)
        assert np.array_equal(scope["out"][0], evidence.got)
