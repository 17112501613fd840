"""Ops that only move the elements of their operands."""

from collections.abc import Callable
from math import prod
from typing import Any

from laxspec import (
    ALL_DTYPES,
    DOCUMENTED,
    FLUSHED_SUBNORMALS,
    LOOP,
    Bitwise,
    Linear,
    Primitive,
    Rule,
    detail,
    dtype_feature,
    fact,
    scale,
)
from laxspec.families.common import CONTEXTS, rank_feature, with_parts
from laxspec.vocabulary.formulas import Formula


def movement(name: str, function: Callable[..., Any], shape: str, out_shape: Formula[Any], **parts: Any) -> Primitive:
    """An op of any type, whose result's shape is `out_shape`, or in words `shape`. The term `source` is the type of
    the operand that the elements come from, by default `operand`. The op needs a sampling of its own."""
    primitive = Primitive(
        name,
        f"{name} of an array.",
        group="layout",
        terms={"source": lambda operand: operand, "out_shape": out_shape, "size": lambda out_shape: prod(out_shape)},
        shape=Rule("result-shape", shape, DOCUMENTED, lambda out_shape: out_shape),
        dtype=Rule("result-dtype", "The result has the operand's dtype.", DOCUMENTED, lambda source: source.dtype),
        value=Bitwise(function=function),
        gradient=Linear(),
        batching=LOOP,
        contexts=(*CONTEXTS, *(["sequence"] if parts.get("parameters") else [])),
        features={
            "dtype": dtype_feature(ALL_DTYPES, lambda source: source.dtype),
            "size": scale("The number of elements in the result.", (1, 17, 1024), lambda size: size),
            "rank": rank_feature(lambda source: source.rank),
            "empty": detail(fact("The result has no elements.", lambda size: not size)),
        },
        # A CPU may move bfloat16 through float32, and flush it on the way.
        freedoms=[FLUSHED_SUBNORMALS],
    )
    return with_parts(primitive, parts)
