"""dot_general.

Each output is a sum of products over the contracting axes. The result has the batch axes, then the other axes of lhs,
then those of rhs.

    lhs = [[1, 2]]   rhs = [[3], [4]]   dimension_numbers = (((1,), (0,)), ((), ()))   gives [[11]]
"""

from collections.abc import Sequence
from math import prod
from typing import Any, Final

import numpy as np

import laxref
from laxref.dtypes import Array, narrow
from laxref.layout import Shape, in_role_order
from laxref.products import subscripts
from laxspec import (
    ALL_DTYPES,
    DTYPE,
    FLUSHED_SUBNORMALS,
    INTEGER_LIST,
    INTEGER_OVERFLOW,
    OBSERVED,
    PRECISION,
    Bilinear,
    Call,
    Contraction,
    Freedom,
    Primitive,
    Rewrite,
    Rule,
    Tensor,
    category,
    detail,
    dtype_feature,
    fixed,
    is_whole,
    leading_axis,
    optional,
    rewritten,
    scale,
    stablehlo,
)
from laxspec.ops.products import PREFERRED_OR_OWN_DTYPE, PRODUCT_FEATURES, PRODUCT_TERMS
from laxspec.vocabulary.dtypes import may_accumulate_in
from laxspec.vocabulary.values import Block, Excerpt, blocks_of

_PAIR: Final = fixed(INTEGER_LIST, INTEGER_LIST)

DOT_GENERAL: Final = Primitive(
    "dot_general",
    "Sums of products over paired axes, for each index of the batch axes.",
    group="dot",
    parameters={
        "dimension_numbers": fixed(_PAIR, _PAIR, text="[[lhs contracting, rhs contracting], [lhs batch, rhs batch]]"),
        "precision": PRECISION,
        "preferred_element_type": optional(DTYPE),
    },
    defaults={"precision": None, "preferred_element_type": None},
    excluded=("out_sharding", "reduction_order"),
    constraints=[
        Rule(
            "axes-in-range",
            "Each contracting and batch axis is one of its operand's, counted from 0.",
            stablehlo("C5-8"),
            lambda lhs, rhs, lhs_named, rhs_named: _in_range(lhs_named, lhs) and _in_range(rhs_named, rhs),
        ),
        Rule(
            "axes-distinct",
            "No axis of an operand is named twice.",
            stablehlo("C3-4"),
            lambda lhs_named, rhs_named: all(len(set(axes)) == len(axes) for axes in (lhs_named, rhs_named)),
        ),
        Rule(
            "batch-sizes-agree",
            "The operands have as many batch axes, of the same sizes.",
            stablehlo("C1, C9"),
            lambda lhs, rhs, batch_axes: _agree(lhs, rhs, batch_axes),
        ),
        Rule(
            "contracting-sizes-agree",
            "The operands have as many contracting axes, of the same sizes.",
            stablehlo("C2, C10"),
            lambda lhs, rhs, contracting_axes: _agree(lhs, rhs, contracting_axes),
        ),
        Rule(
            "one-dtype",
            "The operands have one dtype. JAX promotes some pairs, which is left unspecified.",
            stablehlo("C13"),
            lambda lhs, rhs: lhs.dtype == rhs.dtype or None,
        ),
        Rule(
            "preferred-type-holds-operands",
            "The preferred element type is no narrower than the operands', and keeps their sign and fraction. "
            "JAX takes some others, which is left unspecified.",
            OBSERVED,
            lambda lhs, result_dtype: may_accumulate_in(lhs.dtype, result_dtype) or None,
        ),
    ],
    shape=Rule(
        "result-shape",
        "The result has the batch axes, then the other axes of lhs, then those of rhs.",
        stablehlo("C12"),
        lambda batch_shape, row_shape, column_shape: (*batch_shape, *row_shape, *column_shape),
    ),
    dtype=PREFERRED_OR_OWN_DTYPE,
    value=Contraction(
        reference=laxref.dot_general,
        product=lambda labels: labels.contract,
        terms=lambda length: length,
        precision=lambda level: level,
        sliding=False,
        part=lambda call, block: _excerpt(call, block),
    ),
    freedoms=[
        FLUSHED_SUBNORMALS,
        INTEGER_OVERFLOW,
        Freedom("algorithms", "A `DotAlgorithm` in place of a precision is not tried."),
    ],
    gradient=Bilinear(
        adjoints=(lambda labels: labels.lhs_adjoint, lambda labels: labels.rhs_adjoint),
        transposes=(
            lambda call, cotangent, rhs: _transposed(call, [cotangent, rhs], "out", "rhs", "lhs"),
            lambda call, lhs, cotangent: _transposed(call, [lhs, cotangent], "lhs", "out", "rhs"),
        ),
    ),
    batching=leading_axis(
        lambda contracting_axes, batch_axes: {
            "dimension_numbers": (
                tuple(tuple(axis + 1 for axis in axes) for axes in contracting_axes),
                tuple((0, *(axis + 1 for axis in axes)) for axes in batch_axes),
            )
        },
        "The mapped axis becomes one more batch axis.",
    ),
    contexts=("eager", "constant", "neighbours", "sequence"),
    features={
        "dtype": dtype_feature(ALL_DTYPES, lambda lhs: lhs.dtype),
        "result": PRODUCT_FEATURES["result"],
        "precision": detail(PRODUCT_FEATURES["precision"]),
        "batch_axes": scale("The number of batch axes.", (0, 1, 2), lambda batch_shape: len(batch_shape)),
        "contracting_axes": category(
            "The number of contracting axes.",
            ("1", "0", "2+"),
            lambda contracting_axes: "2+" if contracting_axes[0][1:] else len(contracting_axes[0]),
        ),
        "layout": category(
            "After leading batch axes, whether each operand is as in a matrix product (N) or transposed (T).",
            ("NN", "NT", "TN", "TT", "other"),
            lambda lhs, rhs, contracting_axes, batch_axes: _layout(lhs, rhs, contracting_axes, batch_axes),
        ),
        "length": scale("How many products make one output.", (1, 17, 1024), lambda length: length),
        "form": category(
            "Which operands are vectors; or else whether rows, columns and length are all 16 or more, and the length "
            "a multiple of 8 (tiled) or not (ragged).",
            ("vectors", "matrix-vector", "vector-matrix", "small", "tiled", "ragged"),
            lambda rows, columns, length: _form(rows, columns, length),
        ),
        "rows": detail(scale("The product of the free sizes of lhs.", (1, 2, 17, 128), lambda rows: rows)),
        "columns": detail(scale("The product of the free sizes of rhs.", (1, 2, 17, 128), lambda columns: columns)),
        "result_dtype": detail(category("The result's element type.", ALL_DTYPES, lambda result_dtype: result_dtype)),
        "empty": detail(
            category(
                "What is empty.",
                ("none", "length", "outputs"),
                lambda length, rows, columns, batch_shape: (
                    "outputs" if not rows * columns * prod(batch_shape) else "none" if length else "length"
                ),
            )
        ),
    },
    terms={
        "contracting_axes": lambda dimension_numbers: dimension_numbers[0],
        "batch_axes": lambda dimension_numbers: _last_of_two(dimension_numbers),
        "lhs_named": lambda contracting_axes, batch_axes: (*contracting_axes[0], *batch_axes[0]),
        "rhs_named": lambda contracting_axes, batch_axes: (*contracting_axes[1], *batch_axes[1]),
        "batch_shape": lambda lhs, batch_axes: in_role_order(lhs.shape, batch_axes[0]),
        "row_shape": lambda lhs, lhs_named: _others(lhs, lhs_named),
        "column_shape": lambda rhs, rhs_named: _others(rhs, rhs_named),
        "rows": lambda row_shape: prod(row_shape),
        "columns": lambda column_shape: prod(column_shape),
        "length": lambda lhs, contracting_axes: prod(in_role_order(lhs.shape, contracting_axes[0])),
        "labels": lambda lhs, rhs, dimension_numbers: subscripts(lhs.rank, rhs.rank, dimension_numbers),
        **PRODUCT_TERMS,
    },
    resolved=lambda level, result_dtype: {"precision": level, "preferred_element_type": result_dtype},
)


def _last_of_two(pair: Sequence[Any]) -> Any:
    _, second = pair
    return second


def _in_range(axes: Shape, operand: Tensor) -> bool:
    return is_whole(*axes) and all(0 <= axis < operand.rank for axis in axes)


def _agree(lhs: Tensor, rhs: Tensor, axes: Sequence[Shape]) -> bool:
    return in_role_order(lhs.shape, axes[0]) == in_role_order(rhs.shape, axes[1])


def _others(operand: Tensor, named: Shape) -> Shape:
    return tuple(size for axis, size in enumerate(operand.shape) if axis not in named)


def _form(rows: int, columns: int, length: int) -> str:
    if min(rows, columns) <= 1:
        return "matrix-vector" if rows > 1 else "vector-matrix" if columns > 1 else "vectors"
    return "small" if min(rows, columns, length) < 16 else "ragged" if length % 8 else "tiled"


def _layout(lhs: Tensor, rhs: Tensor, contracting_axes: Sequence[Shape], batch_axes: Sequence[Shape]) -> str:
    count, summed = len(batch_axes[0]), len(contracting_axes[0])
    early = tuple(range(count, count + summed))
    late_in_lhs, late_in_rhs = (tuple(range(operand.rank - summed, operand.rank)) for operand in (lhs, rhs))
    first = {early: "T", late_in_lhs: "N"}.get(contracting_axes[0])
    second = {late_in_rhs: "T", early: "N"}.get(contracting_axes[1])
    leading = batch_axes[0] == batch_axes[1] == tuple(range(count))
    return first + second if leading and first and second else "other"


def _transposed(call: Call, operands: Sequence[Array], *roles: str) -> Rewrite:
    """The dot of two of the arrays `lhs`, `rhs` and `out` that gives the third, in the result's type."""
    first, second, wanted = (getattr(call["labels"], role) for role in roles)
    shared = [label for label in first if label in second]
    groups = [[label for label in shared if label not in wanted], [label for label in shared if label in wanted]]
    numbers = tuple(tuple(tuple(map(labels.index, group)) for labels in (first, second)) for group in groups)
    given = [*groups[1], *(label for label in (*first, *second) if label not in shared)]
    operands = [operand.astype(call["result_dtype"]) for operand in operands]
    order = [given.index(label) for label in wanted]
    return rewritten(
        call.on(operands, dimension_numbers=numbers),
        operands,
        lambda out: narrow(np.transpose(out, order), call["lhs"].dtype),
    )


def _excerpt(call: Call, block: Block) -> Excerpt:
    contracting, batch = call["dimension_numbers"]
    free, operands = iter(block[len(batch[0]) :]), []
    for tensor, summed, batched in zip(call.operands.values(), contracting, batch):
        named = dict.fromkeys(summed, slice(None)) | dict(zip(batched, block))
        operands.append(tuple(named[axis] if axis in named else next(free) for axis in range(tensor.rank)))
    return blocks_of(call, operands, block)
