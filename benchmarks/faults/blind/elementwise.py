"""Wrong kernels of arithmetic, functions, bit operations, comparisons and conversions."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.programs import Fused
from benchmarks.sound.routine import Refusal
from laxref.dtypes import widen


@fault(
    "values",
    when=lambda g: g.dtype == "float32" and g.arrays[1].ndim == 0,
    witness=lax("rem", [-39999988], 3),
    source="https://github.com/tenstorrent/tt-metal/issues/54048",
)
def large_quotient_is_rounded_before_it_is_taken_off(g):
    """With a scalar divisor, a quotient past 2**23 is inexact, and nothing corrects the remainder that it leaves."""
    x, y = g.arrays
    quotient = np.trunc(x * (1 / y))
    return g.patched(np.isfinite(quotient) & (np.abs(quotient) > 2**23), x - quotient * y)


@fault(
    "precision",
    when=lambda g: g.dtype == "float32" and g.arrays[0].shape != g.arrays[1].shape,
    witness=lax("mul", 0.01, [0.001, 0.05]),
    source="https://github.com/tenstorrent/tt-metal/issues/18955",
)
def broadcast_product_has_the_range_of_a_half(g):
    """The kernel that broadcasts flushes products that would be subnormal in float16."""
    (out,) = g.sound()
    return g.patched(np.abs(out) < 2.0**-14, 0)


def _stretches_one_inner_axis(g):
    x, y = g.arrays
    differing = [axis for axis, (left, right) in enumerate(zip(x.shape, y.shape)) if left != right]
    return len(differing) == 1 and any(size > 1 for size in x.shape[: differing[0]])


@fault(
    "kernel choice",
    when=_stretches_one_inner_axis,
    witness=lax("sub", (2, 3, 4), (2, 1, 4)),
    source="https://github.com/pytorch/executorch/issues/8051",
    ops=("sub", "div"),
)
def broadcast_path_exists_only_for_products(g):
    """Broadcasting along one axis behind a batch selects a fast path that these ops lack."""
    raise Refusal("no kernel for this kind of broadcast")


@fault(
    "unusual dtype",
    when=lambda g: g.dtype == "float16",
    witness=lax("min", [2, -3], [-5, -6], dtype="float16"),
    source="https://github.com/microsoft/onnxruntime/issues/6153",
    ops=("min", "max"),
)
def halves_are_ordered_by_their_bits(g):
    """The operands are compared as unsigned integers, which puts the negative ones on top and backwards."""
    (out,) = g.changed(*(each.view(np.uint16) for each in g.arrays)).sound()
    return [out.view(np.float16)]


@fault(
    "values",
    when=lambda g: g.dtype == "float32",
    witness=lax("sin", [1e9, 1e10]),
    source="https://github.com/ml-explore/mlx/pull/4157",
    ops=("sin", "cos"),
)
def octant_is_counted_in_a_float(g):
    """From about 1e8 on the count of octants is off, and where it overflows 32 bits the result is infinite."""
    octants = widen(g.x * np.float32(4 / np.pi))
    wrong = np.where(np.abs(octants) < 2**32, getattr(np, g.op)(octants * np.pi / 4), np.inf)
    return g.patched(np.isfinite(g.x) & (np.abs(g.x) >= 1e8), wrong)


@fault(
    "values",
    when=lambda g: g.dtype == "float32",
    witness=lax("logistic", [88, 91]),
    source="https://github.com/clab/dynet/issues/1525",
)
def logistic_divides_two_overflows(g):
    """The formula is exp(x) / (1 + exp(x)), which is a NaN once the exponential is infinite."""
    return g.patched(np.isinf(np.exp(g.x)), np.nan)


@fault(
    "values",
    when=lambda g: g.dtype == "complex64",
    witness=lax("tan", [-1 - 45j], dtype="complex64"),
    source="https://github.com/jax-ml/jax/issues/17172",
)
def tangent_vanishes_far_from_the_real_axis(g):
    """The denominator grows as exp(2|y|) and overflows, so the result is 0 where it should be ±i."""
    return g.patched(np.isinf(np.exp(2 * np.abs(g.x.imag))), 0)


@fault(
    "kernel choice",
    when=lambda g: g.dtype in ("float32", "float64") and g.x.size >= 50,
    witness=lax("atan", (50,)),
    source="https://github.com/jax-ml/jax/issues/39352",
)
def vector_arctangent_passes_lanes_through(g):
    """From 50 elements on, many lanes come back as they went in."""
    return g.patched(np.arange(g.x.size).reshape(g.x.shape) % 8 >= 4, g.x)


@fault(
    "precision",
    when=lambda g: g.dtype in ("float32", "bfloat16"),
    witness=lax("erf_inv", [1e-4]),
    source="https://github.com/tenstorrent/tt-metal/issues/51660",
)
def inverse_erf_cancels_near_zero(g):
    """The formula starts from log(1 - x²), and leaves nothing of an argument up to 3.9e-4."""
    return g.patched(np.abs(widen(g.x)) <= 3.9e-4, 0)


def _on_low_words(g):
    return g.converted(lambda array: array.astype(np.int32).astype(np.int64)).sound()


@fault(
    "unusual dtype",
    when=lambda g: g.dtype == "int64",
    witness=lax("and", [2**40 + 1], [2**40 + 3], dtype="int64"),
    source="https://github.com/openvinotoolkit/openvino/issues/35892",
)
def conjunction_loses_the_high_word(g):
    """64-bit operands are narrowed to 32 bits, and the result is widened again."""
    return _on_low_words(g)


@fault(
    "unusual dtype",
    when=lambda g: g.dtype == "int64",
    witness=lax("eq", [2**38, 7], [0, 7], dtype="int64"),
    source="https://github.com/openvinotoolkit/openvino/issues/35826",
)
def equality_looks_at_the_low_word(g):
    """64-bit integers that differ by a multiple of 2**32 count as equal."""
    return _on_low_words(g)


def _condition_is_strided(f):
    if f.operand or f.op_before != "transpose" or f.core.dtype != "bool":
        return False
    long_axes = [axis for axis in f.before["permutation"] if f.operands[0].shape[axis] > 1]
    return long_axes != sorted(long_axes)


@fault(
    "context",
    when=_condition_is_strided,
    witness=Fused.around(
        lax("select_n", np.ones((2, 2), bool), [[0, 0], [0, 0]], [[0, 0], [0, 1]]),
        before={"op": "transpose", "permutation": [1, 0]},
    ),
    source="https://github.com/pytorch/pytorch/issues/150967",
)
def transposed_condition_reads_as_false(f):
    """A condition that is not contiguous is lost, and the first case is taken everywhere."""
    return f.finished([f.core.arrays[1]])


@fault(
    "unusual dtype",
    when=lambda g: g.dtype == "bfloat16" and g.result.dtype == "uint8",
    witness=lax("convert_element_type", [1], dtype="bfloat16", new_dtype="uint8"),
    source="https://github.com/tenstorrent/tt-metal/issues/36219",
)
def one_becomes_three_as_a_byte(g):
    """The cast from bfloat16 to uint8 turns each 1 into a 3."""
    return g.patched(widen(g.x) == 1, 3)
