"""What steers the choice of convolutions, besides their features: what kernels branch on, and what compiles fast."""

from collections.abc import Mapping
from math import prod
from typing import Any, Final

from laxref.conv_geometry import Geometry, channels_last
from laxref.dtypes import format_of
from laxref.layout import Pairs, Shape
from laxspec import Tensor
from laxspec.vocabulary.formulas import Formula


def _kind_of_window(kernel: Shape, window: Shape, pairs: Pairs, geometry: Geometry) -> str | None:
    """Those that libraries have a kernel of their own for."""
    if set(kernel) == {1}:
        return "pointwise"
    if geometry.window_strides == window:
        return "tiling"
    if all(pair == (span - 1, 0) for pair, span in zip(pairs, window)):
        return "causal"
    return "3x3" if set(window) == {3} else None


MEASURES: Final[Mapping[str, Formula[Any]]] = {
    "width": lambda lhs: {8: "byte", 16: "half", 64: "double"}.get(format_of(lhs.dtype).bits),
    "groups": lambda group_count: group_count,
    "terms": lambda channels, kernel: channels * prod(kernel),
    "positions": lambda out_size: prod(out_size),
    "patch matrix": lambda out_size, channels, kernel: prod(out_size) * channels * prod(kernel) // 16,
    "has holes": lambda geometry, window: any(step > span for step, span in zip(geometry.lhs_dilation, window)),
    "row": lambda out_size: out_size[-1] if out_size else 0,
    "shortest kernel side": lambda kernel: min(kernel, default=1),
    "least stride": lambda geometry: min(geometry.window_strides, default=1),
    "dilation": lambda geometry: max(geometry.rhs_dilation, default=1),
    "is square": lambda channels, filters, group_count: 1 < channels == filters // group_count,
    "is padded": lambda pairs: any(map(any, pairs)),
    "channels last": lambda lhs, geometry: geometry.dimension_numbers.lhs_spec[1] == lhs.rank - 1,
    "window": _kind_of_window,
}


def price(lhs: Tensor, rhs: Tensor, out_shape: Shape, result_dtype: str, geometry: Geometry) -> float:
    """A compiler hands a float32 NHWC call straight to a library. Any other needs loops of its own around that."""
    if not (lhs.size and rhs.size and prod(out_shape)):
        return 0.25
    running = (lhs.size + rhs.size + prod(out_shape)) / 2**18
    direct = geometry.dimension_numbers == channels_last(lhs.rank) and geometry.batch_group_count == 1
    if direct and lhs.dtype == result_dtype == "float32" and 2 < lhs.rank < 6:
        return 0.2 + running
    return (0.6 if direct and format_of(lhs.dtype).bits != 16 else 1.1) + running
