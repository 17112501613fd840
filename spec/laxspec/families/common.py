"""What the members of all families share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import prod
from typing import Any, Final

from laxref.dtypes import format_of
from laxref.layout import resized
from laxspec import (
    DOCUMENTED,
    Computed,
    Feature,
    Multiplied,
    Primitive,
    Rule,
    Sum,
    Ulp,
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


def with_parts(primitive: Primitive, parts: Mapping[str, Any]) -> Primitive:
    """Terms, features, constraints and freedoms are added to the family's. Any other part replaces its own."""
    merged = {name: {**getattr(primitive, name), **parts[name]} for name in ("terms", "features") if name in parts}
    longer = {name: [*getattr(primitive, name), *parts[name]] for name in ("constraints", "freedoms") if name in parts}
    changes: dict[str, Any] = {**parts, **merged, **longer}
    return replace(primitive, **changes)


def dtype_constraint(dtypes: Sequence[str], refuses: Sequence[str]) -> Rule:
    """For an op with the term `dtype`. A type in neither list is left unspecified."""
    text = f"The dtype is one of {', '.join(dtypes)}." + f" These are refused: {', '.join(refuses)}." * bool(refuses)
    return Rule(
        "dtype-supported", text, DOCUMENTED, lambda dtype: dtype in dtypes or (False if dtype in refuses else None)
    )


def counting_terms(value: Computed) -> Computed:
    """For an op with the term `length`, which is how many elements make one output."""
    return replace(value, terms=lambda length: length) if isinstance(value, Sum | Multiplied | Ulp) else value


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
OF_ONE_OPERAND: Final[Mapping[str, Formula[Any]]] = {
    "dtype": lambda operand: operand.dtype,
    "number": lambda dtype: format_of(dtype),
}
"""Terms for an op whose first argument is `operand`."""
