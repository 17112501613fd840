"""Reductions, their prefixes, and the place of a row's largest or least element."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

import numpy as np

from laxref.arithmetic import identity
from laxref.dtypes import Array, Format, format_of
from laxref.layout import Shape
from laxref.pooling import OPERATIONS
from laxspec import (
    ALL_FLOATS,
    ALL_INTEGERS,
    COMPLEX,
    DOCUMENTED,
    DTYPE,
    FLOATS,
    FLUSHED_SUBNORMALS,
    INTEGER,
    INTEGER_LIST,
    INTEGER_OVERFLOW,
    INTEGERS,
    NUMBERS,
    OBSERVED,
    ORDERED,
    Combined,
    Jacobian,
    Linear,
    Multiplied,
    Primitive,
    Rule,
    Shared,
    Sum,
    Ulp,
    category,
    detail,
    dtype_feature,
    is_whole,
    leading_axis,
)
from laxspec.families import cumulative, reduction
from laxspec.families.common import CONTEXTS, OF_ONE_OPERAND, ROW_FEATURES, dtype_constraint, with_function
from laxspec.ops import bodies
from laxspec.vocabulary.rewrites import rewritten

_OF_NUMBERS: Final[dict[str, Any]] = {"dtypes": NUMBERS, "refuses": ["bool"], "freedoms": [INTEGER_OVERFLOW]}
_OF_A_PRODUCT: Final = Jacobian(lambda length: length)
_THE_OTHER_WAY: Final = Linear(
    transposes={"operand": lambda call, _, cotangent: rewritten(call.but(reverse=not call["reverse"]), [cotangent])}
)
_OF_AN_EXTREMUM: Final = Shared(lambda length: length)


def _extremum(operation: str, which: str) -> Primitive:
    return reduction(
        f"reduce_{operation}",
        OPERATIONS[operation].reduce,
        Combined(),
        operation=operation,
        gradient=_OF_AN_EXTREMUM,
        dtypes=ORDERED,
        summary=f"The {which} element along some axes. If they are empty it is the other end of the type's range.",
    )


def _logical(operation: str, summary: str) -> Primitive:
    return reduction(
        f"reduce_{operation}",
        OPERATIONS[operation].reduce,
        Combined(),
        operation=operation,
        dtypes=(*INTEGERS, "bool"),
        refuses=(*FLOATS, *COMPLEX),
        summary=f"The bits that are set in {summary} of the elements along some axes.",
    )


def _reduce(operand: Array, axes: Shape, computation: str, *, number: Format) -> Array:
    return np.asarray(OPERATIONS[computation].reduce(operand, axes, initial=identity(computation, number)))


_REDUCE: Final = reduction(
    "reduce",
    np.sum,
    bodies.VALUE,
    parameters={"axes": INTEGER_LIST, "computation": bodies.COMPUTATION},
    gradient=_OF_A_PRODUCT,
    jax=lambda computation, number: f"lax.reduce(operand, {bodies.source(computation, number)}, axes)",
    summary="The elements along some axes, combined by a function that starts from its identity.",
    **bodies.PARTS,
)


def _place(name: str, function: Callable[..., Array], which: str) -> Primitive:
    return Primitive(
        name,
        f"The index of the first NaN of each row, or else of its first {which} element.",
        group="reduction",
        parameters={"axis": INTEGER, "index_dtype": DTYPE},
        terms={**OF_ONE_OPERAND, "shape": lambda operand: operand.shape, "along": lambda axis: axis},
        constraints=[
            Rule(
                "axis-in-range",
                "The axis is one of the operand's, counted from 0.",
                OBSERVED,
                lambda operand, axis: is_whole(axis) and 0 <= axis < operand.rank,
            ),
            Rule("row-not-empty", "The axis is not empty.", OBSERVED, lambda shape, axis: shape[axis] > 0),
            Rule(
                "index-fits",
                "The index type is of integers, and holds the length of the axis. Any other is left unspecified.",
                DOCUMENTED,
                lambda shape, axis, index_dtype: (
                    (index_dtype in INTEGERS and shape[axis] <= format_of(index_dtype).largest) or None
                ),
            ),
            dtype_constraint(ORDERED, ()),
        ],
        shape=Rule(
            "result-shape",
            "The result has the other axes.",
            DOCUMENTED,
            lambda shape, axis: shape[:axis] + shape[axis + 1 :],
        ),
        dtype=Rule("result-dtype", "The result has the index type.", DOCUMENTED, lambda index_dtype: index_dtype),
        value=Combined(function=lambda operand, axis: function(operand, axis)),
        batching=leading_axis(lambda axis: {"axis": axis + 1}),
        contexts=(*CONTEXTS, "sequence"),
        features={
            "dtype": dtype_feature(ORDERED, lambda dtype: dtype),
            **ROW_FEATURES,
            "index_dtype": detail(
                category(
                    "The index type.",
                    ("int32", "int64", "other"),
                    lambda index_dtype: index_dtype if index_dtype in ("int32", "int64") else "other",
                )
            ),
        },
        freedoms=[FLUSHED_SUBNORMALS],
    )


def _prefixes(what: str) -> str:
    return f"Each element is the {what} of those up to it along an axis, or with reverse of those from it on."


def _running(operation: str, which: str) -> Primitive:
    return cumulative(
        f"cum{operation}",
        OPERATIONS[operation].accumulate,
        Combined(),
        gradient=_OF_AN_EXTREMUM,
        dtypes=(*ALL_FLOATS, *ALL_INTEGERS),
        refuses=["bool"],
        summary=_prefixes(which),
    )


REDUCTIONS: Final = (
    reduction(
        "reduce_sum",
        np.sum,
        Sum(),
        gradient=Linear(),
        summary="The sum over some axes, which is 0 if they are empty.",
        **_OF_NUMBERS,
    ),
    reduction(
        "reduce_prod",
        np.prod,
        Multiplied(),
        gradient=_OF_A_PRODUCT,
        summary="The product over some axes, which is 1 if they are empty.",
        **_OF_NUMBERS,
    ),
    _extremum("max", "largest"),
    _extremum("min", "least"),
    _logical("and", "all"),
    _logical("or", "any"),
    _logical("xor", "an odd number"),
    replace(_REDUCE, value=with_function(bodies.VALUE, _reduce)),
    _place("argmax", np.argmax, "largest"),
    _place("argmin", np.argmin, "least"),
    cumulative("cumsum", np.cumsum, Sum(), gradient=_THE_OTHER_WAY, summary=_prefixes("sum"), **_OF_NUMBERS),
    cumulative(
        "cumprod", np.cumprod, Multiplied(), gradient=_OF_A_PRODUCT, summary=_prefixes("product"), **_OF_NUMBERS
    ),
    _running("max", "largest"),
    _running("min", "least"),
    cumulative(
        "cumlogsumexp",
        np.logaddexp.accumulate,
        Ulp(4, floor=1.0, stepwise=True),
        # Each step takes the exponential of a difference of rounded numbers, which may be near 3.
        gradient=Jacobian(lambda length: 3 * length),
        refuses=["bool"],
        summary=_prefixes("logarithm of the sum of the exponentials"),
    ),
)
