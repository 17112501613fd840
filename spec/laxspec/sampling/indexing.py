"""Which calls of gather, the scatters and the dynamic slices are tried.

Each axis of the operand gets a role:

    element   indexed, and dropped from the window      whole   not indexed, and all of it is in the window
    window    indexed, with a window along it           part    not indexed, and the window has its start
    batch     paired with an axis of the indices        first   not indexed, and dropped
"""

from collections.abc import Sequence
from functools import partial
from math import prod
from typing import Final

from laxref.dtypes import format_of
from laxref.indexing import windows_shape
from laxref.layout import Shape, in_layout, in_role_order
from laxspec import (
    ALL_DTYPES,
    ALL_FLOATS,
    ALL_INTEGERS,
    NUMBERS,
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
    sometimes,
    weighted,
)
from laxspec.sampling.shapes import SHAPE_VARIABLES, SHARES, axes, shapes

Roles = Sequence[str]

_ROLES: Final = weighted({"element": 6, "window": 5, "whole": 4, "batch": 3, "part": 1, "first": 1})
_INDEX_DTYPES: Final = weighted(
    {"int32": 16, "int64": 3, "uint32": 3, "uint8": 2, "int8": 2, "int16": 1, "uint16": 1, "uint64": 1}
)
_MOST_ELEMENTS: Final = 2**17


def _with_role(roles: Roles, *wanted: str) -> Shape:
    return tuple(axis for axis, role in enumerate(roles) if role in wanted)


def _kept(roles: Roles) -> Shape:
    return _with_role(roles, "window", "whole", "part")


def _roles(pattern: str, rank: int) -> Domain | Roles:
    usual = {
        "lookup": ("element", *["whole"] * (rank - 1)),
        "along last axis": (*["batch"] * (rank - 1), "element"),
    }
    return usual.get(pattern, each([_ROLES] * rank))


def _window(roles: Roles, shape: Shape) -> Domain:
    def along(role: str, size: int) -> Domain:
        if role in ("window", "part") and size:
            return sizes(1, min(size, 33))
        return one_of(1 if role in ("element", "first") else min(size, 1) if role == "batch" else size)

    return each(map(along, roles, shape))


def _lookups(many: bool, roles: Roles, shape: Shape, window: Shape, lookup_rank: int, no_lookups: bool) -> Domain:
    """The sizes of the axes of the indices that are not paired with the operand's."""
    each_has = prod(size if role == "batch" else length for role, size, length in zip(roles, shape, window))
    room = max(_MOST_ELEMENTS // max(each_has, 1), 1)
    first = one_of(0) if no_lookups else large_sizes(1, 255, min(room, 4097)) if many else sizes(1, min(room, 33), 3)
    return each([first, *[one_of(1, 2, 3) if room > 3 else one_of(1)] * (lookup_rank - 1)][:lookup_rank])


def _permuted(length: int, shuffled: bool) -> Domain | Shape:
    return permutations(length) if shuffled else tuple(range(length))


def _indices(roles: Roles, shape: Shape, lookups: Shape, index_order: Shape, index_dtype: str) -> Tensor:
    batch = [shape[axis] for axis in _with_role(roles, "batch")]
    return Tensor(
        (*in_layout((*batch, *lookups), index_order), len(_with_role(roles, "element", "window"))), index_dtype
    )


def _numbers(roles: Roles, map_order: Shape, index_order: Shape, out_order: Shape) -> tuple[Shape, ...]:
    indexed, batch = _with_role(roles, "element", "window"), _with_role(roles, "batch")
    return (
        tuple(sorted(out_order[len(index_order) :])),
        _with_role(roles, "element", "first"),
        tuple(indexed[at] for at in map_order),
        batch,
        index_order[: len(batch)],
    )


def _unique(roles: Roles, shape: Shape, window: Shape, indices: Tensor, often: bool = False) -> Domain | bool:
    """Promised only where that many windows fit side by side."""
    largest = int(format_of(indices.dtype).largest)
    indexed = _with_role(roles, "element", "window")
    tiles = prod(min(shape[axis] - window[axis], largest) // max(window[axis], 1) + 1 for axis in indexed)
    return sometimes(4 if often else 1, 6) if prod(indices.shape[:-1]) <= tiles else False


def _variables(names: Sequence[str]) -> Variables:
    return Variables(
        style=weighted({"small": 10, "medium": 8, "long": 3, "large": 1, "empty": 1}),
        dtype=dtypes(names),
        index_dtype=_INDEX_DTYPES,
        rank=weighted({1: 4, 2: 6, 3: 4, 4: 2}),
        pattern=weighted({"lookup": 3, "along last axis": 1, "any": 7}),
        roles=_roles,
        special_axis=axes,
        drawn_shape=shapes,
        # A window needs an element of each axis that it drops.
        shape=lambda drawn_shape, roles: tuple(
            max(size, 1) if role in ("element", "first") else size for size, role in zip(drawn_shape, roles)
        ),
        window=_window,
        lookup_rank=weighted({1: 6, 0: 1, 2: 3}),
        many=sometimes(1, 5),
        no_lookups=sometimes(1, 30),
        lookups=_lookups,
        shuffled=sometimes(1, 2),
        map_order=lambda roles, shuffled: _permuted(len(_with_role(roles, "element", "window")), shuffled),
        index_order=lambda roles, lookups, shuffled: _permuted(roles.count("batch") + len(lookups), shuffled),
        out_order=lambda roles, index_order, shuffled: _permuted(len(index_order) + len(_kept(roles)), shuffled),
        indices=_indices,
        numbers=_numbers,
        unique=_unique,
        is_sorted=sometimes(1, 8),
        mode=weighted({None: 3, "clip": 5, "fill": 4, "drop": 1, "promise_in_bounds": 1}),
    )


def _scatter(names: Sequence[str], often_unique: bool = False) -> Sampling:
    return Sampling(
        variables=_variables(names).replace(unique=partial(_unique, often=often_unique)),
        arguments=lambda shape, dtype, indices, numbers, roles, window, unique, is_sorted, mode: {
            "operand": Tensor(shape, dtype),
            "scatter_indices": indices,
            "updates": Tensor(windows_shape(indices.shape, numbers[0], in_role_order(window, _kept(roles))), dtype),
            "dimension_numbers": numbers,
            "indices_are_sorted": is_sorted,
            "unique_indices": unique,
            "mode": mode,
        },
        working_axes=lambda index_map: [index_map, (), (), index_map],
        programs=60,
        shares=SHARES,
        all_pairs=True,
    )


_OF_A_SLICE: Final = Variables(
    dtype=dtypes(ALL_DTYPES),
    **SHAPE_VARIABLES | {"rank": weighted({1: 4, 2: 6, 3: 4, 4: 2})},
    window=lambda shape: each(weighted({min(n, 1): 8, 0: 1, n // 2 or n: 8, n - n // 4: 8, n: 8}) for n in shape),
    index_dtype=_INDEX_DTYPES,
    starts=lambda rank, index_dtype: Tensor((rank,), index_dtype),
    from_the_end=weighted({True: 3, False: 1}),
)

SAMPLINGS: Final = {
    "gather": Sampling(
        variables=_variables(ALL_DTYPES).replace(
            fill_value=lambda mode: one_of(None, None, 0, 1) if mode in ("fill", "drop") else None
        ),
        arguments=lambda shape, dtype, indices, numbers, window, unique, is_sorted, mode, fill_value: {
            "operand": Tensor(shape, dtype),
            "start_indices": indices,
            "dimension_numbers": numbers,
            "slice_sizes": window,
            "unique_indices": unique,
            "indices_are_sorted": is_sorted,
            "mode": mode,
            "fill_value": fill_value,
        },
        working_axes=lambda index_map: [index_map, (), ()],
        programs=70,
        shares=SHARES,
        all_pairs=True,
    ),
    **dict.fromkeys(("scatter_add", "scatter_sub"), _scatter(NUMBERS)),
    # These have a gradient only if their indices are unique.
    **dict.fromkeys(("scatter", "scatter_mul"), _scatter(NUMBERS, often_unique=True)),
    **dict.fromkeys(("scatter_min", "scatter_max"), _scatter((*ALL_FLOATS, *ALL_INTEGERS))),
    "dynamic_slice": Sampling(
        variables=_OF_A_SLICE,
        arguments=lambda shape, dtype, starts, window, from_the_end: {
            "operand": Tensor(shape, dtype),
            "start_indices": starts,
            "slice_sizes": window,
            "allow_negative_indices": from_the_end,
        },
    ),
    "dynamic_update_slice": Sampling(
        variables=_OF_A_SLICE,
        arguments=lambda shape, dtype, starts, window, from_the_end: {
            "operand": Tensor(shape, dtype),
            "update": Tensor(window, dtype),
            "start_indices": starts,
            "allow_negative_indices": from_the_end,
        },
    ),
}
