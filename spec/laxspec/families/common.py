"""What the members of all families share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Final

from laxspec import (
    DOCUMENTED,
    FLUSHED_SUBNORMALS,
    INTEGER_OVERFLOW,
    INTEGERS,
    Computed,
    Feature,
    Freedom,
    Rule,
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
