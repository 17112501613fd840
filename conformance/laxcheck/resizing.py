"""Other sizes of a call that no sampling drew, found from the spec's constraints alone."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from math import gcd
from typing import Any, Final

from laxspec import Call, Choice, Tensor, one_of, sizes
from laxspec.vocabulary.domains import Pick
from laxspec.vocabulary.primitive import is_sound

Place = tuple[Any, ...]
"""Of a number in a call: an operand and an axis, or a parameter and a position in each of its nested tuples."""

_DTYPE: Final = "the dtype"
_LARGEST_TIE: Final = 3
_MOST_TO_COMBINE: Final = 24
_LEAST_RANGE: Final = 8


def _leaves(value: Any, place: Place) -> Iterator[tuple[Place, Any]]:
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _leaves(item, (*place, index))
    else:
        yield place, value


def _arguments(call: Call) -> dict[str, Any]:
    return {**{name: tensor.shape for name, tensor in call.operands.items()}, **call.params}


def numbers_of(call: Call) -> dict[Place, int]:
    leaves = (leaf for name, value in _arguments(call).items() for leaf in _leaves(value, (name,)))
    return {place: value for place, value in leaves if type(value) is int}


def _replaced(value: Any, place: Place, changes: Mapping[Place, Any]) -> Any:
    if isinstance(value, tuple):
        return tuple(_replaced(item, (*place, index), changes) for index, item in enumerate(value))
    return changes.get(place, value)


def with_numbers(call: Call, changes: Mapping[Place, Any]) -> Call:
    arguments = _arguments(call)
    new = {name: _replaced(arguments[name], (name,), changes) for name in {place[0] for place in changes}}
    types = {name: tensor._replace(shape=new[name]) for name, tensor in call.operands.items() if name in new}
    return call.but(**new | types)


def with_dtype(call: Call, old: str, new: str) -> Call:
    """Wherever the call has the old one, but for its indices."""
    leaves = (leaf for name, value in call.params.items() for leaf in _leaves(value, (name,)))
    renamed = with_numbers(call, {place: new for place, value in leaves if isinstance(value, str) and value == old})
    return renamed.but(**{name: each._replace(dtype=new) for name, each in call.data.items() if each.dtype == old})


class Surroundings:
    """The calls around one, as variables. Numbers that can only change together, in proportion, are one variable."""

    def __init__(self, call: Call) -> None:
        self.call, self._numbers = call, numbers_of(call)
        self._dtype = next((tensor.dtype for tensor in call.data.values()), "")

    def _unit(self, tie: Sequence[Place]) -> int:
        return gcd(*(self._numbers[place] for place in tie)) if tie[1:] else self._numbers[tie[0]]

    def _changes(self, tie: Sequence[Place], unit: int) -> dict[Place, int]:
        return {place: self._numbers[place] // self._unit(tie) * unit if tie[1:] else unit for place in tie}

    def _can_be(self, tie: Sequence[Place], units: Iterable[int]) -> bool:
        others = (unit for unit in units if unit != self._unit(tie))
        return any(is_sound(with_numbers(self.call, self._changes(tie, unit))) for unit in others)

    def _candidates(self, free: list[Place]) -> Iterator[Sequence[Place]]:
        """`free` loses the places that are taken."""
        yield from combinations(list(free), 1)
        for count in range(2, _LARGEST_TIE + 1):
            yield from combinations(list(free), count) if len(free) <= _MOST_TO_COMBINE else ()
        for value in dict.fromkeys([self._numbers[place] for place in free]):
            yield [place for place in free if self._numbers[place] == value]

    @cached_property
    def _ties(self) -> dict[str, Sequence[Place]]:
        free, found = [place for place, value in self._numbers.items() if value > 1], []
        for tie in self._candidates(free):
            if set(tie) <= set(free) and (unit := self._unit(tie)) > 1 and self._can_be(tie, (unit + 1, unit - 1)):
                found.append(tie)
                free[:] = [place for place in free if place not in tie]
        # Such as a size that must be a multiple of another, or a padding of 0.
        for place, value in self._numbers.items():
            if (value < 2 or place in free) and self._can_be([place], (value + 1, value // 2, 2 * value, 1, 0)):
                found.append([place])
        return {".".join(map(str, tie[0])): tie for tie in found}

    def _choice(self, tie: Sequence[Place]) -> Choice:
        unit, least = self._unit(tie), int(any(place[0] in self.call.operands for place in tie))
        return one_of(*sorted({*sizes(least, max(2 * unit, _LEAST_RANGE)).values, unit}, key=abs))

    @cached_property
    def _dtypes(self) -> list[str]:
        feature = self.call.primitive.features.get("dtype")
        names = dict.fromkeys([*(feature.values if feature else ()), self._dtype]) if self._dtype else {}
        return [name for name in names if is_sound(with_dtype(self.call, self._dtype, name))]

    @cached_property
    def _optional(self) -> list[str]:
        return [name for name in self.call.stated if name in self.call.primitive.defaults]

    @property
    def picks(self) -> dict[str, Any]:
        """Those that give the call itself."""
        stated = dict.fromkeys((f"{name}.stated" for name in self._optional), True)
        return {_DTYPE: self._dtype, **stated, **{label: self._unit(tie) for label, tie in self._ties.items()}}

    def draw(self, pick: Pick) -> Call | None:
        """None if the picks do not fit together."""
        dtype = pick(_DTYPE, one_of(*self._dtypes or [self._dtype]))
        defaults = {
            name: self.call.primitive.defaults[name]
            for name in self._optional
            if not pick(f"{name}.stated", one_of(False, True))
        }
        changes: dict[Place, int] = {}
        for label, tie in self._ties.items():
            changes |= self._changes(tie, pick(label, self._choice(tie)))
        call = with_dtype(with_numbers(self.call, changes).but(**defaults), self._dtype, dtype)
        return call if is_sound(call) else None

    def fitted(self, name: str, tensor: Tensor) -> Call | None:
        """With this type for one operand, and whatever else must change with it."""
        call, old = self.call, self.call.operands[name]
        typed = with_dtype(call, old.dtype, tensor.dtype)
        alike = [other for other, own in call.operands.items() if own.shape == old.shape]
        if typed.operands[name].dtype != tensor.dtype:
            return None
        if is_sound(
            found := typed.but(**{other: typed.operands[other]._replace(shape=tensor.shape) for other in alike})
        ):
            return found
        changes: dict[Place, int] = {}
        for axis, size in enumerate(tensor.shape):
            tie = next((tie for tie in self._ties.values() if (name, axis) in tie), [(name, axis)])
            changes |= self._changes(tie, size * self._unit(tie) // old.shape[axis])
        found = with_numbers(typed, changes)
        return found if found.operands[name] == tensor and is_sound(found) else None

    def halved(self) -> Call | None:
        """With the largest size that allows it cut to about half."""
        of_operands = (tie for tie in self._ties.values() if any(place[0] in self.call.operands for place in tie))
        for tie in sorted(of_operands, key=self._unit, reverse=True):
            half = with_numbers(self.call, self._changes(tie, (self._unit(tie) + 1) // 2))
            if self._unit(tie) > 1 and is_sound(half) and all(each.size for each in half.results or ()):
                return half
        return None


surroundings = lru_cache(maxsize=16)(Surroundings)
