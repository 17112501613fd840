"""A known failure with `where` excuses only those elements."""

import json

import numpy as np
import pytest

from adapters.harness import target_of
from laxcheck.errors import UsageError
from laxcheck.findings.known import examine_knowing, load_known
from laxcheck.findings.verdict import failed_fills
from laxcheck.judging.examine import Failure
from laxcheck.running.setup import Examiner
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.rules import RETURNS
from support import case

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

MAPPED = {"kind": "vmap", "axes": [0], "size": 3}


def rules(folder, *conditions, op="tanh"):
    tables = (f'[[known]]\nreason = "A bug."\nop = "{op}"\nwhere = {json.dumps(each)}\n' for each in conditions)
    (folder / "known.toml").write_text("".join(tables))
    return [layer.rule for layer in load_known([str(folder / "known.toml")], False, PRIMITIVES)]


def lax_tanh(x, p):
    right = np.tanh(x.astype("f8"))
    return np.where((x > 1) & (x < 2), right * (1 + 2**-17), np.where(x < -3, np.nan, right)).astype(x.dtype)


def is_excused(known, transform=None):
    called = case("tanh", transform or {"kind": "none"}, x=[999])
    result = examine_knowing(target_of({"lax_tanh": lax_tanh}), called, known, thorough=True)
    assert result.failure
    return not result.failures


@pytest.mark.parametrize(
    ("conditions", "excused"),
    [
        (["1 < x < 2"], False),
        (["isnan(got)"], False),
        (["1 < x < 2", "isnan(got)"], True),
        ([["1 < x < 2", "x < -3"]], True),
        (["1 < x < 2 and ulps < 200 or not got == got"], True),
        (["1 < x < 2 and ulps < 20 or isnan(got)"], False),
        (["  abs(expected) ≥ 2 * 0.35"], True),
        (["abs(got - expected) < 1e-5", "x + 3 < 0"], True),
        (["abs(got - expected) < 1e-7", "x + 3 < 0"], False),
        (["abs(x) < tiny"], False),
    ],
)
def test_every_wrong_element_needs_a_rule(tmp_path, conditions, excused):
    assert is_excused(rules(tmp_path, *conditions)) == excused


def test_a_case_counts_towards_staleness_only_for_a_rule_that_it_tells_of(tmp_path):
    def concerned(kernel, known):
        return Examiner(target_of({"lax_tanh": kernel}), known)(case("tanh", x=[999])).concerned

    first, second = rules(tmp_path, [], [])
    assert concerned(lax_tanh, [first, second]) == [first.id]
    plain, of_elements = rules(tmp_path, [], "x > 1")
    assert concerned(lambda x, p: np.tanh(x), [plain, of_elements]) == [plain.id]


@pytest.mark.parametrize(("where", "excused"), [("x < -3", True), ("x < -30", False)])
def test_a_gradient_has_its_elements_too(tmp_path, where, excused):
    def lax_tanh_vjp(x, cotangent, p):
        return [np.where(x < -3, 1, 1 - np.tanh(x) ** 2) * cotangent]

    target = target_of({"lax_tanh": lambda x, p: np.tanh(x), "lax_tanh_vjp": lax_tanh_vjp})
    result = examine_knowing(target, case("tanh", {"kind": "vjp", "operands": ["x"]}, x=[999]), rules(tmp_path, where))
    assert result.failure and (not result.failures) == excused


def test_a_mapped_call_has_its_elements_too(tmp_path):
    assert is_excused(rules(tmp_path, "abs(x) > 1"), MAPPED)
    assert not is_excused(rules(tmp_path, "x > 1.5"), MAPPED)


@pytest.mark.parametrize(
    ("condition", "complaint"),
    [
        ("ulp < 3", "ulps"),
        ("is_nan(x)", "isnan"),
        ("x = 3", "cannot read"),
        ("x.real < 0", "cannot read 'x.real'"),
        ("__import__('os') == 1", "function"),
        ("abs(x)", "not a comparison"),
        ("not " * 99 + "x < 1", "at most 200 characters"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, condition, complaint):
    with pytest.raises(UsageError, match=rf"known.toml.*4.*{complaint}"):
        rules(tmp_path, condition)


def test_only_an_elementwise_op_has_elements(tmp_path):
    with pytest.raises(UsageError, match="reduce_sum is not one"):
        rules(tmp_path, "got < 0", op="reduce_sum")


def test_the_traits_of_a_fill_are_those_that_each_of_its_failures_has():
    called = case("tanh", x=[2])
    failures = [Failure(called.fills[0], "value", "wrong", RETURNS, "", []) for _ in range(2)]
    failures[0].traits, failures[1].traits = frozenset({"negative", "huge"}), frozenset({"huge"})
    assert [each.traits for each in failed_fills(called, failures)] == [{"huge"}]
