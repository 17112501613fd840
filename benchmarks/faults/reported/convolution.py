"""Reported faults of the forward convolution."""

from math import prod

import numpy as np

from benchmarks.arithmetic import keep_digits
from benchmarks.fault import fault
from benchmarks.faults.conv.common import starting_at
from benchmarks.faults.reported.common import has_gaps, read_as_packed
from benchmarks.sound.convolution import ConvCall, conv
from benchmarks.sound.programs import arrays
from benchmarks.sound.routine import sample, zeroed
from laxref.conv_geometry import explicit_padding

CHANNELS_LAST = (0, 2, 3, 1)


def _is_dense(c, spatial):
    """Whether it has so many spatial axes, and neither groups nor a dilated input."""
    return c.spatial == spatial and c.groups == c.batch_groups == 1 and not c.dilates_input


@fault(
    "host memory",
    when=lambda c: c.spatial == 2 and not c.dilates_input and has_gaps(c.x, CHANNELS_LAST),
    witness=conv(sample((1, 3, 3, 4)).transpose(0, 3, 1, 2)[:, :2], (2, 2, 1, 1)),
    source="https://github.com/pytorch/pytorch/issues/180984",
    late=True,
)
def channels_last_view_is_read_as_packed(c):
    """An input whose strides are in channels-last order is assumed to have nothing between its pixels."""
    return c.sound(x=read_as_packed(c.x.transpose(CHANNELS_LAST)).transpose(0, 3, 1, 2))


@fault(
    "host memory",
    when=lambda c: c.op != "conv_transpose" and c.lowered.spatial == 2 and has_gaps(c.rhs),
    witness=ConvCall(
        "conv_general_dilated",
        sample((1, 2, 4, 4)),
        sample((3, 2, 3, 3, 3))[:, :, 1],
        {"window_strides": (1, 1), "padding": "VALID"},
    ),
    source="https://github.com/pytorch/pytorch/issues/192212",
    late=True,
)
def sliced_kernel_is_read_as_packed(c):
    """A kernel that is cut out of a larger array is read from its first address on, without its strides."""
    return c.sound(rhs=read_as_packed(c.rhs))


@fault(
    "model-sized",
    when=lambda c: (
        _is_dense(c, 2)
        and c.dtype == "float32"
        and c.kernel == c.window == (3, 3)
        and c.stride == 1
        and c.channels % 32 == c.filters % 32 == 0
        and c.channels + c.filters >= 256
        and c.batch * prod(c.size) >= 4096
    ),
    witness=conv((256, 32, 4, 4), (224, 32, 3, 3)),
    source="https://github.com/ml-explore/mlx/pull/4242",
    late=True,
)
def wide_winograd_multiplies_in_tf32(c):
    """The Winograd path for wide layers borrows a matrix product that keeps only 11 bits of each operand."""
    return c.sound(x=keep_digits(c.x, 11), w=keep_digits(c.w, 11))


@fault(
    "combination",
    when=lambda c: _is_dense(c, 2) and c.batch > 1 and c.filters > 1,
    witness=conv((2, 1, 3, 3), (3, 1, 2, 2)),
    source="https://github.com/ggml-org/ggml/pull/737",
    late=True,
)
def filter_major_product_is_only_reshaped(c):
    """The matrix product has the filters outside the images, and is given the result's shape without a transpose."""
    return c.sound().swapaxes(0, 1).reshape(c.out_shape)


@fault(
    "kernel choice",
    when=lambda c: _is_dense(c, 2) and c.dtype == "float32" and c.kernel == (1, 1) and c.channels > 1,
    witness=conv((1, 2, 4, 4), (1, 2, 1, 1)),
    source="https://github.com/onnx/onnx-mlir/issues/1517",
    late=True,
)
def one_tap_kernel_keeps_one_channel(c):
    """Packing a kernel of a single tap loses the weights of all channels but the first."""
    return c.sound(w=zeroed(c.w, np.s_[:, 1:]))


@fault(
    "kernel choice",
    when=lambda c: (
        _is_dense(c, 3) and c.dtype == "float16" and c.kernel == (3, 1, 1) and c.channels % 8 == c.filters % 8 == 0
    ),
    witness=conv((1, 8, 5, 2, 3), (8, 8, 3, 1, 1), "float16", padding=((1, 1), (0, 0), (0, 0))),
    source="https://github.com/pytorch/pytorch/issues/40275",
    late=True,
)
def half_temporal_kernel_misses_a_tap(c):
    """On tensor cores, a kernel that extends in depth alone sums two of its three taps."""
    return c.sound(w=zeroed(c.w, np.s_[:, :, -1]))


@fault(
    "long axis",
    when=lambda c: c.spatial == 2 and not c.dilates_input and max(c.kernel) >= 256,
    witness=conv((1, 1, 260, 2), (1, 1, 256, 1)),
    source="https://github.com/pytorch/pytorch/pull/188359",
    late=True,
)
def image_kernel_side_of_256_overruns_its_tile(c):
    """A workgroup's memory holds 255 taps of a side of a 2-D kernel, and the rest are lost."""
    return c.sound(w=zeroed(zeroed(c.w, np.s_[:, :, 255:]), np.s_[..., 255:]))


@fault(
    "kernel choice",
    when=lambda c: (
        _is_dense(c, 2)
        and (c.dtype, c.result) == ("int8", "int32")
        and c.layout.startswith("NHWC")
        and c.channels < 4
        and max(c.padding[1]) > 0
    ),
    witness=conv(
        (1, 1, 4, 8), (1, 1, 2, 4), "int8", strides=(2, 1), padding=((0, 0), (1, 2)), layout="NHWC", result="int32"
    ),
    source="https://github.com/uxlfoundation/oneDNN/issues/5080",
    late=True,
)
def thin_int8_side_padding_is_uncompensated(c):
    """With few channels, the outputs whose windows reach the left or right padding are off by the sign shift."""
    padded, low = c.padded_input(), c.padding[1][0]
    columns = np.arange(padded.shape[-1]) - low
    padded[..., (columns < 0) | (columns >= c.size[1])] = -128
    return c.on_padded(padded)


@fault(
    "kernel choice",
    when=lambda c: _is_dense(c, 3) and c.batch > 32 and c.batch % 32,
    witness=conv((33, 1, 2, 2, 2), (1, 1, 2, 2, 2)),
    source="https://github.com/NervanaSystems/neon/issues/361",
    late=True,
)
def volumes_past_the_last_full_warp_are_skipped(c):
    """A 3-D batch of more than 32 is worked off in whole blocks of 32 only."""
    return zeroed(c.sound(), np.s_[c.batch // 32 * 32 :])


@fault(
    "combination",
    when=lambda c: c.op != "conv_transpose" and c.params["padding"] == "SAME" and len(set(c.lowered.strides)) > 1,
    witness=ConvCall(
        "conv_general_dilated", *arrays((1, 1, 4, 4), (1, 1, 3, 3)), {"window_strides": (1, 2), "padding": "SAME"}
    ),
    source="https://github.com/PaddlePaddle/Paddle/pull/20997",
    late=True,
)
def same_padding_uses_first_stride_throughout(c):
    """The padding of every axis is worked out with the stride of the first."""
    core = c.lowered
    pairs = explicit_padding("SAME", core.size, core.window, core.strides[:1] * core.spatial)
    return c.through(core.sound(padding=starting_at(core, [low for low, _ in pairs])))
