"""Specs from outside: the guide's examples as they are written, kinds of one's own, and each kind's soundness check."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from types import SimpleNamespace

import numpy as np
import pytest

import laxspec as spec
from laxcheck import kinds
from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.client.in_process import InProcessBackend
from laxcheck.errors import UsageError
from laxcheck.findings.known import load_known
from laxcheck.judging.examine import examine
from laxcheck.judging.trial import Target
from laxcheck.planning.plan import plan_op
from laxcheck.profiles import PROFILES
from laxcheck.search.cases import Search
from laxcheck.specification.commands import problems_of
from laxcheck.specs import load_primitives, select
from laxcheck.subset import Subset
from laxreport import read_result
from laxspec.catalogue import PRIMITIVES
from laxspec.families import binary, cumulative, reduction, unary
from support import ROOT, laxcheck, run_without_laxcheck

SIN, LGAMMA = re.findall(r"```python\n(.*?)```", (ROOT / "docs/writing-specs.md").read_text(), re.DOTALL)
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


@pytest.mark.parametrize(("text", "op"), [(SIN, "sin"), (LGAMMA, "lgamma")], ids=["sin", "lgamma"])
def test_an_example_of_the_guide_is_sound_and_jax_meets_it(tmp_path, text, op):
    (tmp_path / "mine.py").write_text(text)
    own = ["--spec", "mine.py", "--only", op]
    assert laxcheck(tmp_path, "spec", "check", *own).returncode == 0
    assert laxcheck(tmp_path, "run", *own, "--effort", "quick", "-n", "2").returncode == 0
    assert read_result(tmp_path / "laxcheck-out").ops[op]["value"]["pass"]


def test_a_kind_of_ones_own_gives_a_finding_that_replays(tmp_path):
    (tmp_path / "mine.py").write_text(LGAMMA.replace("gammaln, Close", "lambda x: gammaln(x) + 1e-3, Close"))
    assert laxcheck(tmp_path, "run", "--spec", "mine.py", "--only", "lgamma", "--effort", "quick").returncode == 1
    finding = read_result(tmp_path / "laxcheck-out").findings[0]
    assert finding.rule == "lgamma/close"
    assert "WRONG" in run_without_laxcheck(tmp_path / "laxcheck-out" / finding.reproducer).stderr
    assert laxcheck(tmp_path, "replay", "--spec", "mine.py").returncode == 1


def failed_checks(primitive, effort="standard", **functions):
    backend = InProcessBackend([primitive], AdapterBackend(SimpleNamespace(**functions), "test"))
    target = Target(backend, PROFILES["strict"], Subset({}, {}))
    search = Search(target, primitive, effort, 0)
    cases = [*plan_op(primitive, effort, 0), *(each for index in range(20) for each in islice(search.tries(index), 1))]
    cases = [each for each in cases if sum(t.size for t in each.call.operands.values()) < 9000]
    results = [examine(target, each) for each in cases]
    assert any("pass" in result.verdicts.values() for result in results)
    return {result.failure.check for result in results if result.failure}


NEG = spec.Primitive(
    "neg",
    "Negation.",
    group="mine",
    variables=spec.Variables(dtype=spec.dtypes(("float32", "complex64")), length=spec.sizes(1, 3)),
    arguments=lambda length, dtype: {"x": spec.Tensor((length,), dtype)},
    shape=spec.Rule("result-shape", "The operand's.", spec.DOCUMENTED, lambda x: x.shape),
    dtype=spec.Rule("result-dtype", "The operand's.", spec.DOCUMENTED, lambda x: x.dtype),
    value=spec.Exact(np.negative, spec.Rule("negation", "Each element is negated.", spec.DOCUMENTED)),
    features={"dtype": spec.dtype_feature(("float32", "complex64"), lambda x: x.dtype)},
)


@pytest.mark.parametrize(
    ("neg", "failed"),
    [
        (lambda x, p: -x, set()),
        (lambda x, p: np.where(x != x, 7, -x).astype(x.dtype), {"value"}),
        (lambda x, p: np.conj(-x), {"value"}),
    ],
    ids=["right", "nan", "imaginary"],
)
def test_exact_tries_nans_and_imaginary_parts(neg, failed):
    assert failed_checks(NEG, "quick", neg=neg) == failed


@dataclass(frozen=True)
class Flat(spec.Gradient):
    rule = spec.Rule("gradient-zero", "Every derivative is zero.", spec.POLICY)


@kinds.register(Flat)
class FlatJudge(kinds.GradientJudge):
    def judge(self, fill, inputs, outputs, into):
        into.require(Flat.rule, "it is not zero", kinds.Evidence("out[0]", outputs[0], np.zeros_like(outputs[0])))


class Halves(spec.ValueDomain):
    text = "Multiples of a half."


@kinds.register(Halves)
class HalvesFiller(kinds.DomainFiller):
    def restrict(self, values, fill, random):
        return (random.integers(-9, 9, values.shape) / 2).astype(values.dtype)


def test_a_gradient_rule_and_a_domain_of_ones_own():
    floor = unary("floor", np.floor, spec.Rounded(), gradient=Flat(), operands={"x": spec.Operand(domain=Halves())})

    def right_on_halves(x, p):
        return np.where(x * 2 % 1 == 0, np.floor(x), 99).astype(x.dtype)

    assert failed_checks(floor, floor=right_on_halves, floor_vjp=lambda x, c, p: c * c.dtype.type(0)) == set()
    assert failed_checks(floor, floor=right_on_halves, floor_vjp=lambda x, c, p: c) == {"gradient"}


def test_a_binary_op_with_partial_derivatives_sums_over_what_was_broadcast():
    mul = binary("mul", np.multiply, spec.Rounded(), derivatives=(lambda x, y: y, lambda x, y: x), dtypes=["float32"])

    def vjp(combine):
        def back(full, shape):
            return combine(full, tuple(a for a in range(full.ndim) if not shape or shape[a] == 1)).reshape(shape)

        return lambda x, y, c, p: (back(c * y, x.shape), back(c * x, y.shape))

    assert failed_checks(mul, mul=lambda x, y, p: x * y, mul_vjp=vjp(np.sum)) == set()
    assert failed_checks(mul, mul=lambda x, y, p: x * y, mul_vjp=vjp(np.mean)) == {"gradient"}


def test_results_of_several_shapes_and_the_loop_rule():
    def split(x):
        return x[:1].copy(), np.signbit(x.real)

    several = replace(
        NEG,
        shape=replace(NEG.shape, formula=lambda x: [(1,), x.shape]),
        dtype=replace(NEG.dtype, formula=lambda x: (x.dtype, "bool")),
        value=replace(NEG.value, reference=split),
        batching=spec.LOOP,
    )
    assert problems_of(several, None) == {}
    assert failed_checks(several, neg=lambda x, p: split(x)) == set()
    assert "shape" in failed_checks(several, neg=lambda x, p: (x, split(x)[1]))


@dataclass(frozen=True)
class Anything(spec.Computed):
    rules = (spec.Rule("anything", "Anything goes.", spec.POLICY),)


@kinds.register(Anything)
class AnythingJudge(kinds.Judge):
    def judge(self, fill, inputs, outputs, into):
        into.tested.add("anything")


def unsorted_sources(operands, labels):
    return labels


UNSOUND = {
    "derivative": (unary("sin", np.sin, spec.Ulp(4), derivative=np.sin), "gradient", "finite differences disagree"),
    "linear": (unary("square", np.square, spec.Rounded(), gradient=spec.Linear()), "gradient", "not linear"),
    "offset": (replace(PRIMITIVES["gather"], gradient=spec.Linear()), "gradient", "not linear"),
    "routes": (replace(PRIMITIVES["sort"], gradient=spec.Routed(lambda: unsorted_sources)), "gradient", "`sources`"),
    "no sum": (reduction("reduce_prod", np.prod, spec.Sum()), "reference", "does not add up"),
    "terms": (
        replace(PRIMITIVES["cumsum"], value=replace(PRIMITIVES["cumsum"].value, terms=lambda: 1)),
        "reference",
        "`terms` does not allow",
    ),
    "batching": (cumulative("cumsum", np.cumsum, spec.Sum(), batching=spec.ELEMENTWISE), "batching", "a loop"),
    "a judge that cannot fail": (unary("sin", np.sin, Anything()), "reference", "accepts results that are far"),
    "a parameter's type": (
        replace(PRIMITIVES["cumsum"], parameters={"axis": spec.BOOLEAN}),
        "parameters",
        "axis is not true or false",
    ),
}


@pytest.mark.parametrize(("primitive", "check", "words"), UNSOUND.values(), ids=UNSOUND)
def test_the_spec_check_catches(primitive, check, words):
    assert any(words in problem for problem in problems_of(replace(primitive, programs=12), None)[check])


def load(tmp_path, text):
    (tmp_path / "mine.py").write_text(text)
    return load_primitives([str(tmp_path / "mine.py")])


def test_a_kind_without_a_judge_and_a_contract_without_a_sampling_are_named(tmp_path):
    with pytest.raises(UsageError, match=r"put @laxcheck.kinds.register\(Close\) on its judge"):
        load(tmp_path, LGAMMA.replace("@kinds.register(Close)", ""))
    with pytest.raises(UsageError, match="top_k has no sampling"):
        load(tmp_path, "from laxspec.ops.top_k import TOP_K")


def test_a_spec_replaces_a_built_in_op_with_its_known_failures_and_keeps_its_plain_name(tmp_path):
    primitives = load(tmp_path, SIN.replace('"sin"', '"sort"'))
    assert not primitives["sort"].prefixed

    def ops_with_rules(specs):
        return {op for _, rule in load_known([], True, specs) for op in rule.op}

    assert ops_with_rules(PRIMITIVES) - ops_with_rules(primitives) == {"sort"}


def test_a_prefix_selects_the_op_where_a_group_has_its_name():
    assert [op.name for op in select(PRIMITIVES, ["lax.conv"])] == ["conv"]
    assert len(select(PRIMITIVES, ["conv"])) > 1


@pytest.mark.parametrize("dtype", ["float32", "float8_e4m3fn", "int8"])
def test_every_fill_keeps_an_operand_inside_its_domain(dtype):
    inside = spec.Operand(domain=spec.Between(0, 3, inclusive=False, nans=False))
    op = unary("op", np.abs, spec.Rounded(), dtypes=[dtype], operands={"x": inside})
    judge = kinds.judge_for(op.call(x=spec.Tensor((500,), dtype)))
    values = np.concatenate([judge.inputs(kinds.Fill(kind, 0))[0].astype(float) for kind in judge.fills()])
    assert ((values > 0) & (values < 3)).all() and len(set(values)) > 1


@pytest.mark.parametrize("value", [spec.Rounded(), spec.Ulp(1)], ids=["rounded", "ulp"])
def test_a_flushed_operand_may_turn_a_nan_into_a_number(value):
    def flushing_sqrt(x, p):
        return np.sqrt(np.where(abs(x) < np.finfo(x.dtype).tiny, x * 0, x))

    sqrt = unary("sqrt", np.sqrt, value, dtypes=["float32", "float64"])
    assert failed_checks(sqrt, sqrt=flushing_sqrt) == set()
    assert failed_checks(replace(sqrt, freedoms=[]), sqrt=flushing_sqrt) == {"value"}
