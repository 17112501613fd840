"""conv_general_dilated."""

from collections.abc import Mapping
from functools import partial
from math import prod
from typing import Any, Final

import laxref
from laxref import conv_geometry, convolution
from laxref.conv_geometry import Geometry, dilated, in_role_order
from laxref.dtypes import format_of
from laxspec import (
    DOCUMENTED,
    FLUSHED_SUBNORMALS,
    INTEGER_OVERFLOW,
    OBSERVED,
    WEIGHTS_OVER_PADDING,
    Batching,
    Bilinear,
    Contraction,
    Primitive,
    Rule,
    Tensor,
    is_whole,
    stablehlo,
)
from laxspec.ops.conv import rewrites
from laxspec.ops.conv.domains import VARIABLES, may_accumulate_in, spelled
from laxspec.ops.conv.features import FEATURES
from laxspec.ops.conv.steering import MEASURES, price
from laxspec.vocabulary.formulas import Formula


def _arguments(
    lhs: Tensor,
    rhs: Tensor,
    strides: Any,
    padding: Any,
    lhs_dilated: bool,
    lhs_dilation: Any,
    rhs_dilated: bool,
    rhs_dilation: Any,
    numbers: Any,
    spelling: str,
    groups: str,
    group_count: int,
    precision: str | None,
    preferred_element_type: str | None,
) -> dict[str, Any]:
    return {
        "lhs": lhs,
        "rhs": rhs,
        "window_strides": strides,
        "padding": padding,
        "lhs_dilation": lhs_dilation if lhs_dilated else None,
        "rhs_dilation": rhs_dilation if rhs_dilated else None,
        "dimension_numbers": spelled(numbers, spelling),
        "feature_group_count": 1 if groups == "batch" else group_count,
        "batch_group_count": group_count if groups == "batch" else 1,
        "precision": precision,
        "preferred_element_type": preferred_element_type,
    }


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


def _is_layout(lhs: Tensor, rhs: Tensor, dimension_numbers: Any) -> bool:
    if lhs.rank != rhs.rank:
        raise ValueError("a layout needs one rank")
    try:
        numbers = conv_geometry.conv_dimension_numbers(lhs.shape, rhs.shape, dimension_numbers)
    except (TypeError, ValueError):
        return False
    return all(is_whole(*spec) and sorted(spec) == list(range(lhs.rank)) for spec in numbers)


def _may_prefer(lhs: Tensor, preferred_element_type: str | None) -> bool | None:
    if preferred_element_type is None or may_accumulate_in(lhs.dtype, preferred_element_type):
        return True
    # JAX counts bytes, not bits, and takes any type for bool. Neither is promised or refused.
    bits = format_of(lhs.dtype).bits, format_of(preferred_element_type).bits
    return None if min(bits) < 8 else False


def _has_entry_per_axis(
    lhs: Tensor, window_strides: Any, padding: Any, lhs_dilation: Any, rhs_dilation: Any
) -> bool | None:
    def fits(entries: Any) -> bool:
        return not isinstance(entries, tuple) or len(entries) == lhs.rank - 2

    if not all(map(fits, (window_strides, padding, lhs_dilation))):
        return False
    # JAX runs such a call undilated, which is harmless.
    return fits(rhs_dilation) or (None if rhs_dilation == () else False)


def _positive(entries: Any) -> bool:
    return entries is None or all(is_whole(entry) and entry > 0 for entry in entries)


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
    "out_shape": lambda batch, filters, out_size, geometry: conv_geometry.in_layout(
        (batch // geometry.batch_group_count, filters, *out_size), geometry.dimension_numbers.out_spec
    ),
    "result_dtype": lambda lhs, preferred_element_type: preferred_element_type or lhs.dtype,
    "level": lambda precision: precision or "default",
}

CONSTRAINTS: Final = {
    rule.name: rule
    for rule in [
        Rule("one-rank", "The operands have one rank.", stablehlo("C1"), lambda lhs, rhs: lhs.rank == rhs.rank),
        Rule(
            "one-dtype",
            "The operands have one dtype.",
            stablehlo("C27"),
            lambda lhs, rhs: lhs.dtype == rhs.dtype,
        ),
        Rule("layouts-permute", "Each layout names every axis once.", stablehlo("C12-13, C17-20"), _is_layout),
        Rule(
            "entry-per-axis",
            "Strides, padding and dilations have one entry for each spatial axis. "
            "An empty kernel dilation may be refused, or taken for none.",
            stablehlo("C2, C4, C5, C7"),
            _has_entry_per_axis,
        ),
        Rule(
            "strides-positive",
            "Strides are positive integers.",
            stablehlo("C3"),
            lambda window_strides: _positive(window_strides),
        ),
        Rule(
            "dilations-positive",
            "Dilations are positive integers.",
            stablehlo("C6, C8"),
            lambda lhs_dilation, rhs_dilation: _positive(lhs_dilation) and _positive(rhs_dilation),
        ),
        Rule(
            "padding-form",
            "Padding is pairs of integers, or one of VALID, SAME and SAME_LOWER.",
            DOCUMENTED,
            lambda padding: (
                padding.upper() in ("VALID", "SAME", "SAME_LOWER")
                if isinstance(padding, str)
                else all(len(pair) == 2 and is_whole(*pair) for pair in padding)
            ),
        ),
        Rule(
            "named-padding-undilated",
            "Padding by name needs an input that is not dilated.",
            OBSERVED,
            lambda padding, lhs_dilation: not isinstance(padding, str) or max(lhs_dilation or (1,)) <= 1,
        ),
        Rule(
            "group-counts-positive",
            "Group counts are positive integers.",
            stablehlo("C21-22"),
            lambda feature_group_count, batch_group_count: _positive((feature_group_count, batch_group_count)),
        ),
        Rule(
            "one-kind-of-groups",
            "At most one group count is above 1.",
            stablehlo("C23"),
            lambda feature_group_count, batch_group_count: min(feature_group_count, batch_group_count) <= 1,
        ),
        Rule(
            "groups-divide-batch",
            "Batch groups divide the input's batch.",
            stablehlo("C10"),
            lambda batch, batch_group_count: batch % batch_group_count == 0,
        ),
        Rule(
            "groups-divide-features",
            "Feature groups divide the input's features.",
            stablehlo("C11"),
            lambda features, feature_group_count: features % feature_group_count == 0,
        ),
        Rule(
            "groups-divide-filters",
            "Groups of either kind divide the kernel's output features.",
            stablehlo("C15-16"),
            lambda filters, feature_group_count, batch_group_count: (
                filters % feature_group_count == 0 and filters % batch_group_count == 0
            ),
        ),
        Rule(
            "kernel-features",
            "The kernel's input features are those of one feature group.",
            stablehlo("C14"),
            lambda channels, features, feature_group_count: channels == features // feature_group_count,
        ),
        Rule("kernel-not-empty", "No side of the kernel is 0.", OBSERVED, lambda kernel: 0 not in kernel),
        Rule(
            "crop-within-input",
            "Padding leaves no axis of the dilated input with a negative size.",
            OBSERVED,
            lambda padded: min(padded, default=0) >= 0,
        ),
        Rule(
            "preferred-type-holds-operands",
            "The preferred element type is no narrower than the operands', and keeps their sign and fraction.",
            OBSERVED,
            _may_prefer,
        ),
    ]
}

CONV_GENERAL_DILATED: Final = Primitive(
    "conv_general_dilated",
    "The cross-correlation of an input with a kernel, with strides, padding, dilations and groups.",
    group="conv",
    variables=VARIABLES,
    arguments=_arguments,
    defaults={
        "lhs_dilation": None,
        "rhs_dilation": None,
        "dimension_numbers": None,
        "feature_group_count": 1,
        "batch_group_count": 1,
        "precision": None,
        "preferred_element_type": None,
    },
    excluded=("out_sharding",),
    terms=TERMS,
    resolved=lambda geometry, level, result_dtype: {
        **geometry._asdict(),
        "precision": level,
        "preferred_element_type": result_dtype,
    },
    constraints=list(CONSTRAINTS.values()),
    shape=Rule(
        "result-shape",
        "The result has the batch of one batch group, the kernel's output features, and a position for each "
        "window that fits into the dilated and padded input.",
        stablehlo("C25"),
        lambda out_shape: out_shape,
    ),
    dtype=Rule(
        "result-dtype",
        "The result has the preferred element type, or else the operands'.",
        DOCUMENTED,
        lambda result_dtype: result_dtype,
    ),
    value=Contraction(
        reference=laxref.conv_general_dilated,
        product=lambda geometry: partial(convolution.contract, geometry=geometry),
        terms=lambda channels, kernel: channels * prod(kernel),
        precision=lambda level: level,
    ),
    gradient=Bilinear(
        adjoints=(
            lambda lhs, geometry: partial(convolution.lhs_adjoint, lhs_shape=lhs.shape, geometry=geometry),
            lambda rhs, geometry: partial(convolution.rhs_adjoint, rhs_shape=rhs.shape, geometry=geometry),
        ),
        transposes=(rewrites.transpose_lhs, rewrites.transpose_rhs),
    ),
    batching=Batching(
        "A mapped input folds into the batch, a mapped kernel into the output features, and both into the groups.",
        rewrites.fold_mapped_axis,
    ),
    contexts=("eager", "constant", "neighbours", "sequence"),
    emulations={
        "batch_groups": rewrites.emulate_batch_groups,
        "lhs_dilation": rewrites.emulate_lhs_dilation,
        "padding": rewrites.emulate_padding,
        "layout": rewrites.emulate_layout,
    },
    features=FEATURES,
    freedoms=[FLUSHED_SUBNORMALS, INTEGER_OVERFLOW, WEIGHTS_OVER_PADDING],
    measures=MEASURES,
    working_axes=lambda geometry: [spec[2:] for spec in geometry.dimension_numbers],
    programs=450,
    price=price,
    all_pairs=True,
)
