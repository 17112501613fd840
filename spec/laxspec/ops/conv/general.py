"""conv_general_dilated, which is StableHLO's `convolution`.

The input is dilated and padded. The kernel is dilated, and slides over it by the strides without being flipped. Each
output is the sum of the products under one window, over the input features of its group.

    lhs = [[[1, 2, 3, 4]]]   rhs = [[[1, 10]]]   window_strides = (2,)   padding = ((0, 1),)   gives [[[21, 43]]]

Formulas name what they read: an operand, a parameter, or one of these from terms.py.

    batch, features, size       the input's sizes by role; size has an entry for each spatial axis
    filters, channels, kernel   the kernel's output features, input features and spatial sizes
    padded, window              the spatial sizes of the dilated and padded input, and of the dilated kernel
    geometry                    the parameters with every default and name resolved
"""

from functools import partial
from math import prod
from typing import Final

import laxref
from laxref import convolution
from laxspec import (
    DOCUMENTED,
    DTYPE,
    FLUSHED_SUBNORMALS,
    INTEGER,
    INTEGER_LIST,
    INTEGER_OVERFLOW,
    OBSERVED,
    PRECISION,
    WEIGHTS_OVER_PADDING,
    Batching,
    Bilinear,
    Contraction,
    Operand,
    Primitive,
    Rule,
    is_whole,
    optional,
    stablehlo,
)
from laxspec.ops.conv import rewrites
from laxspec.ops.conv.features import FEATURES, MEASURES, PER_AXIS
from laxspec.ops.conv.terms import LAYOUTS, PADDING, TERMS, has_entry_per_axis, is_layout, may_prefer, positive
from laxspec.ops.products import PREFERRED_OR_OWN_DTYPE

CONV_GENERAL_DILATED: Final = Primitive(
    "conv_general_dilated",
    "The cross-correlation of an input with a kernel, with strides, padding, dilations and groups.",
    group="conv",
    operands={"lhs": Operand("The input."), "rhs": Operand("The kernel.")},
    parameters={
        "window_strides": INTEGER_LIST,
        "padding": PADDING,
        "lhs_dilation": optional(INTEGER_LIST),
        "rhs_dilation": optional(INTEGER_LIST),
        "dimension_numbers": LAYOUTS,
        "feature_group_count": INTEGER,
        "batch_group_count": INTEGER,
        "precision": PRECISION,
        "preferred_element_type": optional(DTYPE),
    },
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
    constraints=[
        Rule("one-rank", "The operands have one rank.", stablehlo("C1"), lambda lhs, rhs: lhs.rank == rhs.rank),
        Rule(
            "one-dtype",
            "The operands have one dtype.",
            stablehlo("C27"),
            lambda lhs, rhs: lhs.dtype == rhs.dtype,
        ),
        Rule("layouts-permute", "Each layout names every axis once.", stablehlo("C12-13, C17-20"), is_layout),
        Rule(
            "entry-per-axis",
            "Strides, padding and dilations have one entry for each spatial axis. "
            "An empty kernel dilation may be refused, or taken for none.",
            stablehlo("C2, C4, C5, C7"),
            has_entry_per_axis,
        ),
        Rule(
            "strides-positive",
            "Strides are positive integers.",
            stablehlo("C3"),
            lambda window_strides: positive(window_strides),
        ),
        Rule(
            "dilations-positive",
            "Dilations are positive integers.",
            stablehlo("C6, C8"),
            lambda lhs_dilation, rhs_dilation: positive(lhs_dilation) and positive(rhs_dilation),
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
            lambda feature_group_count, batch_group_count: positive((feature_group_count, batch_group_count)),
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
            may_prefer,
        ),
    ],
    shape=Rule(
        "result-shape",
        "The result has the batch of one batch group, the kernel's output features, and a position for each "
        "window that fits into the dilated and padded input.",
        stablehlo("C25"),
        lambda out_shape: out_shape,
    ),
    dtype=PREFERRED_OR_OWN_DTYPE,
    value=Contraction(
        reference=laxref.conv_general_dilated,
        product=lambda geometry: partial(convolution.contract, geometry=geometry),
        terms=lambda channels, kernel: channels * prod(kernel),
        precision=lambda level: level,
        part=rewrites.excerpt,
    ),
    freedoms=[FLUSHED_SUBNORMALS, INTEGER_OVERFLOW, WEIGHTS_OVER_PADDING],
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
    measures=MEASURES,
    per_axis=PER_AXIS,
    terms=TERMS,
    resolved=lambda geometry, level, result_dtype: {
        **geometry._asdict(),
        "precision": level,
        "preferred_element_type": result_dtype,
    },
    workspace=lambda batch, features, padded: batch * features * prod(padded),
)
