"""A routine: one piece of work inside the backend, together with its arguments."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from laxref.dtypes import Array, format_of, narrow

Run = Callable[["Routine"], Any]


class Refusal(Exception):
    """An error that the backend raises on purpose. Any other is a mistake in the benchmark, and stops it."""


class Routine(ABC):
    """Subclasses are frozen dataclasses."""

    group: str
    empty = False

    @abstractmethod
    def compute(self, run: Run) -> Any:
        """The right result. Routines that this one needs go through `run`, where they may be replaced."""

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def sound(self, **changes: Any) -> Any:
        """The right result, for these arguments or for slightly different ones."""
        return (self.but(**changes) if changes else self).compute(Routine.sound)


@dataclass(frozen=True, eq=False)
class Usage(Routine):
    """A witness for the routines that lie behind an adapter: what a user does with that adapter."""

    of: type[Routine]
    action: Callable[[Any], Any]

    group = property(lambda self: self.of.group)

    def compute(self, run: Run) -> Array:
        try:
            return np.array(self.action(self.of.library(run)))
        except RuntimeError as error:  # What a deleted array raises.
            raise Refusal(str(error)) from error


def sample(values: tuple[int, ...] | Array, dtype: str = "float32") -> Array:
    """For witnesses: an array as it is, or arbitrary values of a shape."""
    if isinstance(values, np.ndarray):
        return values
    number, random = format_of(dtype), np.random.default_rng(values)
    if not number.inexact:
        return narrow(random.integers(max(number.lowest, -5), min(number.largest, 5), values, endpoint=True), dtype)
    real, imaginary = random.standard_normal((2, *values))
    return narrow(real + 1j * imaginary if number.kind == "complex" else real, dtype)


def zeroed(array: Array, where: Any) -> Array:
    """A copy in which `where`, a mask or an index such as `np.s_[:, -1]`, is zero."""
    array = array.copy()
    array[where] = 0
    return array


def replaced(array: Array, where: Any, values: Any) -> Array:
    """A copy with other values where a mask holds. Both are broadcast, and the values are rounded to fit."""
    return np.where(where, narrow(np.asarray(values), array.dtype), array)
