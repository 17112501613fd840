"""What the layout ops say about axes."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from laxref.layout import Shape
from laxspec import Feature, category, is_whole
from laxspec.families.common import rank_feature

RANK_OF_1_OR_MORE: Final = replace(rank_feature(lambda source: source.rank), values=("1", "2", "3", "4+"))


def are_axes(axes: Shape, rank: int) -> bool:
    """Whether they are distinct axes of an array, counted from 0."""
    return is_whole(*axes) and len(set(axes)) == len(axes) and all(0 <= axis < rank for axis in axes)


def is_axis(axis: int, rank: int) -> bool:
    """Counted from either end."""
    return is_whole(axis) and -rank <= axis < rank


def are_sizes(sizes: Iterable[int]) -> bool:
    return all(is_whole(size) and size >= 0 for size in sizes)


def shifted(axes: Iterable[int]) -> Shape:
    """The same axes once there is another in front."""
    return tuple(axis + (axis >= 0) for axis in axes)


def which_axis(text: str) -> Feature:
    """For an op with the terms `along` and `axes_in_all`."""
    return category(
        text,
        ("last", "first", "middle"),
        lambda along, axes_in_all: "last" if along == axes_in_all - 1 else "middle" if along else "first",
    )
