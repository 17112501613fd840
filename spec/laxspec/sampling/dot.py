"""Which calls of dot_general are tried. An axis is a batch, a row of lhs, a column of rhs, or summed over."""

from math import prod
from typing import Any, Final

from laxref.layout import Shape, in_layout
from laxspec import (
    ALL_DTYPES,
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
    permutations,
    sizes,
    weighted,
)
from laxspec.sampling.dtypes import RESULT_TYPES
from laxspec.sampling.shapes import SHARES

_ROLES: Final = ("batch", "rows", "columns", "summed")
# The product of the sizes in one role, for the styles that have several of them.
_MOST_PER_ROLE: Final = {"small": 16, "medium": 129}
_MOST_BATCHES: Final = 9
_LAYER_SIZES: Final = weighted(
    {1: 1, 2: 0, 8: 1, 16: 1, 33: 1, 49: 1, 64: 3, 77: 1, 96: 1, 100: 1, 128: 3, 192: 1, 256: 2}
)
_LAYER_DTYPES: Final = weighted({"float32": 8, "bfloat16": 5, "float16": 3, "int8": 3})


def _counts(style: str, special: str) -> Domain:
    """How many axes each role has."""

    def count(role: str) -> Choice:
        usual = {0: 5, 1: 4, 2: 1} if role == "batch" else {1: 7, 0: 1, 2: 2}
        if style == "layer":
            usual = {0: 2, 1: 1} if role == "batch" else {1: 1}
        return weighted({n: weight for n, weight in usual.items() if n or role != special})

    return each(map(count, _ROLES))


def _sizes(style: str, special: str, counts: Shape) -> Domain:
    def of_role(role: str, count: int) -> Domain:
        def following(earlier: Shape) -> Domain:
            if role == special and not earlier:
                return one_of(0) if style == "empty" else large_sizes(1, 1023, 2**14 + 1)
            if style == "layer":
                return one_of(1, 2, 4) if role == "batch" else _LAYER_SIZES
            if special:
                return one_of(1, 2) if earlier else one_of(1, 2, 3)
            most = _MOST_BATCHES if role == "batch" else _MOST_PER_ROLE[style]
            return sizes(1, max(most // prod(earlier), 2), 6 if style == "small" else 1)

        return Chain(count, following)

    return each(map(of_role, _ROLES, counts))


def _order(layout: str, batch: int, first: int, second: int) -> Domain | Shape:
    """Where an operand's axes lie, given its batch axes and those of its two other roles."""
    if layout == "any":
        return permutations(batch + first + second)
    if layout == "transposed":
        return (*range(batch), *range(batch + second, batch + second + first), *range(batch, batch + second))
    return tuple(range(batch + first + second))


def _arguments(
    role_sizes: tuple[Shape, ...],
    lhs_order: Shape,
    rhs_order: Shape,
    dtype: str,
    precision: str | None,
    preferred_element_type: str | None,
) -> dict[str, Any]:
    batch, rows, columns, summed = role_sizes
    count = len(batch)
    return {
        "lhs": Tensor(in_layout((*batch, *rows, *summed), lhs_order), dtype),
        "rhs": Tensor(in_layout((*batch, *summed, *columns), rhs_order), dtype),
        "dimension_numbers": (
            (lhs_order[count + len(rows) :], rhs_order[count : count + len(summed)]),
            (lhs_order[:count], rhs_order[:count]),
        ),
        "precision": precision,
        "preferred_element_type": preferred_element_type,
    }


SAMPLINGS: Final = {
    "dot_general": Sampling(
        variables=Variables(
            style=weighted({"small": 8, "medium": 9, "layer": 4, "long": 3, "empty": 1}),
            dtype=lambda style: _LAYER_DTYPES if style == "layer" else dtypes(ALL_DTYPES),
            preferred_element_type=lambda dtype: RESULT_TYPES[dtype],
            precision=weighted({None: 10, "highest": 5, "high": 2, "default": 1}),
            special=lambda style: one_of("summed", "rows", "columns", "batch") if style in ("long", "empty") else "",
            counts=_counts,
            role_sizes=_sizes,
            lhs_layout=weighted({"usual": 3, "transposed": 1, "any": 2}),
            rhs_layout=weighted({"usual": 2, "transposed": 2, "any": 2}),
            lhs_order=lambda lhs_layout, counts: _order(lhs_layout, counts[0], counts[1], counts[3]),
            rhs_order=lambda rhs_layout, counts: _order(rhs_layout, counts[0], counts[3], counts[2]),
        ),
        arguments=_arguments,
        working_axes=lambda dimension_numbers: [*dimension_numbers[0], ()],
        programs=80,
        shares=SHARES,
        price=lambda lhs, rhs, rows, columns: 0.6 + (lhs.size + rhs.size + rows * columns) / 2**17,
        all_pairs=True,
    )
}
