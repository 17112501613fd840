"""Late faults of forward convolution kernels, for some shapes and parameters."""

from math import prod

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.convolution import conv
from benchmarks.sound.routine import zeroed
from laxref.conv_geometry import ConvDimensionNumbers, dilated

HALF = ("float16", "bfloat16")


def misread(c, lows=None, **changes):
    """The result for other steps or low padding. The high padding is whatever keeps the number of outputs."""
    other = c.but(**changes)
    lows = [low for low, _ in c.padding] if lows is None else lows
    inputs, outputs = map(dilated, other.size, other.lhs_dilation), map(dilated, c.out_size, other.strides)
    axes = zip(lows, inputs, outputs, other.window)
    return other.sound(padding=tuple((low, span + window - 1 - n - low) for low, n, span, window in axes))


def _is_plain(c):
    return c.stride == 1 and not (c.dilates_input or c.dilates_kernel)


@fault(
    "combination",
    when=lambda c: (
        c.spatial == 2
        and c.channels == 1
        and c.groups > 1
        and c.layout.startswith("NHWC")
        and c.strides[0] != c.strides[1]
    ),
    witness=conv((1, 2, 6, 6), (2, 1, 2, 2), groups=2, strides=(2, 1), layout="NHWC"),
)
def channels_last_depthwise_has_one_stride(c):
    """The kernel takes a single stride, and is given that of the height."""
    return misread(c, strides=(c.strides[0],) * 2)


@fault(
    "combination",
    when=lambda c: c.spatial == 3 and c.groups > 1 and c.rhs_dilation[0] != c.rhs_dilation[2],
    witness=conv((1, 2, 4, 3, 4), (2, 1, 2, 2, 2), groups=2, rhs_dilation=(2, 1, 1)),
)
def grouped_3d_lists_dilations_backwards(c):
    """The grouped routine wants its dilations as x, y, z and gets them as depth, height, width."""
    return misread(c, rhs_dilation=c.rhs_dilation[::-1])


@fault(
    "combination",
    when=lambda c: c.dtype == "int8" and c.result == "int32" and c.padded and c.dilates_kernel,
    witness=conv((1, 2, 6), (2, 2, 3), "int8", padding=2, rhs_dilation=2, result="int32"),
)
def dilated_int8_pads_after_the_shift(c):
    """Inputs are shifted to unsigned, and the dilated path then pads with a byte of 0, which stands for -128."""
    span = np.ones((1, 1, *map(dilated, c.size, c.lhs_dilation)), bool)
    inside = c.but(x=span, lhs_dilation=(1,) * c.spatial).padded_input()
    return c.on_padded(np.where(inside, c.padded_input(), np.int8(-128)))


@fault(
    "combination",
    when=lambda c: (
        c.spatial == 2
        and c.stride > 1
        and (c.numbers.lhs_spec[2] < c.numbers.lhs_spec[3]) != (c.numbers.out_spec[2] < c.numbers.out_spec[3])
    ),
    witness=conv(
        (1, 1, 5, 5), (1, 1, 2, 2), strides=2, layout=ConvDimensionNumbers((0, 1, 2, 3), (0, 1, 2, 3), (0, 1, 3, 2))
    ),
)
def strided_result_keeps_spatial_order_of_input(c):
    """The strided path places the batch and the features as asked, but not the two spatial axes."""
    return c.sound().swapaxes(2, 3).reshape(c.out_shape)


@fault(
    "combination",
    when=lambda c: c.spatial > 1 and any(low < 0 and step > 1 for (low, _), step in zip(c.padding, c.lhs_dilation)),
    witness=conv((1, 1, 4, 4), (1, 1, 2, 2), lhs_dilation=2, padding=((-1, 0), (0, 0))),
)
def crop_is_taken_before_input_dilation(c):
    """Negative padding becomes a slice of the operand, which drops whole elements with their holes."""
    return misread(c, [low * step if low < 0 else low for (low, _), step in zip(c.padding, c.lhs_dilation)])


@fault(
    "combination",
    when=lambda c: (
        c.dtype in HALF and c.dilates_input and any(low >= window for (low, _), window in zip(c.padding, c.window))
    ),
    witness=conv((1, 1, 4), (1, 1, 2), "float16", lhs_dilation=2, padding=3),
)
def half_deconvolution_clamps_wide_padding(c):
    """The library counts padding down from the window's size, and a count below zero is made zero."""
    return misread(c, [min(low, window - 1) for (low, _), window in zip(c.padding, c.window)])


@fault(
    "combination",
    when=lambda c: c.kernel == c.size and set(c.out_size) == {1} and c.padded and c.groups == c.batch_groups == 1,
    witness=conv((2, 2, 3, 3), (2, 2, 3, 3), strides=3, padding=1),
)
def single_padded_window_becomes_dense_layer(c):
    """A kernel of the input's size with one output is taken for a matrix product, wherever the window starts."""
    ones = (1,) * c.spatial
    return misread(c, (0,) * c.spatial, lhs_dilation=ones, rhs_dilation=ones)


@fault(
    "kernel choice",
    when=lambda c: c.spatial == 3 and c.groups > 1 and c.channels > 4 and c.channels % 4,
    witness=conv((1, 12, 2, 2, 2), (2, 6, 1, 2, 2), groups=2),
    source="https://github.com/apache/tvm/pull/12523",
)
def packed_3d_groups_round_their_blocks_down(c):
    """A group's weights are packed four channels to a block, and an unfilled block is not counted."""
    return c.sound(w=zeroed(c.w, np.s_[:, c.channels // 4 * 4 :]))


@fault(
    "kernel choice",
    when=lambda c: (
        c.dtype == "float32"
        and c.spatial == 2
        and _is_plain(c)
        and c.out_size[1] > 8
        and 0 < c.out_size[1] % 8 < c.padding[1][1] < c.kernel[1]
    ),
    witness=conv((1, 1, 5, 9), (1, 1, 5, 5), padding=2),
)
def only_last_column_block_checks_the_edge(c):
    """Columns go eight at a time. If the last block is narrower than the padding, the one before reads a row on."""
    padded, whole = c.padded_input(), c.out_size[1] // 8 * 8
    following = c.but(x=np.roll(c.x, -1, 2), padding=(c.padding[0], (0, 0))).padded_input()
    high = min(c.padding[1][1], padded.shape[-1])
    padded[..., -high:] = following[..., np.arange(high) % c.size[1]]
    out = c.sound()
    out[..., :whole] = c.on_padded(padded)[..., :whole]
    return out


@fault(
    "kernel choice",
    when=lambda c: (
        c.dtype in ("float32", "float64")
        and c.spatial == 1
        and _is_plain(c)
        and 32 <= c.kernel[0] <= c.size[0]
        and c.padded
    ),
    witness=conv((1, 1, 60), (1, 1, 33), padding=16),
)
def fourier_length_leaves_no_room_for_padding(c):
    """Long kernels go through a transform of the power of two that holds the input, so the padding wraps round."""
    length, (low, high) = 1 << (c.size[0] - 1).bit_length(), c.padding[0]
    ring = c.but(padding=((0, length - c.size[0]),)).padded_input()
    return c.on_padded(ring[..., np.arange(-low, c.size[0] + high) % length])


@fault(
    "kernel choice",
    when=lambda c: c.batch > 32 and c.batch % 32 and c.groups > 1 and c.layout == "NCHW",
    witness=conv((34, 2, 3), (2, 1, 2), groups=2),
)
def short_batch_chunk_keeps_full_group_pitch(c):
    """Patches are made for 32 images at a time. In a last, shorter chunk, later groups read the previous chunk's."""
    x, whole = c.x.copy(), c.batch // 32 * 32
    x[whole:, c.channels :] = c.x[whole - 32 : c.batch - 32, c.channels :]
    return c.sound(x=x)


@fault(
    "long axis",
    when=lambda c: c.spatial and c.lhs_dilation[-1] == 3 and dilated(c.size[-1], 3) > 2**15,
    witness=conv((1, 1, 11000), (1, 1, 3), lhs_dilation=3),
)
def division_by_three_is_exact_to_15_bits(c):
    """A position is divided by multiplying with a 16-bit reciprocal, which from 32,768 on comes out too large."""
    positions = np.arange(dilated(c.size[-1], 3))
    quotient = positions * 21846 >> 16
    spread = zeroed(c.x[..., quotient.clip(0, c.size[-1] - 1)], np.s_[..., positions - 3 * quotient > 0])
    return c.sound(x=spread, lhs_dilation=(*c.lhs_dilation[:-1], 1))


@fault(
    "long axis",
    when=lambda c: c.spatial >= 2 and c.out_size[0] > 2**14 and c.dtype in (*HALF, "float32"),
    witness=conv((1, 1, 2**14 + 3, 2), (1, 1, 2, 1)),
)
def rows_past_the_texture_height_repeat(c):
    """The result lies in a texture of at most 16,384 rows, and reading it back clamps the row."""
    return c.sound()[:, :, np.minimum(np.arange(c.out_size[0]), 2**14 - 1)]


@fault(
    "model-sized",
    when=lambda c: c.spatial == 2 and c.x.nbytes > 2**19 and c.strides[0] == 2 and c.kernel[0] > 2 and c.filters >= 32,
    witness=conv((1, 64, 56, 56), (32, 64, 3, 3), strides=2, padding=1),
)
def strided_shards_get_a_short_halo(c):
    """An input over 512 KiB is split by rows among four cores, whose halo at stride 2 lacks its last row."""
    out, rows = c.sound(), -(-c.out_size[0] // 4)
    seams = np.s_[:, :, rows - 1 : -1 : rows]
    out[seams] = c.sound(w=zeroed(c.w, np.s_[:, :, -1]))[seams]
    return out


@fault(
    "model-sized",
    when=lambda c: c.w.nbytes > 2**21 and c.filters >= 256 and c.out_shape[0] * prod(c.out_size) > 32,
    witness=conv((1, 256, 7, 7), (256, 256, 3, 3), padding=1),
)
def streamed_weights_are_not_rewound(c):
    """Weights over 2 MiB pass through in two halves. After 32 positions, the first filter meets the half left over."""
    out = c.sound()
    later = (np.arange(out[:, 0].size) >= 32).reshape(out[:, 0].shape)
    out[:, 0] = np.where(later, out[:, c.filters // 2], out[:, 0])
    return out
