"""Which calls of a reduction, or of its prefixes, are tried."""

from collections.abc import Sequence

from laxref.layout import Shape
from laxspec import Domain, Sampling, Tensor, Variables, dtypes, each, permutations, sometimes, weighted
from laxspec.sampling.shapes import ROW_VARIABLES, SHAPE_VARIABLES, SHARES


def _marked(which: str, rank: int) -> Domain | tuple[bool, ...]:
    if which == "any":
        return each([sometimes(1, 2)] * rank)
    wanted = {"last": [rank - 1], "first": [0], "all": range(rank), "none": []}[which]
    return tuple(axis in wanted for axis in range(rank))


def _axes(marked: Sequence[bool], order: Shape | None) -> Shape:
    return tuple(axis for axis in order or range(len(marked)) if marked[axis])


def reduction_sampling(names: Sequence[str]) -> Sampling:
    return Sampling(
        variables=Variables(
            dtype=dtypes(names),
            **SHAPE_VARIABLES,
            which=weighted({"last": 4, "first": 3, "all": 3, "any": 8, "none": 1}),
            marked=_marked,
            shuffled=sometimes(1, 3),
            order=lambda shuffled, rank: permutations(rank) if shuffled else None,
            axes=_axes,
        ),
        arguments=lambda shape, dtype, axes: {"operand": Tensor(shape, dtype), "axes": axes},
        working_axes=lambda axes: [axes, ()],
        programs=50,
        shares=SHARES,
        all_pairs=True,
    )


def cumulative_sampling(names: Sequence[str]) -> Sampling:
    return Sampling(
        variables=Variables(dtype=dtypes(names), **ROW_VARIABLES, reverse=sometimes(1, 2)),
        arguments=lambda shape, dtype, position, reverse: {
            "operand": Tensor(shape, dtype),
            "axis": position,
            "reverse": reverse,
        },
        working_axes=lambda axis: [(axis,), (axis,)],
        programs=40,
        shares=SHARES,
        all_pairs=True,
    )
