"""Which calls of an elementwise op are tried. Values are cheap, so a few large calls carry most of them."""

from collections.abc import Sequence
from typing import Final

from laxref.layout import Shape
from laxspec import Domain, Sampling, Tensor, Variables, dtypes, each, one_of, weighted
from laxspec.sampling.shapes import SHAPE_VARIABLES

# These compile fastest, and are what a compiler fuses and folds the most.
_SHARES: Final = {"gradient": 1.0, "batching": 1.0, "context": 3.0}


def unary_sampling(names: Sequence[str]) -> Sampling:
    return Sampling(
        variables=Variables(dtype=dtypes(names), **SHAPE_VARIABLES),
        arguments=lambda shape, dtype: {"x": Tensor(shape, dtype)},
        programs=40,
        shares=_SHARES,
        all_pairs=True,
    )


def _shrunk_operands(broadcast: str, rank: int) -> Domain | None:
    """For each axis, which operand has a size of 1 there, if any."""
    return each([one_of("", "x", "y")] * rank) if broadcast == "axes" else None


def _binary_arguments(shape: Shape, dtype: str, broadcast: str, shrunk: Sequence[str] | None) -> dict[str, Tensor]:
    def own_shape(name: str) -> Shape:
        if broadcast == f"scalar {name}":
            return ()
        return tuple(1 if which == name else size for size, which in zip(shape, shrunk)) if shrunk else shape

    return {name: Tensor(own_shape(name), dtype) for name in ("x", "y")}


def binary_sampling(names: Sequence[str]) -> Sampling:
    return Sampling(
        variables=Variables(
            dtype=dtypes(names),
            **SHAPE_VARIABLES,
            broadcast=weighted({"none": 5, "axes": 5, "scalar y": 1, "scalar x": 1}),
            shrunk=_shrunk_operands,
        ),
        arguments=_binary_arguments,
        programs=40,
        shares=_SHARES,
        all_pairs=True,
    )
