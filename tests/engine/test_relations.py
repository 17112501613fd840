"""Conditions that compare two sizes: in a rule, in a headline, and found by trying."""

import json
import math
import zlib

import pytest

from laxcheck.errors import UsageError
from laxcheck.findings.boundary import Answer, Explorer
from laxcheck.findings.conditions import Facts, condition
from laxcheck.findings.known import load_known
from laxcheck.findings.region import Region, Sighting, Usual
from laxcheck.findings.views import views_of
from laxreport.summary import in_words
from laxspec.catalogue import PRIMITIVES
from support import case, planned

CONV = "conv_general_dilated"


def rule(folder, op, text):
    (folder / "known.toml").write_text(f'[[known]]\nreason = "A bug."\nop = "{op}"\nfeatures = {json.dumps(text)}\n')
    return load_known([str(folder / "known.toml")], False, PRIMITIVES)[0].rule


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        *((text, True) for text in ("k==length", "k ≥ rows", "rows<k", "some(a>b)", "some( a == b )", "every(a>=b)")),
        *((text, False) for text in ("k<length", "k>other", "some(a<b)", "every(a!=b)", "every(k==length)")),
    ],
)
def test_a_relation(text, holds):
    facts = Facts("top_k", {}, {"k": 4, "length": 4, "rows": 1}, per_axis={"a": (2, 3), "b": (2, 1)})
    assert condition(text).holds(facts) == holds
    assert condition(str(condition(text))) == condition(text)


@pytest.mark.parametrize(("strides", "described"), [((3, 1), True), ((1, 3), False)])
def test_sizes_are_compared_along_the_same_axis(tmp_path, strides, described):
    call = case(CONV, lhs=[1, 1, 9, 9], rhs=[1, 1, 2, 4], window_strides=strides, padding="VALID")
    assert rule(tmp_path, CONV, "some(stride>window)").describes(call, ["ones"]) == described


@pytest.mark.parametrize(
    ("op", "text", "message"),
    [
        (CONV, "some(strid>window)", "unknown size along an axis 'strid'; did you mean 'stride'"),
        ("top_k", "some(k>length)", "top_k has no sizes along an axis"),
        ("top_k", "k==lenght", "unknown count 'lenght'; did you mean 'length'"),
        ("top_k", "dtype==int8", "dtype is no count: write dtype=int8"),
        (CONV, "any(stride>window)", r"cannot read .* some\(name<other\)"),
    ],
)
def test_a_mistake_is_named(tmp_path, op, text, message):
    with pytest.raises(UsageError, match=message):
        rule(tmp_path, op, text)


@pytest.mark.parametrize(
    ("text", "words"),
    [("k==length", "k is length"), ("some(a!=b)", "a ≠ b on some axis"), ("every(a<b)", "a < b on every axis")],
)
def test_a_headline_has_it_in_words(text, words):
    assert in_words(text) == words


def cuts_found(fails):
    cases = [each for each in planned(CONV) if each.kind == "none" and not each.degenerate]
    failing = sorted(filter(fails, cases), key=lambda each: each.call.operands["lhs"].size)[:8]
    region = Region(Usual(PRIMITIVES, {CONV: [views_of(each)[0] for each in cases]}), Sighting(views_of(failing[0])))
    region.add_failing(*(Sighting(views_of(each)) for each in failing))
    explorer = Explorer(region, failing[0], failing[0].fills[0], lambda c: Answer(fails(c), frozenset()), math.inf)
    explorer.sample(failing, [])
    return list(map(str, region.cuts))


def test_a_relation_that_a_bug_needs_is_found():
    assert cuts_found(lambda c: any(low < high for low, high in c.call["pairs"])) == ["some(low_padding<high_padding)"]


def test_none_is_found_for_a_bug_that_passes_by_chance():
    assert not cuts_found(lambda c: zlib.crc32(c.program_id.encode()) % 4 > 0)
