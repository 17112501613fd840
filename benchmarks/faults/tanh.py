"""Wrong kernels, gradients and rewrites of tanh."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.elementwise import Tanh
from benchmarks.sound.kernel import Hvp, Vjp
from benchmarks.sound.programs import Fused, arrays
from benchmarks.sound.routine import sample
from laxref.dtypes import format_of, narrow


@fault(
    "values",
    when=lambda t: t.dtype == "float32",
    witness=Tanh(np.array([50], "float32")),
    source="https://github.com/apache/tvm/pull/16438",
)
def large_argument_gives_nan(t):
    """tanh is (e - 1) / (e + 1) with e = exp(2x), which overflows from about 44.4 on."""
    return np.where(np.isposinf(np.exp(2 * t.x)), np.float32(np.nan), t.sound())


@fault(
    "kernel choice",
    when=lambda t: t.kind == "float" and t.x.size >= 64,
    witness=Tanh(np.full(64, np.nan, "float32")),
)
def vector_clamp_swallows_nan(t):
    """The vector loop clamps its argument with a minimum that turns NaN into the bound. The scalar tail is right."""
    in_vector = np.arange(t.x.size).reshape(t.x.shape) < t.x.size // 16 * 16
    return np.where(in_vector & np.isnan(t.x), np.ones_like(t.x), t.sound())


@fault("unusual dtype", when=lambda t: t.dtype == "float64", witness=Tanh(sample((3,), "float64")))
def double_calls_tanhf(t):
    """The float64 kernel calls the float32 function."""
    return t.sound(x=narrow(t.x, "float32")).astype(t.dtype)


@fault(
    "precision",
    when=lambda t: t.dtype == "bfloat16",
    witness=Tanh(np.array([1e-9], "bfloat16")),
    source="https://github.com/ROCm/triton/pull/900",
)
def small_argument_cancels(t):
    """The formula that avoids overflow, 1 - 2 / (exp(2|x|) + 1) in float32, loses every digit of a tiny argument."""
    x = t.x.astype(np.float32)
    return narrow(np.asarray(np.copysign(1 - 2 / (np.exp(2 * abs(x)) + 1), x)), t.dtype)


@fault(
    "transformation",
    when=lambda g: g.op == "tanh" and g.kernel.kind == "complex",
    witness=Vjp.at(Tanh(sample((3,), "complex64"))),
)
def complex_tanh_gradient_is_conjugated(g):
    """The rule follows PyTorch's convention, and multiplies by the conjugate of the derivative."""
    return g.sound(kernel=g.kernel.converted(np.conj))


@fault(
    "transformation",
    when=lambda h: h.op == "tanh",
    witness=Hvp(Tanh(sample((3,))), 0, arrays((3,)), {0: sample((3,))}),
)
def saved_tanh_is_a_constant(h):
    """The gradient kernel reads the saved result, which is not differentiated in turn: the second derivative is 0."""
    return np.zeros_like(h.kernel.x)


def _widens_float(f):
    source = format_of(f.operands[0].dtype)
    return f.op_before == "cast" and source.inexact and source.bits < f.core.bits


@fault(
    "context",
    when=lambda f: f.op == "tanh" and _widens_float(f),
    witness=Fused("tanh", {}, arrays((3,), dtype="bfloat16"), 0, {"op": "cast", "dtype": "float32"}, None),
)
def tanh_is_moved_before_widening_cast(f):
    """To save bandwidth, tanh is applied before a widening cast, and so is rounded to the narrow type."""
    return f.finished([narrow(Tanh(f.operands[0]).sound(), f.core.dtype)])
