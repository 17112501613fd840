"""Conditions on the wrong elements of an elementwise op, such as `-0.5 < x < -0.3 and ulps < 100`.

They are written as in Python, but only read: nothing in them is run.
"""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any, Final

import numpy as np

from laxcheck.errors import unknown
from laxcheck.kinds.sum_bounds import as_double
from laxcheck.kinds.values.elementwise import AtArguments, distance, ulp
from laxref.dtypes import Array, format_of

NAMES: Final = ("expected", "got", "ulps", "tiny")
"""Besides the op's operands."""
_LONGEST: Final = 200
_FUNCTIONS: Final[Mapping[str, Callable[[Array], Any]]] = {
    "abs": abs,
    "log": np.log,
    "real": np.real,
    "imag": np.imag,
    "isnan": np.isnan,
    "isinf": np.isinf,
}
_OPERATORS: Final[Mapping[type, Callable[..., Any]]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.And: np.logical_and,
    ast.Or: np.logical_or,
    ast.Not: np.logical_not,
    ast.USub: lambda x: -1.0 * x,
    ast.Add: operator.add,
    ast.Sub: lambda x, y: 1.0 * x - y,  # NumPy does not subtract truth values.
    ast.Mult: operator.mul,
}


def wrong_elements(evidence: AtArguments) -> dict[str, Array]:
    """What each name stands for. `tiny` is the smallest normal number of the result's type."""
    wrong, number = evidence.wrong, format_of(evidence.dtype)
    arrays = {**evidence.arguments, "expected": evidence.expected, "got": evidence.got}
    values = {name: as_double(np.asarray(array)[wrong]) for name, array in arrays.items()}
    with np.errstate(all="ignore"):
        error = distance(values["got"], values["expected"])
        ulps = error / ulp(abs(values["expected"]), number) if number.inexact else error
    return values | {"ulps": ulps, "tiny": np.array(number.smallest_normal)}


def is_met(text: str, operands: Mapping[str, Array], expected: Array) -> bool:
    """By any element of a call whose result is not seen. A condition on that result never is."""
    values = {name: as_double(array) for name, array in {**operands, "expected": expected}.items()}
    try:
        return bool(holds(text, values | {"tiny": np.array(format_of(expected.dtype).smallest_normal)}).any())
    except ValueError:
        return False


def holds(text: str, values: Mapping[str, Array]) -> Array:
    """For each element. Raises a ValueError that says what cannot be read."""

    def of(node: ast.expr) -> Any:
        match node:
            case ast.Constant(int(number) | float(number)):
                return np.float64(number)
            case ast.Name(name):
                if name not in values:
                    raise ValueError(unknown("name", name, values))
                return values[name]
            case ast.Call(ast.Name(name), [argument], []):
                if name not in _FUNCTIONS:
                    raise ValueError(unknown("function", name, _FUNCTIONS))
                return _FUNCTIONS[name](of(argument))
            case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](of(operand))
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return _OPERATORS[type(op)](of(left), of(right))
            case ast.BoolOp(op, operands):
                return reduce(_OPERATORS[type(op)], map(of, operands))
            case ast.Compare(left, ops, others) if all(type(op) in _OPERATORS for op in ops):
                sides = [of(side) for side in (left, *others)]
                return reduce(np.logical_and, (_OPERATORS[type(op)](*two) for op, *two in zip(ops, sides, sides[1:])))
        raise ValueError(f"cannot read {ast.unparse(node)!r}; write comparisons such as 'abs(x) < 0.5 and ulps < 100'")

    if len(text) > _LONGEST:
        raise ValueError(f"a condition has at most {_LONGEST} characters")
    try:
        tree = ast.parse(" ".join(text.replace("≥", ">=").replace("≤", "<=").split()), mode="eval")
    except SyntaxError:
        raise ValueError(f"cannot read {text!r}; write comparisons such as 'abs(x) < 0.5 and ulps < 100'") from None
    with np.errstate(all="ignore"):
        result = np.asarray(of(tree.body))
    if result.dtype != bool:
        raise ValueError(f"{text!r} is a number, not a comparison")
    return result
