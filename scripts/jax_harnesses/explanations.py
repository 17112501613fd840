"""The disagreements that have been looked into. Where JAX is wrong, the text has the id of the known failure."""

from collections.abc import Callable
from typing import Final, NamedTuple

from laxspec import COMPLEX, Call

from .verdicts import Verdict


class Explanation(NamedTuple):
    ops: tuple[str, ...]
    rule: str
    text: str
    applies: Callable[[Call], bool] = lambda _: True
    largest_error: float | None = None


EXPLANATIONS: Final = (
    Explanation(
        ("expm1", "logistic", "asin", "asinh", "acosh", "atanh"),
        "narrow-types-round-once",
        "JAX is wrong (xla-cpu-narrow-functions-round-each-step)",
    ),
    Explanation(
        ("log1p", "atanh", "log"),
        "ulp-bound",
        "JAX is wrong (xla-cpu-log1p-float64)",
        lambda call: call["dtype"] in ("float64", "complex128"),
        largest_error=130 * 2.0**-52,
    ),
    Explanation(
        ("conj",),
        "result-type",
        "JAX makes a real operand complex; the spec leaves that call unspecified",
        lambda call: call["dtype"] not in COMPLEX,
    ),
    Explanation(
        ("dot_general",),
        "result-type",
        "JAX promotes operands of two dtypes; the spec leaves that call unspecified",
        lambda call: call["lhs"].dtype != call["rhs"].dtype,
    ),
    Explanation(
        ("dot_general",),
        "narrow-floats-sum-in-f32",
        "JAX first rounds a float16 operand to the other's bfloat16; the spec leaves that call unspecified",
        lambda call: (call["lhs"].dtype, call["rhs"].dtype) == ("bfloat16", "float16"),
    ),
)


def explanation_of(verdict: Verdict) -> str | None:
    assert verdict.call
    for each in EXPLANATIONS:
        is_small = each.largest_error is None or verdict.error <= each.largest_error
        if verdict.op in each.ops and verdict.reason == each.rule and is_small and each.applies(verdict.call):
            return each.text
    return None
