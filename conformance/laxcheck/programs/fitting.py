"""Small calls of an op that take a given type for one operand, from the op's own sampling."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from operator import itemgetter
from typing import Any, Final

from laxcheck.kinds.values.base import largest_tensor
from laxcheck.picks import at_random, seeded
from laxcheck.resizing import Surroundings
from laxspec import Call, Choice, Contraction, Primitive, Tensor, one_of, weighted
from laxspec.vocabulary.domains import Pick

DTYPES: Final = {"float32": 24, "int32": 4, "bfloat16": 4, "float16": 2, "float64": 1, "int8": 1, "uint8": 1, "bool": 0}
FORMS: Final = 96

_LARGEST: Final = 1000
_LONGEST_AXIS: Final = 8
_MOST_BESIDE_A_LONG_AXIS: Final = 12
_FORMS_DRAWN: Final = 32
_FORMS_TRIED: Final = 8
_RIVALS: Final = 3
_REDRAWS: Final = 3
_MOST_UNUSUAL: Final = 2


def _small(pick: Pick) -> Pick:
    """Picks sizes of a few elements. An axis of one would tell nothing of how it is tied to others."""

    def small(label: str, choice: Choice) -> Any:
        if all(type(value) is int for value in choice.values) and max(choice.values) > _LONGEST_AXIS:
            weights = {value: 1 + 5 * (value > 1) for value in choice.values if abs(value) <= _LONGEST_AXIS}
            choice = weighted(weights) if weights else one_of(choice.values[0])
        elif "dtype" in label and (
            usual := {name: 1 + (name in ("float32", "bool")) for name in choice.values if name in DTYPES}
        ):
            choice = weighted(usual)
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
    return min(unusual, _MOST_UNUSUAL) + 2 * room_in(tensors[-1])


def _worthy_call(op: Primitive, pick: Pick, most: int = _LARGEST) -> Call | None:
    """A product has too many features for rivals to help."""
    rivals = (op.draw(pick) for _ in range(1 if isinstance(op.value, Contraction) else _RIVALS))
    worth, call = max(((_worth(each, most), each) for each in rivals), key=itemgetter(0))
    return call if worth >= 0 else None


def open_operands(call: Call) -> list[str]:
    """Those that another op may feed."""
    return [name for name in call.operands if not call.primitive.operand(name).domain]


@cache
def _form(op: Primitive, number: int) -> Surroundings | None:
    """There are few, since it takes time to find out how their sizes are tied."""
    call = _worthy_call(op, _small(at_random(seeded("form", op.name, number))))
    return Surroundings(call) if call else None


def forms(op: Primitive, start: int) -> Iterator[tuple[Surroundings, str]]:
    """Small calls, each with an operand to feed."""
    for turn, around in enumerate(filter(None, (_form(op, (start + n) % FORMS) for n in range(_FORMS_DRAWN))), start):
        names = open_operands(around.call)
        yield from ((around, names[(turn + at) % len(names)]) for at in range(min(len(names), 2)))


def _redrawn(op: Primitive, tensor: Tensor, number: int) -> Iterator[tuple[Call, str]]:
    """Where a sampling has the shared variables of a shape, the parameters can be drawn to suit it."""
    wanted = {"dtype": tensor.dtype, "style": "small", "rank": tensor.rank}
    sizes = {f"shape[{axis}]": size for axis, size in enumerate(tensor.shape)}
    others = _small(at_random(seeded(op.name, tensor, number)))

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
