"""What the ops that work on rows along one axis share. Each defines the term `along`, that axis counted from 0."""

from math import prod
from typing import Any, Final

from laxref.layout import resized
from laxspec import DOCUMENTED, Rule, category, fact, scale

ROW_TERMS: Final[dict[str, Any]] = {
    "length": lambda operand, along: operand.shape[along],
    "rows": lambda operand, along: prod(resized(operand.shape, along, 1)),
}
ROW_FEATURES: Final = {
    "rank": scale("The operand's rank.", (1, 2, 3, 4), lambda operand: operand.rank),
    "axis": category(
        "Which axis the rows lie along.",
        ("last", "first", "middle"),
        lambda operand, along: "last" if along == operand.rank - 1 else "middle" if along else "first",
    ),
    "length": scale("The length of a row.", (1, 8, 33, 129, 1024, 2**15), lambda length: length),
    "rows": scale("The number of rows.", (1, 2, 9, 255), lambda rows: rows),
    "k": scale("How many elements are selected.", (1, 2, 9, 17, 129), lambda k: k),
    "whole_row": fact("All of a row of several elements is selected.", lambda k, length: k == length > 1),
    "aligned_length": fact("A row's length is a multiple of 16.", lambda length: length and length % 16 == 0),
}
VALUES_AND_INDICES: Final = Rule(
    "result-dtype",
    "The values have the operand's dtype, and the indices are int32.",
    DOCUMENTED,
    lambda operand: (operand.dtype, "int32"),
)
