"""sort.

The first `num_keys` operands are keys. Each row along `dimension` is permuted so that they ascend, and the other
operands move with them.

    operand = ([2, 1, 2], [10, 20, 30])   gives ([1, 2, 2], [20, 10, 30])
"""

from collections.abc import Sequence
from functools import partial
from typing import Final

import numpy as np

import laxref
from laxref.dtypes import Array, format_of
from laxref.sorting import stable_order
from laxspec import (
    ALL_DTYPES,
    BOOLEAN,
    DOCUMENTED,
    FLUSHED_SUBNORMALS,
    INTEGER,
    Freedom,
    Operand,
    Ordering,
    Primitive,
    Routed,
    Rule,
    category,
    detail,
    dtype_feature,
    fact,
    is_whole,
    leading_axis,
    scale,
    stablehlo,
)
from laxspec.families.common import ROW_FEATURES
from laxspec.vocabulary.dtypes import SUB_BYTE

SORT: Final = Primitive(
    "sort",
    "Sorts one or more arrays along an axis, by the first of them.",
    group="sorting",
    operands={"operand": Operand("The keys, and then the arrays that move with them.", variadic=True)},
    parameters={"dimension": INTEGER, "is_stable": BOOLEAN, "num_keys": INTEGER},
    defaults={"dimension": -1, "is_stable": True, "num_keys": 1},
    constraints=[
        Rule(
            "one-shape",
            "The operands have one shape.",
            stablehlo("C3"),
            lambda operand: len({each.shape for each in operand}) == 1,
        ),
        Rule(
            "axis-in-range",
            "The dimension is one of the operands'.",
            stablehlo("C4"),
            lambda shape, dimension: is_whole(dimension) and -len(shape) <= dimension < len(shape),
        ),
        Rule(
            "keys-in-range",
            "There is at least one key, and no more than there are operands.",
            DOCUMENTED,
            lambda operand, num_keys: is_whole(num_keys) and 1 <= num_keys <= len(operand),
        ),
    ],
    shape=Rule("result-shape", "Each result has its operand's shape.", stablehlo("C2"), lambda shape: shape),
    dtype=Rule(
        "result-dtype",
        "Each result has its operand's dtype.",
        stablehlo("C2"),
        lambda operand: tuple(each.dtype for each in operand),
    ),
    value=Ordering(
        reference=laxref.sort,
        axis=lambda along: along,
        keys=lambda num_keys: num_keys,
        stable=lambda is_stable: is_stable,
    ),
    freedoms=[
        FLUSHED_SUBNORMALS,
        Freedom("unstable-ties", "Unless the sort is stable, elements with equal keys may come in any order."),
    ],
    gradient=Routed(lambda along, num_keys, is_stable: partial(_sources, axis=along, keys=num_keys, stable=is_stable)),
    batching=leading_axis(lambda along: {"dimension": along + 1}),
    contexts=("eager", "constant", "neighbours", "sequence"),
    features={
        "dtype": dtype_feature(ALL_DTYPES, lambda operand: operand[0].dtype),
        "keys": scale("The number of keys.", (1, 2), lambda num_keys: num_keys),
        "payload": fact("Some operand is not a key.", lambda operand, num_keys: len(operand) > num_keys),
        "unstable": fact("Ties may come in any order.", lambda is_stable: not is_stable),
        **ROW_FEATURES,
        "mixed_dtypes": detail(
            fact("The operands differ in dtype.", lambda operand: len({each.dtype for each in operand}) > 1)
        ),
        "narrowest": detail(
            category(
                "The bits of the narrowest type of numbers, if that is less than a byte.",
                ("8+", "4", "2"),
                lambda operand: min((format_of(x.dtype).bits for x in operand if x.dtype in SUB_BYTE), default="8+"),
            )
        ),
        "fnuz_key": detail(
            fact(
                "A key is of a type that has one NaN and no -0.",
                lambda operand, num_keys: any(key.dtype.endswith("fnuz") for key in operand[:num_keys]),
            )
        ),
    },
    terms={
        "shape": lambda operand: operand[0].shape,
        "along": lambda shape, dimension: range(len(shape))[dimension],
    },
    resolved=lambda along: {"dimension": along},
)


def _sources(operands: Sequence[Array], labels: Sequence[Array], axis: int, keys: int, stable: bool) -> list[Array]:
    order = stable_order(operands[:keys], axis)
    # An element's place is certain if it is the same when ties go the other way.
    backwards = order.shape[axis] - 1 - stable_order([np.flip(key, axis) for key in operands[:keys]], axis)
    tied = order != backwards
    # The middle one of an odd number of ties stays where it is, between two that move.
    beside = np.roll(tied, 1, axis) & np.roll(tied, -1, axis)
    return [np.where((tied | beside) & (not stable), -1, np.take_along_axis(each, order, axis)) for each in labels]
