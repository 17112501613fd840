"""The scatters. scatter_add is the transpose of gather.

Each index vector says where a window starts in the operand, and the updates hold a window for each. Every update is
added to the element under it. A negative index is out of range.

    operand = [10, 20, 30]   scatter_indices = [[2], [2]]   updates = [1, 2]
    dimension_numbers = ((), (0,), (0,), (), ())   gives [10, 20, 33]
"""

from dataclasses import replace
from functools import partial
from math import prod
from typing import Any, Final

import numpy as np

import laxref
from laxref.indexing import (
    GatherDimensionNumbers,
    ScatterDimensionNumbers,
    scatter_by,
    scatter_window,
    spread_of_updates,
)
from laxspec import (
    ALL_FLOATS,
    ALL_INTEGERS,
    BOOLEAN,
    DOCUMENTED,
    FLUSHED_SUBNORMALS,
    INTEGER_LIST,
    INTEGER_OVERFLOW,
    NUMBERS,
    Bitwise,
    Combined,
    Freedom,
    Jacobian,
    Linear,
    Multiplied,
    Operand,
    Primitive,
    Rule,
    Shared,
    Sum,
    detail,
    dtype_feature,
    fact,
    leading_axis,
    named_tuple,
    stablehlo,
)
from laxspec.ops.indexing import windows

_WHERE: Final = (
    ", at the places that index vectors give. With the mode clip, a window that does not fit is moved until it does. "
    "With drop or fill, or by default, all of it is left out."
)

SCATTER_ADD: Final = Primitive(
    "scatter_add",
    f"Adds windows of updates to the operand{_WHERE}",
    group="indexing",
    operands={
        "operand": Operand("The array to add to."),
        "scatter_indices": windows.INDICES,
        "updates": Operand("A window for each index vector."),
    },
    parameters={
        "dimension_numbers": named_tuple("ScatterDimensionNumbers", ScatterDimensionNumbers._fields, INTEGER_LIST),
        "indices_are_sorted": BOOLEAN,
        "unique_indices": BOOLEAN,
        "mode": windows.MODE,
    },
    defaults={"indices_are_sorted": False, "unique_indices": False, "mode": None},
    excluded=("out_sharding",),
    constraints=[
        *windows.constraints(
            entries="C19", roles="C2", window="C7-8", dropped="C9-13", indexed="C20-21", batches="C14-18"
        ),
        Rule(
            "window-per-index",
            "Outside their window axes, the updates have the sizes of the indices but their last.",
            stablehlo("C4"),
            lambda updates, indices, window_dims: (
                tuple(size for axis, size in enumerate(updates.shape) if axis not in window_dims) == indices.shape[:-1]
                and updates.rank == indices.rank - 1 + len(window_dims)
            ),
        ),
        Rule(
            "windows-fit",
            "No window is longer than the operand.",
            stablehlo("C4"),
            lambda operand, updates, window_dims, kept_dims: all(
                updates.shape[own] <= operand.shape[axis] for own, axis in zip(window_dims, kept_dims, strict=True)
            ),
        ),
        Rule(
            "one-dtype",
            "The operand and the updates have one dtype. What becomes of bool is left unspecified.",
            stablehlo("C6"),
            lambda operand, updates: operand.dtype == updates.dtype and (operand.dtype in NUMBERS or None),
        ),
    ],
    shape=Rule("result-shape", "The result has the operand's shape.", stablehlo("C24"), lambda operand: operand.shape),
    dtype=Rule("result-dtype", "The result has the operand's dtype.", DOCUMENTED, lambda operand: operand.dtype),
    value=Sum(function=laxref.scatter_add, terms=lambda length: length),
    freedoms=[FLUSHED_SUBNORMALS, INTEGER_OVERFLOW, windows.BROKEN_PROMISES],
    gradient=Linear(),
    batching=leading_axis(
        lambda numbers: {"dimension_numbers": windows.with_leading_batch(numbers), **windows.NO_PROMISES},
        "The mapped axis becomes one more batching axis.",
    ),
    contexts=("eager", "constant", "neighbours", "sequence"),
    features={
        "dtype": dtype_feature(NUMBERS, lambda operand: operand.dtype),
        **windows.features(("drop", "clip", "promise_in_bounds")),
        "same_shape": detail(
            fact("The updates have the operand's shape.", lambda operand, updates: updates.shape == operand.shape)
        ),
    },
    terms={
        **windows.TERMS,
        "indices": lambda scatter_indices: scatter_indices,
        "numbers": lambda dimension_numbers: GatherDimensionNumbers._make(dimension_numbers),
        "window": lambda operand, updates, numbers: scatter_window(operand.rank, updates.shape, numbers),
        "outside": lambda mode: "drop" if mode in (None, "fill") else mode,
        "length": lambda indices: prod(indices.shape[:-1]) + 1,
        "windows": lambda updates: updates.shape,
    },
    resolved=lambda numbers, outside: {"dimension_numbers": ScatterDimensionNumbers(*numbers), "mode": outside},
)


def _like_add(name: str, summary: str, *freedoms: Freedom, **parts: Any) -> Primitive:
    usual = [FLUSHED_SUBNORMALS, windows.BROKEN_PROMISES]
    return replace(SCATTER_ADD, name=name, summary=summary + _WHERE, freedoms=[*usual, *freedoms], **parts)


def _extremum(name: str, which: str, operation: np.ufunc) -> Primitive:
    return _like_add(
        name,
        f"Keeps the {which} of each element and the updates that land on it",
        value=Combined(function=partial(scatter_by, operation)),
        gradient=Shared(lambda length: length, cancels=True),
        features={
            **SCATTER_ADD.features,
            "dtype": dtype_feature((*ALL_FLOATS, *ALL_INTEGERS), lambda operand: operand.dtype),
        },
    )


OTHER_SCATTERS: Final = (
    _like_add(
        "scatter",
        "Writes windows of updates over the operand",
        Freedom("repeated-indices", "Of several updates to one element, any may be kept.", spread_of_updates),
        value=Bitwise(function=partial(scatter_by, None)),
        # Otherwise the gradient depends on which update was kept.
        differentiable=lambda unique_indices, length: unique_indices or length <= 2,
    ),
    _like_add(
        "scatter_sub",
        "Subtracts windows of updates from the operand",
        INTEGER_OVERFLOW,
        value=Sum(function=laxref.scatter_add, terms=lambda length: length, subtracted=("updates",)),
    ),
    _like_add(
        "scatter_mul",
        "Multiplies the operand by windows of updates",
        INTEGER_OVERFLOW,
        value=Multiplied(function=partial(scatter_by, np.multiply), terms=lambda length: length),
        gradient=Jacobian(),
        # JAX has no derivative in the updates otherwise.
        differentiable=lambda unique_indices: unique_indices,
    ),
    _extremum("scatter_min", "least", np.minimum),
    _extremum("scatter_max", "largest", np.maximum),
)
