"""iota, which JAX's function `broadcasted_iota` binds."""

from math import prod
from typing import Final

from laxref.dtypes import format_of
from laxref.movement import iota
from laxspec import (
    DOCUMENTED,
    DTYPE,
    INTEGER,
    INTEGER_LIST,
    NUMBERS,
    Bitwise,
    Primitive,
    Rule,
    detail,
    dtype_feature,
    fact,
    scale,
    stablehlo,
)
from laxspec.ops.layout.axes import are_axes, are_sizes, which_axis


def _counts_to(dtype: str, last: int) -> bool:
    return dtype in NUMBERS and last <= min(format_of(dtype).largest, 2 ** format_of(dtype).digits)


IOTA: Final = Primitive(
    "iota",
    "An array whose every element is its own index along one axis.",
    group="layout",
    parameters={"dtype": DTYPE, "shape": INTEGER_LIST, "dimension": INTEGER},
    jax="lax.broadcasted_iota(np.dtype(dtype), shape, dimension)",
    terms={"along": lambda dimension: dimension, "axes_in_all": lambda shape: len(shape)},
    constraints=[
        Rule("shape-of-sizes", "No size is negative.", DOCUMENTED, lambda shape: are_sizes(shape)),
        Rule(
            "axis-in-range",
            "The dimension is one of the shape's, counted from 0.",
            stablehlo("C1"),
            lambda shape, dimension: are_axes((dimension,), len(shape)),
        ),
        Rule(
            "indices-fit",
            "The dtype is of numbers, and holds every index exactly. Any other is left unspecified.",
            "StableHLO",
            lambda dtype, shape, dimension: _counts_to(dtype, shape[dimension] - 1) or None,
        ),
    ],
    shape=Rule("result-shape", "The result has the given shape.", DOCUMENTED, lambda shape: shape),
    dtype=Rule("result-dtype", "The result has the given dtype.", DOCUMENTED, lambda dtype: dtype),
    value=Bitwise(function=iota),
    features={
        "dtype": dtype_feature(NUMBERS, lambda dtype: dtype),
        "length": scale("The length of the axis.", (1, 17, 1024), lambda shape, dimension: shape[dimension]),
        "axis": which_axis("The axis that is counted along."),
        "empty": detail(fact("The result has no elements.", lambda shape: not prod(shape))),
    },
)
