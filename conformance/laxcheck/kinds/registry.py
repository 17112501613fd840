"""Which class handles which kind of value rule, gradient rule or domain of values."""

from collections.abc import Callable
from typing import Any, TypeVar

from laxcheck.errors import UsageError

C = TypeVar("C", bound=type)

_HANDLERS: dict[type, type] = {}


def register(kind: type) -> Callable[[C], C]:
    """A decorator for the class that handles `kind`, and its subclasses unless they have their own."""

    def add(handler: C) -> C:
        _HANDLERS[kind] = handler
        return handler

    return add


def handler_of(rule: object) -> Any:
    for kind in type(rule).__mro__:
        if kind in _HANDLERS:
            return _HANDLERS[kind]
    name = type(rule).__name__
    raise UsageError(f"nothing handles {name}: put @laxcheck.kinds.register({name}) on its judge")
