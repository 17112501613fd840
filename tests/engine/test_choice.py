"""What a plan spends its budget on."""

from dataclasses import replace
from itertools import product

import pytest

from laxcheck.mutations import nearby_values
from laxcheck.picks import Recording, at_random, holding, seeded
from laxcheck.planning.plan import PAIRS, draw_part, plan_op
from laxspec.catalogue import PRIMITIVES
from laxspec.neighbours.steps import Reverse
from laxspec.vocabulary.parameters import leaves
from support import case, planned

CONV, TOP_K = PRIMITIVES["conv_general_dilated"], PRIMITIVES["top_k"]


def test_the_plan_does_not_depend_on_what_a_compiler_finds_cheap():
    priced = replace(TOP_K, price=lambda operand: 0.01 if operand.dtype == "int8" else 9.0)
    assert [each.id for each in plan_op(priced, "quick", 0)] == [each.id for each in planned("top_k")]


@pytest.mark.parametrize("layout", ["NCHW", "NHWC", "NHWC_OHWI"])
@pytest.mark.parametrize("types", [("float32",) * 2, ("bfloat16",) * 2, ("float16",) * 2, ("int8", "int32")])
def test_even_a_quick_plan_has_a_real_layer_in_each_usual_form(layout, types):
    real = [each.features for each in planned("conv_general_dilated") if each.picks.get("style") == "real"]
    assert (layout, *types) in {(each["layout"], each["dtype"], each["result_dtype"]) for each in real}


@pytest.mark.parametrize("op", [name for name, each in PRIMITIVES.items() if each.everyday])
def test_every_everyday_call_can_be_drawn_as_it_is_written(op):
    primitive = PRIMITIVES[op]
    for call in primitive.everyday.calls:
        recording = Recording(holding(call, at_random(seeded(0))))
        assert primitive.draw(recording).is_valid
        drawn = {label: recording.picks[label] for label in call if label in recording.picks}
        assert drawn.items() <= call.items() or op not in ("conv_general_dilated", "top_k", "approx_max_k")


def test_a_deep_plan_has_every_pair_of_its_pool_whatever_the_budget():
    coverage = draw_part(replace(TOP_K, programs=4), PAIRS, "deep", 0).coverage
    assert coverage.pairs == coverage.reachable_pairs > 100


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
