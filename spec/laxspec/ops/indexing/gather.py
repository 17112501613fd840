"""gather.

Each index vector says where a window of `slice_sizes` starts in the operand. The result holds the windows: their own
axes lie at `offset_dims`, and those of the indices at the others. A negative index is out of range.

    operand = [10, 20, 30]   start_indices = [[2], [0]]   slice_sizes = (1,)
    dimension_numbers = ((), (0,), (0,), (), ())   gives [30, 10]
"""

from math import prod
from typing import Final

import laxref
from laxref.dtypes import format_of
from laxref.indexing import SKIPPING_MODES, GatherDimensionNumbers, windows_shape
from laxref.layout import Shape, in_role_order
from laxspec import (
    ALL_DTYPES,
    BOOLEAN,
    DOCUMENTED,
    FLUSHED_SUBNORMALS,
    INTEGER_LIST,
    NUMBER,
    Bitwise,
    Operand,
    Primitive,
    Rule,
    Tensor,
    detail,
    dtype_feature,
    fact,
    is_whole,
    leading_axis,
    named_tuple,
    optional,
    stablehlo,
)
from laxspec.ops.indexing import windows

# transposes.py adds its gradient rule.
GATHER: Final = Primitive(
    "gather",
    "Windows of the operand, at the places that index vectors give. With the mode clip, a window that does not fit is "
    "moved until it does. With fill or drop, all of it is the fill value: by default NaN, the least signed integer, "
    "the largest unsigned one, or true.",
    group="indexing",
    operands={"operand": Operand("The array to read."), "start_indices": windows.INDICES},
    parameters={
        "dimension_numbers": named_tuple("GatherDimensionNumbers", GatherDimensionNumbers._fields, INTEGER_LIST),
        "slice_sizes": INTEGER_LIST,
        "unique_indices": BOOLEAN,
        "indices_are_sorted": BOOLEAN,
        "mode": windows.MODE,
        "fill_value": optional(NUMBER),
    },
    defaults={"unique_indices": False, "indices_are_sorted": False, "mode": None, "fill_value": None},
    excluded=("out_sharding",),
    constraints=[
        *windows.constraints(
            entries="C3", roles="C1", window="C4-5", dropped="C6-8, C10-11", indexed="C18-19", batches="C13-17"
        ),
        Rule(
            "slices-fit",
            "There is a slice size for each axis, from 0 to its length. Empty indices may excuse one that is not.",
            stablehlo("C20-21"),
            lambda operand, indices, slice_sizes: _slices_fit(operand, indices, slice_sizes),
        ),
        Rule(
            "dropped-slices-are-one",
            "The slice size is 1 on a collapsed axis, and on a batching axis that is not empty.",
            stablehlo("C9, C12"),
            lambda operand, numbers, slice_sizes: _dropped_slices_are_one(operand, numbers, slice_sizes),
        ),
        Rule(
            "fill-value-fits",
            "The dtype holds the fill value. What becomes of another is left unspecified.",
            DOCUMENTED,
            lambda operand, fill_value: fill_value is None or _holds(operand.dtype, fill_value) or None,
        ),
    ],
    shape=Rule(
        "result-shape",
        "The result has the sizes of a window at offset_dims, and those of the indices but their last elsewhere.",
        stablehlo("C22"),
        lambda windows: windows,
    ),
    dtype=Rule("result-dtype", "The result has the operand's dtype.", stablehlo("C23"), lambda operand: operand.dtype),
    value=Bitwise(function=laxref.gather),
    # A CPU may move bfloat16 through float32, and flush it on the way.
    freedoms=[FLUSHED_SUBNORMALS, windows.BROKEN_PROMISES],
    batching=leading_axis(
        lambda numbers, slice_sizes: {
            "dimension_numbers": windows.with_leading_batch(numbers),
            "slice_sizes": (1, *slice_sizes),
            **windows.NO_PROMISES,
        },
        "The mapped axis becomes one more batching axis.",
    ),
    contexts=("eager", "constant", "neighbours", "sequence"),
    measures={"batches": lambda operand, operand_batch: prod(operand.shape[axis] for axis in operand_batch)},
    features={
        "dtype": dtype_feature(ALL_DTYPES, lambda operand: operand.dtype),
        **windows.features(("promise_in_bounds", "clip", "fill")),
        "fill_value": detail(fact("A fill value is given.", lambda fill_value: fill_value is not None)),
        "same_shape": detail(
            fact("The result has the operand's shape.", lambda operand, windows: windows == operand.shape)
        ),
    },
    terms={
        **windows.TERMS,
        "indices": lambda start_indices: start_indices,
        "numbers": lambda dimension_numbers: GatherDimensionNumbers._make(dimension_numbers),
        "window": lambda slice_sizes: slice_sizes,
        "outside": lambda mode: "fill" if mode in SKIPPING_MODES else mode or "promise_in_bounds",
        "windows": lambda indices, window_dims, window, kept_dims: windows_shape(
            indices.shape, window_dims, in_role_order(window, kept_dims)
        ),
    },
    resolved=lambda numbers, outside: {"dimension_numbers": numbers, "mode": outside},
)


def _slices_fit(operand: Tensor, indices: Tensor, slice_sizes: Shape) -> bool | None:
    if not (is_whole(*slice_sizes) and len(slice_sizes) == operand.rank):
        return False
    return all(0 <= size <= length for size, length in zip(slice_sizes, operand.shape)) or (
        False if indices.size else None
    )


def _dropped_slices_are_one(operand: Tensor, numbers: GatherDimensionNumbers, slice_sizes: Shape) -> bool | None:
    batching = [(slice_sizes[axis], operand.shape[axis]) for axis in numbers.operand_batching_dims]
    if any(slice_sizes[axis] != 1 for axis in numbers.collapsed_slice_dims) or any(size > 1 for size, _ in batching):
        return False
    return all(size or not length for size, length in batching) or None


def _holds(dtype: str, value: float) -> bool:
    """Small whole numbers, which every type in whose range they lie holds exactly."""
    number = format_of(dtype)
    return is_whole(value) and number.lowest <= value <= number.largest and abs(value) <= 2**number.digits
