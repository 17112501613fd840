"""Which calls of the ops that only move elements are tried."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import Any, Final

from laxref.dtypes import format_of
from laxref.layout import Shape, dilated, resized
from laxspec import (
    ALL_DTYPES,
    NUMBERS,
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
from laxspec.sampling.shapes import ROW_VARIABLES, SHAPE_VARIABLES

_ANY: Final = Variables(dtype=dtypes(ALL_DTYPES), **SHAPE_VARIABLES)
_ALONG_AN_AXIS: Final = Variables(dtype=dtypes(ALL_DTYPES), **ROW_VARIABLES, from_front=sometimes(2, 3))
_MARKS: Final = {"marked": lambda rank: each([sometimes(1, 2)] * rank)}


def _marked(marked: Sequence[bool]) -> Shape:
    return tuple(axis for axis, mark in enumerate(marked) if mark)


def _counts(style: str) -> Domain:
    """JAX joins more than 16 in several steps, and a kernel has room for some dozens. A stored case holds up to 64."""
    return weighted({2: 8, 1: 1, 3: 5, 5: 2, 17: 1, **({64: 1} if style == "small" else {})})


def _broadcast_in_dim(shape: Shape, dtype: str, roles: Sequence[str]) -> Mapping[str, Any]:
    kept = tuple(axis for axis, role in enumerate(roles) if role != "new")
    sizes = tuple(shape[axis] if roles[axis] == "kept" else 1 for axis in kept)
    return {"operand": Tensor(sizes, dtype), "shape": shape, "broadcast_dimensions": kept}


def _new_sizes(shape: Shape) -> Domain:
    """Flat, with two axes merged, with one split, with one more of size 1, or with the same sizes backwards."""
    merged = [(*shape[:at], shape[at] * shape[at + 1], *shape[at + 2 :]) for at in range(len(shape) - 1)]
    split = [
        (*shape[:at], *parts, *shape[at + 1 :])
        for at, size in enumerate(shape)
        for factor in (1, 2, 3)
        if size % factor == 0
        for parts in ((factor, size // factor), (size // factor, factor))
    ]
    scalar = [()] if prod(shape) == 1 else []
    return weighted(dict.fromkeys([(prod(shape),), *merged, shape[::-1]], 4) | dict.fromkeys([*split, *scalar], 1))


def _cuts(shape: Shape) -> Domain:
    def of(size: int) -> Domain:
        spans = {(0, size): 8, (1, size): 3, (0, size - 1): 2, (size // 2, size): 3, (size // 3, size - size // 3): 3}
        spans |= {(size - 1, size): 2}
        usable = {span: weight for span, weight in spans.items() if 0 <= span[0] < span[1] <= size}
        return weighted({span: 4 * weight for span, weight in usable.items()} | {(size, size): 1})

    return each(map(of, shape))


def _padding(shape: Shape) -> Domain:
    def of(size: int) -> Domain:
        edges = {(0, 0): 8, (1, 1): 3, (1, 0): 2, (0, 3): 2, (2, 5): 1, (-1, 0): 1, (0, -1): 1, (-2, 3): 1, (2, -3): 1}
        return weighted(
            {
                (low, high, interior): weight * share
                for (low, high), weight in edges.items()
                for interior, share in ((0, 6), (1, 2), (2, 1))
                if dilated(size, interior + 1) + low + high >= 0
            }
        )

    return each(map(of, shape))


def _lengths(shape: Shape, position: int, count: int) -> Domain:
    """Of the parts along the axis."""
    size = shape[position] // min(count, 4) or shape[position]
    # However many parts there are, most calls have no empty one, which may take them off a backend's usual path.
    scale = max(count // 5, 1)
    return each([weighted({size: 8 * scale, 1: 3 * scale, size // 2 + 1: 3 * scale, 0: 1})] * count)


def _iota(dtype: str, shape: Shape, position: int) -> Mapping[str, Any]:
    number = format_of(dtype)
    length = min(shape[position], int(min(number.largest, 2**number.digits)) + 1)
    return {"dtype": dtype, "shape": resized(shape, position, length), "dimension": position}


SAMPLINGS: Final = {
    "broadcast_in_dim": Sampling(
        variables=_ANY.replace(roles=lambda rank: each([one_of("new", "kept", "stretched", "kept")] * rank)),
        arguments=_broadcast_in_dim,
    ),
    "reshape": Sampling(
        variables=_ANY.replace(
            new_sizes=_new_sizes,
            transposed=sometimes(1, 4),
            order=lambda transposed, rank: permutations(rank) if transposed else None,
        ),
        arguments=lambda shape, dtype, new_sizes, order: {
            "operand": Tensor(shape, dtype),
            "new_sizes": new_sizes,
            "dimensions": order,
        },
    ),
    "squeeze": Sampling(
        variables=_ANY.replace(**_MARKS, from_front=sometimes(2, 3)),
        arguments=lambda shape, dtype, marked, from_front: {
            "array": Tensor(tuple(1 if mark else size for size, mark in zip(shape, marked)), dtype),
            "dimensions": tuple(axis if from_front else axis - len(shape) for axis in _marked(marked)),
        },
    ),
    "transpose": Sampling(
        variables=_ANY.replace(
            rank=lambda style: weighted({2: 6, 0: int(style == "small"), 1: 1, 3: 6, 4: 4, 5: 2}),
            order=lambda rank: permutations(rank),
        ),
        arguments=lambda shape, dtype, order: {"operand": Tensor(shape, dtype), "permutation": order[::-1]},
    ),
    "rev": Sampling(
        variables=_ANY.replace(**_MARKS),
        arguments=lambda shape, dtype, marked: {
            "operand": Tensor(shape, dtype),
            "dimensions": _marked([not mark for mark in marked]),
        },
        working_axes=lambda dimensions: [dimensions] * 2,
    ),
    "tile": Sampling(
        variables=_ANY.replace(reps=lambda rank: each([weighted({2: 8, 1: 12, 3: 4, 0: 1})] * rank)),
        arguments=lambda shape, dtype, reps: {"operand": Tensor(shape, dtype), "reps": reps},
    ),
    "slice": Sampling(
        variables=_ANY.replace(
            cuts=_cuts,
            strided=sometimes(1, 2),
            strides=lambda strided, rank: each([one_of(1, 2, 2, 3, 7)] * rank) if strided else None,
        ),
        arguments=lambda shape, dtype, cuts, strides: {
            "operand": Tensor(shape, dtype),
            "start_indices": tuple(start for start, _ in cuts),
            "limit_indices": tuple(limit for _, limit in cuts),
            "strides": strides,
        },
    ),
    "pad": Sampling(
        variables=_ANY.replace(padding=_padding),
        arguments=lambda shape, dtype, padding: {
            "operand": Tensor(shape, dtype),
            "padding_value": Tensor((), dtype),
            "padding_config": padding,
        },
    ),
    "concatenate": Sampling(
        variables=_ALONG_AN_AXIS.replace(from_front=True, count=_counts, lengths=_lengths),
        arguments=lambda shape, dtype, position, lengths: {
            "operands": tuple(Tensor(resized(shape, position, length), dtype) for length in lengths),
            "dimension": position,
        },
    ),
    "stack": Sampling(
        variables=_ANY.replace(count=_counts, axis=lambda rank: one_of(*range(rank + 1), -1, -rank - 1)),
        arguments=lambda shape, dtype, count, axis: {"operands": (Tensor(shape, dtype),) * count, "axis": axis},
    ),
    "split": Sampling(
        variables=_ALONG_AN_AXIS.replace(count=one_of(2, 1, 2, 3, 3, 5), lengths=_lengths),
        arguments=lambda shape, dtype, position, from_front, lengths: {
            "operand": Tensor(resized(shape, position, sum(lengths)), dtype),
            "sizes": lengths,
            "axis": position if from_front else position - len(shape),
        },
    ),
    "unstack": Sampling(
        variables=_ALONG_AN_AXIS.replace(count=one_of(2, 1, 2, 3, 3, 5)),
        arguments=lambda shape, dtype, position, from_front, count: {
            "x": Tensor(resized(shape, position, count), dtype),
            "axis": position if from_front else position - len(shape),
        },
    ),
    "select_n": Sampling(
        variables=_ANY.replace(
            which_dtype=weighted({"bool": 10, "int32": 5, "uint8": 1, "int64": 1}),
            count=lambda which_dtype: weighted({2: 12, 1: 1, **({} if which_dtype == "bool" else {3: 12, 4: 4, 7: 4})}),
            scalar=sometimes(1, 4),
        ),
        arguments=lambda shape, dtype, which_dtype, count, scalar: {
            "which": Tensor(() if scalar else shape, which_dtype),
            "cases": (Tensor(shape, dtype),) * count,
        },
    ),
    "iota": Sampling(variables=Variables(dtype=dtypes(NUMBERS), **ROW_VARIABLES), arguments=_iota),
}
