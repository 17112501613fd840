"""Reading and writing one window, whose start is an operand."""

from typing import Any, Final

from laxref import movement as moved
from laxref.dtypes import format_of
from laxspec import (
    BOOLEAN,
    DOCUMENTED,
    INTEGER_LIST,
    INTEGERS,
    Freedom,
    Indices,
    Operand,
    Rule,
    category,
    detail,
    fact,
    stablehlo,
)
from laxspec.families import movement
from laxspec.ops.layout.axes import RANK_OF_1_OR_MORE, are_sizes

_MOVED: Final = "A negative start counts from the end. The window is then moved until it fits."
_CONSTRAINTS: Final = [
    Rule(
        "start-per-axis",
        "The start is a vector of integers, with an entry for each axis.",
        DOCUMENTED,
        lambda operand, start_indices: start_indices.shape == (operand.rank,) and start_indices.dtype in INTEGERS,
    ),
    Rule(
        "window-fits",
        "The window has a size for each axis, from 0 to its length.",
        stablehlo("C4"),
        lambda operand, window: (
            len(window) == operand.rank
            and are_sizes(window)
            and all(n <= size for n, size in zip(window, operand.shape))
        ),
    ),
]
_SHARED: Final[dict[str, Any]] = {
    "group": "indexing",
    "operands": {
        "start_indices": Operand(
            "Where the window starts.",
            role="index",
            domain=Indices(
                sizes=lambda operand: operand.shape,
                window=lambda window: window,
                may_be_outside=lambda allow_negative_indices: allow_negative_indices,
            ),
        )
    },
    "freedoms": [
        Freedom("negative-start", "Where negative starts are not allowed they may do anything, so starts are in range.")
    ],
    "defaults": {"allow_negative_indices": True},
    "features": {
        "rank": RANK_OF_1_OR_MORE,
        "from_the_end": fact(
            "A negative start counts from the end.", lambda allow_negative_indices: allow_negative_indices
        ),
        "whole_rows": fact("The window spans the last axis.", lambda operand, window: window[-1] == operand.shape[-1]),
        "index_dtype": detail(category("The type of the start.", INTEGERS, lambda start_indices: start_indices.dtype)),
        "narrow_indices": detail(
            fact(
                "An axis has more elements than the type of the start can number.",
                lambda operand, start_indices: max(operand.shape) > format_of(start_indices.dtype).largest,
            )
        ),
    },
}

DYNAMIC_SLICES: Final = (
    movement(
        "dynamic_slice",
        moved.dynamic_slice,
        "The result has the sizes of the window.",
        lambda slice_sizes: slice_sizes,
        parameters={"slice_sizes": INTEGER_LIST, "allow_negative_indices": BOOLEAN},
        terms={"window": lambda slice_sizes: slice_sizes},
        constraints=_CONSTRAINTS,
        summary=f"A window of the operand. {_MOVED}",
        **_SHARED,
    ),
    movement(
        "dynamic_update_slice",
        moved.dynamic_update_slice,
        "The result has the operand's shape.",
        lambda operand: operand.shape,
        parameters={"allow_negative_indices": BOOLEAN},
        terms={"window": lambda update: update.shape},
        constraints=[
            *_CONSTRAINTS,
            Rule(
                "one-dtype",
                "The update has the operand's dtype.",
                stablehlo("C2"),
                lambda operand, update: operand.dtype == update.dtype,
            ),
        ],
        summary=f"The operand, with an update written over a window of it. {_MOVED}",
        **_SHARED,
    ),
)
