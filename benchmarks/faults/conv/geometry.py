"""Convolutions that misplace their windows: padding, cropping, strides and dilation."""

from math import gcd

import numpy as np

from benchmarks.fault import fault
from benchmarks.faults.conv.common import HALF, misread, starting_at
from benchmarks.sound.convolution import conv
from laxref.layout import dilated


@fault(
    "combination",
    when=lambda c: c.dtype == "bfloat16" and c.spatial and c.strides[-1] > 1 and c.rhs_dilation[-1] > 1,
    witness=conv((1, 1, 9), (1, 1, 3), "bfloat16", strides=2, rhs_dilation=2),
)
def bf16_strided_ignores_dilation(c):
    """With a stride on the last axis, its taps are read side by side."""
    return misread(c, rhs_dilation=(*c.rhs_dilation[:-1], 1))


@fault(
    "combination",
    when=lambda c: c.dtype == "float32" and c.spatial and c.stride == 1 and c.padding[-1][0] < 0 < c.padding[-1][1],
    witness=conv((2, 8, 4), (2, 8, 2), padding=((-1, 1),)),
)
def crop_then_pad_reads_next_row(c):
    """After a crop at its start, a row's padding holds whatever follows it."""
    padded = c.padded_input()
    if c.channels > 1:
        padded[..., -1] = np.roll(padded[..., 0], -1, 1)
    return c.on_padded(padded)


@fault(
    "combination",
    when=lambda c: c.spatial > 1 and any(low < 0 and step > 1 for (low, _), step in zip(c.padding, c.lhs_dilation)),
    witness=conv((1, 1, 4, 4), (1, 1, 2, 2), lhs_dilation=2, padding=((-1, 0), (0, 0))),
    late=True,
)
def crop_is_taken_before_input_dilation(c):
    """Negative padding becomes a slice of the operand, which drops whole elements with their holes."""
    return misread(c, [low * step if low < 0 else low for (low, _), step in zip(c.padding, c.lhs_dilation)])


@fault(
    "combination",
    when=lambda c: c.dtype in HALF and c.layout == "NHWC" and c.spatial == 2 and c.stride == 2,
    witness=conv((1, 1, 6, 6), (1, 1, 3, 3), "float16", strides=2, padding=((0, 1), (0, 1)), layout="NHWC"),
)
def strided_half_pads_larger_side_first(c):
    """Only the total padding is passed on, and an odd one is split with its larger half in front."""
    totals = [sum(pair) if abs(pair[0] - pair[1]) == 1 else None for pair in c.padding]
    return c.sound(padding=tuple(pair if n is None else (n - n // 2, n // 2) for pair, n in zip(c.padding, totals)))


@fault(
    "combination",
    when=lambda c: c.spatial == 3 and c.layout.startswith("NHWC") and c.padding[0][0] != c.padding[1][0],
    witness=conv((1, 2, 3, 4, 4), (2, 2, 1, 3, 3), padding=((0, 0), (1, 1), (1, 1)), layout="NHWC"),
)
def channels_last_3d_pads_height_like_depth(c):
    """The offset of the height is read from the depth's field of the descriptor."""
    (front, _), _, (left, _) = c.padding
    return c.sound(padding=starting_at(c, (front, front, left)))


@fault(
    "combination",
    when=lambda c: c.dtype == "int8" and c.result == "int32" and c.padded and c.dilates_kernel,
    witness=conv((1, 2, 6), (2, 2, 3), "int8", padding=2, rhs_dilation=2, result="int32"),
    late=True,
)
def dilated_int8_pads_after_the_shift(c):
    """Inputs are shifted to unsigned, and the dilated path then pads with a byte of 0, which stands for -128."""
    span = np.ones((1, 1, *map(dilated, c.size, c.lhs_dilation)), bool)
    inside = c.but(x=span, lhs_dilation=(1,) * c.spatial).padded_input()
    return c.on_padded(np.where(inside, c.padded_input(), np.int8(-128)))


@fault(
    "combination",
    when=lambda c: (
        c.dtype in HALF and c.dilates_input and any(low >= window for (low, _), window in zip(c.padding, c.window))
    ),
    witness=conv((1, 1, 4), (1, 1, 2), "float16", lhs_dilation=2, padding=3),
    late=True,
)
def half_deconvolution_clamps_wide_padding(c):
    """The library counts padding down from the window's size, and a count below zero is made zero."""
    return misread(c, [min(low, window - 1) for (low, _), window in zip(c.padding, c.window)])


@fault(
    "combination",
    when=lambda c: any(low % gcd(s, d) for (low, _), s, d in zip(c.padding, c.strides, c.lhs_dilation)),
    witness=conv((1, 1, 5), (1, 1, 3), strides=2, lhs_dilation=2, padding=1),
)
def stride_cancelled_against_input_dilation(c):
    """Their common factor is divided out, and the padding loses its remainder."""
    lows = [low - low % gcd(s, d) for (low, _), s, d in zip(c.padding, c.strides, c.lhs_dilation)]
    return c.sound(padding=starting_at(c, lows))
