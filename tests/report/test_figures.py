"""The figures that the reports share: conformance, support, blockers and rounding errors."""

import re
from pathlib import Path

import pytest

from laxreport import markdown, matrix, pages, rounding, summary
from laxreport.blockers import blockers
from laxreport.grid import grid
from laxreport.model import CaseRecord
from laxreport.summary import Share
from laxreport.support import support
from laxreport.terminal import print_summary
from laxreport.text import percent
from report.synthetic import case, console, finding, result, whole_run


def declined(id, *features, **fields):
    return case(id, "unsupported", features=list(features), **fields)


def blocking(cases, features, **fields):
    found = blockers(result(cases, features=features, **fields))
    return [(blocker.kind, blocker.name, blocker.cases) for blocker in found]


def test_only_native_passes_count_as_conformance_and_only_native_cases_as_support():
    cases = [case("a"), case("b", "wrong", finding="f"), declined("c")]
    cases += [case(route, route=route) for route in ("derived", "emulated", "supplement")]
    figures = summary.figures(grid(result(cases, [finding("f", known=True)])))
    assert (figures.conformance, figures.support) == (Share(1, 2), Share(2, 5))
    assert [cell.passed for cell in figures.apart.values()] == [1, 1, 1]


@pytest.mark.parametrize("route", ["native", "derived", "emulated", "supplement"])
def test_a_known_failure_on_any_route_fails_to_conform_but_is_nothing_new(route):
    cases = [case("a"), case("b", "wrong", finding="f", route=route), case("c", op="sort"), declined("d", op="add")]
    known = result(cases, [finding("f", known=True, known_rule="r")])
    assert known.conformance == {"top_k": "fails", "sort": "conforms", "add": "unsupported"}
    assert summary.verdict(known).title == "Nothing new"
    table, screen = matrix.side_by_side([known], ["folder"]), console()
    print_summary(known, screen, Path("out"))
    html = (
        re.sub("<style>.*</style>", "", page, flags=re.DOTALL) for page in (pages.report(known), pages.matrix(table))
    )
    for text in (screen.file.getvalue(), markdown.report(known), markdown.matrix(table), *html):
        assert "1 op fails, 1 op conforms, 1 op is not supported" in text and "100%" not in text


def test_new_findings_come_before_the_tables():
    for buggy in (True, False):
        page = pages.report(whole_run(buggy=buggy))
        assert (page.index('id="findings"') < page.index('id="grid"')) == buggy
    text = markdown.report(whole_run())
    assert text.index("### New findings") < text.index("Support")


@pytest.mark.parametrize(
    ("part", "whole", "words"),
    [(99_999, 100_000, "99.9%"), (1, 100_000, "<0.1%"), (3, 3, "100%"), (0, 3, "0%"), (0, 0, "n/a")],
)
def test_a_percentage_never_rounds_to_all_or_none(part, whole, words):
    assert percent(part, whole) == words


@pytest.mark.parametrize(
    ("cases", "run", "title"),
    [
        ([case("a")], {}, "Nothing new"),
        ([case("a")], {"planned": 2}, "Partial run"),
        ([case("a")], {"shard_count": 2}, "Partial run"),
        ([case("a")], {"cut_short": "interrupted"}, "Partial run"),
        ([case("a", "wrong")], {"cut_short": "interrupted"}, "New failures, partial run"),
        ([declined("a")], {}, "Nothing judged"),
    ],
)
def test_only_a_whole_run_that_judged_something_passes(cases, run, title):
    assert summary.verdict(result(cases, run=run)).title == title


def test_the_blockers_of_a_whole_run_are_what_its_backend_lacks():
    found = blockers(whole_run())
    assert [(blocker.name, blocker.reason) for blocker in found if blocker.kind != "op"] == [
        ("dtype=float64", "no 64-bit floats"),
        ("groups=batch", "batch groups"),
    ]
    missing_ops = {blocker.name for blocker in found if blocker.kind == "op"}
    assert missing_ops == {"linear_call", "custom_transpose", "approx_min_k", "delta_orthogonal"}


def test_a_feature_that_only_accompanies_a_missing_one_is_not_blamed():
    cases = [case("ok"), declined("a", 0, 1), declined("b", 0, 1), declined("c", 0)]
    assert blocking(cases, ["missing", "bystander"]) == [("feature", "missing", 3)]


def test_a_declared_subset_is_taken_at_its_word():
    both = "outside the declared subset: dtype=int8, lhs_dilation"
    reasons = [both, both, "outside the declared subset: dtype=int8"]
    cases = [CaseRecord(id=str(n), op="op", verdicts={"value": "unsupported"}, reason=r) for n, r in enumerate(reasons)]
    assert blocking(cases, []) == [("feature", "dtype=int8", 3), ("feature", "lhs_dilation", 2)]


def test_even_a_plain_feature_can_be_missing():
    cases = [case("ok"), declined("a", 0, reason="why"), declined("b", 0, reason="why")]
    assert blocking(cases, ["stride=1"], plain_features=[0]) == [("feature", "stride=1", 2)]


def test_a_missing_feature_is_found_although_one_case_got_through():
    cases = [case("empty", features=[0]), *(case(f"ok{n}") for n in range(99))]
    cases += [declined(f"no{n}", 0) for n in range(99)]
    assert blocking(cases, ["dilation"]) == [("feature", "dilation", 99)]


def test_a_missing_op_or_check_is_not_blamed_on_features():
    cases = [case("ok"), *(declined(id, 0, op="conv") for id in "abc")]
    cases += [declined(id, 0, check="rejects") for id in "de"]
    assert blocking(cases, ["innocent"]) == [("op", "conv", 3), ("check", "rejects", 2)]


def test_support_by_feature_counts_native_cases_of_ops_that_exist():
    cases = [case("a", features=[0, 1]), declined("b", 0), case("c", features=[0], route="emulated")]
    cases += [declined("d", 0, op="conv"), case("e", features=[0], route="supplement")]
    found = support(result(cases, features=["dtype=int8", "ties"], groups={"topk": ["top_k"]}))
    assert found.by_dtype == {"int8": {"topk": Share(1, 3)}}
    assert found.by_group["topk"][0].features["ties"] == {"yes": Share(1, 1)}


def test_an_error_of_exactly_its_bound_is_plotted_within_it():
    shares = [0.0, 1.0, 1.001, float("inf"), float("nan"), None]
    cases = [case(str(share), features=[0], error_share=share) for share in shares]
    (spread,) = rounding.spreads(result(cases, features=["dtype=float16"]))
    filled = [position for position, count in enumerate(spread.bins) if count]
    assert filled == [0, rounding.BINS_WITHIN_BOUND - 1, rounding.BINS_WITHIN_BOUND, rounding.BINS - 1]
    assert (spread.dtype, spread.cases) == ("float16", 4)
