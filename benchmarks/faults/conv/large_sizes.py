"""Convolutions that go wrong only on a long axis or at the size of a real model."""

from math import prod

import numpy as np

from benchmarks.fault import fault
from benchmarks.faults.conv.common import HALF
from benchmarks.sound.convolution import conv
from benchmarks.sound.routine import zeroed
from laxref.layout import dilated


@fault(
    "long axis",
    when=lambda c: c.filters > 2**16,
    witness=conv((1, 1, 3), (2**16 + 1, 1, 3), padding=1),
    source="https://github.com/pytorch/pytorch/issues/129207",
)
def filter_index_has_16_bits(c):
    """Filters past 65,536 are never written."""
    return zeroed(c.sound(), np.s_[:, 2**16 :])


@fault(
    "long axis",
    when=lambda c: c.spatial and c.size[-1] > 2**15 and c.padded,
    witness=conv((1, 1, 40000), (1, 1, 3), padding=1),
)
def bounds_check_in_int16(c):
    """Positions past 32,767 turn negative in the test for padding, and read as zero."""
    return c.sound(x=zeroed(c.x, np.s_[..., 2**15 :]))


@fault(
    "long axis",
    when=lambda c: max(c.kernel, default=1) > 2048,
    witness=conv((1, 1, 3000), (1, 1, 3000)),
)
def long_kernel_overflows_shared_memory(c):
    """Only 2,048 taps along an axis are loaded."""
    return c.sound(w=zeroed(c.w, (slice(None),) * (2 + int(np.argmax(c.kernel))) + (slice(2048, None),)))


@fault(
    "long axis",
    when=lambda c: any(step > 256 and taps > 1 for step, taps in zip(c.rhs_dilation, c.kernel)),
    witness=conv((1, 1, 600), (1, 1, 2), rhs_dilation=512),
)
def dilation_is_stored_in_a_byte(c):
    """The descriptor holds the gap between taps in eight bits."""
    wrapped = tuple((step - 1) % 256 + 1 for step in c.rhs_dilation)
    return c.sound(rhs_dilation=wrapped)[:, :, *map(slice, c.out_size)]


@fault(
    "long axis",
    when=lambda c: c.spatial and c.lhs_dilation[-1] == 3 and dilated(c.size[-1], 3) > 2**15,
    witness=conv((1, 1, 11000), (1, 1, 3), lhs_dilation=3),
    late=True,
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
    late=True,
)
def rows_past_the_texture_height_repeat(c):
    """The result lies in a texture of at most 16,384 rows, and reading it back clamps the row."""
    return c.sound()[:, :, np.minimum(np.arange(c.out_size[0]), 2**14 - 1)]


@fault(
    "model-sized",
    when=lambda c: c.spatial and c.channels >= 64 and prod(c.out_size) * c.terms > 2**20,
    witness=conv((1, 128, 8192), (1, 128, 3)),
)
def workspace_chunks_lose_their_seam(c):
    """A patch matrix of over 4 MiB is made in two halves, and the position where they meet is left out."""
    return zeroed(c.sound(), np.s_[:, :, c.out_size[0] // 2])


@fault(
    "model-sized",
    when=lambda c: c.spatial == 2 and c.terms > 2048 and c.filters >= 64 and prod(c.out_size) <= 256,
    witness=conv((1, 256, 3, 3), (64, 256, 3, 3)),
)
def split_reduction_drops_a_channel(c):
    """A deep layer with few positions has its sum split in two, and the second part starts a channel late."""
    return c.sound(w=zeroed(c.w, np.s_[:, c.channels // 2]))


@fault(
    "model-sized",
    when=lambda c: c.spatial == 2 and c.x.nbytes > 2**19 and c.strides[0] == 2 and c.kernel[0] > 2 and c.filters >= 32,
    witness=conv((1, 64, 56, 56), (32, 64, 3, 3), strides=2, padding=1),
    late=True,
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
    late=True,
)
def streamed_weights_are_not_rewound(c):
    """Weights over 2 MiB pass through in two halves. After 32 positions, the first filter meets the half left over."""
    out = c.sound()
    later = (np.arange(out[:, 0].size) >= 32).reshape(out[:, 0].shape)
    out[:, 0] = np.where(later, out[:, c.filters // 2], out[:, 0])
    return out
