"""Faults of grouped, depthwise and batch-grouped convolutions."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.faults.conv.common import misread
from benchmarks.sound.convolution import conv
from benchmarks.sound.routine import zeroed


@fault(
    "combination",
    when=lambda c: c.dtype == "int8" and c.groups == 2 and c.channels > 1,
    witness=conv((1, 4, 5), (2, 2, 3), "int8", groups=2),
)
def int8_second_group_reads_first(c):
    """The input offset of the second of two groups is lost."""
    return c.sound(x=np.concatenate([c.x[:, : c.channels]] * 2, 1))


@fault(
    "combination",
    when=lambda c: c.spatial == 3 and c.groups > 1 and c.rhs_dilation[0] != c.rhs_dilation[2],
    witness=conv((1, 2, 4, 3, 4), (2, 1, 2, 2, 2), groups=2, rhs_dilation=(2, 1, 1)),
    late=True,
)
def grouped_3d_lists_dilations_backwards(c):
    """The grouped routine wants its dilations as x, y, z and gets them as depth, height, width."""
    return misread(c, rhs_dilation=c.rhs_dilation[::-1])


@fault(
    "kernel choice",
    when=lambda c: c.dtype == "float32" and c.groups > 1 and 1 < c.channels < 16 and c.filters % 16 == 0,
    witness=conv((2, 4, 6, 6), (16, 2, 3, 3), groups=2),
    source="https://github.com/pytorch/pytorch/pull/18463",
)
def blocked_filters_span_groups(c):
    """Filters are taken 16 at a time, and a block uses the inputs of the group that it starts in."""
    per_group, filters = c.filters // c.groups, np.arange(c.filters)
    lag = filters // per_group - filters // 16 * 16 // per_group
    out = c.sound()
    for behind in set(lag) - {0}:
        out[:, lag == behind] = c.sound(x=np.roll(c.x, behind * c.channels, 1))[:, lag == behind]
    return out


@fault(
    "kernel choice",
    when=lambda c: c.spatial == 3 and c.groups > 1 and c.channels > 4 and c.channels % 4,
    witness=conv((1, 12, 2, 2, 2), (2, 6, 1, 2, 2), groups=2),
    source="https://github.com/apache/tvm/pull/12523",
    late=True,
)
def packed_3d_groups_round_their_blocks_down(c):
    """A group's weights are packed four channels to a block, and an unfilled block is not counted."""
    return c.sound(w=zeroed(c.w, np.s_[:, c.channels // 4 * 4 :]))


@fault(
    "kernel choice",
    when=lambda c: c.batch > 32 and c.batch % 32 and c.groups > 1 and c.layout == "NCHW",
    witness=conv((34, 2, 3), (2, 1, 2), groups=2),
    late=True,
)
def short_batch_chunk_keeps_full_group_pitch(c):
    """Patches are made for 32 images at a time. In a last, shorter chunk, later groups read the previous chunk's."""
    x, whole = c.x.copy(), c.batch // 32 * 32
    x[whole:, c.channels :] = c.x[whole - 32 : c.batch - 32, c.channels :]
    return c.sound(x=x)


@fault(
    "combination",
    when=lambda c: c.channels == 1 and c.filters > c.groups > 1 and c.dilates_kernel and c.stride == 1,
    witness=conv((1, 2, 7), (4, 1, 2), groups=2, rhs_dilation=2),
)
def dilated_depthwise_interleaves_multiplier(c):
    """The outputs are ordered by multiplier first, not by group."""
    return c.sound()[:, np.arange(c.filters).reshape(c.groups, -1).T.ravel()]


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
    late=True,
)
def channels_last_depthwise_has_one_stride(c):
    """The kernel takes a single stride, and is given that of the height."""
    return misread(c, strides=(c.strides[0],) * 2)


@fault(
    "kernel choice",
    when=lambda c: c.channels == 1 and c.groups % 8 == 0 and c.kernel == (3, 3) and c.strides == (2, 2),
    witness=conv((1, 8, 5, 5), (8, 1, 3, 3), groups=8, strides=2, padding=1),
)
def depthwise_3x3_stride_2_repeats_edge(c):
    """The vectorised kernel clamps its column index, so padding on the right repeats the last column."""
    padded, high = c.padded_input(), c.padding[1][1]
    if 0 < high < padded.shape[-1]:
        padded[..., -high:] = padded[..., -high - 1, None]
    return c.on_padded(padded)


@fault(
    "kernel choice",
    when=lambda c: (
        c.spatial == 1
        and c.channels == 1
        and min(c.groups, c.batch, c.kernel[0]) > 1
        and c.padding[0] == (c.window[0] - 1, 0)
    ),
    witness=conv((2, 4, 6), (4, 1, 4), groups=4, padding=((3, 0),)),
)
def causal_depthwise_leaks_between_sequences(c):
    """The register that holds the previous sample is not cleared from one sequence to the next."""
    padded = c.padded_input().copy()
    padded[1:, :, c.window[0] - 2] = c.x[:-1, :, -1]
    return c.on_padded(padded)


@fault(
    "combination",
    when=lambda c: c.batch > c.batch_groups > 1 and c.dilates_input and c.spatial == 2,
    witness=conv((4, 1, 3, 3), (2, 1, 2, 2), batch_groups=2, lhs_dilation=2),
)
def dilated_batch_groups_are_dealt(c):
    """The batch is dealt out to the groups in turn, not split into blocks."""
    return c.sound(x=c.x[np.arange(c.batch).reshape(-1, c.batch_groups).T.ravel()])
