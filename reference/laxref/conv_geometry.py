"""The layouts, padding and sizes of a convolution."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from laxref.layout import Pairs, Shape, dilated, in_layout, in_role_order

Padding = str | Sequence[Sequence[int]]


class ConvDimensionNumbers(NamedTuple):
    """Where each role lies: (batch or output features, features, *spatial)."""

    lhs_spec: Shape
    rhs_spec: Shape
    out_spec: Shape


class Geometry(NamedTuple):
    """The parameters of a convolution with nothing left implicit."""

    window_strides: Shape
    padding: Pairs
    lhs_dilation: Shape
    rhs_dilation: Shape
    dimension_numbers: ConvDimensionNumbers
    feature_group_count: int = 1
    batch_group_count: int = 1


def window_count(padded_size: int, window: int, stride: int) -> int:
    return (padded_size - window) // stride + 1 if padded_size >= window else 0


def conv_general_permutations(dimension_numbers: Sequence[str]) -> tuple[Shape, Shape, Shape]:
    """The axes that three layout strings name. The kernel's string fixes the spatial order."""
    lhs, rhs, out = dimension_numbers
    spatial = "".join(letter for letter in rhs if letter not in "OI")

    def axes(layout: str, roles: str) -> Shape:
        if sorted(layout) != sorted(set(roles + spatial)):
            raise ValueError(f"layout {layout!r} is not a permutation of {roles + spatial!r}")
        return tuple(layout.index(letter) for letter in roles + spatial)

    return axes(lhs, "NC"), axes(rhs, "OI"), axes(out, "NC")


def conv_dimension_numbers(
    lhs_shape: Sequence[int], rhs_shape: Sequence[int], dimension_numbers: Sequence[Any] | None
) -> ConvDimensionNumbers:
    if len(lhs_shape) != len(rhs_shape):
        raise ValueError(f"the operands have ranks {len(lhs_shape)} and {len(rhs_shape)}")
    if dimension_numbers is None:
        return ConvDimensionNumbers(*[tuple(range(len(lhs_shape)))] * 3)
    if isinstance(dimension_numbers[0], str):
        return ConvDimensionNumbers(*conv_general_permutations(dimension_numbers))
    return ConvDimensionNumbers(*map(tuple, dimension_numbers))


def explicit_padding(padding: Padding, sizes: Shape, windows: Shape, strides: Sequence[int]) -> Pairs:
    """The pairs that `padding` stands for. `windows` are the dilated kernel sizes."""
    if not isinstance(padding, str):
        return tuple((low, high) for low, high in padding)
    name = padding.upper()
    if name == "VALID":
        return ((0, 0),) * len(sizes)
    if name not in ("SAME", "SAME_LOWER"):
        raise ValueError(f"unknown padding {padding!r}")
    pairs = []
    for size, window, stride in zip(sizes, windows, strides, strict=True):
        outputs = -(-size // stride)
        total = max((outputs - 1) * stride + window - size, 0)
        less, more = total // 2, total - total // 2
        pairs.append((less, more) if name == "SAME" else (more, less))
    return tuple(pairs)


def resolve(
    lhs_shape: Sequence[int],
    rhs_shape: Sequence[int],
    window_strides: Sequence[int],
    padding: Padding,
    lhs_dilation: Sequence[int] | None = None,
    rhs_dilation: Sequence[int] | None = None,
    dimension_numbers: Sequence[Any] | None = None,
    feature_group_count: int = 1,
    batch_group_count: int = 1,
) -> Geometry:
    numbers = conv_dimension_numbers(lhs_shape, rhs_shape, dimension_numbers)
    sizes = in_role_order(lhs_shape, numbers.lhs_spec[2:])
    kernel = in_role_order(rhs_shape, numbers.rhs_spec[2:])
    ones = (1,) * len(sizes)
    lhs_dilation = ones if lhs_dilation is None else tuple(lhs_dilation)
    rhs_dilation = ones if rhs_dilation is None else tuple(rhs_dilation)
    pairs = explicit_padding(padding, sizes, tuple(map(dilated, kernel, rhs_dilation)), window_strides)
    return Geometry(
        tuple(window_strides),
        pairs,
        lhs_dilation,
        rhs_dilation,
        numbers,
        feature_group_count,
        batch_group_count,
    )


def result_shape(lhs_shape: Sequence[int], rhs_shape: Sequence[int], geometry: Geometry) -> Shape:
    lhs_spec, rhs_spec, out_spec = geometry.dimension_numbers
    batch, _, *sizes = in_role_order(lhs_shape, lhs_spec)
    filters, _, *kernel = in_role_order(rhs_shape, rhs_spec)
    padded = [dilated(n, d) + sum(pad) for n, d, pad in zip(sizes, geometry.lhs_dilation, geometry.padding)]
    counts = map(window_count, padded, map(dilated, kernel, geometry.rhs_dilation), geometry.window_strides)
    return in_layout((batch // geometry.batch_group_count, filters, *counts), out_spec)


def transpose_geometry(
    lhs_shape: Sequence[int],
    rhs_shape: Sequence[int],
    strides: Sequence[int],
    padding: Padding,
    rhs_dilation: Sequence[int] | None = None,
    dimension_numbers: Sequence[Any] | None = None,
    transpose_kernel: bool = False,
    use_consistent_padding: bool = False,
) -> Geometry:
    """The stride-1 convolution that `conv_transpose` is. With `transpose_kernel`, flip the kernel for it."""
    rank = len(lhs_shape)
    if dimension_numbers is None:
        dimension_numbers = channels_last(rank)
    lhs_spec, rhs_spec, out_spec = conv_dimension_numbers(lhs_shape, rhs_shape, dimension_numbers)
    if transpose_kernel:
        rhs_spec = (rhs_spec[1], rhs_spec[0], *rhs_spec[2:])
    ones = (1,) * (rank - 2)
    rhs_dilation = ones if rhs_dilation is None else tuple(rhs_dilation)
    windows = tuple(map(dilated, in_role_order(rhs_shape, rhs_spec[2:]), rhs_dilation))
    if isinstance(padding, str):
        pairs = tuple(_transposed_padding(padding, *axis) for axis in zip(windows, strides, strict=True))
    elif use_consistent_padding:
        pairs = tuple((window - 1 - low, window - 1 - high) for window, (low, high) in zip(windows, padding))
    else:
        pairs = tuple((low, high) for low, high in padding)
    return Geometry(ones, pairs, tuple(strides), rhs_dilation, ConvDimensionNumbers(lhs_spec, rhs_spec, out_spec))


def _transposed_padding(name: str, window: int, stride: int) -> tuple[int, int]:
    # The adjoint of a convolution that pads `low` pads `window - 1 - low`, and the size fixes the rest:
    # n * stride for SAME, and that plus the overlap of two windows for VALID.
    overlap = max(window - stride, 0)
    if name.upper() == "SAME":
        low, extra = window - 1 - overlap // 2, 0
    elif name.upper() == "VALID":
        low, extra = window - 1, overlap
    else:
        raise ValueError(f"unknown padding {name!r}")
    return low, window + stride - 2 + extra - low


def channels_last(rank: int) -> ConvDimensionNumbers:
    """NHWC, HWIO, NHWC at any rank."""
    data = (0, rank - 1, *range(1, rank - 1))
    return ConvDimensionNumbers(data, (rank - 1, rank - 2, *range(rank - 2)), data)


def conv_shape_tuple(
    lhs_shape: Shape, rhs_shape: Shape, strides: Shape, pads: Padding, batch_group_count: int = 1
) -> Shape:
    geometry = resolve(lhs_shape, rhs_shape, strides, pads, batch_group_count=batch_group_count)
    return result_shape(lhs_shape, rhs_shape, geometry)


def conv_general_shape_tuple(
    lhs_shape: Shape,
    rhs_shape: Shape,
    window_strides: Shape,
    padding: Padding,
    dimension_numbers: Sequence[str],
) -> Shape:
    geometry = resolve(lhs_shape, rhs_shape, window_strides, padding, dimension_numbers=dimension_numbers)
    return result_shape(lhs_shape, rhs_shape, geometry)


def conv_transpose_shape_tuple(
    lhs_shape: Shape,
    rhs_shape: Shape,
    window_strides: Shape,
    padding: Padding,
    dimension_numbers: Sequence[str],
) -> Shape:
    geometry = transpose_geometry(lhs_shape, rhs_shape, window_strides, padding, None, dimension_numbers)
    return result_shape(lhs_shape, rhs_shape, geometry)
