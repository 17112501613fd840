"""Ops that compute each element of the result from the elements at its place."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import prod
from typing import Any, Final

from laxref.dtypes import Array
from laxspec import (
    DOCUMENTED,
    ELEMENTWISE,
    FLOATS,
    Computed,
    Partials,
    Primitive,
    Rule,
    Tensor,
    Ulp,
    category,
    detail,
    dtype_feature,
    fact,
    scale,
)
from laxspec.families.common import CONTEXTS, dtype_constraint, freedoms, rank_feature, with_function
from laxspec.sampling.elementwise import binary_sampling, unary_sampling

_FEATURES: Final = {
    "rank": rank_feature(lambda out_shape: len(out_shape)),
    # From 2**16 on, one call holds every value of a 16-bit type.
    "size": scale("The number of elements in the result.", (1, 17, 1024, 2**16), lambda out_shape: prod(out_shape)),
    "empty": detail(fact("The result has no elements.", lambda out_shape: not prod(out_shape))),
}


def unary(
    name: str,
    function: Callable[[Array], Array],
    value: Computed,
    *,
    derivative: Callable[[Array], Array] | None = None,
    dtypes: Sequence[str] = FLOATS,
    refuses: Sequence[str] = (),
    **parts: Any,
) -> Primitive:
    """`lax.NAME(x)`. `dtypes` are the types that are specified, and `refuses` those that must raise."""
    primitive = Primitive(
        name,
        f"{name} of each element.",
        group="elementwise",
        # Only the functions that are approximated have this parameter.
        excluded=("accuracy",) if isinstance(value, Ulp) else (),
        terms={"out_shape": lambda x: x.shape},
        constraints=dtype_constraint(dtypes, refuses, "x"),
        shape=Rule("result-shape", "The result has the operand's shape.", DOCUMENTED, lambda out_shape: out_shape),
        dtype=Rule("result-dtype", "The result has the dtype of x.", DOCUMENTED, lambda x: x.dtype),
        value=with_function(value, function),
        gradient=Partials([derivative]) if derivative else None,
        batching=ELEMENTWISE,
        contexts=CONTEXTS,
        features={"dtype": dtype_feature(dtypes, lambda x: x.dtype), **_FEATURES},
        freedoms=freedoms(dtypes),
    )
    return replace(primitive.sampled(unary_sampling(dtypes)), **parts)


def _broadcasts(x: Tensor, y: Tensor) -> bool:
    return x.rank != y.rank or all(first == second or 1 in (first, second) for first, second in zip(x.shape, y.shape))


def _broadcast(x: Tensor, y: Tensor) -> str:
    if x.rank != y.rank:
        return "scalar"
    most = max(sum(own == 1 != other for own, other in zip(a.shape, b.shape)) for a, b in ((x, y), (y, x)))
    return ("none", "axis", "axes")[min(most, 2)]


def binary(
    name: str,
    function: Callable[[Array, Array], Array],
    value: Computed,
    *,
    derivatives: Sequence[Callable[[Array, Array], Array]] = (),
    dtypes: Sequence[str] = FLOATS,
    refuses: Sequence[str] = (),
    **parts: Any,
) -> Primitive:
    """`lax.NAME(x, y)`, with broadcasting. `derivatives` are those in x and in y."""
    like_unary = unary(name, function, value, dtypes=dtypes, refuses=refuses)  # type: ignore[arg-type]
    primitive = replace(
        like_unary,
        summary=f"{name} of each pair of elements.",
        excluded=(),
        terms={**like_unary.terms, "out_shape": lambda x, y: _broadcast_shape(x.shape, y.shape)},
        constraints=[
            Rule("one-dtype", "The operands have one dtype.", DOCUMENTED, lambda x, y: x.dtype == y.dtype),
            Rule(
                "one-rank",
                "The operands have one rank, unless one is a scalar.",
                DOCUMENTED,
                lambda x, y: x.rank == y.rank or 0 in (x.rank, y.rank),
            ),
            Rule("sizes-broadcast", "On each axis the sizes are equal, or one is 1.", DOCUMENTED, _broadcasts),
            *like_unary.constraints,
        ],
        shape=Rule("result-shape", "The result has the broadcast shape.", DOCUMENTED, lambda out_shape: out_shape),
        gradient=Partials(derivatives) if derivatives else None,
        features={
            **like_unary.features,
            "broadcast": category(
                "Along what an operand is broadcast: one axis, several, or all.",
                ("none", "axis", "axes", "scalar"),
                _broadcast,
            ),
        },
    )
    return replace(primitive.sampled(binary_sampling(dtypes)), **parts)


def _broadcast_shape(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(a if b == 1 else b for a, b in zip(first, second)) or first or second
