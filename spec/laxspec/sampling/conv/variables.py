"""The convolutions that are generated.

Variables come in an order that keeps every draw valid and affordable: the window first, then an input that it
fits into, then as many channels as the work that is left allows.

A style says where a case looks for bugs. `small` and `wide` cross all parameters freely. `layer` and `stem` are
the shapes that libraries write special kernels for, with an odd parameter now and then; `model` is such a layer at
its real size, and `real` one of those in layers.py. The rest make one axis long or empty, or two fairly long.
"""

from collections.abc import Callable
from itertools import combinations
from math import prod
from typing import Any, Final

from laxref.conv_geometry import ConvDimensionNumbers, channels_last
from laxref.dtypes import format_of
from laxref.layout import Pairs, Shape, dilated, in_layout
from laxspec import (
    ALL_DTYPES,
    Chain,
    Choice,
    Domain,
    Tensor,
    Variables,
    dtypes,
    each,
    large_sizes,
    one_of,
    permutations,
    sizes,
    sometimes,
    weighted,
)
from laxspec.sampling.dtypes import RESULT_TYPES

_LONG: Final = 1000
_LONGEST: Final = 2**16 + 1
_ROLES: Final = ("batch", "channels", "filters", "size", "kernel", "groups")
_ONE_LONG: Final = tuple(f"long {role}" for role in _ROLES)
_TWO_LONG: Final = tuple(f"long {first} and {second}" for first, second in combinations(_ROLES, 2))
_LONG_ROLES: Final = (*_ONE_LONG, *_TWO_LONG)
_EMPTY_ROLES: Final = ("no batch", "no channels", "no filters", "no size", "no window")
_LONG_OR_EMPTY: Final = (*_LONG_ROLES, *_EMPTY_ROLES)
_LAYERS: Final = ("layer", "stem", "model", "real")
_STYLES: Final = {"small": 76, "wide": 76, "layer": 130, "stem": 20, **dict.fromkeys(_EMPTY_ROLES, 2)}
# For 0 to 4 spatial dimensions.
_LARGEST_KERNEL: Final = (2, 65, 11, 5, 3)
_LARGEST_SIZE: Final = (1, 130, 34, 10, 4)
_STEP: Final = weighted({1: 4, 2: 6, 3: 3, 4: 2, 5: 1})
_PAD: Final = weighted({0: 5, 1: 6, 2: 4, 3: 2, 4: 1, 7: 1})
_SIGNED_PAD: Final = weighted({0: 3, 1: 4, -1: 5, 2: 2, -2: 3, 3: 1, -3: 1, 5: 1, -6: 1})
_AFTER_CROP: Final = weighted({0: 2, 1: 6, -1: 2, 2: 4, -2: 1, 3: 2, -3: 1, 5: 1, 7: 1})
_SMALL_PAD: Final = weighted({0: 3, 1: 4, 2: 2, 3: 1})
_BATCHES: Final = weighted({1: 14, 2: 10, 3: 5, 4: 2, 5: 1, 8: 1, 9: 1, 16: 1, 17: 1, 32: 1, 33: 1})
_TINY: Final = weighted({1: 3, 2: 2, 3: 1})
# A long signal is read in hops and with gaps that do not fit into a byte.
_LONG_STEP: Final = weighted({1: 1, 2: 2, 3: 1, 16: 0, 128: 1, 257: 2, 512: 2})
_SHORT_STEP: Final = weighted({1: 1, 2: 3, 3: 3})
# The kernel beside a long axis, for 0 to 3 or more spatial dimensions.
_BESIDE_LONG: Final = (_TINY, weighted({1: 6, 2: 4, 3: 2, 4: 1}), _TINY, one_of(1, 2))
_LAYER_STEP: Final = weighted({1: 1, 2: 12, 3: 1, 4: 1})
_LAYER_BATCHES: Final = weighted({1: 6, 2: 4, 3: 1, 4: 1, 8: 1})
# Whole vectors and tiles, and those with a tail. A weight of 0 is for shrinking.
_LAYER_FEATURES: Final = weighted(
    {1: 1, 2: 0, 3: 0, 4: 2, 8: 4, 12: 1, 16: 6, 17: 1, 24: 2, 32: 6, 33: 1, 40: 2, 48: 2, 64: 4, 72: 1, 96: 1, 128: 2}
)
_MODEL_FEATURES: Final = weighted({1: 0, 2: 0, 3: 1, 4: 0, 8: 0, 16: 0, 32: 2, 64: 8, 96: 2, 128: 8, 256: 4, 512: 2})
_LATE_FEATURES: Final = weighted({1: 0, 2: 0, 3: 1, 4: 0, 16: 1, 64: 6, 128: 6, 256: 15, 320: 3, 512: 6})


def _any_up_to(largest: int, usual: Choice) -> Choice:
    """`usual`, in which a real layer may also hold any other number."""
    return weighted(dict.fromkeys(range(usual.values[0], largest + 1), 0) | dict(zip(usual.values, usual.weights)))


_REAL_STEP: Final = _any_up_to(128, _STEP)
_REAL_PAD: Final = _any_up_to(32, _PAD)
_REAL_KERNEL: Final = _any_up_to(256, weighted({1: 4, 2: 3, 3: 6, 4: 2, 5: 2, 7: 1}))
_REAL_FEATURES: Final = _any_up_to(512, weighted({1: 3, 2: 1, 3: 1, 7: 1, 8: 1, 12: 1, 17: 1, 20: 1, 33: 1, 65: 1}))
# For 1 to 3 spatial dimensions, what is added to the least size that the window fits into.
_REAL_MARGINS: Final = ((*range(8), 15, 29, 61, 125, 254), (*range(6), 6, 7, 11, 13, 26), (0, 1, 2, 3, 4))


def _by_style(usual: Choice, in_layers: Choice, **own: Choice) -> Callable[[str], Choice]:
    """`own` is by the first word of a style."""
    return lambda style: own.get(style.partition(" ")[0], in_layers if style in _LAYERS else usual)


def _is_one_of_two(role: str, style: str) -> bool:
    return style in _TWO_LONG and role in style


def _spatial(style: str) -> Choice:
    if style in _TWO_LONG:
        return weighted({1: 1, 2: 2})
    if style in _LAYERS:
        return weighted({1: 3, 2: 14, 3: 1} if style != "stem" else {1: 0, 2: 1})
    if style == "long size":
        return weighted({1: 6, 2: 6, 3: 1})
    return weighted({1: 24, 2: 8, 3: 2, 0: 1, 4: 1} if style in _LONG_ROLES else {1: 12, 2: 20, 3: 10, 0: 1, 4: 1})


def _dtypes(style: str, deep: bool) -> Choice:
    if style not in _LAYERS:
        return dtypes(ALL_DTYPES)
    floats = {"float32": 10, "bfloat16": 5, "float16": 5}
    # No CPU library multiplies the others fast.
    return weighted(floats if style == "model" and not deep else floats | {"float64": 1, "int8": 5, "uint8": 1})


def _preferred_type(style: str, dtype: str) -> Choice:
    if style not in _LAYERS or format_of(dtype).bits > 16:
        return RESULT_TYPES[dtype] if style not in _LAYERS else weighted({None: 5, dtype: 1})
    return weighted({None: 2, "float32": 1} if format_of(dtype).inexact else {None: 1, "int32": 6, "float32": 1})


def _per_axis(spatial: int, same_on_all: bool, domain: Domain) -> Domain:
    if same_on_all:
        return Chain(spatial, lambda earlier: one_of(earlier[0]) if earlier else domain)
    return each([domain] * spatial)


def _steps(wanted: bool, style: str, spatial: int, regular: bool, may_be_long: bool = True) -> Domain | Shape:
    steps = _LAYER_STEP if style in _LAYERS else _STEP if spatial < 3 and style not in _LONG_ROLES else _SHORT_STEP
    if style == "real":
        steps = _REAL_STEP
    if may_be_long and style == "long size" and spatial == 1:
        steps = _LONG_STEP
    return _per_axis(spatial, regular, steps) if wanted else (1,) * spatial


def _long(least: int, room: int, longest: int) -> Choice:
    """Mostly the longest, which is past every threshold that a shorter axis is; otherwise a cheap one."""
    cheap = large_sizes(least, _LONG, min(max(room, 1025), 2049))
    if room < longest:
        return cheap
    between = dict.fromkeys(sizes(least, longest).values, 0)
    return weighted(between | dict(zip(cheap.values, cheap.weights)) | {longest: 4 * cheap.tickets})


def _kernel(style: str, spatial: int, regular: bool, axis: int, strides: Shape) -> Domain:
    if style == "long kernel":
        return each(_long(1, 4097, 4097) if at == axis else one_of(1, 2) for at in range(spatial))
    if _is_one_of_two("kernel", style):
        return _per_axis(spatial, regular, large_sizes(1, 33, 129) if spatial == 1 else large_sizes(1, 8, 17))
    if style == "real":
        return _per_axis(spatial, regular, _REAL_KERNEL)
    if style in _LONG_ROLES:
        return _per_axis(spatial, regular, _BESIDE_LONG[min(spatial, 3)])
    usual = {1: 6, 2: 6, 3: 12, 4: 2, 5: 3, 6: 1, 7: 2, 8: 1, 9: 1, 11: 1, 16: 1, 17: 1, 33: 1, 64: 1}
    if style in _LAYERS:
        usual = {1: 0, 2: 0, 3: 2, 4: 1, 5: 1, 7: 3} if style == "stem" else {1: 7, 2: 1, 3: 12, 4: 1, 5: 2, 7: 1}
        # Windows that tile the input have kernels of their own.
        usual = usual | {strides[0]: 8} if strides[0] > 1 else usual
    kernels = weighted({size: weight for size, weight in usual.items() if size <= _LARGEST_KERNEL[spatial]})
    return _per_axis(spatial, regular, kernels)


def _padding_style(style: str, lhs_dilated: bool, rhs_dilated: bool, kernel: Shape) -> Choice:
    # Pointwise layers are seldom padded, and beside a long axis padding takes up the room that it needs.
    seldom = (
        max(kernel) == 1 if style in _LAYERS else style in _LONG_ROLES and style not in ("long size", "long kernel")
    )
    styles = {"none": 16 if seldom else 3, "symmetric": 4, "asymmetric": 4}
    styles["signed"] = 2 if style in _LAYERS else 6
    styles["causal"] = 8 if len(kernel) == 1 and style in _LAYERS else int(style not in _LONG_OR_EMPTY)
    # A shift keeps the input's size, so a fast path for undilated calls may take it for no padding at all.
    styles["shifted"] = 1 if lhs_dilated or rhs_dilated or style in _LONG_OR_EMPTY else 7
    return weighted(styles if lhs_dilated else styles | {"VALID": 1, "SAME": 5, "SAME_LOWER": 2})


def _low(
    padding_style: str, style: str, spatial: int, regular: bool, kernel: Shape, rhs_dilation: Shape
) -> Domain | Shape:
    if padding_style == "causal":
        return tuple(dilated(size, step) - 1 for size, step in zip(kernel, rhs_dilation))
    return _side(padding_style, style, spatial, regular)


def _side(padding_style: str, style: str, spatial: int, regular: bool) -> Domain | Shape:
    if padding_style == "signed":
        return each([_SIGNED_PAD] * spatial)
    if padding_style == "shifted":
        return _per_axis(spatial, regular, weighted({-1: 5, 0: 1, -2: 2, 1: 1}))
    if padding_style not in ("symmetric", "asymmetric"):
        return (0,) * spatial
    if style == "real":
        return _per_axis(spatial, regular, _REAL_PAD)
    return _per_axis(spatial, regular, _PAD if spatial < 3 and style not in _LONG_ROLES + _LAYERS else _SMALL_PAD)


def _high(padding_style: str, style: str, spatial: int, regular: bool, low: Shape) -> Domain | Shape:
    if padding_style == "signed":
        # A crop at one end and padding at the other shifts the input, and leaves its size as a kernel expects it.
        return each(_AFTER_CROP if first < 0 else _SIGNED_PAD for first in low)
    if padding_style == "shifted":
        return tuple(-first for first in low)
    if padding_style == "asymmetric" and style in _LAYERS:
        return each(weighted({first + 1: 3, abs(first - 1): 1} if first else {1: 1}) for first in low)
    return low if padding_style == "symmetric" else _side(padding_style, style, spatial, regular)


def _size(
    style: str,
    axis: int,
    padding_style: str,
    kernel: Shape,
    lhs_dilation: Shape,
    rhs_dilation: Shape,
    low: Shape,
    high: Shape,
    late: bool,
    deep: bool,
) -> Domain:
    def along(at: int) -> Domain:
        def least_to_span(span: int) -> int:
            missing = span - low[at] - high[at]
            return -(-(missing - 1) // lhs_dilation[at]) + 1 if missing > 0 else 0

        valid = least_to_span(0)
        window = 1 if padding_style.startswith("SAME") else dilated(kernel[at], rhs_dilation[at])
        fitting = max(least_to_span(window), 1)
        if at == axis and style == "no size":
            return one_of(valid)
        if at == axis and style == "no window":
            return sizes(min(max(valid, 1), fitting), max(fitting - 1, valid, 1))
        if at == axis and style == "long size":
            return _long(fitting, _LONGEST if len(kernel) < 3 else 0, _LONGEST)
        if _is_one_of_two("size", style):
            least = 255 if len(kernel) == 1 else 23
            return large_sizes(fitting, fitting + least, fitting + 2 * least)
        if style in _LONG_ROLES:
            return weighted({fitting: 6, fitting + 1: 6, fitting + 8: len(kernel) == 1, fitting + 16: len(kernel) == 1})
        if style == "model":
            usual, most = ((2048, 8192), (28, 112 if deep else 56), (8, 24 if deep else 12))[len(kernel) - 1]
            return large_sizes(fitting, 7, max(fitting, 7)) if late else large_sizes(fitting, usual, fitting + most)
        if style == "real":
            return one_of(*(fitting + margin for margin in _REAL_MARGINS[len(kernel) - 1]))
        if style in _LAYERS:
            return sizes(fitting, fitting + (33, 16, 4)[len(kernel) - 1], 1)
        return sizes(fitting, fitting + _LARGEST_SIZE[len(kernel)] - 1, 3)

    return each(map(along, range(len(kernel))))


def _room(
    style: str, size: Shape, kernel: Shape, lhs_dilation: Shape, low: Shape, high: Shape, strides: Shape, deep: bool
) -> tuple[int, int]:
    """How large the product of batch and one kind of features may be, and that of batch and both kinds."""
    padded = [max(dilated(n, d) + lo + hi, 1) for n, d, lo, hi in zip(size, lhs_dilation, low, high)]
    products = prod(-(-n // stride) for n, stride in zip(padded, strides)) * prod(kernel)
    if style == "model":
        elements, work = (2**21, 2**28) if deep else (2**19, 2**26)
    else:
        elements, work = (2**19, 2**21) if style in _LONG_ROLES else (2**15, 2**22 if style in _LAYERS else 2**20)
    return max(elements // prod(padded), 1), max(work // products, 1)


def _count(role: str, style: str, room: int, usual: Choice) -> Domain | int:
    if style == "real" and role != "batch":
        return _REAL_FEATURES
    if style == f"no {role}":
        return 0
    if style == f"long {role}":
        return _long(1, room, _LONGEST)
    if _is_one_of_two(role, style):
        return large_sizes(1, 65, min(max(room, 65), 257 if style.startswith(f"long {role}") else 1025))
    if style in _LONG_ROLES:
        # Many filters over many channels is what a model's last layer is.
        many = {17: 2, 64: 2} if (style, role) == ("long filters", "channels") else {}
        vectors = {count: int(style in _ONE_LONG and room >= count) for count in (8, 16)}
        return weighted({1: 16, 2: 8} | vectors | many)
    largest = max(room, 3)
    return weighted({count: weight for count, weight in zip(usual.values, usual.weights) if count <= largest})


def _features(style: str, groups: str, late: bool) -> Choice:
    if late and groups == "none":
        return _LATE_FEATURES
    if style in _LAYERS:
        in_a_group = weighted({1: 0, 2: 2, 3: 1, 4: 3, 8: 3, 16: 2, 24: 1, 32: 1})
        return in_a_group if groups != "none" else _MODEL_FEATURES if style == "model" else _LAYER_FEATURES
    return sizes(1, 257, 1) if style == "wide" else sizes(1, 17, 6)


def _group_count(groups: str, style: str, room: tuple[int, int]) -> Domain | int:
    if groups == "none":
        return 1
    if style == "real":
        return _any_up_to(256, weighted({2: 4, 3: 2, 4: 2, 8: 1, 17: 1}))
    if style in _LONG_ROLES:
        # A backend may widen the kernel to one group, at a cost that grows with the square of their number.
        return _count("groups", style, min(*room, 1025), one_of(2, 3)) if "groups" in style else one_of(2, 3)
    if groups != "depthwise":
        return _count("groups", style, min(room), weighted({2: 12, 3: 4, 4: 4, 5: 1, 8: 2, 9: 1, 16: 1, 17: 1, 32: 1}))
    if style in _LAYERS:
        counts = {count: weight for count, weight in zip(_LAYER_FEATURES.values, _LAYER_FEATURES.weights) if count > 2}
        return _count("groups", style, min(room), weighted({2: 1, **counts}))
    return sizes(2, max(min(9 if style == "small" else 129, *room), 3), 4 if style == "small" else 1)


def _channels(style: str, groups: str, late: bool, room: tuple[int, int], group_count: int, batch: int) -> Domain | int:
    if groups == "depthwise":
        return 1
    usual = weighted({1: 2, 3: 6, 4: 1}) if style == "stem" else _features(style, groups, late)
    # A layer leaves room for as many filters as it has channels.
    most = min(room[0], room[1] // (16 if style in _LAYERS else 1))
    return _count("channels", style, most // max(group_count * batch, 1), usual)


def _filters(
    style: str,
    groups: str,
    late: bool,
    room: tuple[int, int],
    group_count: int,
    batch: int,
    channels: int,
    square: bool,
) -> Domain | int:
    used = max(group_count * batch, 1)
    usual = weighted({1: 5, 2: 2, 3: 1, 4: 1, 8: 1}) if groups == "depthwise" else _features(style, groups, late)
    most = min(room[0] // used, room[1] // (used * max(channels, 1)))
    return channels if square and channels <= most else _count("filters", style, most, usual)


def _numbers(
    layout: str, spelling: str, spatial: int, lhs_order: Shape, rhs_order: Shape, out_order: Shape
) -> ConvDimensionNumbers:
    first, last = tuple(range(spatial + 2)), channels_last(spatial + 2)
    if layout in ("any", "mixed"):
        if spelling == "strings":
            # Strings take their spatial order from the kernel's.
            rhs_order = (*rhs_order[:2], *sorted(rhs_order[2:]))
        return ConvDimensionNumbers(lhs_order, rhs_order, out_order)
    return {
        "NCHW": ConvDimensionNumbers(first, first, first),
        "NHWC": last,
        "NHWC/OHWI": last._replace(rhs_spec=last.lhs_spec),
    }[layout]


def spelled(numbers: ConvDimensionNumbers, spelling: str) -> tuple[Any, ...] | None:
    """Dimension numbers as a caller gives them: not at all, as three strings, or as three tuples of axes."""
    if spelling != "strings":
        return tuple(numbers) if spelling == "numbers" else None
    letters = ("", "W", "HW", "DHW", "TDHW")[len(numbers.lhs_spec) - 2]
    return tuple(
        "".join(letter for _, letter in sorted(zip(spec, roles + letters)))
        for spec, roles in zip(numbers, ("NC", "OI", "NC"))
    )


def _any_order(layout: str, spatial: int) -> Domain | None:
    """In a `mixed` layout each array has one of its usual orders, whatever the others have."""
    if layout == "mixed":
        return one_of(*dict.fromkeys([tuple(range(spatial + 2)), channels_last(spatial + 2).lhs_spec]))
    return permutations(spatial + 2) if layout == "any" else None


def _kernel_order(layout: str, spatial: int) -> Domain | None:
    if layout == "mixed":
        return one_of(*dict.fromkeys([tuple(range(spatial + 2)), *channels_last(spatial + 2)]))
    return _any_order(layout, spatial)


def _padding(padding_style: str, low: Shape, high: Shape) -> str | Pairs:
    return padding_style if padding_style.isupper() else tuple(zip(low, high))


_MANY_GROUPS: Final = weighted({"none": 0, "feature": 3, "depthwise": 5, "batch": 1})
_usual_groups: Final = _by_style(
    weighted({"none": 7, "feature": 5, "depthwise": 3, "batch": 3}),
    weighted({"none": 9, "feature": 5, "depthwise": 5, "batch": 1}),
    stem=one_of("none"),
    long=weighted({"none": 9, "feature": 1, "depthwise": 1, "batch": 1}),
    model=weighted({"none": 6, "feature": 1, "depthwise": 1}),
)

VARIABLES: Final = Variables(
    style=weighted(
        {
            **_STYLES,
            **dict.fromkeys(_ONE_LONG, 5),
            **dict.fromkeys(_TWO_LONG, 1),
            "long size": 18,
            "long batch": 10,
            "model": 14,
            "real": 0,
        }
    ),
    spatial=_spatial,
    axis=lambda spatial, style: one_of(*range(spatial)) if spatial and style in _LONG_OR_EMPTY else 0,
    dtype=_dtypes,
    preferred_element_type=_preferred_type,
    precision=weighted({None: 10, "highest": 5, "high": 2, "default": 1}),
    # Kernels have fast paths for windows that are the same on every axis.
    regular=_by_style(sometimes(1, 4), sometimes(7, 8)),
    strided=_by_style(sometimes(1, 2), sometimes(1, 2), stem=sometimes(5, 6), model=sometimes(1, 3)),
    lhs_dilated=_by_style(sometimes(1, 3), sometimes(1, 8), long=sometimes(1, 3)),
    rhs_dilated=_by_style(sometimes(1, 2), sometimes(1, 4), long=sometimes(2, 5)),
    strides=lambda strided, style, spatial, regular: _steps(strided, style, spatial, regular),
    lhs_dilation=lambda lhs_dilated, style, spatial, regular: _steps(lhs_dilated, style, spatial, regular, False),
    rhs_dilation=lambda rhs_dilated, style, spatial, regular: _steps(rhs_dilated, style, spatial, regular),
    kernel=_kernel,
    padding_style=_padding_style,
    low=_low,
    high=_high,
    padding=_padding,
    # The last layers of an image model have few positions and many channels.
    late=lambda style, spatial: sometimes(2, 5) if (style, spatial) == ("model", 2) else False,
    size=_size,
    room=_room,
    groups=lambda style: _MANY_GROUPS if "groups" in style else _usual_groups(style),
    group_count=_group_count,
    batch=lambda style, room, group_count: _count(
        "batch",
        style,
        min(room) // group_count // (64 if style in _LAYERS else 1),
        _LAYER_BATCHES if style in _LAYERS else _BATCHES,
    ),
    channels=_channels,
    # Equal sizes let a backend mistake one axis for the other.
    square=_by_style(
        sometimes(1, 8),
        sometimes(1, 4),
        long=one_of(False),
        no=one_of(False),
        model=sometimes(1, 2),
        real=one_of(False),
    ),
    filters=_filters,
    layout=_by_style(
        weighted({"NCHW": 5, "NHWC": 5, "NHWC/OHWI": 1, "mixed": 5, "any": 6}),
        weighted({"NCHW": 7, "NHWC": 9, "NHWC/OHWI": 2, "mixed": 4, "any": 1}),
    ),
    spelling=lambda layout: one_of(*(["default"] if layout == "NCHW" else []), "strings", "numbers"),
    lhs_order=_any_order,
    rhs_order=_kernel_order,
    out_order=_any_order,
    numbers=_numbers,
    lhs=lambda groups, group_count, batch, channels, size, numbers, dtype: Tensor(
        in_layout(
            (batch * group_count, channels, *size) if groups == "batch" else (batch, channels * group_count, *size),
            numbers.lhs_spec,
        ),
        dtype,
    ),
    rhs=lambda group_count, filters, channels, kernel, numbers, dtype: Tensor(
        in_layout((filters * group_count, channels, *kernel), numbers.rhs_spec), dtype
    ),
)
