"""Ops that give every prefix of a reduction along one axis."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from laxref.dtypes import Array
from laxspec import (
    BOOLEAN,
    DOCUMENTED,
    FLOATS,
    FLUSHED_SUBNORMALS,
    INTEGER,
    OBSERVED,
    Computed,
    Primitive,
    Rule,
    dtype_feature,
    fact,
    leading_axis,
)
from laxspec.families.common import (
    CONTEXTS,
    OF_ONE_OPERAND,
    ROW_FEATURES,
    counting_terms,
    dtype_constraint,
    with_function,
    with_parts,
)
from laxspec.sampling.reduction import cumulative_sampling


def _is_axis(axis: float, rank: int) -> bool | None:
    return 0 <= axis < rank and (isinstance(axis, int) or None)


def cumulative(
    name: str,
    function: Callable[..., Array],
    value: Computed,
    *,
    dtypes: Sequence[str] = FLOATS,
    refuses: Sequence[str] = (),
    **parts: Any,
) -> Primitive:
    """`lax.NAME(operand, axis, reverse)`. `function` is like `np.cumsum`: it takes an array and `axis`."""

    def in_either_direction(operand: Array, axis: int, reverse: bool) -> Array:
        return np.flip(function(np.flip(operand, axis), axis=axis), axis) if reverse else function(operand, axis=axis)

    primitive = Primitive(
        name,
        f"{name} along an axis.",
        group="reduction",
        parameters={"axis": INTEGER, "reverse": BOOLEAN},
        defaults={"axis": 0, "reverse": False},
        terms={
            **OF_ONE_OPERAND,
            "shape": lambda operand: operand.shape,
            "along": lambda axis: axis,
            "length": lambda shape, axis: shape[axis],
        },
        constraints=[
            Rule(
                "axis-in-range",
                "The axis is one of the operand's, counted from 0. A fraction may be refused or rounded down.",
                OBSERVED,
                lambda operand, axis: _is_axis(axis, operand.rank),
            ),
            dtype_constraint(dtypes, refuses),
        ],
        shape=Rule("result-shape", "The result has the operand's shape.", DOCUMENTED, lambda shape: shape),
        dtype=Rule("result-dtype", "The result has the operand's dtype.", DOCUMENTED, lambda operand: operand.dtype),
        value=with_function(counting_terms(value), in_either_direction),
        batching=leading_axis(lambda axis: {"axis": axis + 1}),
        contexts=(*CONTEXTS, "sequence"),
        features={
            "dtype": dtype_feature(dtypes, lambda operand: operand.dtype),
            "reverse": fact("The prefixes start at the end.", lambda reverse: reverse),
            **ROW_FEATURES,
        },
        freedoms=[FLUSHED_SUBNORMALS],
    )
    return with_parts(primitive.sampled(cumulative_sampling(dtypes)), parts)
