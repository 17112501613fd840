"""Operands and results: their types, their roles, and the values that an operand may hold."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf, prod
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple, Self

from laxref.dtypes import format_of
from laxspec.vocabulary.formulas import Formula

if TYPE_CHECKING:
    from laxspec.vocabulary.primitive import Call


class Tensor(NamedTuple):
    """The type of an operand or a result."""

    shape: tuple[int, ...]
    dtype: str

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return prod(self.shape)


class AtLeast(int):
    """In a shape rule, a size that the backend chooses. As a number it is the usual choice."""

    least: int

    def __new__(cls, least: int, usual: int) -> Self:
        size = super().__new__(cls, max(least, usual))
        size.least = least
        return size


class ValueDomain(ABC):
    """The values of an operand for which the result is specified. No others are generated."""

    @property
    @abstractmethod
    def text(self) -> str:
        """A sentence for the op's page."""

    def is_empty(self, call: "Call", operand: Tensor) -> bool:
        return False

    def is_whole(self, call: "Call") -> bool:
        """Whether it has every value of the operand's type."""
        return False


@dataclass(frozen=True)
class Between(ValueDomain):
    """Real numbers from `low` to `high`. Complex operands are not restricted."""

    low: float = -inf
    high: float = inf
    inclusive: bool = True
    nans: bool = True

    @property
    def text(self) -> str:
        where = f"{'' if self.inclusive else 'strictly '}between {self.low:g} and {self.high:g}"
        return f"Its elements lie {where}{', or are NaN' if self.nans else ''}."


POSITIVE: Final = Between(0, inclusive=False)


@dataclass(frozen=True)
class Made(ValueDomain):
    """The values that a function makes."""

    description: str
    function: Callable[..., Any]
    """Takes a fill's values in a wide type, as many random numbers from 0 to 1, and any terms that it has after a
    `*`. What it gives is rounded to the operand's type."""
    whole: Formula[bool] = lambda: False
    """Whether the call allows every value of that type. In a program, another op may then give the operand."""

    @property
    def text(self) -> str:
        return self.description

    def is_whole(self, call: "Call") -> bool:
        return call.ask(self.whole)


@dataclass(frozen=True, kw_only=True)
class Indices(ValueDomain):
    """Vectors along the operand's last axis, each the start of a window in another array."""

    sizes: Formula[Sequence[int]]
    """For each entry of a vector, the length of the axis that it indexes."""
    window: Formula[Sequence[int]]
    """For each entry, how many elements the window has along that axis."""
    may_be_outside: Formula[bool] = lambda: False
    """Whether the op says what happens to a window that does not fit."""
    unique: Formula[bool] = lambda: False
    """Whether the call promises that no two windows overlap."""
    sorted_by: Formula[Sequence[int] | None] = lambda: None
    """If the call promises sorted vectors, their entries from the most significant to the least."""

    @property
    def text(self) -> str:
        return "Every window is in range, unless the mode says what happens outside, and the call's promises hold."

    def last_starts(self, call: "Call", operand: Tensor) -> list[int]:
        """For each entry, the largest start of a window that fits and that the operand's type holds."""
        largest = int(format_of(operand.dtype).largest)
        return [min(size - window, largest) for size, window in zip(call.ask(self.sizes), call.ask(self.window))]

    def tiles(self, call: "Call", operand: Tensor) -> list[int]:
        """For each entry, how many windows fit side by side."""
        windows = call.ask(self.window)
        return [last // max(window, 1) + 1 for last, window in zip(self.last_starts(call, operand), windows)]

    def is_empty(self, call: "Call", operand: Tensor) -> bool:
        count = prod(operand.shape[:-1])
        if count and min(self.last_starts(call, operand), default=0) < 0:
            return True
        return bool(count and call.ask(self.unique) and count > prod(self.tiles(call, operand)))


@dataclass(frozen=True)
class Operand:
    """What an array argument is for."""

    text: str = ""
    role: Literal["data", "index"] = "data"
    """The result is computed from `data`, which is differentiated if it is inexact. An `index` says where."""
    domain: ValueDomain | None = None
    variadic: bool = False
    """Whether it is a tuple of any number of arrays. In a case they are NAME0, NAME1 and so on."""
