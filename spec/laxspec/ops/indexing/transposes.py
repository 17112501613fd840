"""gather and scatter_add, with the vjp of each written as a call of the other."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

import numpy as np

from laxref.dtypes import Array
from laxspec import Call, Linear, Rewrite, Tensor
from laxspec.ops.indexing import gather, scatter
from laxspec.vocabulary.rewrites import rewritten

_SHARED: Final = ("unique_indices", "indices_are_sorted")


def _type(array: Array) -> Tensor:
    return Tensor(array.shape, array.dtype.name)


def _scattered(call: Call, operands: Mapping[str, Array], cotangent: Array) -> Rewrite:
    zeros, indices = np.zeros_like(operands["operand"]), operands["start_indices"]
    other = SCATTER_ADD.call(
        operand=_type(zeros),
        scatter_indices=_type(indices),
        updates=_type(cotangent),
        dimension_numbers=tuple(call["numbers"]),
        mode=call["outside"].replace("fill", "drop"),
        **{name: call[name] for name in _SHARED},
    )
    return rewritten(other, [zeros, indices, cotangent])


def _gathered(call: Call, operands: Mapping[str, Array], cotangent: Array) -> Rewrite:
    indices = operands["scatter_indices"]
    other = GATHER.call(
        operand=_type(cotangent),
        start_indices=_type(indices),
        dimension_numbers=tuple(call["numbers"]),
        slice_sizes=tuple(call["window"]),
        mode=call["outside"].replace("drop", "fill"),
        fill_value=0 if call["outside"] == "drop" else None,
        **{name: call[name] for name in _SHARED},
    )
    return rewritten(other, [cotangent, indices])


def _passed_on(call: Call, operands: Mapping[str, Array], cotangent: Array) -> Rewrite:
    return Rewrite([], lambda _: [cotangent])


GATHER: Final = replace(
    gather.GATHER,
    prefixed=True,
    gradient=Linear(without_offset=lambda: {"fill_value": 0}, transposes={"operand": _scattered}),
)
SCATTER_ADD: Final = replace(
    scatter.SCATTER_ADD, prefixed=True, gradient=Linear(transposes={"operand": _passed_on, "updates": _gathered})
)
