"""Late faults of convolution on particular values, types and empty arrays, and in precision."""

import numpy as np

from benchmarks.arithmetic import by_matrices, keep_digits
from benchmarks.fault import fault
from benchmarks.sound.convolution import InputGradient, KernelGradient, conv
from benchmarks.sound.programs import Program, arrays
from laxref.conv_geometry import dilated
from laxref.dtypes import narrow


def _overhangs(c):
    """For each spatial axis, by how much the window is longer than the padded input, if that is under a stride."""
    padded = (dilated(n, step) + sum(pair) for n, step, pair in zip(c.size, c.lhs_dilation, c.padding))
    return [window - n if 0 < window - n < step else 0 for window, n, step in zip(c.window, padded, c.strides)]


@fault(
    "values",
    when=lambda c: c.dtype in ("float32", "bfloat16") and c.groups % 2 == 0 and 1 < c.channels <= 8,
    witness=conv(np.float32([np.inf, 1, 1, 1]).reshape(1, 4, 1), (2, 2, 1), groups=2),
)
def merged_groups_share_their_infinities(c):
    """Narrow groups run in pairs on a block-diagonal kernel, whose zeros turn the other's infinite inputs into NaN."""
    pairs = c.w.reshape(c.groups // 2, 2, -1, *c.w.shape[1:])
    merged = np.zeros((*pairs.shape[:3], 2, *pairs.shape[3:]), c.dtype)
    merged[:, 0, :, 0], merged[:, 1, :, 1] = pairs[:, 0], pairs[:, 1]
    return c.sound(w=merged.reshape(c.filters, -1, *c.kernel), groups=c.groups // 2)


@fault(
    "values",
    when=lambda c: c.dtype == "int8" and c.result in ("int16", "int32") and c.channels >= 16,
    witness=conv(np.full((1, 16, 1), -1, "int8"), np.full((1, 16, 1), -128, "int8"), result="int32"),
)
def sign_moved_onto_lowest_weight_is_lost(c):
    """The instruction wants an unsigned input, so its sign is moved to the weight, and -128 cannot be negated."""

    def multiply(rows, columns):
        return rows.clip(0) @ columns + (-rows).clip(0) @ (-columns).astype(np.int8).astype(np.int64)

    return by_matrices(c, "int64", multiply)


@fault(
    "unusual dtype",
    when=lambda c: c.dtype == "float8_e4m3fn" and c.channels % 4 == 0,
    witness=conv(*(np.full((1, 4, 1), value).astype("float8_e4m3fn") for value in (288, 0.125))),
)
def packed_float8_takes_top_exponent_for_infinity(c):
    """The four-wide decoder follows IEEE rules, but this type has numbers from 256 to 448 in its top exponent."""
    x, w = (array.astype(np.float32) for array in (c.x, c.w))
    return c.sound(x=np.where(abs(x) >= 256, x * np.inf, x), w=np.where(abs(w) >= 256, w * np.inf, w))


@fault(
    "precision",
    when=lambda c: c.dtype == "complex128" and c.stride > 1 and c.channels >= 4,
    witness=conv((1, 4, 5), (2, 4, 2), "complex128", strides=2),
)
def strided_complex128_patches_are_single(c):
    """The patch matrix is allocated as the default complex type."""
    return c.sound(x=narrow(c.x, "complex64").astype(c.dtype))


@fault(
    "precision",
    when=lambda g: g.dtype == g.result == "float32" and g.precision == "highest" and g.stride > 1 and g.filters >= 8,
    witness=InputGradient.at(conv((1, 2, 7), (8, 2, 3), strides=2, precision="highest")),
    profile="gpu",
)
def strided_input_gradient_forgets_precision(g):
    """The rewrite into a backward-data call does not carry the precision over, so it runs in TF32."""
    return g.sound(w=keep_digits(g.w, 11), cotangent=keep_digits(g.cotangent, 11))


@fault(
    "empty or invalid",
    when=lambda p: p.group == "conv" and p.core.x.size and p.core.w.size and any(_overhangs(p.core)),
    witness=Program("conv_general_dilated", {"window_strides": (2,), "padding": "VALID"}, arrays((1, 1, 2), (1, 1, 3))),
)
def window_count_is_rounded_towards_zero(p):
    """A window that overhangs by less than a stride gives one output, where there should be none."""
    c = p.core
    padding = tuple((low, high + by) for (low, high), by in zip(c.padding, _overhangs(c)))
    return [c.in_caller_layout(c.sound(padding=padding))]


@fault(
    "empty or invalid",
    when=lambda g: g.batch == 0 and g.w.size and g.groups > 1,
    witness=KernelGradient.at(conv((0, 2, 4), (2, 1, 2), groups=2)),
)
def empty_batch_clears_first_group_only(g):
    """With no images the kernel's gradient is only cleared, and the length cleared is that of one group."""
    out = np.ones_like(g.w)
    out[: g.filters // g.groups] = 0
    return out
