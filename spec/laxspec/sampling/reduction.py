"""Which calls of a reduction, or of its prefixes, are tried."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from laxref.dtypes import format_of
from laxref.layout import Shape, resized
from laxspec import (
    FLOATS,
    INTEGERS,
    ORDERED,
    Choice,
    Domain,
    Sampling,
    Tensor,
    Variables,
    dtypes,
    each,
    one_of,
    permutations,
    sometimes,
    weighted,
)
from laxspec.sampling.shapes import ROW_VARIABLES, SHAPE_VARIABLES, SHARES


def _marked(which: str, rank: int) -> Domain | tuple[bool, ...]:
    if which == "any":
        return each([sometimes(1, 2)] * rank)
    wanted = {"last": [rank - 1], "first": [0], "all": range(rank), "none": []}[which]
    return tuple(axis in wanted for axis in range(rank))


def _axes(marked: Sequence[bool], order: Shape | None) -> Shape:
    return tuple(axis for axis in order or range(len(marked)) if marked[axis])


def _sweeps(names: Sequence[str]) -> list[dict[str, object]]:
    """From some thousands of elements on a library takes over, and may treat special values in its own way."""
    long_row = {"style": "long", "shape[0]": 2**13 + 1}
    square = {"style": "large", "rank": 2, "shape[0]": 129, "shape[1]": 129}
    usual = [name for name in names if name in ("float32", "bfloat16", "int32")][:2]
    return [{"dtype": name, **shape} for name in usual for shape in (long_row, square)]


def _reduced_types(names: Sequence[str]) -> Choice:
    """A reduction of bits is mostly `all` or `any`, so bool gets as many calls as all the integers."""
    usual = dtypes(names)
    if "bool" not in names or any(format_of(name).inexact for name in names):
        return usual
    return weighted(dict(zip(usual.values, usual.weights)) | {"bool": usual.tickets})


def reduction_sampling(names: Sequence[str]) -> Sampling:
    return Sampling(
        variables=Variables(
            dtype=_reduced_types(names),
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
        sweeps=_sweeps(names),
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
        sweeps=_sweeps(names),
        shares=SHARES,
        all_pairs=True,
    )


def computations(dtype: str) -> Domain:
    return one_of("add", "max", "min", "mul", *(() if format_of(dtype).inexact else ("and", "or", "xor")))


def _index_types(shape: Shape, position: int) -> Domain:
    usual = {"int32": 12, "int64": 3, "uint32": 1, "uint8": 1, "int16": 1}
    return weighted({name: weight for name, weight in usual.items() if shape[position] <= format_of(name).largest})


_ANY_REDUCTION: Final = reduction_sampling((*FLOATS, *INTEGERS))
_OF_AN_INDEX: Final = Sampling(
    variables=Variables(dtype=dtypes(ORDERED), **ROW_VARIABLES, index_dtype=_index_types),
    arguments=lambda shape, dtype, position, index_dtype: {
        "operand": Tensor(resized(shape, position, shape[position] or 1), dtype),
        "axis": position,
        "index_dtype": index_dtype,
    },
    working_axes=lambda axis: [(axis,), ()],
    sweeps=_sweeps(ORDERED),
)
SAMPLINGS: Final = {
    "reduce": replace(
        _ANY_REDUCTION,
        variables=_ANY_REDUCTION.variables.replace(computation=computations),
        arguments=lambda shape, dtype, axes, computation: {
            "operand": Tensor(shape, dtype),
            "axes": axes,
            "computation": computation,
        },
    ),
    "argmax": _OF_AN_INDEX,
    "argmin": _OF_AN_INDEX,
}
