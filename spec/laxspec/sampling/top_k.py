"""Which calls of exact and approximate top-k are tried."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import prod
from typing import Any, Final

from laxspec import (
    FLOATS,
    ORDERED,
    Chain,
    Choice,
    Domain,
    Sampling,
    Tensor,
    Variables,
    dtypes,
    each,
    large_sizes,
    one_of,
    sizes,
    sometimes,
    weighted,
)
from laxspec.sampling.searches import EVERYDAY, EVERYDAY_APPROXIMATE, SEARCHES

_USUAL_ELEMENTS: Final = 2**13
_REAL_ELEMENTS: Final = 2**16
_MOST_ROWS_ON_AN_AXIS: Final = 65
# So many elements in all, and just past a power of two both in rows and in their length.
_MANY_LONG_ROWS: Final = 2**19


def _with_unused(usual: Mapping[int, int], others: Iterable[int]) -> Choice:
    """`others` get a weight of 0: only shrinking and everyday calls reach them."""
    return weighted(dict(sorted((dict.fromkeys(others, 0) | dict(usual)).items())))


# Past 15, 16 and 17 bits by enough that the best element may lie there.
_VOCABULARIES: Final = _with_unused({50257: 1, 100277: 2, 200019: 2}, sizes(1, 2**17 + 1).values)
_BESIDE_MANY_ROWS: Final = _with_unused({1025: 1, 4097: 1, 8193: 1, 16385: 2}, sizes(1, 2**14).values)
_REAL_LENGTHS: Final = _with_unused(
    {call["length"] + more: 1 for call in SEARCHES for more in (0, 1) if call["length"] < 2**15},
    (*sizes(1, 2**17 + 1).values, *(call["length"] for call in SEARCHES)),
)


def _length(style: str) -> Domain | int:
    lengths: dict[str, Domain | int] = {
        "medium": large_sizes(1, 15, 513),
        "long": large_sizes(1, 1023, 8193),
        "very long": _VOCABULARIES,
        "model": large_sizes(1, 2**17, 2**20 + 1),
        "no length": 0,
        "real": _REAL_LENGTHS,
        "many long rows": _BESIDE_MANY_ROWS,
        "very many rows": weighted({1: 0, 2: 2, 3: 1}),
    }
    return lengths.get(style, sizes(1, 17, 2))


def _other_axes(style: str, rank: int, length: int) -> Domain:
    """The sizes of the axes that are not searched."""

    def following(earlier: tuple[int, ...]) -> Domain:
        if not earlier and style == "no rows":
            return one_of(0)
        if not earlier and style == "many rows":
            return large_sizes(1, 255, 2**15 // length)
        if not earlier and style == "very many rows":
            return large_sizes(1, 2**16 + 1, 2**16 + 1)
        if not earlier and style == "many long rows":
            rows = _MANY_LONG_ROWS // max(length - 1, 1024) + 1
            return large_sizes(1, rows, rows)
        if style == "real":
            return sizes(1, min(max(_REAL_ELEMENTS // (length * prod(earlier)), 1 if earlier else 2), 1025), 2)
        room = _USUAL_ELEMENTS // max(length * prod(earlier), 1)
        # However long the rows are, there may be two.
        return sizes(1, min(max(room, 1 if earlier else 2), _MOST_ROWS_ON_AN_AXIS), 8)

    return Chain(rank - 1, following)


@lru_cache(maxsize=1024)
def _k_up_to(length: int, least: int) -> Choice:
    """Any k, with the ends of its range more often."""
    usual = sizes(1, max(length, 1), 2)
    weights = dict(zip(usual.values, usual.weights)) | {max(length - 1, 1): 2, max(length, 1): 4}
    weights = {call["k"]: 0 for call in SEARCHES} | weights
    return weighted({k: weights[k] for k in sorted(weights) if k <= length} | ({} if least else {0: 1}))


def _row_price(operand: Tensor, along: int, k: int) -> float:
    """A compiler hands float32 rows straight to a library. Any others need a sort of their own."""
    if not (operand.size and k):
        return 0.2
    last = along == operand.rank - 1
    return (0.2 if last and operand.dtype == "float32" else 0.9 if last else 1.2) + min(operand.size / 2**16, 3)


_ROW_VARIABLES: Final[dict[str, Any]] = {
    "rank": lambda style: weighted({1: 0, 2: 6, 3: 1} if "rows" in style else {1: 4, 2: 7, 3: 4, 4: 2, 5: 1}),
    "position": lambda rank: weighted({axis: 2 * rank if axis == rank - 1 else 2 for axis in reversed(range(rank))}),
    "from_front": sometimes(1, 2),
    "axis": lambda rank, position, from_front: position if from_front else position - rank,
    "others": _other_axes,
    "operand": lambda others, position, length, dtype: Tensor((*others[:position], length, *others[position:]), dtype),
}

_EXACT: Final = Sampling(
    variables=Variables(
        style=lambda deep: weighted(
            {
                "small": 26,
                "medium": 36,
                "long": 24,
                "very long": 3,
                "many rows": 4,
                "very many rows": 2,
                "many long rows": 2,
                "real": 0,
                "no length": 1,
                "no rows": 1,
            }
            | {"model": 2 * deep}
        ),
        dtype=dtypes(ORDERED),
        length=_length,
        **_ROW_VARIABLES,
        k=lambda length: _k_up_to(length, 0),
        is_stable=weighted({True: 7, False: 1}),
    ),
    arguments=lambda operand, k, axis, is_stable: {
        "operand": operand,
        "k": k,
        "axis": axis,
        "is_stable": is_stable,
    },
    working_axes=lambda along: [(along,), (along,)],
    programs=180,
    searched=160,
    price=_row_price,
    all_pairs=True,
    everyday=EVERYDAY,
)


def _approximate_length(style: str) -> Domain:
    return {
        "medium": large_sizes(1, 127, 513),
        "long": large_sizes(1, 1023, 8193),
        "recall": large_sizes(1, 511, 2049),
        # Some plugins are exact below 16,384 elements.
        "long recall": large_sizes(1, 2**14, 2**14 + 1),
        "real": _REAL_LENGTHS,
    }.get(style, sizes(1, 33, 2))


def _approximate_others(style: str, rank: int, length: int) -> Domain:
    if not style.endswith("recall"):
        return _other_axes(style, rank, length)
    rows = 192 if style == "recall" else 33
    return each([large_sizes(1, rows, rows), *[one_of(1)] * (rank - 2)])


def _approximate_k(style: str, length: int) -> Domain:
    # A selection of few elements has full recall with few bins, and one of nearly all needs no bins.
    return large_sizes(1, 15, min(129, length)) if style.endswith("recall") else _k_up_to(length, 1)


_APPROXIMATE: Final = Sampling(
    variables=Variables(
        style=weighted({"small": 6, "medium": 8, "long": 4, "recall": 4, "long recall": 2, "no rows": 1, "real": 0}),
        dtype=dtypes(FLOATS),
        length=_approximate_length,
        **_ROW_VARIABLES,
    ).replace(
        rank=lambda style: one_of(2, 3) if style.endswith("recall") else _ROW_VARIABLES["rank"](style),
        others=_approximate_others,
        k=_approximate_k,
        recall_target=lambda style: weighted(
            {0.95: 5, 0.99: 2, 0.9: 2, 0.8: 1, 1.0: 1} | ({} if style.endswith("recall") else {0.5: 1, 0.3: 2})
        ),
        # The row is one shard of an input so many times as long.
        shards=lambda style: 0 if style.endswith("recall") else weighted({0: 6, 1: 1, 2: 1, 8: 2}),
        unaggregated=sometimes(2, 5),
    ),
    arguments=lambda operand, k, axis, recall_target, shards, length, unaggregated: {
        "operand": operand,
        "k": k,
        "reduction_dimension": axis,
        "recall_target": recall_target,
        "reduction_input_size_override": shards * length or -1,
        "aggregate_to_topk": not unaggregated,
    },
    programs=46,
    least_searched=10,
    everyday=EVERYDAY_APPROXIMATE,
    price=_row_price,
)

SAMPLINGS: Final = {"top_k": _EXACT, "approx_max_k": _APPROXIMATE, "approx_min_k": _APPROXIMATE}
