"""Ops that combine the elements along some axes."""

from collections.abc import Callable, Sequence
from itertools import groupby
from math import prod
from typing import Any

from laxref.arithmetic import identity
from laxref.dtypes import Array, Format
from laxref.layout import Shape
from laxspec import (
    DOCUMENTED,
    FLOATS,
    FLUSHED_SUBNORMALS,
    INTEGER_LIST,
    Computed,
    Primitive,
    Rule,
    Tensor,
    category,
    detail,
    dtype_feature,
    fact,
    is_whole,
    leading_axis,
    scale,
    stablehlo,
)
from laxspec.families.common import (
    CONTEXTS,
    OF_ONE_OPERAND,
    counting_terms,
    dtype_constraint,
    rank_feature,
    with_function,
    with_parts,
)
from laxspec.sampling.reduction import reduction_sampling


def _which_axes(operand: Tensor, axes: Shape) -> str:
    """As a kernel sees them: an axis of size 1 does not count, and neighbours of one kind are one axis."""
    runs = [reduced for reduced, _ in groupby(axis in axes for axis, size in enumerate(operand.shape) if size != 1)]
    names = {(): "all", (True,): "all", (False,): "none", (False, True): "last", (True, False): "first"}
    return names.get(tuple(runs), "middle" if runs == [False, True, False] else "other")


def reduction(
    name: str,
    function: Callable[..., Array],
    value: Computed,
    *,
    dtypes: Sequence[str] = FLOATS,
    refuses: Sequence[str] = (),
    operation: str = "",
    **parts: Any,
) -> Primitive:
    """`lax.NAME(operand, axes)`. `function` is like `np.sum`: it takes an array and `axis`, a tuple. With an
    `operation` such as `max`, it also gets the identity of that as `initial`."""

    def reduced(operand: Array, axes: Shape, *, number: Format) -> Array:
        return function(operand, axis=axes, **({"initial": identity(operation, number)} if operation else {}))

    primitive = Primitive(
        name,
        f"{name} over some axes.",
        group="reduction",
        parameters={"axes": INTEGER_LIST},
        excluded=("out_sharding", "reduction_order"),
        terms={
            **OF_ONE_OPERAND,
            "out_shape": lambda operand, axes: tuple(n for axis, n in enumerate(operand.shape) if axis not in axes),
            "length": lambda operand, axes: prod(operand.shape[axis] for axis in axes),
        },
        constraints=[
            Rule(
                "axes-in-range",
                "Each axis is one of the operand's, counted from 0.",
                stablehlo("C4"),
                lambda operand, axes: is_whole(*axes) and all(0 <= axis < operand.rank for axis in axes),
            ),
            Rule("axes-distinct", "No axis is named twice.", stablehlo("C5"), lambda axes: len(set(axes)) == len(axes)),
            dtype_constraint(dtypes, refuses),
        ],
        shape=Rule("result-shape", "The result has the other axes.", stablehlo("C7"), lambda out_shape: out_shape),
        dtype=Rule("result-dtype", "The result has the operand's dtype.", DOCUMENTED, lambda operand: operand.dtype),
        value=with_function(counting_terms(value), reduced),
        batching=leading_axis(lambda axes: {"axes": tuple(axis + 1 for axis in axes)}),
        contexts=(*CONTEXTS, "sequence"),
        features={
            "dtype": dtype_feature(dtypes, lambda operand: operand.dtype),
            "axes": category(
                "Which axes are reduced, of those longer than 1.",
                ("all", "last", "first", "middle", "other", "none"),
                _which_axes,
            ),
            "length": scale("How many elements make one output.", (1, 17, 1024), lambda length: length),
            "outputs": scale("The number of outputs.", (1, 2, 64), lambda out_shape: prod(out_shape)),
            "many_outputs": detail(
                fact("There are 65,536 outputs or more.", lambda out_shape: prod(out_shape) >= 2**16)
            ),
            "rank": rank_feature(lambda operand: operand.rank),
            "unsorted_axes": detail(fact("The axes do not ascend.", lambda axes: list(axes) != sorted(axes))),
            "empty": detail(
                category(
                    "What is empty.",
                    ("none", "length", "outputs"),
                    lambda length, out_shape: "outputs" if not prod(out_shape) else "none" if length else "length",
                )
            ),
        },
        freedoms=[FLUSHED_SUBNORMALS],
    )
    return with_parts(primitive.sampled(reduction_sampling(dtypes)), parts)
