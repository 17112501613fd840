"""The arithmetic of GPUs and TPUs, simulated. Each conforms under the profile that it names."""

from functools import reduce

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from benchmarks.arithmetic import (
    SINGLE_OR_LESS,
    by_matrices,
    each_product,
    grouped,
    in_blocks,
    keep_digits,
    running_sum,
    ungrouped,
)
from benchmarks.deviation import variant
from benchmarks.sound.convolution import Conv
from laxref.dtypes import Array
from laxref.layout import dilate_and_pad

# Winograd's F(4, 3): what is applied to a tile of six inputs, to the kernel, and to their product.
_TILE = np.array(
    [
        [4, 0, -5, 0, 1, 0],
        [0, -4, -4, 1, 1, 0],
        [0, 4, -4, -1, 1, 0],
        [0, -2, -1, 2, 1, 0],
        [0, 2, -1, -2, 1, 0],
        [0, 4, 0, -5, 0, 1],
    ]
)
_KERNEL = np.array([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]) / 24
_BACK = np.array([[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]])


def _single(c: Conv) -> bool:
    return c.dtype == c.result == "float32"


def _single_or_less(c: Conv) -> bool:
    return c.dtype in SINGLE_OR_LESS and c.result in SINGLE_OR_LESS


@variant(Conv, lambda c: _single(c) and c.precision != "highest", profile="gpu")
def tf32_operands(c):
    return c.product(keep_digits(c.x, 11), keep_digits(c.w, 11))


@variant(Conv, lambda c: _single_or_less(c) and c.precision == "default", profile="tpu")
def one_bf16_pass(c):
    return c.product(*(keep_digits(array.astype(np.float32), 8) for array in (c.x, c.w))).astype(c.result)


@variant(Conv, lambda c: _single(c) and c.precision != "highest", profile="tpu")
def three_bf16_passes(c):
    x, w = keep_digits(c.x, 8), keep_digits(c.w, 8)
    x_rest, w_rest = keep_digits(c.x - x, 8), keep_digits(c.w - w, 8)
    high, correction = c.product(x, w), c.product(x, w_rest) + c.product(x_rest, w)
    return np.where(np.isfinite(high), high + correction, high)


@variant(Conv, _single_or_less, profile="gpu")
def truncating_accumulator(c):
    """As in tensor cores, exact products join a sum that is cut off to float32. Long sums take several at a time."""

    def multiply(rows, columns):
        blocks = in_blocks(rows, columns, -(-c.terms // 256))
        return reduce(lambda total, block: keep_digits(total + block, 24, np.trunc), blocks, 0.0)

    return by_matrices(c, "float64", multiply)


@variant(Conv, lambda c: c.dtype == c.result in ("float16", "bfloat16"), profile="gpu")
def narrow_accumulator(c):
    return by_matrices(c, c.dtype, lambda rows, columns: running_sum(each_product(rows, columns)))


@variant(Conv, lambda c: _single_or_less(c) and c.spatial in (1, 2) and c.stride == 1, profile="gpu")
def fft_convolution(c):
    x, w = grouped(c, "float32")
    w = dilate_and_pad(w, (1, 1, 1, *c.rhs_dilation), ((0, 0),) * w.ndim)
    sizes = [fft.next_fast_len(size, real=True) for size in x.shape[3:]]
    spectrum = np.einsum("gnc...,gfc...->gnf...", fft.rfftn(x, sizes), fft.rfftn(w, sizes).conj())
    return ungrouped(c, fft.irfftn(spectrum, sizes)[..., *map(slice, c.out_size)])


def _along_last_axes(matrix: Array, array: Array, count: int) -> Array:
    for _ in range(count):
        array = np.moveaxis(array @ matrix.T.astype(np.float32), -1, -count)
    return array


@variant(Conv, lambda c: _single_or_less(c) and c.window == c.kernel in ((3,), (3, 3)), profile="gpu")
def winograd_convolution(c):
    x, w = grouped(c, "float32")
    rank, axes = c.spatial, range(3, x.ndim)
    x = np.pad(x, [(0, 0)] * 3 + [(0, (2 - size) % 4) for size in x.shape[3:]])
    tiles = sliding_window_view(x, (6,) * rank, axes)[:, :, :, *[slice(None, None, 4)] * rank]
    kernel = np.expand_dims(_along_last_axes(_KERNEL, w, rank), tuple(axes))
    products = np.einsum("gnc...,gfc...->gnf...", _along_last_axes(_TILE, tiles, rank), kernel)
    out = _along_last_axes(_BACK, products, rank)
    out = (out.swapaxes(4, 5) if rank == 2 else out).reshape(*out.shape[:3], *(size - 2 for size in x.shape[3:]))
    return ungrouped(c, out[..., *(slice(0, size * step, step) for size, step in zip(c.out_size, c.strides))])
