import pytest

from laxreport.model import OUTCOMES
from laxreport.tally import TIME_BUDGET_SPENT, exit_code, with_counts
from report.synthetic import case, finding, known_rule, result

ZEROS = dict.fromkeys(OUTCOMES, 0)
NEW = {"cases": [case("a", "wrong", finding="f")], "findings": [finding("f")]}
KNOWN = {"cases": [case("a", "wrong", finding="f")], "findings": [finding("f", known=True, known_rule="r")]}
STALE = {"cases": [case("a")], "known_rules": [known_rule("r", matched=1)]}


def test_each_route_has_its_own_tally_with_every_outcome():
    counted = result(
        [
            case("a"),
            case("b", "unsupported"),
            case("c", route="derived", check="gradient"),
            case("d", "crash", route="emulated"),
            case("e", route="supplement"),
        ]
    )
    assert counted.totals == ZEROS | {"pass": 1, "unsupported": 1}
    assert counted.ops == {"top_k": {"value": counted.totals}}
    assert counted.derived.ops == {"top_k": {"gradient": ZEROS | {"pass": 1}}}
    assert counted.emulated.totals == ZEROS | {"crash": 1}
    assert counted.supplement.totals == ZEROS | {"pass": 1}


def test_a_known_failure_keeps_its_outcome_and_counts_against_its_rule():
    counted = result(**KNOWN, known_rules=[known_rule("r", matched=5)])
    assert counted.totals == ZEROS | {"wrong": 1}
    assert counted.findings[0].cases == 1
    assert (counted.known_rules[0].hidden, counted.known_rules[0].stale) == (1, False)


def test_counting_twice_changes_nothing():
    counted = result(**KNOWN, known_rules=[known_rule("r", matched=5)])
    assert with_counts(counted) == counted


@pytest.mark.parametrize(
    ("rule", "run", "stale"),
    [
        ({"matched": 1}, {}, True),
        ({"matched": 1}, {"shards": [1, 2], "shard_count": 2}, True),
        ({"matched": 0}, {}, False),
        ({"matched": 1, "flaky": True}, {}, False),
        ({"matched": 1}, {"effort": "quick"}, False),
        ({"matched": 1}, {"cut_short": "interrupted"}, False),
        ({"matched": 1, "stale": True}, {"shard_count": 2}, False),
        ({"matched": 1, "example": "fails"}, {}, False),
        ({"matched": 0, "example": "passes"}, {"effort": "quick"}, True),
    ],
)
def test_a_rule_is_stale_only_on_the_evidence_of_its_example_or_of_a_whole_run(rule, run, stale):
    assert result([case("a")], run=run, known_rules=[known_rule("r", **rule)]).known_rules[0].stale is stale


@pytest.mark.parametrize(
    ("contents", "run", "code"),
    [
        ({"cases": [case("a")]}, {}, 0),
        ({"cases": [case("a")]}, {"shard_count": 3}, 0),
        ({"cases": [case("a", route="derived")]}, {}, 0),
        (KNOWN, {}, 0),
        (STALE, {}, 0),
        (STALE, {"strict": True}, 1),
        (NEW, {}, 1),
        ({"cases": [case("a", "crash")]}, {}, 1),
        (NEW, {"cut_short": "stopped at the first failure (-x)"}, 1),
        (NEW, {"cut_short": "interrupted"}, 3),
        ({"cases": [case("a", "unsupported")]}, {}, 3),
        ({}, {}, 3),
        ({"cases": [case("a")]}, {"cut_short": f"{TIME_BUDGET_SPENT} (shard 1); {TIME_BUDGET_SPENT} (shard 2, 3)"}, 0),
        ({"cases": [case("a")]}, {"cut_short": f"{TIME_BUDGET_SPENT} (shard 1); interrupted (shard 2)"}, 3),
        ({"cases": [case("a")]}, {"cut_short": TIME_BUDGET_SPENT, "planned": 500}, 3),
    ],
)
def test_exit_code(contents, run, code):
    assert exit_code(result(**contents, run=run)) == code
