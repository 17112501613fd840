"""What the ops with index vectors share. Each defines these terms.

indices       the array of index vectors, which lie along its last axis
numbers       its five dimension numbers, as a gather's
window        the size of a window on each axis of the operand
windows       the shape of all the windows together
outside       `clip`, `fill`, `drop` or `promise_in_bounds`: what happens to a window that does not fit
"""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Any, Final

from laxref.dtypes import format_of
from laxref.indexing import GatherDimensionNumbers
from laxref.layout import Shape, in_role_order
from laxspec import (
    DOCUMENTED,
    INTEGERS,
    Freedom,
    Indices,
    Operand,
    Rule,
    Tensor,
    among,
    category,
    detail,
    fact,
    is_whole,
    scale,
    stablehlo,
)

MODES: Final = ("promise_in_bounds", "clip", "fill", "drop")
MODE: Final = among(None, *MODES)

BROKEN_PROMISES: Final = Freedom(
    "broken-promises", "Indices that break a promise may give anything, so none are generated."
)
NO_PROMISES: Final = {"indices_are_sorted": False, "unique_indices": False}

INDICES: Final = Operand(
    "Index vectors along its last axis.",
    role="index",
    domain=Indices(
        sizes=lambda operand, index_map: in_role_order(operand.shape, index_map),
        window=lambda window, index_map: in_role_order(window, index_map),
        may_be_outside=lambda outside: outside != "promise_in_bounds",
        unique=lambda unique_indices: unique_indices,
        sorted_by=lambda indices_are_sorted, index_map: (
            sorted(range(len(index_map)), key=index_map.__getitem__) if indices_are_sorted else None
        ),
    ),
)

TERMS: Final[Mapping[str, Any]] = {
    "window_dims": lambda numbers: numbers.offset_dims,
    "dropped_dims": lambda numbers: numbers.collapsed_slice_dims,
    "index_map": lambda numbers: numbers.start_index_map,
    "operand_batch": lambda numbers: numbers.operand_batching_dims,
    "index_batch": lambda numbers: numbers.start_indices_batching_dims,
    "kept_dims": lambda operand, dropped_dims, operand_batch: tuple(
        axis for axis in range(operand.rank) if axis not in (*dropped_dims, *operand_batch)
    ),
}


def _are_axes(axes: Shape, rank: int) -> bool:
    return is_whole(*axes) and len(set(axes)) == len(axes) and all(0 <= axis < rank for axis in axes)


def _ascend(axes: Shape) -> bool:
    return list(axes) == sorted(axes)


def _batches_pair(operand: Tensor, indices: Tensor, operand_batch: Shape, index_batch: Shape) -> bool:
    if not _are_axes(index_batch, indices.rank - 1):
        return False
    return in_role_order(operand.shape, operand_batch) == in_role_order(indices.shape, index_batch)


def constraints(**labels: str) -> list[Rule]:
    """`labels` has the numbers of the op's own constraints in StableHLO."""
    return [
        Rule(
            "indices-are-integers",
            "The indices are integers.",
            DOCUMENTED,
            lambda indices: format_of(indices.dtype).kind in ("int", "uint"),
        ),
        Rule(
            "entry-per-indexed-axis",
            "An index vector has one entry for each axis in the index map.",
            stablehlo(labels["entries"]),
            lambda indices, index_map: indices.shape[-1:] == (len(index_map),),
        ),
        Rule(
            "role-per-axis",
            "The window, dropped and batching axes are as many as the operand has.",
            stablehlo(labels["roles"]),
            lambda operand, window_dims, dropped_dims, operand_batch: (
                operand.rank == len(window_dims) + len(dropped_dims) + len(operand_batch)
            ),
        ),
        Rule(
            "window-axes-ascend",
            "The window axes ascend, and are axes of the array of all windows.",
            stablehlo(labels["window"]),
            lambda indices, window_dims: (
                _ascend(window_dims) and _are_axes(window_dims, indices.rank - 1 + len(window_dims))
            ),
        ),
        Rule(
            "dropped-axes-ascend",
            "The dropped axes ascend, and so do the batching axes. All are the operand's, and none is both.",
            stablehlo(labels["dropped"]),
            lambda operand, dropped_dims, operand_batch: (
                _ascend(dropped_dims)
                and _ascend(operand_batch)
                and _are_axes((*dropped_dims, *operand_batch), operand.rank)
            ),
        ),
        Rule(
            "indexed-axes-distinct",
            "The index map names axes of the operand, none twice, and no batching axis.",
            stablehlo(labels["indexed"]),
            lambda operand, index_map, operand_batch: (
                _are_axes(index_map, operand.rank) and set(index_map).isdisjoint(operand_batch)
            ),
        ),
        Rule(
            "batches-pair",
            "Each batching axis of the operand has its own axis of the indices, of its size and not the last.",
            stablehlo(labels["batches"]),
            _batches_pair,
        ),
        Rule("mode-known", f"The mode is one of {', '.join(MODES)}.", DOCUMENTED, lambda mode: mode in (None, *MODES)),
    ]


def with_leading_batch(numbers: GatherDimensionNumbers) -> tuple[Shape, ...]:
    """The dimension numbers once the operand and the indices have one more batching axis in front."""
    *others, operand_batch, index_batch = (tuple(axis + 1 for axis in axes) for axes in numbers)
    return (*others, (0, *operand_batch), (0, *index_batch))


def features(outside: Sequence[str]) -> dict[str, Any]:
    return {
        "mode": category("What happens to a window that does not fit.", outside, lambda outside: outside),
        "indexed_axes": category(
            "How many entries an index vector has.",
            ("1", "0", "2+"),
            lambda index_map: "2+" if index_map[1:] else len(index_map),
        ),
        "window": scale("How many elements a window has.", (1, 2, 64), lambda window: prod(window)),
        "lookups": scale("The number of index vectors.", (1, 2, 128), lambda indices: prod(indices.shape[:-1])),
        "batching": fact("There are batching axes.", lambda operand_batch: operand_batch),
        "sliding": fact(
            "A window has several elements along an indexed axis.",
            lambda window, index_map: any(window[axis] > 1 for axis in index_map),
        ),
        "index_dtype": detail(category("The type of the indices.", INTEGERS, lambda indices: indices.dtype)),
        "narrow_indices": detail(
            fact(
                "An indexed axis has more elements than the type of the indices can number.",
                lambda operand, indices, index_map: any(
                    operand.shape[axis] > format_of(indices.dtype).largest for axis in index_map
                ),
            )
        ),
        "unique": detail(fact("No two windows overlap, by promise.", lambda unique_indices: unique_indices)),
        "sorted": detail(fact("The indices ascend, by promise.", lambda indices_are_sorted: indices_are_sorted)),
        "permuted": detail(
            fact(
                "The index map does not ascend, or the window axes are not the last.",
                lambda indices, index_map, window_dims: (
                    not _ascend(index_map) or min(window_dims, default=indices.rank) < indices.rank - 1
                ),
            )
        ),
        "empty": detail(fact("The windows have no elements.", lambda windows: 0 in windows)),
    }
