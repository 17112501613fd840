"""Formulas: small pure functions whose parameters name what they need."""

import inspect
from collections.abc import Callable, Mapping, Sequence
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


def reading(names: Sequence[str]) -> Formula[tuple[Any, ...]]:
    """A formula that gives the values of these names."""

    def formula(*values: Any) -> tuple[Any, ...]:
        return values

    parameters = [inspect.Parameter(name, inspect.Parameter.POSITIONAL_ONLY) for name in names]
    formula.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return formula


@lru_cache(maxsize=2**14)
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


@lru_cache(maxsize=1024)
def required_keywords(function: Callable[..., Any]) -> tuple[str, ...]:
    """Its keyword-only parameters that have no default."""
    parameters = () if isinstance(function, np.ufunc) else inspect.signature(function).parameters.values()
    return tuple(each.name for each in parameters if each.kind is each.KEYWORD_ONLY and each.default is each.empty)


class Scope(dict[str, Any]):
    """Given values, and terms that are worked out from them when first needed."""

    def __init__(self, given: Mapping[str, Any], terms: Mapping[str, Formula[Any]]) -> None:
        super().__init__(given)
        self._terms = terms

    def __missing__(self, name: str) -> Any:
        value = self[name] = evaluate(self._terms[name], self)
        return value
