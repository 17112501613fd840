"""Faults of convolution kernels for special shapes, and of the remainders that tiled kernels leave."""

from math import prod

import numpy as np

from benchmarks.fault import fault
from benchmarks.faults.conv.common import HALF, misread
from benchmarks.sound.convolution import conv
from benchmarks.sound.routine import zeroed


def _is_plain(c):
    return c.stride == 1 and not (c.dilates_input or c.dilates_kernel)


@fault(
    "kernel choice",
    when=lambda c: c.spatial and max(c.kernel) == 1 and c.channels % 8 == 0 and c.stride > 1 and c.padded,
    witness=conv((1, 8, 5), (2, 8, 1), strides=2, padding=1),
)
def pointwise_strides_before_padding(c):
    """The matrix-product path samples the input from its first element, not from the first of the padding."""
    return c.sound(padding=tuple((0, low + high) for low, high in c.padding))


@fault(
    "combination",
    when=lambda c: c.kernel == c.size and set(c.out_size) == {1} and c.padded and c.groups == c.batch_groups == 1,
    witness=conv((2, 2, 3, 3), (2, 2, 3, 3), strides=3, padding=1),
    late=True,
)
def single_padded_window_becomes_dense_layer(c):
    """A kernel of the input's size with one output is taken for a matrix product, wherever the window starts."""
    ones = (1,) * c.spatial
    return misread(c, (0,) * c.spatial, lhs_dilation=ones, rhs_dilation=ones)


@fault(
    "kernel choice",
    when=lambda c: (
        c.spatial == 2
        and c.strides == c.kernel == c.window
        and not (c.padded or c.dilates_input)
        and c.size[1] % c.kernel[1]
    ),
    witness=conv((1, 3, 4, 5), (2, 3, 2, 2), strides=2),
)
def patch_embedding_assumes_whole_patches(c):
    """Windows that tile the image are cut out by a reshape, which overlooks the columns left over."""
    height, width = c.size[0], c.out_size[1] * c.kernel[1]
    planes = c.x.reshape(*c.x.shape[:2], -1)[..., : height * width]
    return c.sound(x=planes.reshape(*c.x.shape[:2], height, width))


@fault(
    "kernel choice",
    when=lambda c: c.x.shape[1] == 3 and c.spatial == 2 and min(c.kernel) >= 5 and c.stride > 1 and c.filters >= 16,
    witness=conv((1, 3, 9, 9), (16, 3, 7, 7), strides=2),
)
def image_stem_loses_last_tap(c):
    """The special kernel for a network's first layer pads RGB to four channels, and runs out of registers."""
    return c.sound(w=zeroed(c.w, np.s_[:, -1, -1, -1]))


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
    late=True,
)
def fourier_length_leaves_no_room_for_padding(c):
    """Long kernels go through a transform of the power of two that holds the input, so the padding wraps round."""
    length, (low, high) = 1 << (c.size[0] - 1).bit_length(), c.padding[0]
    ring = c.but(padding=((0, length - c.size[0]),)).padded_input()
    return c.on_padded(ring[..., np.arange(-low, c.size[0] + high) % length])


@fault(
    "combination",
    when=lambda c: c.dtype.startswith("complex") and c.spatial == 2 and c.dilates_input and c.stride == 1,
    witness=conv((1, 1, 3, 3), (1, 1, 2, 2), "complex64", lhs_dilation=2),
)
def complex_upsampling_conjugates_kernel(c):
    """It is handed to the library's backward-data routine, which computes the adjoint."""
    return c.sound(w=c.w.conj())


@fault(
    "kernel choice",
    when=lambda c: (
        c.window == c.kernel == (3, 3) and c.stride == 1 and min(c.channels, c.filters) >= 16 and c.out_size[1] % 2
    ),
    witness=conv((1, 16, 5, 5), (16, 16, 3, 3)),
)
def winograd_half_tile_unwritten(c):
    """The 3x3 path writes two columns at a time, and leaves out an odd last one."""
    return zeroed(c.sound(), np.s_[..., -1])


@fault(
    "kernel choice",
    when=lambda c: c.dtype in HALF and c.layout.startswith("NHWC") and c.channels > 32 and c.channels % 32,
    witness=conv((1, 33, 3), (1, 33, 2), "bfloat16", layout="NHWC"),
)
def channel_tail_dropped(c):
    """Channels beyond the last whole tile of 32 are not summed."""
    return c.sound(w=zeroed(c.w, np.s_[:, c.channels // 32 * 32 :]))


@fault(
    "kernel choice",
    when=lambda c: c.dtype == "float32" and c.filters > 64 and c.filters % 16 and c.dilates_kernel,
    witness=conv((1, 1, 6), (65, 1, 2), rhs_dilation=2),
)
def filter_remainder_loop_ignores_dilation(c):
    """The scalar loop for the filters left over by the wide kernel reads its taps side by side."""
    out, whole = c.sound(), c.filters // 16 * 16
    out[:, whole:] = c.sound(rhs_dilation=(1,) * c.spatial)[:, whole:, *map(slice, c.out_size)]
    return out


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
    late=True,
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
    when=lambda c: c.dilates_input and 256 < prod(c.out_size) < 512 and c.filters >= 4,
    witness=conv((1, 1, 150), (4, 1, 2), lhs_dilation=2),
)
def partial_second_block_repeats_first(c):
    """Between one and two blocks of 256 threads, the second block lacks its offset."""
    out = c.sound().reshape(*c.out_shape[:2], -1)
    return out[..., np.arange(out.shape[2]) % 256].reshape(c.out_shape)


@fault(
    "kernel choice",
    when=lambda c: c.dtype in HALF and c.batch > 8 and c.batch % 2 and c.batch_groups == 1 and c.filters >= 4,
    witness=conv((9, 2, 4), (4, 2, 2), "float16"),
)
def odd_image_takes_its_neighbours_lane(c):
    """Larger batches run two images to a register, and the start of the last pair is clamped."""
    return c.sound()[[*range(c.batch - 1), c.batch - 2]]
