"""What the members of all families share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import prod
from typing import Any, Final

from laxref.layout import resized
from laxspec import (
    DOCUMENTED,
    FLUSHED_SUBNORMALS,
    INTEGER_OVERFLOW,
    INTEGERS,
    Computed,
    Feature,
    Freedom,
    Rule,
    category,
    detail,
    fact,
    scale,
)
from laxspec.vocabulary.formulas import Formula

CONTEXTS: Final = ("eager", "constant", "neighbours")


def with_function(value: Computed, function: Callable[..., Any]) -> Computed:
    if not isinstance(value, Computed):
        raise TypeError(f"a family needs a value rule such as Ulp(4), Rounded(), Bitwise() or Sum(), not {value!r}")
    return replace(value, function=function)


def dtype_constraint(dtypes: Sequence[str], refuses: Sequence[str], operand: str) -> list[Rule]:
    """A type in neither list is left unspecified."""

    def holds(dtype: str) -> bool | None:
        return dtype in dtypes or (False if dtype in refuses else None)

    formulas: dict[str, Formula[Any]] = {"x": lambda x: holds(x.dtype), "operand": lambda operand: holds(operand.dtype)}
    text = f"The dtype is one of {', '.join(dtypes)}." + f" These are refused: {', '.join(refuses)}." * bool(refuses)
    return [Rule("dtype-supported", text, DOCUMENTED, formulas[operand])]


def freedoms(dtypes: Sequence[str]) -> list[Freedom]:
    return [FLUSHED_SUBNORMALS, *([INTEGER_OVERFLOW] if set(dtypes) & set(INTEGERS) else [])]


def rank_feature(rank: Formula[int]) -> Feature:
    return Feature("The rank.", ("1", "0", "2", "3", "4+"), rank, lambda n: "4+" if n > 3 else str(n), paired=False)


ROW_FEATURES: Final = {
    "length": scale("The length of a row.", (1, 17, 1024), lambda shape, along: shape[along]),
    "axis": category(
        "Which axis the rows lie along.",
        ("last", "first", "middle"),
        lambda shape, along: "last" if along == len(shape) - 1 else "middle" if along else "first",
    ),
    "rows": detail(
        scale("The number of rows.", (1, 2, 64, 2**16), lambda shape, along: prod(resized(shape, along, 1)))
    ),
    "empty": detail(fact("There are no elements.", lambda shape: 0 in shape)),
}
"""For an op with the terms `shape` and `along`, the axis that it works along."""
