"""Each rule of the families of jax.lax passes a right kernel, and catches a wrong one with a reproducer."""

from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
import pytest
from scipy import special

from adapters import harness
from laxcheck.cases import Case
from laxcheck.findings.writeup import write_up
from laxcheck.judging.examine import examine
from laxcheck.kinds import Fill, Judgement, judge_for
from laxspec import Tensor
from laxspec.catalogue import PRIMITIVES
from support import case

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning", "ignore::numpy.exceptions.ComplexWarning")

VJP = {"kind": "vjp", "operands": ["operand"]}
POOL = {"window_dimensions": (2,), "window_strides": (2,), "padding": ((1, 1),)}
UNDILATED = {"base_dilation": (1,), "window_dilation": (1,)}


class Pair(NamedTuple):
    case: Case
    right: object
    wrong: object
    rule: str


def in_doubles(function):
    return lambda x, p: function(x.astype("f8")).astype(x.dtype)


def ieee_maximum(x, y, p):
    return np.where(x == y, np.where(np.signbit(x), y, x), np.maximum(x, y))


def truncated(x, p):
    return (x.view("u4") & 0xFFFF0000).view("f4").astype(p.new_dtype)


def pooled(edge):
    return lambda x, p: np.pad(x, 1, constant_values=edge).reshape(-1, 2).max(1)


def sharing(weights):
    return lambda x, cotangent, p: (weights(x == x.max(1, keepdims=True)) * cotangent[:, None]).astype(x.dtype)


def of_the_others(x, cotangent, p):
    others = [np.delete(x, column, 1).prod(1) for column in range(x.shape[1])]
    return np.stack(others, 1) * cotangent[:, None]


PAIRS = {
    "a quotient rounded down": Pair(
        case("div", dtype="int32", x=[99], y=[99]),
        lambda x, y, p: (x - np.fmod(x, y)) // y,
        lambda x, y, p: x // y,
        "correctly-rounded",
    ),
    "a shift that keeps the sign": Pair(
        case("shift_right_logical", dtype="int8", x=[999], y=[999]),
        lambda x, y, p: (x.view("u1") >> y.view("u1")).view("i1"),
        lambda x, y, p: x >> y,
        "correctly-rounded",
    ),
    "a NaN that loses": Pair(
        case("max", x=[99], y=[99]), ieee_maximum, lambda x, y, p: np.fmax(x, y), "correctly-rounded"
    ),
    "a square that cancels": Pair(
        case("one_minus_square", x=[999]), lambda x, p: (1 + x) * (1 - x), lambda x, p: 1 - x * x, "ulp-bound"
    ),
    "a zero that loses its sign": Pair(
        case("neg", x=[99]), lambda x, p: -x, lambda x, p: np.float32(0) - x, "sign-of-zero"
    ),
    "a cast that truncates": Pair(
        case("convert_element_type", operand=[999], new_dtype="bfloat16"),
        lambda x, p: x.astype(p.new_dtype),
        truncated,
        "converts-to-nearest",
    ),
    "a cast through a narrower type": Pair(
        case("convert_element_type", dtype="int32", operand=[999], new_dtype="float32"),
        lambda x, p: x.astype("f4"),
        lambda x, p: x.astype("bfloat16").astype("f4"),
        "converts-to-a-neighbour",
    ),
    "steps that each round": Pair(
        case("logistic", dtype="bfloat16", x=[9999]),
        in_doubles(special.expit),
        lambda x, p: np.ones_like(x) / (np.ones_like(x) + np.exp(-x)),
        "narrow-types-round-once",
    ),
    "a period that is rounded": Pair(
        case("sin", x=[999]),
        in_doubles(np.sin),
        lambda x, p: np.sin(np.fmod(x, np.float32(2 * np.pi))),
        "ulp-bound",
    ),
    "a lost factor": Pair(
        case("reduce_prod", operand=[9, 3000], axes=(1,)),
        lambda x, p: x[:, ::-1].prod(1),
        lambda x, p: x[:, 1:].prod(1),
        "product-bound",
    ),
    "a skipped NaN": Pair(
        case("reduce_max", operand=[9, 300], axes=(1,)),
        lambda x, p: x.max(1),
        lambda x, p: np.fmax.reduce(x, 1),
        "exact-combination",
    ),
    "the last of the ties": Pair(
        case("argmax", operand=[9, 30], axis=1, index_dtype="int32"),
        lambda x, p: x.argmax(1).astype("i4"),
        lambda x, p: 29 - x[:, ::-1].argmax(1).astype("i4"),
        "exact-combination",
    ),
    "padding with zeros": Pair(
        case("reduce_window_max", operand=[30], **POOL, **UNDILATED), pooled(-np.inf), pooled(0), "exact-combination"
    ),
    "a transform in halves": Pair(
        case("fft", dtype="complex64", x=[3, 60], fft_type="FFT", fft_lengths=(60,)),
        lambda x, p: np.fft.fft(x).astype("c8"),
        lambda x, p: np.fft.fft(x.view("f4").astype("f2").astype("f4").view("c8")).astype("c8"),
        "norm-bound",
    ),
    "a start that wraps": Pair(
        case("dynamic_slice", operand=[9], start_indices=Tensor((1,), "int32"), slice_sizes=(3,)),
        lambda x, at, p: x[np.clip(int(at[0]) + 9 * (at[0] < 0), 0, 6) :][:3],
        lambda x, at, p: np.roll(x, -int(at[0]))[:3],
        "bit-for-bit",
    ),
    "all of the cotangent for every tie": Pair(
        case("reduce_max", VJP, operand=[9, 30], axes=(1,)),
        sharing(lambda wins: wins / wins.sum(1, keepdims=True)),
        sharing(lambda wins: wins),
        "gradient-of-the-winner",
    ),
    "the cotangent for a loser": Pair(
        case("reduce_max", VJP, operand=[9, 30], axes=(1,)),
        sharing(lambda wins: wins & (wins.cumsum(1) == 1)),
        sharing(lambda wins: np.roll(wins & (wins.cumsum(1) == 1), 1, 1)),
        "gradient-of-the-winner",
    ),
    "a product divided by its zero": Pair(
        case("reduce_prod", VJP, operand=[20, 4], axes=(1,)),
        of_the_others,
        lambda x, cotangent, p: (x.prod(1) * cotangent)[:, None] / x,
        "gradient-jacobian",
    ),
    "a gradient that passes straight through": Pair(
        case("floor", {"kind": "vjp", "operands": ["x"]}, x=[9]),
        lambda x, cotangent, p: np.zeros_like(x),
        lambda x, cotangent, p: cotangent,
        "gradient-zero",
    ),
    "a huge angle that is not reduced": Pair(
        case("exp", dtype="complex64", x=[999]),
        lambda x, p: np.exp(x.astype("c16")).astype("c8"),
        lambda x, p: np.exp(x.real + 1j * np.where(abs(x.imag) < 1e9, x.imag, np.nan).astype("f8")).astype("c8"),
        "ulp-bound",
    ),
    "a cotangent that is not conjugated": Pair(
        case("conj", {"kind": "vjp", "operands": ["x"]}, dtype="complex64", x=[9]),
        lambda x, cotangent, p: cotangent.conj(),
        lambda x, cotangent, p: cotangent,
        "gradient-is-the-op",
    ),
}


def target_of(functions):
    return harness.target_of(functions, profile="strict")


def functions(called, kernel):
    name = f"lax_{called.op}"
    return {name: kernel} if called.kind == "none" else {name: lambda *x, p: None, f"{name}_vjp": kernel}


@pytest.mark.parametrize("pair", PAIRS.values(), ids=PAIRS)
def test_a_wrong_kernel_breaks_its_rule_and_its_reproducer_fails_until_the_fix(pair):
    right, wrong = (functions(pair.case, kernel) for kernel in (pair.right, pair.wrong))
    assert set(examine(target_of(right), pair.case).verdicts.values()) == {"pass"}
    failure = examine(target_of(wrong), pair.case).failure
    assert (failure.outcome, failure.rule.name) == ("wrong", pair.rule)
    script = write_up(target_of(wrong), pair.case, failure).files[".py"]
    exec(script, {"adapter": SimpleNamespace(**right)})
    with pytest.raises(SystemExit, match="WRONG"):
        exec(script, {"adapter": SimpleNamespace(**wrong)})


def flushed(x):
    return np.where(abs(x) < np.finfo("f4").tiny, x * 0, x)


FREE = {
    "a quotient by 0": (
        case("div", dtype="int32", x=[99], y=[99]),
        lambda x, y, p: np.where(y == 0, 77, (x - np.fmod(x, y)) // y),
    ),
    "a long shift": (case("shift_left", dtype="uint8", x=[999], y=[999]), lambda x, y, p: x << (y & 7)),
    "subnormals that compare as zero": (
        case("max", x=[999], y=[999]),
        lambda x, y, p: np.where(flushed(x) == flushed(y), np.where(np.signbit(x), y, x), np.maximum(x, y)),
    ),
    "exp2 made of exp": (
        case("exp2", x=[9999]),
        lambda x, p: np.exp((x * np.float32(np.log(2))).astype("f8")).astype("f4"),
    ),
    "the phase of a huge power": (
        case("exp2", dtype="complex64", x=[9999]),
        lambda x, p: np.exp((x * np.float32(np.log(2))).astype("c16")).astype("c8"),
    ),
    "the other side of a branch cut": (case("sqrt", dtype="complex64", x=[999]), lambda x, p: np.sqrt(x + 0j)),
}


def test_the_parts_of_a_complex_number_may_be_flushed_apart():
    judge = judge_for(PRIMITIVES["neg"].call(x=Tensor((1,), "complex64")))

    def violations(got):
        judge.judge(Fill("small", 0), [np.array([1 + 1e-40j], "c8")], [np.array([got], "c8")], into := Judgement())
        return len(into.violations)

    assert [violations(got) for got in (-1 - 1e-40j, -1, -1 - 1e-30j)] == [0, 0, 1]


@pytest.mark.parametrize(
    ("x", "y", "got", "is_allowed"),
    [
        (3e38 + 1e38j, 4 + 4j, complex(np.inf, 0), True),
        (2e38 + 1e38j, 4 + 4j, complex(np.inf, 0), False),
        (4e-38 + 3e-38j, 1e-17 + 0.7e-17j, 4.094e-21, True),
        (4.4e-38 - 2.63e-38j, -1.2096e-17 + 5.1134e-18j, -3.086e-21, True),
        (4e-36 + 3e-36j, 1e-17 + 0.7e-17j, 4.094e-19, False),
    ],
)
def test_a_sum_of_the_parts_of_a_complex_argument_may_overflow_or_be_flushed(x, y, got, is_allowed):
    judge = judge_for(PRIMITIVES["div"].call(x=Tensor((1,), "complex64"), y=Tensor((1,), "complex64")))
    *operands, out = (np.array([each], "c8") for each in (x, y, got))
    judge.judge(Fill("full", 0), operands, [out], into := Judgement())
    assert bool(into.violations) != is_allowed


@pytest.mark.parametrize(("exponent", "is_free"), [(-3e38, True), (-1e38, False)])
def test_a_complex_power_that_vanishes_may_be_nan_only_if_its_angle_overflows(exponent, is_free):
    judge = judge_for(PRIMITIVES["pow"].call(x=Tensor((1,), "complex64"), y=Tensor((1,), "complex64")))
    operands = [np.array([each], "c8") for each in (2j, exponent)]
    judge.judge(Fill("small", 0), operands, [np.array([complex(np.nan, np.nan)], "c8")], into := Judgement())
    assert bool(into.violations) != is_free


@pytest.mark.parametrize(("ulps_from_the_pole", "is_allowed"), [(1, True), (2, True), (3, True), (40, False)])
def test_a_slope_may_be_far_steeper_only_where_a_rounding_of_the_argument_reaches_a_pole(
    ulps_from_the_pole, is_allowed
):
    called, gap = case("digamma", {"kind": "vjp", "operands": ["x"]}, x=[1]), ulps_from_the_pole * 2.0**-19
    inputs = {"x": np.float32([gap - 27]), "cotangent": np.float32([1])}
    judge = called.transform.judge(judge_for(called.call))
    judge.judge(Fill("spread", 0), inputs, [np.float32([100 / gap**2])], into := Judgement())
    assert bool(into.violations) != is_allowed


@pytest.mark.parametrize(("called", "kernel"), FREE.values(), ids=FREE)
def test_what_is_left_open_is_no_finding(called, kernel):
    assert set(examine(target_of(functions(called, kernel)), called).verdicts.values()) == {"pass"}


def test_a_start_goes_just_outside_counted_from_either_end():
    call = case("dynamic_slice", operand=[5], start_indices=Tensor((1,), "int32"), slice_sizes=(2,)).call
    starts = {int(judge_for(call).inputs(Fill("indices_out_of_range", seed))[1][0]) for seed in range(60)}
    assert starts == {4, 5, -1, -5, -6}
