"""The ops that keep every element of one operand."""

from math import prod
from operator import mul
from typing import Final

import numpy as np

from laxref import movement as moved
from laxref.layout import in_role_order
from laxspec import DOCUMENTED, INTEGER_LIST, Rule, fact, is_whole, leading_axis, optional, stablehlo
from laxspec.families import movement
from laxspec.ops.layout.axes import are_axes, are_sizes, is_axis, shifted

SHAPES: Final = (
    movement(
        "broadcast_in_dim",
        moved.broadcast_in_dim,
        "The result has the given shape.",
        lambda shape: shape,
        parameters={"shape": INTEGER_LIST, "broadcast_dimensions": INTEGER_LIST},
        excluded=("out_sharding",),
        constraints=[
            Rule("shape-of-sizes", "No size is negative.", DOCUMENTED, lambda shape: are_sizes(shape)),
            Rule(
                "axis-per-axis",
                "Each axis of the operand has its own axis of the result. If they do not ascend, it is unspecified.",
                stablehlo("C2-4"),
                lambda operand, shape, broadcast_dimensions: (
                    len(broadcast_dimensions) == operand.rank
                    and are_axes(broadcast_dimensions, len(shape))
                    and (sorted(broadcast_dimensions) == list(broadcast_dimensions) or None)
                ),
            ),
            Rule(
                "sizes-broadcast",
                "Each size of the operand is 1, or is that of its axis of the result.",
                stablehlo("C5"),
                lambda operand, shape, broadcast_dimensions: all(
                    size in (1, shape[axis]) for size, axis in zip(operand.shape, broadcast_dimensions)
                ),
            ),
        ],
        features={
            "new_axes": fact(
                "The result has axes that the operand lacks.", lambda operand, shape: len(shape) > operand.rank
            ),
            "stretched": fact(
                "An axis of size 1 is repeated.",
                lambda operand, shape, broadcast_dimensions: (
                    in_role_order(shape, broadcast_dimensions) != operand.shape
                ),
            ),
        },
        summary="The operand, repeated to fill a shape. Its axes become the result's broadcast_dimensions.",
    ),
    movement(
        "reshape",
        moved.reshape,
        "The result has the new sizes.",
        lambda new_sizes: new_sizes,
        parameters={"new_sizes": INTEGER_LIST, "dimensions": optional(INTEGER_LIST)},
        defaults={"dimensions": None},
        excluded=("out_sharding",),
        constraints=[
            Rule(
                "same-elements",
                "The new sizes are not negative, and hold as many elements as the operand.",
                stablehlo("C2"),
                lambda operand, new_sizes: are_sizes(new_sizes) and prod(new_sizes) == operand.size,
            ),
            Rule(
                "dimensions-permute",
                "The dimensions, if given, are a permutation of the operand's axes.",
                DOCUMENTED,
                lambda operand, dimensions: (
                    dimensions is None or (len(dimensions) == operand.rank and are_axes(dimensions, operand.rank))
                ),
            ),
        ],
        features={"transposed": fact("The dimensions are given.", lambda dimensions: dimensions is not None)},
        summary="The elements in row-major order, in another shape. With dimensions, the operand is transposed first.",
    ),
    movement(
        "squeeze",
        lambda array, dimensions: array.squeeze(dimensions),
        "The result has the other axes.",
        lambda array, dropped: tuple(size for axis, size in enumerate(array.shape) if axis not in dropped),
        parameters={"dimensions": INTEGER_LIST},
        terms={
            "source": lambda array: array,
            "dropped": lambda array, dimensions: {range(array.rank)[axis] for axis in dimensions},
        },
        constraints=[
            Rule(
                "axes-in-range",
                "Each dimension is one of the operand's axes, counted from either end.",
                DOCUMENTED,
                lambda array, dimensions: all(is_axis(axis, array.rank) for axis in dimensions),
            ),
            Rule(
                "axes-distinct",
                "No axis is named twice.",
                DOCUMENTED,
                lambda dimensions, dropped: len(dropped) == len(dimensions),
            ),
            Rule(
                "sizes-are-one",
                "Each has a size of 1.",
                DOCUMENTED,
                lambda array, dropped: all(array.shape[axis] == 1 for axis in dropped),
            ),
        ],
        batching=leading_axis(lambda dimensions: {"dimensions": shifted(dimensions)}),
        summary="The operand without some of its axes of size 1.",
    ),
    movement(
        "transpose",
        lambda operand, permutation: operand.transpose(permutation),
        "Axis i of the result is axis permutation[i] of the operand.",
        lambda operand, permutation: in_role_order(operand.shape, permutation),
        parameters={"permutation": INTEGER_LIST},
        constraints=[
            Rule(
                "permutes",
                "The permutation has each of the operand's axes once.",
                stablehlo("C2"),
                lambda operand, permutation: len(permutation) == operand.rank and are_axes(permutation, operand.rank),
            )
        ],
        batching=leading_axis(lambda permutation: {"permutation": (0, *shifted(permutation))}),
        features={
            "last_axis_moves": fact(
                "The last axis is another.", lambda permutation: max(permutation, default=0) != (0, *permutation)[-1]
            ),
            "cyclic": fact(
                "The permutation is not its own inverse.",
                lambda permutation: any(permutation[axis] != at for at, axis in enumerate(permutation)),
            ),
        },
        summary="The operand with its axes in another order.",
    ),
    movement(
        "rev",
        lambda operand, dimensions: np.flip(operand, dimensions),
        "The result has the operand's shape.",
        lambda operand: operand.shape,
        parameters={"dimensions": INTEGER_LIST},
        constraints=[
            Rule(
                "axes-in-range",
                "The dimensions are distinct axes of the operand, counted from 0.",
                stablehlo("C2-3"),
                lambda operand, dimensions: are_axes(dimensions, operand.rank),
            )
        ],
        batching=leading_axis(lambda dimensions: {"dimensions": shifted(dimensions)}),
        features={
            "last_axis": fact("The last axis is reversed.", lambda operand, dimensions: operand.rank - 1 in dimensions),
            "several_axes": fact("Several axes are reversed.", lambda dimensions: dimensions[1:]),
        },
        summary="The operand, backwards along some axes.",
    ),
    movement(
        "tile",
        lambda operand, reps: np.tile(operand, reps),
        "Each size is the operand's times its count.",
        lambda operand, reps: tuple(map(mul, operand.shape, reps)),
        parameters={"reps": INTEGER_LIST},
        constraints=[
            Rule(
                "count-per-axis",
                "There is a count for each axis, and none is negative. A fraction is left unspecified.",
                DOCUMENTED,
                lambda operand, reps: (
                    len(reps) == operand.rank and min(reps, default=0) >= 0 and (is_whole(*reps) or None)
                ),
            )
        ],
        batching=leading_axis(lambda reps: {"reps": (1, *reps)}),
        features={"several_axes": fact("Several axes are repeated.", lambda reps: sum(n > 1 for n in reps) > 1)},
        summary="The whole operand, so many times along each axis.",
    ),
)
