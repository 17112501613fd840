"""Small calls of an op that take a given type for one operand, from the op's own sampling."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import chain, islice
from operator import itemgetter
from typing import Any, Final

from laxcheck.kinds.values.base import largest_tensor
from laxcheck.picks import at_random, seeded
from laxcheck.resizing import Surroundings, numbers_of, with_numbers
from laxspec import Call, Choice, Contraction, Primitive, Tensor, one_of, weighted
from laxspec.sampling.programs import DTYPES, MANNERS
from laxspec.vocabulary.domains import Pick
from laxspec.vocabulary.primitive import is_sound
from laxspec.vocabulary.programs import open_operands

FORMS: Final = 32 * len(MANNERS)
"""Of each op. The number of a form, modulo the number of manners, says which manner it has."""

_LARGEST: Final = 1000
_LONGEST_AXIS: Final = 8
_MOST_BESIDE_A_LONG_AXIS: Final = 12
_FORMS_TRIED: Final = 8
_RIVALS: Final = 3
_REDRAWS: Final = 3
_MOST_UNUSUAL: Final = 2
_TRIED_FOR_INTERPLAY: Final = 4


def _small(pick: Pick, number: int) -> Pick:
    """Picks sizes of a few elements. An axis of one would tell nothing of how it is tied to others."""
    power, size = MANNERS[number % len(MANNERS)]

    def small(label: str, choice: Choice) -> Any:
        if all(type(value) is int for value in choice.values) and max(choice.values) > _LONGEST_AXIS:
            weights = {value: 1 + 5 * (value > 1) for value in choice.values if abs(value) <= _LONGEST_AXIS}
            weights = {size: 1} if size in weights else weights
            choice = weighted(weights) if weights else one_of(choice.values[0])
        elif "dtype" in label and (
            usual := {name: 1 + (name in ("float32", "bool")) for name in choice.values if name in DTYPES}
        ):
            choice = weighted(usual)
        elif power != 1:
            choice = Choice(choice.values, tuple(round(4 * weight**power) for weight in choice.weights))
        return pick(label, choice)

    return small


def room_in(tensor: Tensor) -> int:
    """How many axes a rewrite could mix up."""
    return min(sum(size > 1 for size in tensor.shape), 3)


def most_elements(tensor: Tensor) -> int:
    """In a call that reads it. Only an axis that is long already may make a call large."""
    return _LARGEST if tensor.size <= _LARGEST else _MOST_BESIDE_A_LONG_AXIS * max(tensor.shape)


def _worth(call: Call, most: int) -> int:
    """A rewrite goes wrong on what its author did not think of, and the next op needs room. Negative if of no use."""
    tensors = [*call.operands.values(), *(call.results or ())] if call.is_valid else []
    if not tensors or not all(each.size and each.dtype in DTYPES for each in tensors) or largest_tensor(call) > most:
        return -1
    own = call.primitive.features
    unusual = sum(value != own[name].values[0] for name, value in call.features.items() if "dtype" not in name)
    # Axes that are merged are not lost.
    room = max(map(room_in, (tensors[0], tensors[-1]))) if tensors[-1].size == tensors[0].size else room_in(tensors[-1])
    return min(unusual, _MOST_UNUSUAL) + 2 * room + 2 * (len(open_operands(call)) == len(call.operands))


def _worthy_call(op: Primitive, pick: Pick, most: int = _LARGEST) -> Call | None:
    """A product has too many features for rivals to help."""
    rivals = (op.draw(pick) for _ in range(1 if isinstance(op.value, Contraction) else _RIVALS))
    worth, call = max(((_worth(each, most), each) for each in rivals), key=itemgetter(0))
    return call if worth >= 0 else None


@cache
def _form(op: Primitive, number: int) -> Surroundings | None:
    """There are few, since it takes time to find out how their sizes are tied."""
    call = _worthy_call(op, _small(at_random(seeded("form", op.name, number)), number))
    return Surroundings(call) if call else None


def forms(op: Primitive, start: int) -> Iterator[tuple[Surroundings, str]]:
    """Small calls, each with an operand to feed."""
    numbers = (each % FORMS for each in range(start, start + FORMS, len(MANNERS)))
    for turn, around in enumerate(filter(None, (_form(op, number) for number in numbers)), start // len(MANNERS)):
        names = open_operands(around.call)
        yield from ((around, names[(turn + at) % len(names)]) for at in range(min(len(names), 2)))


def _redrawn(op: Primitive, tensor: Tensor, number: int) -> Iterator[tuple[Call, str]]:
    """Where a sampling has the shared variables of a shape, the parameters can be drawn to suit it."""
    wanted = {"dtype": tensor.dtype, "style": "small", "rank": tensor.rank}
    sizes = {f"shape[{axis}]": size for axis, size in enumerate(tensor.shape)}
    others = _small(at_random(seeded(op.name, tensor, number)), number)

    def pick(label: str, choice: Choice) -> Any:
        if label in sizes:
            return sizes[label]
        return wanted[label] if label in wanted and wanted[label] in choice.values else others(label, choice)

    for turn in range(number, number + _REDRAWS) if "shape" in op.variables.domains else ():
        call = _worthy_call(op, pick, most_elements(tensor))
        if call and (names := [name for name in open_operands(call) if call.operands[name] == tensor]):
            yield call, names[turn % len(names)]


def fitted(op: Primitive, tensor: Tensor, number: int) -> Iterator[tuple[Call, str]]:
    """Calls, each with the operand that has this type. Another number gives others."""
    yield from _redrawn(op, tensor, number)
    alike = (each for each in forms(op, number) if each[0].call.operands[each[1]].rank == tensor.rank)
    for around, name in islice(alike, _FORMS_TRIED):
        if call := around.fitted(name, tensor):
            yield call, name


def nudged(call: Call) -> Iterator[Call]:
    """Calls of the same types, with all that the parameters say of one axis moved by a step or two."""
    numbers = {place: value for place, value in numbers_of(call).items() if place[0] in call.params}
    for step in (2, -2, 1, -1):
        for axis in dict.fromkeys(place[1:] for place in numbers):
            other = with_numbers(call, {place: value + step for place, value in numbers.items() if place[1:] == axis})
            if is_sound(other) and other.results == call.results:
                yield other


def _changed_axes(shape: Sequence[int], other: Sequence[int]) -> set[int]:
    """Those of a shape that are not found, in their order, in the other."""
    if len(shape) == len(other):
        return {axis for axis, size in enumerate(shape) if size != other[axis]}
    kept = SequenceMatcher(None, shape, other).get_matching_blocks()
    return set(range(len(shape))).difference(*(range(start, start + count) for start, _, count in kept))


def interplaying(calls: Iterator[tuple[Call, str]], maker: Call | None) -> Iterator[tuple[Call, str]]:
    """The same calls, but first one that resizes an axis that the op before it resized. Others merely commute."""
    before = next(iter(maker.operands.values())).shape if maker and maker.operands else None
    passed = []
    for call, name in islice(calls, 0 if before is None else _TRIED_FOR_INTERPLAY):
        shape, after = call.operands[name].shape, (call.results or ())[0].shape
        theirs, own = _changed_axes(shape, before or ()), _changed_axes(shape, after)
        if theirs & own or not (theirs and own):
            yield call, name
            break
        passed.append((call, name))
    yield from chain(passed, calls)
