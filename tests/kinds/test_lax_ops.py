"""The ops that adapters call lax_NAME: right backends pass every check, and each rule catches what breaks it."""

from types import SimpleNamespace

import jax
import ml_dtypes
import numpy as np
import pytest
from jax import lax

import laxref
from adapters.harness import target_of as declaring
from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.findings.writeup import write_up
from laxcheck.judging.examine import examine
from laxspec import Tensor
from laxspec.catalogue import PRIMITIVES
from support import ROOT, case, planned, target_of

EXAMPLE = (ROOT / "examples/lax_adapter.py").read_text()
OPS = [name for name in PRIMITIVES if f"def lax_{name}(" in EXAMPLE]
LOOKUP = {"dimension_numbers": ((1,), (0,), (0,), (), ())}
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def adapter(change=""):
    namespace = {}
    exec(f"{EXAMPLE}\nright = dict(globals())\n{change}", namespace)
    return SimpleNamespace(**namespace)


def target(change=""):
    return declaring(vars(adapter(change)))


def gather(transform=None, index_dtype="int32", **params):
    operands = {"operand": [5, 3], "start_indices": Tensor((40, 1), index_dtype)}
    return case("gather", transform or {"kind": "none"}, **operands, **LOOKUP, slice_sizes=(1, 3), **params)


def sort(transform=None, length=60, **params):
    operands = (Tensor((2, length), "float32"), Tensor((2, length), "int32"), Tensor((2, length), "float32"))
    return case("sort", transform or {"kind": "none"}, operand=operands, **params)


def vjp(*operands):
    return {"kind": "vjp", "operands": operands}


def scatter(**params):
    operands = {"operand": [5, 3], "scatter_indices": Tensor((9, 1), "int32"), "updates": [9, 3]}
    return case("scatter_add", **operands, **LOOKUP, **params)


LONG_SUM = case("reduce_sum", operand=[3, 30000], axes=(1,))
FAULTS = {
    "16 ULP": (case("tanh", x=[999]), "lax_tanh = lambda x, p: np.tanh(x) * np.float32(1 + 2**-19)", "ulp-bound"),
    "cancellation near 0": (
        case("tanh", x=[999]),
        "lax_tanh = lambda x, p: np.where(abs(x) < 1e-4, 1 - 2 / (np.exp(2 * x) + 1), np.tanh(x))",
        "ulp-bound",
    ),
    "a lost NaN": (case("tanh", x=[]), "lax_tanh = lambda x, p: np.nan_to_num(np.tanh(x))", "ulp-bound"),
    "a cut derivative": (
        case("tanh", vjp("x"), x=[99]),
        "lax_tanh_vjp = lambda x, c, p: np.where(abs(x) > 4, 0, right['lax_tanh_vjp'](x, c, p))",
        "gradient-pointwise",
    ),
    "ties away from zero": (
        case("add", x=[999], y=[999]),
        "lax_add = lambda x, y, p: ((x + y.astype('f8')) * (1 + 2**-40)).astype('f4')",
        "correctly-rounded",
    ),
    "integers through floats": (
        case("add", dtype="int32", x=[9], y=[]),
        "lax_add = lambda x, y, p: (x.astype('f4') + y.astype('f4')).astype('i8').astype('i4')",
        "correctly-rounded",
    ),
    "a lost tail": (LONG_SUM, "lax_reduce_sum = lambda x, p: x[:, :-1].sum(1)", "exact-sum"),
    "halves in a long sum": (
        LONG_SUM,
        "lax_reduce_sum = lambda x, p: np.where(abs(x) < 9, x.astype('f2').astype('f4'), x).sum(1)",
        "rounding-bound",
    ),
    "a skipped NaN": (
        case("cumsum", operand=[90, 9]),
        "lax_cumsum = lambda x, p: np.nan_to_num(x).cumsum(0)",
        "non-finite",
    ),
    "a lost sign of zero": (gather(), "lax_gather = lambda x, i, p: right['lax_gather'](x, i, p) + 0", "bit-for-bit"),
    "negative indices wrap": (
        gather(mode="clip"),
        "lax_gather = lambda x, i, p: right['lax_gather'](x, np.where(i == -1, len(x) - 1, i), p)",
        "bit-for-bit",
    ),
    "cut indices": (
        gather(index_dtype="int64", mode="fill"),
        "lax_gather = lambda x, i, p: right['lax_gather'](x, i.astype('i4'), p)",
        "bit-for-bit",
    ),
    "an overwritten cotangent": (
        gather(vjp("operand")),
        "def lax_gather_vjp(x, i, c, p):\n    x = np.zeros_like(x)\n    x[i[:, 0]] = c\n    return x",
        "gradient-linear",
    ),
    "a cotangent from outside": (
        gather(vjp("operand"), mode="fill"),
        "lax_gather_vjp = lambda x, i, c, p: right['lax_gather_vjp'](x, i, c, p._replace(mode='clip'))",
        "gradient-linear",
    ),
    "clipped, not dropped": (
        scatter(),
        "lax_scatter_add = lambda *x, p: right['lax_scatter_add'](*x, p._replace(mode='clip'))",
        "exact-sum",
    ),
    "NaNs first": (
        sort(),
        "order_of = lambda x, p: np.argsort(np.where(x[0] != x[0], -np.inf, x[0]), 1, kind='stable')",
        "keys-ascend",
    ),
    "ties reversed": (sort(), "order_of = lambda x, p: 59 - np.argsort(x[0][:, ::-1], 1, kind='stable')", "stable"),
    "a second key ignored": (
        sort(num_keys=2),
        "order_of = lambda x, p: np.argsort(x[0], kind='stable')",
        "keys-ascend",
    ),
    "a payload left behind": (
        sort(is_stable=False),
        "lax_sort = lambda *x, p: [*right['lax_sort'](*x[:2], p=p), x[2]]",
        "one-permutation",
    ),
    "a cotangent sent forward": (
        sort(vjp("operand0", "operand2")),
        "def lax_sort_vjp(*x, cotangent, p):\n"
        "    return [c if c is None else np.take_along_axis(c, order_of(x, p), 1) for c in cotangent]",
        "gradient-routed",
    ),
}


def passes(script, change):
    try:
        exec(script, {"adapter": adapter(change)})
    except SystemExit as stop:
        assert "WRONG" in str(stop)
        return False
    return True


@pytest.mark.parametrize(("failing", "fault", "rule"), FAULTS.values(), ids=FAULTS)
def test_a_fault_breaks_its_rule_and_its_reproducer_fails_until_the_fix(failing, fault, rule):
    assert set(examine(target(), failing).verdicts.values()) == {"pass"}
    faulty = target(fault)
    result = examine(faulty, failing)
    assert (result.failure.outcome, result.failure.rule.name) == ("wrong", rule)
    script = write_up(faulty, failing, result.failure).files[".py"]
    assert (passes(script, fault), passes(script, "")) == (False, True)


def test_a_sort_that_need_not_be_stable_may_move_ties_in_values_and_gradients():
    backwards = target(FAULTS["ties reversed"][1])
    for transform in (None, vjp("operand0", "operand2")):
        assert examine(backwards, sort(transform, is_stable=False)).failure is None
        assert examine(backwards, sort(transform, is_stable=True)).failure


@pytest.mark.parametrize("op", OPS)
def test_the_example_adapter_passes_what_it_takes(op):
    example = target()
    small = [each for each in planned(op, "standard") if sum(t.size for t in each.call.operands.values()) < 5000]
    results = [examine(example, each) for each in small]
    assert [result.failure for result in results if result.failure] == []
    assert any(result.verdicts.get("value") == "pass" for result in results)


def on_jax(op):
    def function(*operands, p):
        params = {name: value for name, value in p._asdict().items() if not name.startswith("out_")}
        if op in ("gather", "scatter_add"):
            numbers = lax.GatherDimensionNumbers if op == "gather" else lax.ScatterDimensionNumbers
            params["dimension_numbers"] = numbers(**p.dimension_numbers._asdict())
        return getattr(lax, op)(*([operands] if op == "sort" else operands), **params)

    return function


@pytest.mark.parametrize("op", OPS)
def test_every_transformation_reaches_an_adapter_with_jvp_vjp_and_vmap(op):
    hooks = {"jvp": jax.jvp, "vjp": jax.vjp, "vmap": jax.vmap, "REJECTS_INVALID_CALLS": True}
    framework = target_of(AdapterBackend(SimpleNamespace(**{f"lax_{op}": on_jax(op)}, **hooks), "test"))
    call = PRIMITIVES[op].simplest
    varied, mapped = list(call.data), [0] * len(call.operands)
    transforms = [{"kind": kind, "operands": varied} for kind in ("jvp", "vjp", "jvp_of_vjp", "vjp_of_vjp")]
    cases = [
        case(op, each, **call.operands, **call.params)
        for each in (*transforms, {"kind": "vmap", "axes": mapped, "size": 2})
    ]
    results = [examine(framework, each) for each in cases]
    assert [(result.route, *result.verdicts.values()) for result in results] == [("native", "pass")] * 5


def test_what_cannot_be_derived_from_forward_calls_is_unsupported():
    summing = {"operand": [3, 4], "axes": (0,)}
    forward = examine(target(), case("reduce_sum", {"kind": "jvp", "operands": ["operand"]}, **summing))
    assert (forward.route, forward.verdicts) == ("derived", {"gradient": "pass"})
    assert examine(target(), case("reduce_sum", vjp("operand"), **summing)).verdicts == {"gradient": "unsupported"}


def test_the_vjp_of_a_scatter_is_derived_from_a_gather():
    called = scatter(transform=vjp("operand", "updates"))
    result = examine(target(), called)
    assert (result.route, result.verdicts) == ("derived", {"gradient": "pass"})
    clipping = "lax_gather = lambda x, i, p: right['lax_gather'](x, i, p._replace(mode='clip'))"
    assert examine(target(clipping), called).verdicts == {"gradient": "wrong"}


def test_a_helper_with_the_name_of_a_new_op_is_no_kernel():
    def top_k(operand, p):
        return laxref.top_k(operand, p.k)

    def ops_of(**functions):
        return set(target_of(AdapterBackend(SimpleNamespace(**functions), "test")).backend.hello.ops)

    assert ops_of(top_k=top_k, sort=np.sort, add=np.add) == ops_of(lax_top_k=top_k) == {"top_k"}
    both = target_of(AdapterBackend(SimpleNamespace(top_k=top_k, lax_top_k=lax.top_k), "test"))
    prefixed = target_of(AdapterBackend(SimpleNamespace(lax_top_k=top_k), "test"))
    for each in (both, prefixed):
        assert set(examine(each, case("top_k", operand=[9], k=2)).verdicts.values()) == {"pass"}


def test_every_value_of_a_16_bit_type_is_tried():
    seen = []
    spy = SimpleNamespace(lax_tanh=lambda x, p: seen.append(x) or np.tanh(x.astype("f8")).astype(x.dtype))
    spied = target_of(AdapterBackend(spy, "test"))
    for each in planned("tanh", "standard"):
        if each.kind == "none" and each.call["x"].dtype == "bfloat16":
            assert examine(spied, each).failure is None
    values = np.concatenate([x.ravel() for x in seen])
    every = np.arange(2**16, dtype=np.uint16).view(ml_dtypes.bfloat16)
    assert set(values[values == values].view(np.uint16)) == set(every[every == every].view(np.uint16))
