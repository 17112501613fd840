"""The features of a convolution. They read its resolved form, so they hold for derived calls too."""

from collections.abc import Sequence
from math import prod
from typing import Any, Final

from laxref.conv_geometry import ConvDimensionNumbers, Geometry, channels_last
from laxref.layout import Pairs, Shape
from laxspec import ALL_DTYPES, Tensor, category, detail, dtype_feature, fact, scale
from laxspec.ops.products import PRODUCT_FEATURES
from laxspec.vocabulary.formulas import Formula

_LONG: Final = 1000


def named_layouts(rank: int) -> dict[str, ConvDimensionNumbers]:
    """The usual layouts, by their two-dimensional names."""
    first, last = tuple(range(rank)), channels_last(rank)
    return {
        "NCHW": ConvDimensionNumbers(first, first, first),
        "NHWC": last,
        "NHWC_OHWI": last._replace(rhs_spec=last.lhs_spec),
    }


def _layout(lhs: Tensor, geometry: Geometry) -> str:
    layouts = named_layouts(lhs.rank).items()
    return next((name for name, numbers in layouts if numbers == geometry.dimension_numbers), "other")


def _groups(geometry: Geometry, channels: int) -> str:
    if geometry.feature_group_count > 1:
        return "depthwise" if channels == 1 else "feature"
    return "batch" if geometry.batch_group_count > 1 else "none"


def _padding(pairs: Pairs) -> str:
    return "asymmetric" if any(low != high for low, high in pairs) else "symmetric" if any(map(any, pairs)) else "none"


def _long_axis(batch: int, channels: int, filters: int, size: Shape, kernel: Shape, geometry: Geometry) -> str:
    batch //= geometry.batch_group_count
    filters //= geometry.batch_group_count * geometry.feature_group_count
    lengths = {"kernel": kernel, "size": size, "batch": [batch], "channels": [channels], "filters": [filters]}
    return next((role for role, sizes in lengths.items() if max(sizes, default=0) >= _LONG), "none")


def _empty(batch: int, channels: int, filters: int, size: Shape, out_size: Shape) -> str:
    counts = {
        "batch": batch,
        "channels": channels,
        "filters": filters,
        "size": prod(size),
        "output": prod(out_size),
    }
    return next((role for role, count in counts.items() if count == 0), "none")


def _spelling(dimension_numbers: Any) -> str:
    return "default" if dimension_numbers is None else "strings" if isinstance(dimension_numbers[0], str) else "numbers"


def _crops_into_padding(pairs: Pairs, geometry: Geometry, padded: Shape, window: Shape) -> bool:
    unread = [(size - span) % stride for size, span, stride in zip(padded, window, geometry.window_strides)]
    return any(low < 0 < high - tail for (low, high), tail in zip(pairs, unread))


MEASURES: Final[dict[str, Formula[int]]] = {
    "group_count": lambda group_count: group_count,
    "group_filters": lambda filters, group_count: filters // group_count,
    "input_dilation": lambda geometry: max(geometry.lhs_dilation, default=1),
    "kernel_dilation": lambda geometry: max(geometry.rhs_dilation, default=1),
    "terms": lambda channels, kernel: channels * prod(kernel),
    "positions": lambda out_size: prod(out_size),
    "shortest_output": lambda out_size: min(out_size, default=1),
    # Libraries choose an algorithm by whether these fit a cache or a workspace.
    "weights": lambda rhs: rhs.size,
    "patches": lambda channels, kernel, out_size: channels * prod(kernel) * prod(out_size),
}
PER_AXIS: Final[dict[str, Formula[Sequence[int]]]] = {
    "size": lambda size: size,
    "output": lambda out_size: out_size,
    "low_padding": lambda pairs: [low for low, _ in pairs],
    "high_padding": lambda pairs: [high for _, high in pairs],
    "stride": lambda geometry: geometry.window_strides,
    "kernel": lambda kernel: kernel,
    "window": lambda window: window,
    "input_dilation": lambda geometry: geometry.lhs_dilation,
    "kernel_dilation": lambda geometry: geometry.rhs_dilation,
}
FEATURES: Final = {
    "spatial": category("The number of spatial dimensions.", (1, 2, 3, 0, 4), lambda size: len(size)),
    "dtype": dtype_feature(ALL_DTYPES, lambda lhs: lhs.dtype),
    **PRODUCT_FEATURES,
    "layout": category(
        "NCHW has an OIHW kernel and NHWC an HWIO one, at any rank; input and output agree.",
        ("NCHW", "NHWC", "NHWC_OHWI", "other"),
        _layout,
    ),
    "groups": category(
        "The kind of groups. Depthwise is feature groups of one channel.",
        ("none", "feature", "depthwise", "batch"),
        _groups,
    ),
    "stride": scale("The largest stride.", (1, 2, 3), lambda geometry: max(geometry.window_strides, default=1)),
    "lhs_dilation": fact("The input is dilated.", lambda geometry: max(geometry.lhs_dilation, default=1) > 1),
    "rhs_dilation": fact("The kernel is dilated.", lambda geometry: max(geometry.rhs_dilation, default=1) > 1),
    "padding": category("The padding, once resolved.", ("none", "symmetric", "asymmetric"), _padding),
    "negative_padding": fact("Some padding crops.", lambda pairs: any(min(pair) < 0 for pair in pairs)),
    "oversized_padding": fact(
        "Some padding is as wide as the window.",
        lambda pairs, window: any(max(pair) >= span for pair, span in zip(pairs, window)),
    ),
    "string_padding": fact("The padding is given by name.", lambda padding: isinstance(padding, str)),
    "kernel": scale("The longest side of the kernel.", (1, 2, 3, 4), lambda kernel: max(kernel, default=1)),
    "size": scale("The longest side of the input.", (1, 8, 17), lambda size: max(size, default=1)),
    "batch": scale("The input's batch.", (1, 2, 8), lambda batch: batch),
    "channels": scale("The input features of one group.", (1, 2, 8, 17, 64), lambda channels: channels),
    "filters": scale("The output features.", (1, 2, 8, 17, 64), lambda filters: filters),
    "aligned_channels": fact(
        "The input features are a multiple of 16.", lambda features: features and features % 16 == 0
    ),
    "single_output": fact(
        "A longer input gives one output along some axis.",
        lambda size, out_size: any(count == 1 < length for length, count in zip(size, out_size)),
    ),
    "long_axis": category(
        f"Which axis has {_LONG} elements or more in one group.",
        ("none", "batch", "channels", "filters", "size", "kernel"),
        _long_axis,
    ),
    "empty": category("Which axis is empty.", ("none", "batch", "channels", "filters", "size", "output"), _empty),
    "result_dtype": detail(category("The result's element type.", ALL_DTYPES, lambda result_dtype: result_dtype)),
    "spelling": detail(category("How the layout is given.", ("default", "strings", "numbers"), _spelling)),
    "padding_name": detail(
        category(
            "The name that the padding is given by.",
            ("none", "VALID", "SAME", "SAME_LOWER"),
            lambda padding: padding if isinstance(padding, str) else "none",
        )
    ),
    "multiplier": detail(
        fact(
            "There are groups, each with several output features.",
            lambda filters, group_count: filters > group_count > 1,
        )
    ),
    "over_16_features": detail(
        fact(
            "The input or the output has more than 16 features.", lambda features, filters: max(features, filters) > 16
        )
    ),
    "stride_exceeds_window": detail(
        fact(
            "Some inputs between windows are never read.",
            lambda geometry, window: any(stride > span for stride, span in zip(geometry.window_strides, window)),
        )
    ),
    "stride_exceeds_input": detail(
        fact(
            "Some axis of the input is shorter than its stride.",
            lambda geometry, size: any(stride > side for stride, side in zip(geometry.window_strides, size)),
        )
    ),
    "unread_tail": detail(
        fact(
            "The last window ends before the padded input does.",
            lambda geometry, padded, window: any(
                (size - span) % stride for size, span, stride in zip(padded, window, geometry.window_strides)
            ),
        )
    ),
    "crops_into_padding": detail(
        fact("An axis is cropped at its start, and a window reads padding at its end.", _crops_into_padding)
    ),
    "crops_everything": detail(
        fact(
            "One side of an axis is cropped by the whole of the dilated input, or more.",
            lambda pairs, padded: any(-min(pair) >= max(size - sum(pair), 1) for pair, size in zip(pairs, padded)),
        )
    ),
}
