"""The ops that make one array of several, or several of one."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, Final

import numpy as np

from laxref import movement as moved
from laxref.layout import resized
from laxspec import (
    DOCUMENTED,
    INTEGER,
    INTEGER_LIST,
    INTEGERS,
    POLICY,
    Made,
    Operand,
    Rule,
    Tensor,
    category,
    fact,
    leading_axis,
    scale,
    stablehlo,
)
from laxspec.families import movement
from laxspec.ops.layout.axes import RANK_OF_1_OR_MORE, are_axes, are_sizes, is_axis, which_axis

_MOST_RESULTS: Final = 64
_OPERANDS: Final = {"operands": Operand(variadic=True)}
_ONE_DTYPE: Final = Rule(
    "one-dtype", "The operands have one dtype.", DOCUMENTED, lambda operands: len({x.dtype for x in operands}) == 1
)
_COUNT: Final = scale("The number of operands.", (1, 2, 3, 17), lambda operands: len(operands))
_AXIS_IN_RANGE: Final = Rule(
    "axis-in-range",
    "The axis is one of the operand's, counted from either end.",
    DOCUMENTED,
    lambda source, axis: is_axis(axis, source.rank),
)
_SEVERAL_RESULTS: Final[dict[str, Any]] = {
    "defaults": {"axis": 0},
    "dtype": Rule(
        "result-dtype",
        "Each result has the operand's dtype.",
        DOCUMENTED,
        lambda source, out_shape: (source.dtype,) * len(out_shape),
    ),
    "batching": leading_axis(lambda along: {"axis": along + 1}),
    "resolved": lambda along: {"axis": along},
    "features": {
        "rank": RANK_OF_1_OR_MORE,
        "axis": which_axis("The axis that is cut."),
        "parts": scale("The number of results.", (1, 2, 3), lambda out_shape: len(out_shape)),
    },
}
_OF_A_CUT: Final[dict[str, Any]] = {
    "along": lambda source, axis: range(source.rank)[axis],
    "axes_in_all": lambda source: source.rank,
    "size": lambda source: source.size,
}


def _agree_elsewhere(operands: Sequence[Tensor], dimension: int) -> bool:
    return len({(x.rank, x.shape[:dimension], x.shape[dimension + 1 :]) for x in operands}) == 1


JOINS: Final = (
    movement(
        "concatenate",
        lambda operands, dimension: np.concatenate(operands, dimension),
        "Along the dimension the size is the sum of the operands'.",
        lambda operands, dimension: resized(operands[0].shape, dimension, sum(x.shape[dimension] for x in operands)),
        operands=_OPERANDS,
        parameters={"dimension": INTEGER},
        terms={
            "source": lambda operands: operands[0],
            "along": lambda dimension: dimension,
            "axes_in_all": lambda source: source.rank,
        },
        constraints=[
            _ONE_DTYPE,
            Rule(
                "axis-in-range",
                "The dimension is one of the operands', counted from 0. With one operand it may be ignored.",
                stablehlo("C4"),
                lambda operands, source, dimension: (
                    are_axes((dimension,), source.rank) or (False if operands[1:] else None)
                ),
            ),
            Rule(
                "other-sizes-agree", "The operands have one size on each other axis.", stablehlo("C2"), _agree_elsewhere
            ),
        ],
        batching=leading_axis(lambda dimension: {"dimension": dimension + 1}),
        features={
            "rank": RANK_OF_1_OR_MORE,
            "parts": _COUNT,
            "axis": which_axis("The axis that they are joined along."),
            "empty_part": fact("Some operand has no elements.", lambda operands: not all(x.size for x in operands)),
        },
        summary="The operands, one after another along an axis.",
    ),
    movement(
        "stack",
        lambda operands, axis: np.stack(operands, axis),
        "The result has the operands' shape, and their number at the axis.",
        lambda operands, source, along: (*source.shape[:along], len(operands), *source.shape[along:]),
        operands=_OPERANDS,
        parameters={"axis": INTEGER},
        defaults={"axis": 0},
        terms={
            "source": lambda operands: operands[0],
            "axes_in_all": lambda source: source.rank + 1,
            "along": lambda axes_in_all, axis: range(axes_in_all)[axis],
        },
        resolved=lambda along: {"axis": along},
        constraints=[
            _ONE_DTYPE,
            Rule(
                "one-shape",
                "The operands have one shape.",
                DOCUMENTED,
                lambda operands: len({x.shape for x in operands}) == 1,
            ),
            Rule(
                "axis-in-range",
                "The axis is one of the result's, counted from either end.",
                DOCUMENTED,
                lambda axis, axes_in_all: is_axis(axis, axes_in_all),
            ),
        ],
        batching=leading_axis(lambda along: {"axis": along + 1}),
        features={"parts": _COUNT, "axis": which_axis("The new axis.")},
        summary="The operands, side by side along a new axis.",
    ),
    movement(
        "split",
        lambda operand, sizes, axis: np.split(operand, list(accumulate(sizes))[:-1], axis),
        "Each result has its own size along the axis, and the operand's elsewhere.",
        lambda operand, sizes, along: [resized(operand.shape, along, size) for size in sizes],
        parameters={"sizes": INTEGER_LIST, "axis": INTEGER},
        terms=_OF_A_CUT,
        constraints=[
            _AXIS_IN_RANGE,
            Rule(
                "sizes-add-up",
                "The sizes are not negative, and add up to the length of the axis. No sizes at all are not tried.",
                DOCUMENTED,
                lambda operand, sizes, along: (
                    are_sizes(sizes) and sum(sizes) == operand.shape[along] and (bool(sizes) or None)
                ),
            ),
        ],
        summary="The operand, cut along an axis into parts of the given sizes.",
        **_SEVERAL_RESULTS,
    ),
    movement(
        "unstack",
        lambda x, axis: list(np.moveaxis(x, axis, 0)),
        "There is a result for each index of the axis, with the other axes.",
        lambda x, along: [x.shape[:along] + x.shape[along + 1 :]] * min(x.shape[along], _MOST_RESULTS),
        parameters={"axis": INTEGER},
        terms={**_OF_A_CUT, "source": lambda x: x},
        constraints=[
            _AXIS_IN_RANGE,
            Rule(
                "some-results",
                f"The axis has from 1 to {_MOST_RESULTS} elements. Any other is not tried.",
                POLICY,
                lambda x, along: 1 <= x.shape[along] <= _MOST_RESULTS or None,
            ),
        ],
        summary="The operand's slices along an axis.",
        **_SEVERAL_RESULTS,
    ),
    movement(
        "select_n",
        moved.select_n,
        "The result has the shape of the cases.",
        lambda source: source.shape,
        group="elementwise",
        operands={
            "which": Operand(
                role="index",
                domain=Made(
                    "Each element is the number of a case.",
                    lambda _, u, *, cases: np.floor(u * len(cases)),
                    whole=lambda which, cases: which.dtype == "bool" and len(cases) == 2,
                ),
            ),
            "cases": Operand(variadic=True),
        },
        terms={"source": lambda cases: cases[0]},
        jax="lax.select_n(which, *cases)",
        constraints=[
            Rule("one-type", "The cases have one shape and dtype.", DOCUMENTED, lambda cases: len(set(cases)) == 1),
            Rule(
                "which-fits",
                "which is a scalar, or has the shape of the cases.",
                DOCUMENTED,
                lambda which, source: which.shape in ((), source.shape),
            ),
            Rule(
                "which-counts",
                "which is of integers, or of bool if there are at most two cases.",
                DOCUMENTED,
                lambda which, cases: which.dtype in INTEGERS or (which.dtype == "bool" and len(cases) <= 2),
            ),
        ],
        features={
            "which": category(
                "The type of which.",
                ("bool", "integer"),
                lambda which: "integer" if which.dtype in INTEGERS else "bool",
            ),
            "scalar_choice": fact("One choice holds for all elements.", lambda which, source: which.rank < source.rank),
            "parts": scale("The number of cases.", (1, 2, 3), lambda cases: len(cases)),
        },
        summary="For each place, the element of the case that which names. False names the first.",
    ),
)
