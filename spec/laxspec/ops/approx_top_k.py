"""approx_max_k and approx_min_k."""

from typing import Final

import laxref
from laxref.layout import resized
from laxref.selection import bin_count
from laxspec import (
    BOOLEAN,
    DOCUMENTED,
    FLOATS,
    FLUSHED_SUBNORMALS,
    INTEGER,
    NUMBER,
    OBSERVED,
    AtLeast,
    FollowsIndices,
    Freedom,
    Operand,
    Primitive,
    Rule,
    Selection,
    Tensor,
    category,
    detail,
    dtype_feature,
    fact,
    is_whole,
    leading_axis,
    scale,
)
from laxspec.ops.rows import ROW_FEATURES, ROW_TERMS, VALUES_AND_INDICES


def _size(operand: Tensor, length: int, k: int, recall_target: float, override: int, aggregate_to_topk: bool) -> int:
    if aggregate_to_topk:
        return k
    return AtLeast(k, min(length, bin_count(length, operand.rank, k, recall_target, override)))


def _approximate(name: str, extreme: str) -> Primitive:
    return Primitive(
        name,
        f"About the k {extreme} elements along an axis, with their indices.",
        group="topk",
        operands={"operand": Operand("The rows to search.")},
        parameters={
            "k": INTEGER,
            "reduction_dimension": INTEGER,
            "recall_target": NUMBER,
            "reduction_input_size_override": INTEGER,
            "aggregate_to_topk": BOOLEAN,
        },
        defaults={
            "reduction_dimension": -1,
            "recall_target": 0.95,
            "reduction_input_size_override": -1,
            "aggregate_to_topk": True,
        },
        terms={
            "along": lambda operand, reduction_dimension: range(operand.rank)[reduction_dimension],
            "override": lambda reduction_input_size_override: reduction_input_size_override,
            "size": _size,
            "bins": lambda operand, length, k, recall_target, override: bin_count(
                length, operand.rank, k, recall_target, override
            ),
            **ROW_TERMS,
        },
        resolved=lambda along: {"reduction_dimension": along},
        constraints=[
            Rule(
                "axis-in-range",
                "The reduction dimension is one of the operand's.",
                DOCUMENTED,
                lambda operand, reduction_dimension: (
                    is_whole(reduction_dimension) and -operand.rank <= reduction_dimension < operand.rank
                ),
            ),
            Rule(
                "k-in-range",
                "k is an integer from 1 to the length of the axis.",
                OBSERVED,
                lambda k, length: is_whole(k) and 1 <= k <= length,
            ),
            Rule("floats-only", "The operand is of a float type.", DOCUMENTED, lambda operand: operand.dtype in FLOATS),
            Rule(
                "recall-in-range",
                "The recall target is above 0 and at most 1.",
                OBSERVED,
                lambda recall_target: 0 < recall_target <= 1,
            ),
            Rule(
                "override-covers-row",
                "The size override is negative, or at least the length of the axis.",
                OBSERVED,
                lambda override, length, aggregate_to_topk: (
                    (override < 0 or override >= length or (None if aggregate_to_topk else False))
                    if is_whole(override)
                    else False
                ),
            ),
        ],
        shape=Rule(
            "result-shape",
            "Both results have the operand's shape, with k along the axis; or at least k, if not aggregated.",
            DOCUMENTED,
            lambda operand, along, size: resized(operand.shape, along, size),
        ),
        dtype=VALUES_AND_INDICES,
        value=Selection(
            reference=getattr(laxref, name),
            axis=lambda along: along,
            k=lambda k: k,
            largest=extreme == "largest",
            ordered=lambda aggregate_to_topk: aggregate_to_topk,
            # The target is for the whole input. Nothing is promised of one shard of it.
            recall=lambda recall_target, override, length: recall_target if override <= length else 0.0,
        ),
        gradient=FollowsIndices(),
        batching=leading_axis(lambda along: {"reduction_dimension": along + 1}),
        measures={"rows": lambda rows: rows},
        features={
            "dtype": dtype_feature(FLOATS, lambda operand: operand.dtype),
            **{key: ROW_FEATURES[key] for key in ("rank", "axis", "k")},
            "whole_row": detail(ROW_FEATURES["whole_row"]),
            "length": scale("The length of a row.", (1, 129, 1024, 2**14), lambda length: length),
            "many_rows": fact("There are rows enough to measure the recall.", lambda rows: rows >= 32),
            "recall": category(
                "The recall target: the default, 1, or another.",
                ("default", "exact", "other"),
                lambda recall_target: {0.95: "default", 1.0: "exact"}.get(recall_target, "other"),
            ),
            "override": fact("The row is said to be part of a longer one.", lambda override, length: override > length),
            "not_aggregated": fact("All candidates are returned.", lambda aggregate_to_topk: not aggregate_to_topk),
            "fewer_bins_than_k": detail(
                fact(
                    "All candidates are returned, and XLA's formula gives fewer than k.",
                    lambda bins, k, aggregate_to_topk: bins < k and not aggregate_to_topk,
                )
            ),
            "more_bins_than_elements": detail(
                fact(
                    "All candidates are returned, and XLA's formula gives more than a row has elements.",
                    lambda bins, length, aggregate_to_topk: bins > length and not aggregate_to_topk,
                )
            ),
            "empty": detail(category("What is empty.", ("none", "rows"), lambda rows: "none" if rows else "rows")),
        },
        freedoms=[
            FLUSHED_SUBNORMALS,
            Freedom("any-tie", "Among equal elements any may be chosen, and not the same in every call."),
            Freedom("any-nan", "A row with a NaN may give anything, so none is generated."),
        ],
    )


APPROX_MAX_K: Final = _approximate("approx_max_k", "largest")
APPROX_MIN_K: Final = _approximate("approx_min_k", "smallest")
