"""top_k, and what approximate top-k shares with it."""

from math import prod
from typing import Any, Final

import laxref
from laxref.dtypes import format_of
from laxspec import (
    DOCUMENTED,
    FLUSHED_SUBNORMALS,
    OBSERVED,
    ORDERED,
    Chain,
    Choice,
    Domain,
    FollowsIndices,
    Primitive,
    Rule,
    Selection,
    Tensor,
    Variables,
    category,
    dtype_feature,
    dtypes,
    fact,
    is_whole,
    large_sizes,
    leading_axis,
    one_of,
    scale,
    sizes,
    sometimes,
    weighted,
)

# Past 15, 16 and 17 bits by enough that the best element may lie there. A weight of 0 is for shrinking.
_VOCABULARIES: Final = weighted(
    dict(sorted((dict.fromkeys(sizes(1, 2**17 + 1).values, 0) | {50257: 1, 100277: 2, 200019: 2}).items()))
)


def resized(shape: tuple[int, ...], axis: int, size: int) -> tuple[int, ...]:
    return (*shape[:axis], size, *shape[axis + 1 :])


def _length(style: str) -> Domain | int:
    lengths: dict[str, Domain | int] = {
        "medium": large_sizes(1, 15, 513),
        "long": large_sizes(1, 1023, 8193),
        "very long": _VOCABULARIES,
        "model": large_sizes(1, 2**17, 2**20 + 1),
        "no length": 0,
        "very many rows": weighted({1: 0, 2: 2, 3: 1}),
    }
    return lengths.get(style, sizes(1, 17, 2))


def other_axes(style: str, rank: int, length: int) -> Domain:
    """The sizes of the axes that are not searched."""

    def following(earlier: tuple[int, ...]) -> Domain:
        if not earlier and style == "no rows":
            return one_of(0)
        if not earlier and style == "many rows":
            return large_sizes(1, 255, 2**15 // length)
        if not earlier and style == "very many rows":
            return large_sizes(1, 2**16 + 1, 2**16 + 1)
        return sizes(1, min(max(2**13 // max(length * prod(earlier), 1), 1 if earlier else 2), 65), 8)

    return Chain(rank - 1, following)


def k_up_to(length: int, least: int) -> Choice:
    """Any k, with the ends of its range more often."""
    usual = sizes(1, max(length, 1), 2)
    weights = dict(zip(usual.values, usual.weights)) | {max(length - 1, 1): 2, max(length, 1): 4}
    return weighted({k: weights[k] for k in sorted(weights) if k <= length} | ({} if least else {0: 1}))


def row_price(operand: Tensor, along: int, k: int) -> float:
    """A compiler hands float32 rows straight to a library. Any others need a sort of their own."""
    if not (operand.size and k):
        return 0.2
    last = along == operand.rank - 1
    return (0.2 if last and operand.dtype == "float32" else 0.9 if last else 1.2) + min(operand.size / 2**15, 4)


ROW_VARIABLES: Final[dict[str, Any]] = {
    "rank": weighted({1: 4, 2: 7, 3: 4, 4: 2, 5: 1}),
    "position": lambda rank: weighted({axis: 2 * rank if axis == rank - 1 else 2 for axis in reversed(range(rank))}),
    "from_front": sometimes(1, 2),
    "axis": lambda rank, position, from_front: position if from_front else position - rank,
    "others": other_axes,
    "operand": lambda others, position, length, dtype: Tensor((*others[:position], length, *others[position:]), dtype),
}
ROW_TERMS: Final[dict[str, Any]] = {
    "length": lambda operand, along: operand.shape[along],
    "rows": lambda operand, along: prod(resized(operand.shape, along, 1)),
}
ROW_FEATURES: Final = {
    "rank": scale("The operand's rank.", (1, 2, 3, 4), lambda operand: operand.rank),
    "axis": category(
        "Which axis is searched.",
        ("last", "first", "middle"),
        lambda operand, along: "last" if along == operand.rank - 1 else "middle" if along else "first",
    ),
    "length": scale("The length of a row.", (1, 8, 33, 129, 1024, 2**15), lambda length: length),
    "rows": scale("The number of rows.", (1, 2, 9, 255), lambda rows: rows),
    "k": scale("How many elements are selected.", (1, 2, 9, 17, 129), lambda k: k),
    "whole_row": fact("All of a row of several elements is selected.", lambda k, length: k == length > 1),
    "aligned_length": fact("A row's length is a multiple of 16.", lambda length: length and length % 16 == 0),
}
ROW_MEASURES: Final[dict[str, Any]] = {
    "width": lambda operand: f"{format_of(operand.dtype).bits} bits",
    "is float": lambda operand: format_of(operand.dtype).inexact,
    "row per k": lambda length, k: length // max(k, 1),
    "later axes": lambda operand, along: operand.rank - 1 - along,
}
VALUES_AND_INDICES: Final = Rule(
    "result-dtype",
    "The values have the operand's dtype, and the indices are int32.",
    DOCUMENTED,
    lambda operand: (operand.dtype, "int32"),
)

TOP_K: Final = Primitive(
    "top_k",
    "The k largest elements along an axis, in descending order, with their indices.",
    group="topk",
    variables=Variables(
        style=lambda deep: weighted(
            {
                "small": 26,
                "medium": 36,
                "long": 24,
                "very long": 3,
                "many rows": 4,
                "very many rows": 1,
                "no length": 1,
                "no rows": 1,
            }
            | {"model": 2 * deep}
        ),
        dtype=dtypes(ORDERED),
        length=_length,
        **ROW_VARIABLES,
        k=lambda length: k_up_to(length, 0),
        is_stable=weighted({True: 7, False: 1}),
    ),
    arguments=lambda operand, k, axis, is_stable: {
        "operand": operand,
        "k": k,
        "axis": axis,
        "is_stable": is_stable,
    },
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
    measures=ROW_MEASURES,
    working_axes=lambda along: [(along,), (along,)],
    programs=180,
    price=row_price,
    all_pairs=True,
)
