"""The definitions that the convolution's contract uses: its sizes by role, and the types of its parameters."""

import re
from collections.abc import Mapping
from typing import Any, Final

from laxref import conv_geometry
from laxref.conv_geometry import Geometry
from laxref.dtypes import format_of
from laxref.layout import dilated, in_layout, in_role_order
from laxspec import INTEGER, INTEGER_LIST, Parameter, Tensor, among, either, fixed, is_whole, optional, tuple_of
from laxspec.ops.products import PRODUCT_TERMS
from laxspec.vocabulary.dtypes import may_accumulate_in
from laxspec.vocabulary.formulas import Formula


def _geometry(
    lhs: Tensor,
    rhs: Tensor,
    window_strides: Any,
    padding: Any,
    lhs_dilation: Any,
    rhs_dilation: Any,
    dimension_numbers: Any,
    feature_group_count: int,
    batch_group_count: int,
) -> Geometry:
    window = window_strides, padding, lhs_dilation, rhs_dilation
    return conv_geometry.resolve(
        lhs.shape, rhs.shape, *window, dimension_numbers, feature_group_count, batch_group_count
    )


TERMS: Final[Mapping[str, Formula[Any]]] = {
    "geometry": _geometry,
    "lhs_sizes": lambda lhs, geometry: in_role_order(lhs.shape, geometry.dimension_numbers.lhs_spec),
    "rhs_sizes": lambda rhs, geometry: in_role_order(rhs.shape, geometry.dimension_numbers.rhs_spec),
    "batch": lambda lhs_sizes: lhs_sizes[0],
    "features": lambda lhs_sizes: lhs_sizes[1],
    "size": lambda lhs_sizes: lhs_sizes[2:],
    "filters": lambda rhs_sizes: rhs_sizes[0],
    "channels": lambda rhs_sizes: rhs_sizes[1],
    "kernel": lambda rhs_sizes: rhs_sizes[2:],
    "group_count": lambda geometry: geometry.feature_group_count * geometry.batch_group_count,
    "pairs": lambda geometry: geometry.padding,
    "window": lambda kernel, geometry: tuple(map(dilated, kernel, geometry.rhs_dilation)),
    "padded": lambda size, geometry: tuple(
        dilated(n, step) + low + high for n, step, (low, high) in zip(size, geometry.lhs_dilation, geometry.padding)
    ),
    "out_size": lambda padded, window, geometry: tuple(
        (n - span) // stride + 1 if n >= span else 0 for n, span, stride in zip(padded, window, geometry.window_strides)
    ),
    "out_shape": lambda batch, filters, out_size, geometry: in_layout(
        (batch // geometry.batch_group_count, filters, *out_size), geometry.dimension_numbers.out_spec
    ),
    **PRODUCT_TERMS,
}


def is_layout(lhs: Tensor, rhs: Tensor, dimension_numbers: Any) -> bool:
    if lhs.rank != rhs.rank:
        raise ValueError("a layout needs one rank")
    try:
        numbers = conv_geometry.conv_dimension_numbers(lhs.shape, rhs.shape, dimension_numbers)
    except (TypeError, ValueError):
        return False
    return all(is_whole(*spec) and sorted(spec) == list(range(lhs.rank)) for spec in numbers)


def may_prefer(lhs: Tensor, preferred_element_type: str | None) -> bool | None:
    if preferred_element_type is None or may_accumulate_in(lhs.dtype, preferred_element_type):
        return True
    # JAX counts bytes, not bits, and takes any type for bool. Neither is promised or refused.
    bits = format_of(lhs.dtype).bits, format_of(preferred_element_type).bits
    return None if min(bits) < 8 else False


def has_entry_per_axis(
    lhs: Tensor, window_strides: Any, padding: Any, lhs_dilation: Any, rhs_dilation: Any
) -> bool | None:
    def fits(entries: Any) -> bool:
        return not isinstance(entries, tuple) or len(entries) == lhs.rank - 2

    if not all(map(fits, (window_strides, padding, lhs_dilation))):
        return False
    # JAX runs such a call undilated, which is harmless.
    return fits(rhs_dilation) or (None if rhs_dilation == () else False)


def positive(entries: Any) -> bool:
    return entries is None or all(is_whole(entry) and entry > 0 for entry in entries)


def _is_letters(value: Any) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[A-Za-z0-9]{2,10}", value))


_LETTERS: Final = Parameter("a letter or digit for each axis", _is_letters, _is_letters)
_PADDING_NAMES: Final = ("VALID", "SAME", "SAME_LOWER")

LAYOUTS: Final = optional(
    either(
        fixed(*[_LETTERS] * 3), fixed(*[INTEGER_LIST] * 3), text="three layouts, such as NCHW, or three lists of axes"
    )
)
PADDING: Final = either(
    tuple_of(fixed(INTEGER, INTEGER)),
    among(*(spell(name) for name in _PADDING_NAMES for spell in (str.upper, str.lower, str.title))),
    text=f"a list of [low, high], or one of {', '.join(_PADDING_NAMES)}",
)
