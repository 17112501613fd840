"""Taking a part of an array, and putting elements around and between its own."""

from typing import Final

from laxref import movement as moved
from laxref.layout import dilated
from laxspec import INTEGER, INTEGER_LIST, Linear, Operand, Rule, fact, fixed, is_whole, optional, stablehlo, tuple_of
from laxspec.families import movement

SLICES: Final = (
    movement(
        "slice",
        moved.strided_slice,
        "Each size is the number of steps from the start to before the limit.",
        lambda start_indices, limit_indices, steps: tuple(map(len, map(range, start_indices, limit_indices, steps))),
        parameters={"start_indices": INTEGER_LIST, "limit_indices": INTEGER_LIST, "strides": optional(INTEGER_LIST)},
        defaults={"strides": None},
        terms={"steps": lambda operand, strides: (1,) * operand.rank if strides is None else strides},
        resolved=lambda steps: {"strides": steps},
        constraints=[
            Rule(
                "entry-per-axis",
                "The starts, the limits and the strides have an entry for each axis.",
                stablehlo("C2"),
                lambda operand, start_indices, limit_indices, steps: (
                    len(start_indices) == len(limit_indices) == len(steps) == operand.rank
                ),
            ),
            Rule(
                "within-the-operand",
                "On each axis, 0 ≤ start ≤ limit ≤ size.",
                stablehlo("C3"),
                lambda operand, start_indices, limit_indices: (
                    all(
                        0 <= start <= limit <= size
                        for start, limit, size in zip(start_indices, limit_indices, operand.shape)
                    )
                    and (is_whole(*start_indices, *limit_indices) or None)
                ),
            ),
            Rule(
                "strides-positive",
                "The strides are positive.",
                stablehlo("C4"),
                lambda steps: min(steps, default=1) > 0 and (is_whole(*steps) or None),
            ),
        ],
        features={
            "strided": fact("Some stride is above 1.", lambda steps: max(steps, default=1) > 1),
            "offset": fact("Some start is above 0.", lambda start_indices: any(start_indices)),
        },
        summary="The elements from a start to before a limit on each axis, at a stride.",
    ),
    movement(
        "pad",
        moved.pad,
        "Each size is the operand's, with the interior padding, plus the low and the high padding.",
        lambda operand, padding_config: tuple(
            dilated(size, interior + 1) + low + high
            for size, (low, high, interior) in zip(operand.shape, padding_config)
        ),
        operands={"padding_value": Operand("A scalar.")},
        # The value's cotangent may be a difference of two sums, whose own derivative rounds where the op does not.
        gradient=Linear(twice=False),
        parameters={"padding_config": tuple_of(fixed(INTEGER, INTEGER, INTEGER, text="[low, high, interior]"))},
        constraints=[
            Rule(
                "scalar-of-one-dtype",
                "The padding value is a scalar of the operand's dtype.",
                stablehlo("C1"),
                lambda operand, padding_value: padding_value == ((), operand.dtype),
            ),
            Rule(
                "entry-per-axis",
                "The padding has an entry for each axis.",
                stablehlo("C2"),
                lambda operand, padding_config: len(padding_config) == operand.rank,
            ),
            Rule(
                "interior-not-negative",
                "No interior padding is negative.",
                stablehlo("C3"),
                lambda padding_config: all(interior >= 0 for *_, interior in padding_config),
            ),
            Rule(
                "sizes-not-negative",
                "No axis is cropped by more than it has.",
                stablehlo("C4"),
                lambda out_shape: min(out_shape, default=0) >= 0 and (is_whole(*out_shape) or None),
            ),
        ],
        features={
            "negative_padding": fact(
                "Some edge is cropped.", lambda padding_config: min(map(min, padding_config), default=0) < 0
            ),
            "interior": fact("There is interior padding.", lambda padding_config: any(n for *_, n in padding_config)),
        },
        summary="The operand with a value between its elements and at its edges. Negative padding crops, after that.",
    ),
)
