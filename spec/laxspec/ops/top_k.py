"""top_k.

operand = [3, 9, 3, 1]   k = 2   gives the values [9, 3] and the indices [1, 0]
"""

from typing import Final

import laxref
from laxref.layout import resized
from laxspec import (
    BOOLEAN,
    DOCUMENTED,
    FLUSHED_SUBNORMALS,
    INTEGER,
    OBSERVED,
    ORDERED,
    FollowsIndices,
    Operand,
    Primitive,
    Rule,
    Selection,
    category,
    dtype_feature,
    fact,
    is_whole,
    leading_axis,
)
from laxspec.ops.rows import ROW_FEATURES, ROW_TERMS, VALUES_AND_INDICES

TOP_K: Final = Primitive(
    "top_k",
    "The k largest elements along an axis, in descending order, with their indices.",
    group="topk",
    operands={"operand": Operand("The rows to search.")},
    parameters={"k": INTEGER, "axis": INTEGER, "is_stable": BOOLEAN},
    defaults={"axis": -1, "is_stable": True},
    terms={"along": lambda operand, axis: range(operand.rank)[axis], **ROW_TERMS},
    resolved=lambda along: {"axis": along},
    constraints=[
        Rule(
            "axis-in-range",
            "The axis is one of the operand's.",
            DOCUMENTED,
            lambda operand, axis: is_whole(axis) and -operand.rank <= axis < operand.rank,
        ),
        Rule(
            "k-in-range",
            "k is an integer from 0 to the length of the axis.",
            DOCUMENTED,
            lambda k, length: is_whole(k) and 0 <= k <= length,
        ),
        Rule(
            "indices-fit",
            "Every index of the axis fits into int32.",
            OBSERVED,
            lambda length: length <= 2**31,
        ),
        Rule("not-complex", "The elements have an order.", DOCUMENTED, lambda operand: operand.dtype in ORDERED),
    ],
    shape=Rule(
        "result-shape",
        "Both results have the operand's shape, with k along the axis.",
        DOCUMENTED,
        lambda operand, along, k: resized(operand.shape, along, k),
    ),
    dtype=VALUES_AND_INDICES,
    value=Selection(
        reference=laxref.top_k, axis=lambda along: along, k=lambda k: k, stable=lambda is_stable: is_stable
    ),
    gradient=FollowsIndices(),
    batching=leading_axis(lambda along: {"axis": along + 1}),
    contexts=("eager", "constant", "neighbours", "sequence"),
    features={
        "dtype": dtype_feature(ORDERED, lambda operand: operand.dtype),
        **ROW_FEATURES,
        "negative_axis": fact("The axis is counted from the end, and is not the default.", lambda axis: axis < -1),
        "unstable": fact("Ties may come in any order.", lambda is_stable: not is_stable),
        "empty": category(
            "What is empty.",
            ("none", "length", "rows", "k"),
            lambda length, rows, k: "length" if not length else "rows" if not rows else "none" if k else "k",
        ),
    },
    freedoms=[FLUSHED_SUBNORMALS],
)
