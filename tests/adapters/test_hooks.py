"""Each optional part of an adapter is used: a right one passes, and a wrong one is caught."""

import jax
import numpy as np
import pytest

import laxref
from adapters.harness import case_of, conv, outcome, primitives, target_of, top_k
from laxcheck.backends.adapter.backend import AdapterBackend
from laxspec import Tensor

BOTH = ["lhs", "rhs"]
JVP, VJP = {"kind": "jvp", "operands": ["rhs"]}, {"kind": "vjp", "operands": ["rhs"]}
VMAP = {"kind": "vmap", "axes": [1, None], "size": 2}
SECOND_ORDER = [{"kind": kind, "operands": BOTH} for kind in ("jvp_of_vjp", "vjp_of_vjp")]


def kernel(lhs, rhs, p):
    return laxref.conv_general_dilated(lhs, rhs, p.window_strides, p.padding)


def general_kernel(lhs, rhs, p):
    window = p.window_strides, p.padding, p.lhs_dilation, p.rhs_dilation, p.dimension_numbers
    return laxref.conv_general_dilated(lhs, rhs, *window, p.feature_group_count, p.batch_group_count)


def own_jvp(lhs, rhs, tangents, p):
    assert tangents[0] is None
    return kernel(lhs, tangents[1], p)


def own_vjp(lhs, rhs, cotangent, p):
    windows = np.lib.stride_tricks.sliding_window_view(lhs, rhs.shape[2], 2)
    return np.full_like(lhs, np.nan), np.einsum("nox,nixk->oik", cotangent, windows)  # Only rhs is asked for.


def own_vmap(lhs, rhs, axes, p):
    return np.stack([kernel(each, rhs, p) for each in np.moveaxis(lhs, axes[0], 0)])


def doubled(function):
    return lambda *arguments: jax.tree_util.tree_map(lambda x: 2 * x, function(*arguments))


def declining(*_):
    raise NotImplementedError("not yet")


@pytest.mark.parametrize(("transform", "rule"), [(JVP, own_jvp), (VJP, own_vjp), (VMAP, own_vmap)])
def test_a_rule_for_one_op(transform, rule):
    def verdict(rule):
        adapter = {"conv_general_dilated": general_kernel, f"conv_general_dilated_{transform['kind']}": rule}
        return outcome(target_of(adapter), conv(transform))

    assert verdict(rule) == ("native", "pass")
    assert verdict(doubled(rule)) == ("native", "wrong")
    assert verdict(declining) == verdict(None) == ("derived", "pass")


@pytest.mark.parametrize("transform", [JVP, VJP, VMAP, *SECOND_ORDER], ids=lambda transform: transform["kind"])
def test_transformations_with_the_signatures_of_jax(transform):
    def with_lax(lhs, rhs, p):
        return jax.lax.conv_general_dilated(lhs, rhs, p.window_strides, p.padding)

    hooks = {"jvp": jax.jvp, "vjp": jax.vjp, "vmap": jax.vmap}
    case = conv(transform)
    assert outcome(target_of({"conv_general_dilated": with_lax, **hooks}), case) == ("native", "pass")
    assert outcome(target_of({"conv_general_dilated": doubled(with_lax), **hooks}), case) == ("native", "wrong")


def test_indices_pass_through_a_gradient():
    target = target_of({"top_k": lambda operand, p: jax.lax.top_k(operand, p.k), "vjp": jax.vjp})
    assert outcome(target, top_k({"kind": "vjp", "operands": ["operand"]})) == ("native", "pass")


def test_arrays_are_converted_on_the_way_in_and_out():
    adapter = {
        "from_numpy": lambda array: {"inside": array},
        "to_numpy": lambda box: box["inside"],
        "conv_general_dilated": lambda lhs, rhs, p: {"inside": kernel(lhs["inside"], rhs["inside"], p)},
    }
    assert outcome(target_of(adapter), conv()) == ("native", "pass")


def test_only_an_adapter_that_claims_it_must_reject_invalid_calls():
    def careful(operand, p):
        raise ValueError("k is out of range")

    def verdict(**adapter):
        return outcome(target_of(adapter), top_k({"kind": "invalid", "broken": "k-in-range"}, k=10))[1]

    assert verdict(top_k=careful) == "unsupported"
    assert verdict(top_k=careful, REJECTS_INVALID_CALLS=True) == "pass"
    assert verdict(top_k=lambda operand, p: (operand, operand), REJECTS_INVALID_CALLS=True) == "wrong"


def test_what_an_adapter_says_about_itself():
    said = {"NAME": "npu", "VERSION": 1.5, "DEVICE": "board", "PLATFORM": "tpu", "PLUGIN": "fast"}
    target = target_of({"top_k": declining, **said})
    assert [getattr(target.backend.hello, key.lower()) for key in said] == list(map(str, said.values()))
    assert target.profile.name == "tpu"
    assert target_of({"top_k": declining, **said, "PROFILE": "strict"}).profile.name == "strict"


def ties_reversed(operand, p):
    values, indices = laxref.top_k(operand[:, ::-1], p.k)
    return values, operand.shape[1] - 1 - indices


def wide_indices(operand, p):
    values, indices = laxref.top_k(operand, p.k)
    return values, indices.astype(np.int64)


@pytest.mark.parametrize(
    ("function", "declared", "other"),
    [(ties_reversed, {"tie_order": "any"}, wide_indices), (wide_indices, {"index_dtype": "int64"}, ties_reversed)],
)
def test_a_declared_difference_excuses_itself_and_nothing_else(function, declared, other):
    assert outcome(target_of({"top_k": function}), top_k())[1] == "wrong"
    assert outcome(target_of({"top_k": function, "DIFFERENCES": declared}), top_k())[1] == "pass"
    assert outcome(target_of({"top_k": other, "DIFFERENCES": declared}), top_k())[1] == "wrong"


@pytest.mark.parametrize(
    ("emulation", "params"),
    [
        ("layout", {"dimension_numbers": ("NCW", "OIW", "WCN")}),
        ("padding", {"padding": ((-1, 2),)}),
        ("lhs_dilation", {"lhs_dilation": (2,)}),
        ("batch_groups", {"batch_group_count": 2}),
    ],
)
def test_emulation_is_on_request_and_still_tests_the_kernel(emulation, params):
    subset = {"conv_general_dilated": {"layout": "NCHW", "padding": "none", "lhs_dilation": False, "groups": "none"}}

    def verdict(function, *emulate):
        return outcome(target_of({"conv_general_dilated": function, "SUBSET": subset}, emulate=emulate), conv(**params))

    assert verdict(kernel) == ("native", "unsupported")
    assert verdict(kernel, emulation) == ("emulated", "pass")
    assert verdict(doubled(kernel), "all") == ("emulated", "wrong")


def test_a_wrapper_is_emulated_through_the_call_that_it_is_lowered_to():
    subset = {"conv_general_dilated": {"layout": "NCHW", "padding": "none", "lhs_dilation": False}}
    operands = {"lhs": Tensor((2, 5, 3), "float32"), "rhs": Tensor((2, 3, 4), "float32")}
    case = case_of(primitives()["conv_transpose"].call(**operands, strides=(2,), padding="SAME"))
    for function, verdict in (kernel, "pass"), (doubled(kernel), "wrong"):
        target = target_of({"conv_general_dilated": function, "SUBSET": subset}, emulate=["all"])
        assert outcome(target, case) == ("emulated", verdict)


def test_configured_patterns_make_an_error_unsupported():
    backend = AdapterBackend(object(), "test", unsupported=["no kernel for"])
    assert backend.declines(RuntimeError("there is no kernel for int8"))
    assert not backend.declines(RuntimeError("out of memory"))


@pytest.mark.parametrize("stop", [lambda *_: None, lambda *_: 1 / 0, lambda *_: exit(0)])
def test_a_function_that_returns_no_arrays_is_an_error(stop):
    assert outcome(target_of({"top_k": stop}), top_k())[1] == "error"
