"""What the ops that sum products share: convolution and dot_general."""

from typing import Any, Final

from laxref.dtypes import format_of
from laxspec import DOCUMENTED, Rule, Tensor, category
from laxspec.vocabulary.formulas import Formula


def _result(lhs: Tensor, result_dtype: str) -> str:
    source, target = format_of(lhs.dtype), format_of(result_dtype)
    if source == target:
        return "same"
    return "float" if target.inexact and not source.inexact else "wider" if target.bits > source.bits else "recast"


PREFERRED_OR_OWN_DTYPE: Final = Rule(
    "result-dtype",
    "The result has the preferred element type, or else the operands'.",
    DOCUMENTED,
    lambda result_dtype: result_dtype,
)
PRODUCT_TERMS: Final[dict[str, Formula[Any]]] = {
    "result_dtype": lambda lhs, preferred_element_type: preferred_element_type or lhs.dtype,
    "level": lambda precision: precision or "default",
}
PRODUCT_FEATURES: Final = {
    "result": category(
        "The result's type: the operands', a wider one, another of their width, or a float from integers.",
        ("same", "wider", "recast", "float"),
        _result,
    ),
    "precision": category("The precision asked for.", ("default", "high", "highest"), lambda level: level),
}
