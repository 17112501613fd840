import json
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings

from laxcheck.cases import case_from_json, digest
from laxcheck.picks import at_random, seeded
from laxcheck.planning.cover import Cover
from laxcheck.planning.plan import plan_op
from laxcheck.planning.pool import draw_candidate, draw_pool
from laxcheck.strategies import calls
from laxspec import one_of
from laxspec.catalogue import PRIMITIVES
from support import planned

TOP_K = PRIMITIVES["top_k"]


def test_the_plan_is_the_same_everywhere():
    """If a change of the spec or the planner was meant to change the cases, pin the new digest."""
    assert digest([case.id for case in (*planned("conv_general_dilated"), *planned("top_k"))], 12) == "353527de9bec"


def test_another_seed_gives_other_cases():
    first, second = ({case.id for case in plan_op(TOP_K, "quick", seed)} for seed in (0, 1))
    assert not first & second


def test_a_domain_of_the_spec_decides_the_cases():
    changed = replace(TOP_K, variables=TOP_K.variables.replace(dtype=one_of("int8", "float16")))
    cases = [case for case in plan_op(changed, "quick", 0) if case.kind != "invalid"]
    assert {case.call["operand"].dtype for case in cases} == {"int8", "float16"}


def test_cases_survive_json():
    for case in [*planned("conv_general_dilated"), *planned("top_k")]:
        assert case_from_json(json.loads(json.dumps(case.to_json(), sort_keys=True)), PRIMITIVES).id == case.id


def pairs_of(some_calls):
    rows = set()
    for call in some_calls:
        features = call.primitive.features.items()
        classes = ((name, each.classes or {}, call.features[name]) for name, each in features if each.paired)
        rows.add(tuple((name, alike.get(value, value)) for name, alike, value in classes))
    return {pair for row in rows for pair in combinations(row, 2)}


@pytest.mark.parametrize("op", ["conv_general_dilated", "top_k"])
def test_a_standard_plan_has_every_pair_that_many_more_draws_reach(op):
    pick = at_random(seeded("independent"))
    reachable = pairs_of(
        each.call for each in filter(None, (draw_candidate(PRIMITIVES[op], "", pick) for _ in range(20_000)))
    )
    assert reachable - pairs_of(case.call for case in planned(op, "standard") if case.kind == "none") == set()


def test_a_plan_starts_with_the_simplest_call():
    first = planned("conv_general_dilated", "standard")[0]
    assert first.call.operands == PRIMITIVES["conv_general_dilated"].simplest.operands


def test_an_empty_call_is_planned_only_for_a_pair_that_no_other_has():
    pool = draw_pool(TOP_K, 300, seeded("empty"), deep=False)
    chosen = [pool[row] for row in Cover(TOP_K, pool).for_pairs(len(pool))]
    others = [each.call for each in pool if not each.degenerate]
    pairs, values = pairs_of(others), {value for call in others for value in call.features.items()}
    empty = [each.call for each in chosen if each.degenerate]
    assert empty and all(pairs_of([call]) - pairs or call.features.items() - values for call in empty)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(calls("conv_general_dilated", spatial=2, layout="NHWC"))
def test_a_user_may_fix_variables(call):
    assert call.is_valid
    assert (call.features["spatial"], call.features["layout"]) == ("2", "NHWC")


def test_a_misspelt_variable_is_named():
    with pytest.raises(ValueError, match="did you mean 'dtype'"):
        calls("top_k", dtyp="float32")
