"""Ops that compute each element of the result from the elements at its place."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import permutations
from math import prod
from typing import Any, Final

import numpy as np

from laxref.dtypes import Array, format_of
from laxref.layout import Shape
from laxspec import (
    ALL_DTYPES,
    COMPLEX,
    DOCUMENTED,
    ELEMENTWISE,
    FLOATS,
    FLUSHED_SUBNORMALS,
    Bitwise,
    Computed,
    Either,
    Freedom,
    Partials,
    Primitive,
    Rule,
    Tensor,
    Ulp,
    When,
    category,
    detail,
    dtype_feature,
    fact,
    scale,
)
from laxspec.families.common import CONTEXTS, dtype_constraint, rank_feature, with_function, with_parts
from laxspec.sampling.elementwise import elementwise_sampling
from laxspec.vocabulary.formulas import reading

Derivative = Callable[..., Any]

_FEATURES: Final = {
    "rank": rank_feature(lambda out_shape: len(out_shape)),
    # From 2**16 on, one call holds every value of a 16-bit type.
    "size": scale("The number of elements in the result.", (1, 17, 1024, 2**16), lambda out_shape: prod(out_shape)),
    "empty": detail(fact("The result has no elements.", lambda out_shape: not prod(out_shape))),
}
_NON_FINITE_PARTS: Final = Freedom(
    "non-finite-parts",
    "A complex operand with an infinite or NaN part may give anything.",
    lambda *operands: reduce(np.logical_or, ((x.dtype.kind == "c") & ~np.isfinite(x) for x in operands)),
)


def _sizes_broadcast(tensors: Sequence[Tensor]) -> bool:
    shapes = [each.shape for each in tensors if each.rank]
    return len(set(map(len, shapes))) > 1 or all(len(set(sizes) - {1}) < 2 for sizes in zip(*shapes))


def _broadcast(tensors: Sequence[Tensor]) -> str:
    if len({each.rank for each in tensors}) > 1:
        return "scalar"
    most = max(sum(own == 1 != other for own, other in zip(a.shape, b.shape)) for a, b in permutations(tensors, 2))
    return ("none", "axis", "axes")[min(most, 2)]


def _broadcast_shape(tensors: Sequence[Tensor]) -> Shape:
    return tuple(min(sizes, key=lambda size: size == 1) for sizes in zip(*(x.shape for x in tensors if x.rank)))


_OF_SEVERAL: Final = (
    Rule("one-dtype", "The operands have one dtype.", DOCUMENTED, lambda tensors: len({x.dtype for x in tensors}) == 1),
    Rule(
        "one-rank",
        "The operands have one rank, unless one is a scalar.",
        DOCUMENTED,
        lambda tensors: len({each.rank for each in tensors} - {0}) < 2,
    ),
    Rule("sizes-broadcast", "On each axis the sizes are equal, or one is 1.", DOCUMENTED, _sizes_broadcast),
)
_BROADCAST: Final = category(
    "Along what an operand is broadcast: one axis, several, or all.", ("none", "axis", "axes", "scalar"), _broadcast
)


def elementwise(
    name: str,
    function: Callable[..., Any],
    value: Computed,
    *,
    names: Sequence[str],
    derivatives: Sequence[Derivative | None] = (),
    dtypes: Sequence[str] = FLOATS,
    refuses: Sequence[str] = (),
    **parts: Any,
) -> Primitive:
    """`lax.NAME` of the operands `names`, with broadcasting. `dtypes` are the types that are specified, and
    `refuses` those that must raise. The term `number` is the format of the first operand."""
    several, computes_complex = len(names) > 1, set(dtypes) & set(COMPLEX) and not isinstance(value, Bitwise)
    primitive = Primitive(
        name,
        f"{name} of each {'pair of elements' if several else 'element'}.",
        group="elementwise",
        # Only the functions that are approximated have this parameter.
        excluded=("accuracy",) if isinstance(value, Ulp) and not several else (),
        terms={
            "tensors": reading(names),
            "dtype": lambda tensors: tensors[0].dtype,
            "number": lambda dtype: format_of(dtype),
            "out_shape": _broadcast_shape,
        },
        constraints=[*_OF_SEVERAL * several, *[dtype_constraint(dtypes, refuses)] * (set(dtypes) < set(ALL_DTYPES))],
        shape=Rule(
            "result-shape",
            f"The result has the {'broadcast' if several else 'same'} shape.",
            DOCUMENTED,
            lambda out_shape: out_shape,
        ),
        dtype=Rule("result-dtype", f"The result has the dtype of {names[0]}.", DOCUMENTED, lambda dtype: dtype),
        value=replace(with_function(value, function), pointwise=True),
        gradient=Partials(derivatives) if derivatives else None,
        batching=ELEMENTWISE,
        contexts=CONTEXTS,
        features={
            "dtype": dtype_feature(dtypes, lambda dtype: dtype),
            **_FEATURES,
            **({"broadcast": _BROADCAST} if several else {}),
        },
        freedoms=[FLUSHED_SUBNORMALS] * any(format_of(each).inexact for each in dtypes)
        + [_NON_FINITE_PARTS] * bool(computes_complex),
    )
    return with_parts(primitive.sampled(elementwise_sampling(names, dtypes)), parts)


def unary(
    name: str, function: Callable[..., Array], value: Computed, *, derivative: Derivative | None = None, **parts: Any
) -> Primitive:
    """`lax.NAME(x)`. It takes the keywords of `elementwise`."""
    return elementwise(name, function, value, names=("x",), derivatives=[derivative] if derivative else (), **parts)


def binary(name: str, function: Callable[..., Array], value: Computed, **parts: Any) -> Primitive:
    """`lax.NAME(x, y)`. It takes the keywords of `elementwise`."""
    return elementwise(name, function, value, names=("x", "y"), **parts)


def by_kind(floats: Computed, *, complex: Computed | None = None, integers: Computed | None = None) -> Either:
    """A value rule that depends on the kind of the operands."""
    cases = [When("For complex numbers", lambda number: number.kind == "complex", complex)] if complex else []
    cases += [When("For integers", lambda number: not number.inexact, integers)] if integers else []
    return Either(floats, cases)
