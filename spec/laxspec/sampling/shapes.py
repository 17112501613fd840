"""Shapes for ops that take an array of any shape. A style says where a call looks for bugs."""

from math import prod
from typing import Final

from laxspec import Chain, Choice, Domain, each, large_sizes, one_of, sizes, weighted

STYLES: Final = weighted({"small": 10, "medium": 8, "long": 3, "large": 3, "empty": 1})
"""`long` and `empty` single out one axis. `large` is past the sizes at which libraries and threads take over."""

SHARES: Final = {"gradient": 0.7, "batching": 0.4, "context": 1.1}
"""A simple op goes wrong less often on its own than in what a compiler makes of it."""

_MEDIUM_ELEMENTS: Final = 2**13
_LONGEST: Final = 2**16 + 1
# Mostly the longest, which is past every threshold that a shorter axis is.
_SOME_LONG: Final = large_sizes(1, 1023, _LONGEST)
LONG: Final = weighted(dict(zip(_SOME_LONG.values, _SOME_LONG.weights)) | {_LONGEST: _SOME_LONG.tickets})
# For the last one, two or three axes: 2**16 elements or more.
_LARGE: Final = {1: (2**16, 2**17 + 1), 2: (256, 385), 3: (41, 49)}


def ranks(style: str) -> Choice:
    return weighted({1: 4, 0: int(style == "small"), 2: 6, 3: 4, 4: 2, 5: 1})


def axes(rank: int) -> Choice | int:
    """One of an array's axes, the last most often."""
    return weighted({axis: 2 if axis == rank - 1 else 1 for axis in reversed(range(rank))}) if rank else 0


def shapes(style: str, rank: int, special_axis: int) -> Domain:
    if style == "medium":
        return Chain(rank, lambda earlier: sizes(1, min(max(_MEDIUM_ELEMENTS // prod(earlier), 2), 257), 1))
    if style == "large":
        count = min(rank, 3)
        return each(one_of(1) if axis < rank - count else large_sizes(1, *_LARGE[count]) for axis in range(rank))
    special = {"long": LONG, "empty": one_of(0)}.get(style)
    others = sizes(1, 9) if style == "small" else one_of(1, 2, 3) if rank < 4 else one_of(1, 2)
    return each(special if special and axis == special_axis else others for axis in range(rank))


SHAPE_VARIABLES: Final = {"style": STYLES, "rank": ranks, "special_axis": axes, "shape": shapes}
ROW_VARIABLES: Final = {
    **SHAPE_VARIABLES,
    "rank": weighted({1: 5, 2: 6, 3: 3, 4: 1}),
    # A long axis is mostly the one that the rows lie along.
    "position": lambda rank, special_axis: weighted(
        {special_axis: 2 * rank} | {axis: 1 for axis in range(rank) if axis != special_axis}
    ),
}
"""For an op that works along one axis, `position`."""
