"""What a plan spends its budget on."""

from dataclasses import replace
from itertools import combinations, product
from statistics import fmean

import pytest

from laxcheck.mutations import nearby_values
from laxcheck.picks import seeded
from laxcheck.planning.plan import EFFORTS, complexity, plan_op
from laxcheck.planning.pool import draw_pool
from laxcheck.transforms.steps import Reverse
from laxspec import one_of
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.parameters import leaves
from support import case, planned

CONV, TOP_K = PRIMITIVES["conv_general_dilated"], PRIMITIVES["top_k"]


def triples(calls):
    paired = [name for name, feature in CONV.features.items() if feature.paired]
    return {triple for call in calls for triple in combinations([(name, call.features[name]) for name in paired], 3)}


def test_chosen_calls_have_more_combinations_than_as_many_drawn_ones():
    alike = replace(CONV, price=lambda: 1.0, gradient=None, batching=None, contexts=(), constraints=())
    chosen = [each.call for each in plan_op(alike, "quick", 0)[0]]
    others = (draw_pool(CONV, len(chosen), seeded("others", turn), deep=False) for turn in range(10))
    assert len(triples(chosen)) > max(len(triples(each.call for each in drawn)) for drawn in others)


def test_a_budget_buys_more_of_what_is_cheap():
    plain = replace(TOP_K, gradient=None, batching=None, contexts=(), constraints=())
    counts = [len(plan_op(replace(plain, price=lambda price=price: price), "quick", 0)[0]) for price in (1.0, 0.25)]
    budget = TOP_K.programs * EFFORTS["quick"]
    # The simplest call comes on top.
    assert counts == [pytest.approx(budget + 1, abs=1), pytest.approx(4 * budget + 1, abs=1)]


def test_a_measure_steers_the_plan():
    def plans_with_a_7(measures):
        variables = TOP_K.variables.replace(length=one_of(*range(1, 200)))
        steered = replace(TOP_K, variables=variables, features={}, measures=measures, programs=30, price=lambda: 1.0)
        plans = (
            plan_op(replace(steered, gradient=None, batching=None, contexts=()), "quick", seed) for seed in range(8)
        )
        return sum(any(each.kind == "none" and each.call["length"] % 10 == 7 for each in plan) for plan, _ in plans)

    assert plans_with_a_7({"ends in 7": lambda length: length % 10 == 7}) == 8 > plans_with_a_7({})


def test_the_start_of_a_deep_plan_is_as_varied_as_the_whole():
    scores = [complexity(each)[0] for each in plan_op(PRIMITIVES["conv"], "deep", 0)[0]]
    assert fmean(scores[: len(scores) // 10]) == pytest.approx(fmean(scores), rel=0.1)


def test_a_deep_plan_has_every_triple_of_its_pool_whatever_the_budget():
    _, coverage = plan_op(
        replace(TOP_K, programs=4, gradient=None, batching=None, contexts=(), price=lambda: 9), "deep", 0
    )
    assert coverage.triples == coverage.reachable_triples > 1000


@pytest.mark.parametrize("law", ["donate", "compute", "getitem", "iter", "copy", "delete"])
def test_a_quick_plan_tries_the_laws_that_need_a_compiler_too(law):
    assert any(law in each.call["laws"] for each in planned("array"))


def test_a_quick_plan_has_each_transformation_of_each_operand():
    cases = [each for each in planned("conv_general_dilated") if each.kind != "invalid" and not each.degenerate]
    forms = {(each.kind, each.features.get("operands")) for each in cases}
    assert forms >= set(product(("jvp", "vjp", "vmap", "constant"), ("lhs", "rhs", "all")))
    assert {kind for kind, _ in forms} >= {"jvp_of_vjp", "vjp_of_vjp", "eager", "neighbours", "sequence"}


@pytest.mark.parametrize("name", ["window_strides", "lhs_dilation", "rhs_dilation", "feature_group_count"])
def test_even_a_quick_plan_tries_a_zero_in_each_argument(name):
    invalid = [each.call for each in planned("conv_general_dilated") if each.kind == "invalid"]
    assert any(0 in leaves(call[name]) for call in invalid)


def test_a_parameter_that_is_left_out_is_changed_from_what_it_stands_for():
    call = case("conv_general_dilated", lhs=[1, 1, 5, 5], rhs=[1, 1, 2, 2], window_strides=(1, 1), padding="VALID").call
    nearby = nearby_values(call, "rhs_dilation")
    assert min(nearby[2, 1], nearby[1, 2]) > nearby[2, 2]


def test_neighbours_mostly_act_on_spatial_axes():
    cases = [each for each in planned("conv_general_dilated", "standard") if each.kind == "neighbours"]
    reversals = [each for each in cases if isinstance(each.transform.before, Reverse)]
    spatial = [
        each.transform.before.axes[0] in each.call["geometry"].dimension_numbers[each.transform.operand == "rhs"][2:]
        for each in reversals
    ]
    assert sum(spatial) > len(spatial) / 2
