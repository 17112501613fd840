"""The GPU and TPU profiles admit their hardware's arithmetic, and no more."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from benchmarks.conforming_elementwise import functions_from_short_tables
from benchmarks.deviation import defined_in
from benchmarks.sound.routine import zeroed

from benchmarks import accelerators
from laxcheck.judging.examine import examine
from laxcheck.kinds.sum_bounds import Arithmetic, float_sums, required_bound
from laxcheck.profiles import PROFILES
from laxref.dtypes import format_of
from support import case, target_of

ACCELERATORS = defined_in(accelerators)
ROUNDING_OPERANDS = [accelerators.tf32_operands, accelerators.one_bf16_pass, accelerators.three_bf16_passes]
LAYERS = {
    "few terms": ([2, 2, 9], [4, 2, 3]),
    "image": ([1, 24, 7, 6], [5, 24, 3, 3]),
    "4,095 terms": ([1, 1365, 6], [6, 1365, 3]),
}
TRANSFORMS = [
    {"kind": "none"},
    {"kind": "vjp", "operands": ["lhs", "rhs"]},
    {"kind": "vmap", "axes": [0, None], "size": 2},
]


def convolution(layer, dtype="float32", transform=TRANSFORMS[0], **params):
    lhs, rhs = LAYERS[layer]
    window = {"window_strides": (1,) * (len(lhs) - 2), "padding": "SAME"}
    return case("conv_general_dilated", transform, dtype, lhs=lhs, rhs=rhs, **window, **params)


def dtype_for(accelerator):
    return "bfloat16" if accelerator is accelerators.narrow_accumulator else "float32"


def broken_rule(backend, profile, examined):
    result = examine(backend.target(profile), examined)
    assert not result.reason
    return result.failure.rule.name if result.failure else None


@pytest.mark.parametrize("accelerator", ACCELERATORS, ids=lambda each: each.name)
@pytest.mark.parametrize("layer", LAYERS)
def test_passes_under_its_profile(accelerator, layer):
    cases = [convolution(layer, dtype_for(accelerator), transform) for transform in TRANSFORMS]
    cases += [convolution(layer, "float16"), convolution(layer, precision="high")]
    assert {broken_rule(accelerator, accelerator.profile, each) for each in cases} == {None}


@pytest.mark.parametrize(
    ("accelerator", "rules"),
    [
        *((each, {"rounding-bound", "typical-error"}) for each in ROUNDING_OPERANDS),
        (accelerators.truncating_accumulator, {"typical-error"}),
        (accelerators.narrow_accumulator, {"narrow-floats-sum-in-f32"}),
        (accelerators.fft_convolution, {"exact-sum"}),
        (accelerators.winograd_convolution, {"exact-sum"}),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_fails_under_strict(accelerator, rules):
    assert broken_rule(accelerator, "strict", convolution("image", dtype_for(accelerator))) in rules


@pytest.mark.parametrize(
    ("accelerator", "layer"),
    # A bfloat16 accumulator loses most of 4,095 products anyway.
    [pair for pair in product(ACCELERATORS, LAYERS) if pair != (accelerators.narrow_accumulator, "4,095 terms")],
    ids=lambda each: getattr(each, "name", each),
)
def test_one_dropped_product_is_still_caught(accelerator, layer):
    def one_weight_lost(c):
        return accelerator.effect(c.but(w=zeroed(c.w, np.s_[:, -1, *(1,) * c.spatial])))

    faulty = replace(accelerator, effect=one_weight_lost)
    assert broken_rule(faulty, accelerator.profile, convolution(layer, dtype_for(accelerator)))


@pytest.mark.parametrize("accelerator", ROUNDING_OPERANDS[:2], ids=lambda each: each.name)
@pytest.mark.parametrize("profile", PROFILES)
@pytest.mark.parametrize("layer", LAYERS)
def test_highest_precision_never_rounds_operands(accelerator, profile, layer):
    always = replace(accelerator, when=lambda _: True)
    assert broken_rule(always, profile, convolution(layer, precision="highest"))


# In a long sum their error is no larger than that of an FFT, but a plan has short sums too.
@pytest.mark.parametrize(
    ("profile", "layer"), [pair for pair in product(PROFILES, LAYERS) if pair[0] != "gpu" or pair[1] == "few terms"]
)
def test_three_passes_are_not_the_highest_precision(profile, layer):
    always = replace(accelerators.three_bf16_passes, when=lambda _: True)
    assert broken_rule(always, profile, convolution(layer, precision="highest"))


@pytest.mark.parametrize(("profile", "precision"), [("tpu", "high"), ("gpu", "high"), ("gpu", None)])
def test_one_pass_is_for_the_default_precision_of_a_tpu_alone(profile, precision):
    always = replace(accelerators.one_bf16_pass, when=lambda _: True)
    assert broken_rule(always, profile, convolution("few terms", precision=precision))


@pytest.mark.parametrize(
    ("profile", "dtype", "digits"), [("gpu", "float8_e5m2", 14), ("gpu", "bfloat16", 24), ("cpu", "float8_e5m2", 24)]
)
def test_only_a_gpu_may_sum_float8_products_in_14_bits(profile, dtype, digits):
    arithmetic = Arithmetic(format_of(dtype), format_of("float32"), PROFILES[profile], "default", flushes=True)
    arithmetic = replace(arithmetic, profile=replace(arithmetic.profile, transforms=False))
    x = np.array([2.0**7, 2.0**-7]).astype(dtype)
    bound = required_bound(float_sums(lambda a, b: np.array([a @ b]), x, x, arithmetic, 2), arithmetic)
    assert 2.0**-digits < bound[0] / 2**14 < 2.0 ** (4 - digits)


def test_an_fft_may_underflow_where_there_are_no_terms_and_overflow_before_the_result_does():
    profile = replace(PROFILES["gpu"], rounding={})
    arithmetic = Arithmetic(format_of("float32"), format_of("float32"), profile, "highest", flushes=True)
    tiny = np.array([2.0**-62, 0], np.float32)
    bound = required_bound(float_sums(np.multiply, tiny, tiny, arithmetic, 1), arithmetic)
    assert 2.0**-126 < bound[1] < 2.0**-110
    for exponent, is_free in ((58, True), (40, False)):
        huge = np.array([2.0**exponent], np.float32)
        assert np.isinf(required_bound(float_sums(np.multiply, huge, huge, arithmetic, 1), arithmetic)) == is_free


@pytest.mark.parametrize("op", functions_from_short_tables.ops)
def test_rough_functions_are_for_a_tpu_alone(op):
    examined = case(op, **dict.fromkeys("xy" if op == "div" else "x", [500]))  # noqa: RUF024
    rules = [broken_rule(functions_from_short_tables, profile, examined) for profile in ("tpu", "gpu", "cpu")]
    assert rules == [None, "ulp-bound", "ulp-bound"]


@pytest.mark.parametrize(
    ("dtype", "error", "holds"), [("float32", 4e-4, True), ("float32", 6e-4, False), ("float64", 1e-9, False)]
)
def test_a_tpu_gets_its_allowance_and_no_more(dtype, error, holds):
    target = target_of(f"def lax_tanh(x, p): return (np.tanh(x) + {error}).astype(x.dtype)", "tpu")
    assert (examine(target, case("tanh", dtype=dtype, x=[99])).failure is None) == holds


@pytest.mark.parametrize(
    ("profile", "error", "holds"), [("tpu", 1e-3, True), ("tpu", 1e-2, False), ("gpu", 1e-3, False)]
)
def test_a_tpu_may_have_rough_derivatives(profile, error, holds):
    source = f"""
        def lax_tanh(x, p): return np.tanh(x)
        def lax_tanh_vjp(x, cotangent, p): return [cotangent * (1 - np.tanh(x) ** 2 + {error})]
    """
    result = examine(target_of(source, profile), case("tanh", {"kind": "vjp", "operands": ["x"]}, x=[99]))
    assert (result.route, result.reason, result.failure is None) == ("native", "", holds)
