"""The types of parameters. A case from a file is checked against them before any of it is written into a program."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Final

from laxspec.vocabulary.dtypes import ALL_DTYPES

LONGEST_TUPLE: Final = 2**12


@dataclass(frozen=True)
class Parameter:
    """The values that a parameter can have. Whether they make a valid call is for the constraints to say."""

    text: str
    """Completes "expected ..."."""
    accepts: Callable[[Any], bool]
    knows: Callable[[str], bool] = lambda _: False
    """Whether a string may stand anywhere in it, in a call that is invalid on purpose."""
    jax_class: str = ""
    """The named tuple of `jax.lax` that JAX wants it as."""
    fields: tuple[str, ...] = ()


def misspellings(name: str) -> tuple[str, str]:
    """What an invalid call has in place of a name."""
    return "NONSENSE", name[:-1] + name[:1]


def leaves(value: Any) -> list[Any]:
    return [leaf for item in value for leaf in leaves(item)] if isinstance(value, tuple) else [value]


def _is_integer(value: Any) -> bool:
    return type(value) is int and abs(value) < 2**64


INTEGER: Final = Parameter("an integer", _is_integer)
NUMBER: Final = Parameter(
    "a number", lambda value: _is_integer(value) or (type(value) is float and math.isfinite(value))
)
BOOLEAN: Final = Parameter("true or false", lambda value: type(value) is bool)


def among(*values: str | int | None) -> Parameter:
    """A closed set of names or numbers."""
    names = [value for value in values if isinstance(value, str)]
    known = {*names, *(wrong for name in names for wrong in misspellings(name))}
    return Parameter(
        f"one of {', '.join('null' if value is None else str(value) for value in values)}",
        lambda given: any(type(given) is type(value) and given == value for value in values),
        known.__contains__,
    )


def _knows_any(parts: Iterable[Parameter]) -> Callable[[str], bool]:
    return lambda name: any(part.knows(name) for part in parts)


def either(*options: Parameter, text: str = "") -> Parameter:
    return Parameter(
        text or ", or ".join(option.text for option in options),
        lambda value: any(option.accepts(value) for option in options),
        _knows_any(options),
    )


def optional(parameter: Parameter) -> Parameter:
    return either(parameter, among(None), text=f"{parameter.text}, or null")


def tuple_of(item: Parameter, most: int = LONGEST_TUPLE, least: int = 0) -> Parameter:
    count = "" if most == LONGEST_TUPLE else f" of {least} to {most} entries"
    return Parameter(
        f"a list{count}, each entry {item.text}",
        lambda value: isinstance(value, tuple) and least <= len(value) <= most and all(map(item.accepts, value)),
        item.knows,
    )


def fixed(*items: Parameter, text: str = "") -> Parameter:
    """A tuple with an entry of each type."""

    def accepts(value: Any) -> bool:
        fits = isinstance(value, tuple) and len(value) == len(items)
        return fits and all(item.accepts(entry) for item, entry in zip(items, value))

    return Parameter(text or f"[{'; '.join(item.text for item in items)}]", accepts, _knows_any(items))


def named_tuple(jax_class: str, fields: Iterable[str], item: Parameter) -> Parameter:
    """The entries of a named tuple of `jax.lax`, in order. JAX gets those that are not empty by name."""
    fields = tuple(fields)
    entries = fixed(*[item] * len(fields), text=f"[{', '.join(fields)}], each {item.text}")
    return replace(entries, jax_class=jax_class, fields=fields)


INTEGER_LIST: Final = replace(tuple_of(INTEGER), text="a list of integers")
DTYPE: Final = replace(among(*ALL_DTYPES), text="the name of a dtype")
PRECISION: Final = among(None, "default", "high", "highest")
