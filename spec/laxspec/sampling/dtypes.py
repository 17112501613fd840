"""How often each preferred element type is tried, for the ops that sum products."""

from typing import Final

from laxref.dtypes import format_of
from laxspec import ALL_DTYPES, Choice, weighted
from laxspec.vocabulary.dtypes import may_accumulate_in


def _result_types(dtype: str) -> Choice:
    usual = {"float32": 12, "int32": 12, dtype: 3} | ({dtype[1:]: 12} if dtype in ("uint4", "uint2") else {})
    allowed = {name: usual.get(name, 1) for name in ALL_DTYPES if may_accumulate_in(dtype, name)}
    # Floats of a byte or less are results only of their own kind: they overflow on nearly any sum of integers.
    useful = {
        name: weight
        for name, weight in allowed.items()
        if format_of(name).bits > 8 or format_of(name).inexact == format_of(dtype).inexact
    }
    return weighted({None: 3 * sum(useful.values()) // 2 + 1, **useful})


RESULT_TYPES: Final = {dtype: _result_types(dtype) for dtype in ALL_DTYPES}
"""By the type of the operands. None leaves it to the op."""
