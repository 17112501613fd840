"""Each check fails on a backend that is wrong in just that way, and its reproducer fails until the fix."""

from dataclasses import replace

import pytest

from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.backends.jax.backend import JaxBackend
from laxcheck.findings.writeup import write_up
from laxcheck.judging.examine import examine
from support import adapter_with, case, passes, planned, target_of

CONV, TOP_K = "conv_general_dilated", "top_k"


def conv_fault(body):
    return f"def conv_general_dilated(lhs, rhs, p):\n    out = sound_conv(lhs, rhs, p)\n    {body}\n"


def top_k_fault(body):
    return f"def top_k(x, p):\n    values, indices = sound_top_k(x, p)\n    {body}\n"


def reranked(key):
    """Selects by another key, but returns the elements that its indices point at."""
    return top_k_fault(f"i = sound_top_k({key}, p)[1]; return np.take_along_axis(x, i, p.axis), i")


TF32 = "(lhs.view(np.uint32) & np.uint32(0xFFFFE000)).view(np.float32)"
SOUND_VJP = """
def top_k_vjp(x, cotangent, p):
    indices, gradient = sound_top_k(x, p)[1], np.zeros_like(x)
    np.put_along_axis(gradient, indices, cotangent, p.axis)
    return gradient, indices
"""
SOUND_VMAP = """
def top_k_vmap(x, axes, p):
    return laxref.top_k(np.moveaxis(x, axes[0], 0), p.k, axis=p.axis + 1)
"""
SOUND_JVP = """
def conv_general_dilated_jvp(lhs, rhs, tangents, p):
    pairs = ((tangents[0], rhs), (lhs, tangents[1]))
    parts = [sound_conv(a, b, p) for a, b in pairs if a is not None and b is not None]
    return parts[0] + parts[1] if parts[1:] else parts[0]
"""
SOUND_REJECTS = "REJECTS_INVALID_CALLS = True\n"

# The op, the fault, its fix, and the check and rule that must catch it.
APPROXIMATE = """
def approx_max_k(x, p):
    if not p.aggregate_to_topk or not x.size:
        raise NotImplementedError
    length, axis = x.shape[p.reduction_dimension], p.reduction_dimension
    return [each.take(RANKS, axis) for each in laxref.top_k(x, length, axis=axis)]
"""
FAULTS = {
    "shape": (CONV, conv_fault("return out[..., None]"), "", "shape", "result-shape"),
    "dtype": (TOP_K, top_k_fault("return values, indices.astype(np.int64)"), "", "dtype", "result-dtype"),
    "flipped kernel": (CONV, conv_fault("return sound_conv(lhs, np.flip(rhs), p)"), "", "value", "exact-sum"),
    "lost top bit": (
        CONV,
        conv_fault("return sound_conv(lhs & 127, rhs, p) if lhs.dtype == 'u1' else out"),
        "",
        "value",
        "exact-sum",
    ),
    "rounded operands": (
        CONV,
        conv_fault(f"return sound_conv({TF32}, rhs, p) if lhs.dtype == 'f4' else out"),
        "",
        "value",
        "rounding-bound",
    ),
    "lost NaN": (
        CONV,
        conv_fault("return np.where(np.isnan(out), 0, out) if lhs.dtype == 'f4' else out"),
        "",
        "value",
        "non-finite",
    ),
    "ties": (
        TOP_K,
        top_k_fault("return values, x.shape[p.axis] - 1 - sound_top_k(np.flip(x, p.axis), p)[1]"),
        "",
        "value",
        "ties-lower-index-first",
    ),
    "order": (
        TOP_K,
        top_k_fault("return np.flip(values, p.axis), np.flip(indices, p.axis)"),
        "",
        "value",
        "best-first",
    ),
    "approximate order": (
        "approx_max_k",
        APPROXIMATE.replace("RANKS", "range(p.k)[::-1]"),
        APPROXIMATE.replace("RANKS", "range(length - p.k, length)"),  # A fix may well return other elements.
        "value",
        "best-first",
    ),
    "narrow comparison": (TOP_K, reranked("x.astype('f2') if x.dtype == 'f4' else x"), "", "value", "best-k"),
    "repeated index": (TOP_K, top_k_fault("return values, indices * 0"), "", "value", "indices-distinct"),
    "other values": (TOP_K, top_k_fault("return np.zeros_like(values), indices"), "", "value", "values-at-indices"),
    "NaN order": (TOP_K, reranked("np.where(x != x, abs(x), x) if x.dtype == 'f4' else x"), "", "value", "nan-order"),
    "zero order": (TOP_K, reranked("x + 0 if x.dtype == 'f4' else x"), "", "value", "signed-zero-order"),
    "accepts": (
        TOP_K,
        SOUND_REJECTS
        + "def top_k(x, p):\n    return laxref.top_k(x, min(max(int(p.k), 0), x.shape[p.axis]), axis=p.axis)",
        SOUND_REJECTS,
        "rejects",
        "k-in-range",
    ),
    "vjp": (
        TOP_K,
        SOUND_VJP.replace("indices, cotangent", "indices, abs(cotangent) * 0"),
        SOUND_VJP,
        "gradient",
        "gradient-follows-indices",
    ),
    "jvp": (
        CONV,
        SOUND_JVP.replace("parts[0] + parts[1]", "parts[0]").replace("(lhs, tangents[1])", "(-lhs, tangents[1])"),
        SOUND_JVP,
        "gradient",
        "gradient-bilinear",
    ),
    "vmap": (TOP_K, SOUND_VMAP.replace("axes[0], 0)", "axes[0], 0)[::-1]"), SOUND_VMAP, "batching", "vmap-is-a-loop"),
}


def failures(target, op):
    for each in planned(op, "standard"):
        if sum(tensor.size for tensor in each.call.operands.values()) < 10_000:
            result = examine(target, each)
            if result.failure:
                yield each, result


@pytest.mark.parametrize("op", [CONV, TOP_K, "conv", "conv_with_general_padding", "conv_transpose"])
def test_a_sound_backend_passes(op):
    target = target_of(SOUND_VJP + SOUND_VMAP)
    results = [examine(target, each) for each in planned(op)]
    assert [result.failure for result in results if result.failure] == []
    assert any("pass" in result.verdicts.values() for result in results)


@pytest.mark.parametrize(("op", "fault", "fix", "check", "rule"), FAULTS.values(), ids=FAULTS)
def test_a_fault_fails_its_check(op, fault, fix, check, rule):
    target = target_of(fault)
    each, result = next((c, r) for c, r in failures(target, op) if r.failure.rule.name == rule)
    assert [name for name, outcome in result.verdicts.items() if outcome != "pass"] == [check]
    script = write_up(target, each, result.failure).files[".py"]
    assert not passes(script, fault)
    assert passes(script, fix)


@pytest.mark.parametrize("name", ["accepts", "vjp", "vmap"])
def test_a_fault_outside_the_kernel_fails_no_other_check(name):
    op, fault, _, check, _ = FAULTS[name]
    results = (examine(target_of(fault), each) for each in planned(op))
    assert {result.failure.check for result in results if result.failure} == {check}


WINDOW = {"window_strides": (1,), "padding": "VALID"}


def test_the_mean_error_shows_what_the_bound_of_a_long_sum_hides():
    long_sum = case(CONV, lhs=[8, 8192, 1], rhs=[8, 8192, 1], **WINDOW)
    assert examine(target_of(FAULTS["rounded operands"][1]), long_sum).failure.rule.name == "typical-error"


def test_a_cache_that_forgets_a_parameter_fails_context():
    fault = "seen = {}\n" + top_k_fault("return seen.setdefault((x.tobytes(), p.k), (values, indices))")
    sequence = case(TOP_K, {"kind": "sequence", "changes": [("axis", 0)]}, operand=[3, 3], k=3)
    target = target_of(fault)
    result = examine(target, sequence)
    assert result.verdicts == {"context": "wrong"}
    script = write_up(target, sequence, result.failure).files[".py"]
    assert (passes(script, fault), passes(script, "")) == (False, True)


def test_a_derived_gradient_reaches_what_the_plain_call_does_not():
    fault = conv_fault("return -out if max(p.lhs_dilation) > 1 else out")
    strided = {"lhs": [1, 1, 5], "rhs": [1, 1, 2], "window_strides": (2,), "padding": "VALID"}
    assert examine(target_of(fault), case(CONV, **strided)).failure is None
    gradient, target = case(CONV, {"kind": "vjp", "operands": ["lhs"]}, **strided), target_of(fault)
    result = examine(target, gradient)
    assert (result.verdicts, result.route) == ({"gradient": "wrong"}, "derived")
    writeup = write_up(target, gradient, result.failure)
    assert "lhs_dilation = (2,)" in " ".join(writeup.finding.call)
    assert (passes(writeup.files[".py"], fault), passes(writeup.files[".py"], "")) == (False, True)


def test_an_optional_rule_is_reported_but_fails_only_a_profile_that_claims_it():
    result = examine(target_of(FAULTS["NaN order"][1], "cpu"), case(TOP_K, operand=[40, 9], k=9))
    assert (result.failure, result.broken) == (None, {"nan-order"})


def test_unsupported_on_a_later_fill_is_no_pass():
    fault = top_k_fault("\n    if (x != x).any(): raise NotImplementedError('NaN')\n    return values, indices")
    assert set(examine(target_of(fault), case(TOP_K, operand=[40, 9], k=2)).verdicts.values()) == {"unsupported"}


class Miscompiling(JaxBackend):
    def __init__(self, right, wrong):
        super().__init__("cpu", {})
        self.change = right, wrong

    def script(self, request):
        return super().script(request).replace(*self.change)


PAD = {"op": "pad", "value": 1, "config": ((0, 0, 0), (0, 0, 0), (1, 0, 0))}
BOTH = ["lhs", "rhs"]
MISCOMPILED = {
    "eager": ({"kind": "eager"}, "leaves(op(", "leaves(-op("),
    "constant": ({"kind": "constant", "operands": ["rhs"]}, ": op(lhs, rhs)", ": op(lhs, rhs[::-1])"),
    "neighbours": (
        {
            "kind": "neighbours",
            "operand": "lhs",
            "input": {"shape": (2, 2, 3), "dtype": "float32"},
            "before": PAD,
            "after": None,
        },
        "np.array(1,",
        "np.array(0,",
    ),
    "vjp": ({"kind": "vjp", "operands": ["rhs"]}, "pullback(cotangent)", "pullback(cotangent[::-1])"),
    "jvp_of_vjp": ({"kind": "jvp_of_vjp", "operands": BOTH}, "d_rhs, d_cotangent))", "0 * d_rhs, d_cotangent))"),
    "vjp_of_vjp": ({"kind": "vjp_of_vjp", "operands": BOTH}, "((lhs_weight,", "((0 * lhs_weight,"),
}


@pytest.mark.parametrize(("transform", "right", "wrong"), MISCOMPILED.values(), ids=MISCOMPILED)
def test_a_compiler_that_is_wrong_in_one_kind_of_program(transform, right, wrong):
    arguments = {"lhs": [2, 2, 4], "rhs": [2, 2, 2], **WINDOW}
    faulty, program = target_of(Miscompiling(right, wrong)), case(CONV, transform, **arguments)
    assert examine(faulty, case(CONV, **arguments)).failure is None
    assert examine(target_of(JaxBackend("cpu", {})), program).failure is None
    assert list(examine(faulty, program).verdicts.values()) == ["wrong"]


def test_a_constant_scalar_is_a_small_number_too():
    """A random count shifts out every bit, whichever way the shift fills them in."""
    shift = case("shift_left", {"kind": "constant", "operands": ["y"]}, "int32", x=[64], y=[])
    faulty = target_of(Miscompiling("shift_left", "shift_right_logical"))
    reseeded = [replace(shift, fills=tuple(each._replace(seed=seed) for each in shift.fills)) for seed in range(4)]
    assert {found.fill.kind for each in reseeded if (found := examine(faulty, each).failure)} == {"small"}


def test_without_x64_wide_types_are_unsupported():
    target = target_of(JaxBackend("cpu", {"x64": False}))
    assert examine(target, case(TOP_K, dtype="float64", operand=[3], k=1)).reason == "float64 needs x64, which is off"
    assert set(examine(target, case(TOP_K, operand=[3], k=1)).verdicts.values()) == {"pass"}


def test_an_adapter_gets_resolved_parameters():
    adapter = adapter_with("seen = []\n" + conv_fault("seen.append(p); return out"))
    layout = ("NWC", "WIO", "NWC")
    same = case(CONV, lhs=[1, 5, 2], rhs=[2, 2, 3], window_strides=(2,), padding="SAME", dimension_numbers=layout)
    examine(target_of(AdapterBackend(adapter, "test", "")), same)
    p = adapter.seen[0]
    assert (p.padding, p.lhs_dilation, p.dimension_numbers.rhs_spec) == (((0, 1),), (1,), (2, 1, 0))
    assert (p.precision, p.preferred_element_type, p.out_shape, p.out_dtype) == ("default", "f4", (1, 3, 3), "f4")
