"""Formulas: small pure functions whose parameters name what they need."""

import inspect
from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import itemgetter
from typing import Any, TypeVar

import numpy as np

T = TypeVar("T")
Formula = Callable[..., T]


def needs(formula: Formula[Any]) -> tuple[str, ...]:
    """The names of a formula's parameters that have no default."""
    parameters = inspect.signature(formula).parameters.values()
    return tuple(parameter.name for parameter in parameters if parameter.default is parameter.empty)


@lru_cache(maxsize=4096)
def _fetcher(formula: Formula[Any]) -> Callable[[Mapping[str, Any]], tuple[Any, ...]]:
    # Planning evaluates formulas by the million, and itemgetter has no Python frame.
    names = needs(formula)
    if len(names) == 1:
        return lambda scope: (scope[names[0]],)
    return itemgetter(*names) if names else lambda _: ()


def evaluate(formula: Formula[T], scope: Mapping[str, Any]) -> T:
    return formula(*_fetcher(formula)(scope))


@lru_cache(maxsize=1024)
def keywords_of(function: Callable[..., Any]) -> frozenset[str] | None:
    """The names that a function takes, or None if it takes any. A NumPy ufunc takes none of JAX's."""
    if isinstance(function, np.ufunc):
        return frozenset()
    parameters = inspect.signature(function).parameters.values()
    return None if any(each.kind is each.VAR_KEYWORD for each in parameters) else frozenset(p.name for p in parameters)


class Scope(dict[str, Any]):
    """Given values, and terms that are worked out from them when first needed."""

    def __init__(self, given: Mapping[str, Any], terms: Mapping[str, Formula[Any]]) -> None:
        super().__init__(given)
        self._terms = terms

    def __missing__(self, name: str) -> Any:
        value = self[name] = evaluate(self._terms[name], self)
        return value
