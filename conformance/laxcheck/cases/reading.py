"""Reads a case that comes from a file, and so from anyone.

Programs are written as Python source, so nothing passes here but numbers, booleans and names from closed sets. No
array is allocated before its size is checked, and no backend is asked anything.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from functools import lru_cache
from itertools import count, takewhile
from math import prod
from typing import Annotated, Any, Final

import msgspec

from laxcheck.backends.wire import frozen
from laxcheck.cases.case import Case
from laxcheck.cases.memory import Memory, has_memory
from laxcheck.errors import BadField, unknown
from laxcheck.kinds import Fill, judge_for
from laxcheck.kinds.given import GIVEN, Values
from laxcheck.kinds.values.base import largest_tensor
from laxcheck.picks import at_random, seeded
from laxcheck.transforms import PLAIN, AnyTransform, Transform
from laxcheck.transforms.base import ArrayType
from laxcheck.transforms.calls import Invalid
from laxcheck.transforms.context import InSequence
from laxspec import ALL_DTYPES, BOOLEAN, NUMBER, Call, Primitive, Tensor, among
from laxspec.vocabulary.parameters import LONGEST_TUPLE
from laxspec.vocabulary.stored import MOST_AXES

MOST_ELEMENTS: Final = 2**26
"""Of all the arrays of a program together, with each empty axis counted as 1."""

_MOST_OPERANDS: Final = 64
_DEEPEST_PARAMETER: Final = 8
_LARGEST_FOR_A_DRY_RUN: Final = 2**21
_DRAWS_FOR_NAMES: Final = 5000


class _StoredFill(msgspec.Struct):
    kind: str
    seed: Annotated[int, msgspec.Meta(ge=0, lt=2**62)]


class _StoredCase(msgspec.Struct):
    op: str
    operands: Annotated[dict[str, Any], msgspec.Meta(max_length=_MOST_OPERANDS)]
    params: dict[str, Any]
    transform: AnyTransform
    fills: Annotated[tuple[_StoredFill, ...], msgspec.Meta(min_length=1, max_length=256)] = ()
    memory: Memory | None = None
    values: dict[str, str] = {}


def read_case(data: Any, primitives: Mapping[str, Primitive], needs_fills: bool = True) -> Case:
    """Raises BadField, which names the field. A case that need not have fills gets the usual ones."""
    stored: _StoredCase = _converted(data, _StoredCase, "")
    if needs_fills and not stored.fills:
        raise BadField("fills", "it is missing")
    if stored.op not in primitives:
        raise BadField("op", unknown("op", stored.op, primitives))
    primitive, transform = primitives[stored.op], stored.transform
    operands = _operands(primitive, stored.operands)
    _require_room("operands", operands.values())
    invalid = isinstance(transform, Invalid)
    for name, value in stored.params.items():
        _check_parameter(f"params.{name}", primitive, name, value, invalid)
    call = primitive.call(**operands, **stored.params)
    for name in primitive.simplest.params.keys() - call.params.keys():
        raise BadField(f"params.{name}", "it is missing")
    if not invalid:
        _check_call(call, "")
    _check_transform(call, transform)
    if stored.memory and (invalid or not has_memory(call)):
        raise BadField("memory", "it needs a valid call of a function of arrays")
    fills = tuple(Fill(fill.kind, fill.seed) for fill in stored.fills)
    fills = fills or tuple(Fill(kind, 0) for kind in transform.fills(judge_for(call)))
    case = Case(call, transform, fills, memory=stored.memory, given=_given(stored.values, call))
    _check_fills(case)
    return case


def _given(texts: Mapping[str, str], call: Call) -> dict[str, Values]:
    found = {}
    for name, text in texts.items():
        if name not in call.operands:
            raise BadField("values", unknown("operand", name, call.operands))
        with _blaming(f"values.{name}", "they are not the packed values of an array of that type"):
            found[name] = Values.unpacked(text, call.operands[name])
    return found


def _converted(data: Any, kind: Any, field: str) -> Any:
    try:
        # Not strict, so that a seed of 7.0 or "7" is 7.
        return msgspec.convert(frozen(data), kind, strict=False)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).rpartition(" - at `$") if " - at `$" in str(error) else (str(error), "", "")
        where = f"{field}{place.removesuffix('`')}".lstrip(".")
        raise BadField(where or "the case", problem[:1].lower() + problem[1:200]) from None
    except (RecursionError, UnicodeError):
        raise BadField(field or "the case", "it is nested too deeply, or is not Unicode text") from None


@contextmanager
def _blaming(field: str, what: str) -> Iterator[None]:
    """A spec's formulas are written for the calls that it generates, and may raise anything on another."""
    try:
        yield
    except BadField:
        raise
    except Exception as error:
        raise BadField(field, f"{what} ({type(error).__name__}: {error!s:.200})") from None


def _operands(primitive: Primitive, given: Mapping[str, Any]) -> dict[str, Tensor]:
    """In the order of the op's signature, whatever that of the JSON object."""
    names: list[str] = []
    for group in primitive.simplest.groups:
        further = takewhile(given.__contains__, (f"{group}{index}" for index in count(1)))
        names += [f"{group}0", *further] if group in primitive.variadic else [group]
    for name in given:
        if name not in names:
            raise BadField("operands", unknown("operand", name, names))
    for name in names:
        if name not in given:
            raise BadField(f"operands.{name}", "it is missing")
    return {name: _converted(given[name], ArrayType, f"operands.{name}").tensor for name in names}


def _require_room(field: str, tensors: Iterable[Tensor], workspace: int = 0) -> None:
    tensors = list(tensors)
    elements = max(sum(prod(max(size, 1) for size in tensor.shape) for tensor in tensors), workspace)
    if elements > MOST_ELEMENTS:
        raise BadField(field, f"it needs room for {elements:.3g} elements, over the limit of {MOST_ELEMENTS}")
    if any(tensor.rank > MOST_AXES + 1 for tensor in tensors):
        raise BadField(field, f"an array would have more than the limit of {MOST_AXES} axes")


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list | dict):
        for item in value.items() if isinstance(value, dict) else value:
            yield from _strings(item)


@lru_cache(maxsize=16)
def _generated_names(primitive: Primitive) -> Callable[[str], bool]:
    """For a parameter that has no declared type, the closed set is what the spec itself generates."""
    pick = at_random(seeded("names", primitive.name))
    calls = (primitive.draw(pick, deep=bool(turn % 2)) for turn in range(_DRAWS_FOR_NAMES))
    return among(*ALL_DTYPES, *{name for call in calls for name in _strings(call.params)}).knows


def _is_plain(value: Any, knows: Callable[[str], bool], keyed: bool, depth: int = _DEEPEST_PARAMETER) -> bool:
    if isinstance(value, tuple) or (keyed and isinstance(value, dict)):
        items = list(value.items() if isinstance(value, dict) else value)
        return bool(depth) and len(items) <= LONGEST_TUPLE and all(_is_plain(x, knows, keyed, depth - 1) for x in items)
    return knows(value) if isinstance(value, str) else value is None or NUMBER.accepts(value) or BOOLEAN.accepts(value)


def _check_parameter(field: str, primitive: Primitive, name: str, value: Any, invalid: bool) -> None:
    if name not in primitive.simplest.params:
        raise BadField(field.removesuffix(f".{name}"), unknown("parameter", name, primitive.simplest.params))
    if declared := primitive.parameters.get(name):
        # An invalid call may have a fraction for an integer, an entry too many, or a misspelt name.
        fits, expected = _is_plain(value, declared.knows, False) if invalid else declared.accepts(value), declared.text
    else:
        fits = _is_plain(value, lambda text: _generated_names(primitive)(text), True)
        expected = "numbers, booleans, or names that the spec generates"
    if not fits:
        if isinstance(value, str) and declared and (names := re.findall(r"\b[\w]+\b", declared.text)):
            expected += "".join(
                f" (did you mean {near!r}?)" for near in _nearest(value, filter(declared.knows, [*names, *ALL_DTYPES]))
            )
        raise BadField(field, f"expected {expected}, not {msgspec.json.encode(_printable(value)).decode():.80}")


def _nearest(text: str, names: Iterable[str]) -> list[str]:
    by_lower = {name.lower(): name for name in names}
    return [by_lower[each] for each in get_close_matches(text[:100].lower(), by_lower, 1)]


def _printable(value: Any) -> Any:
    return value if _is_plain(value, str.isprintable, True) else ascii(value)


def _check_call(call: Call, field: str) -> None:
    """`field` is the one to blame. By default it is the arguments that the broken rule reads."""
    primitive = call.primitive
    with _blaming(field or "operands, params", f"they do not describe a call of {primitive.name}"):
        for rule in call.broken:
            read = primitive.arguments_behind(rule.formula) if rule.formula else set()
            fields = [f"operands.{name}" for name in call.operands if primitive.argument_of(name) in read]
            fields += [f"params.{name}" for name in call.params if name in read]
            raise BadField(field or ", ".join(fields), f"not a valid call, by the rule {rule.name}: {rule.text}")
        tensors, judge = [*call.operands.values(), *(call.results or ())], judge_for(call)
        _require_room(field or "operands, params", tensors, max(call.ask(primitive.workspace), judge.cost()))
        if not call.has_values:
            raise BadField(field or "operands, params", "no values of the operands could keep the call's promises")
        # Whatever the spec cannot work out shows now, and not once the backend has run.
        operands = judge.inputs(Fill(judge.fills()[0], 0))
        for (name, tensor), array in zip(call.operands.items(), operands):
            if (array.shape, array.dtype.name) != tensor:
                raise BadField(f"operands.{name}", f"expected {array.dtype.name} of shape {list(array.shape)}")
        if primitive.value.has_reference and largest_tensor(call) <= _LARGEST_FOR_A_DRY_RUN:
            call.reference(operands)
        _ = call.features, call.resolved


def _check_transform(call: Call, transform: Transform) -> None:
    if isinstance(transform, InSequence):
        for index, (name, value) in enumerate(transform.changes):
            field = f"transform.changes[{index}]"
            _check_parameter(field, call.primitive, name, value, invalid=False)
            _check_call(call.but(**{name: value}), field)
    with _blaming("operands, params", f"they do not describe a call of {call.primitive.name}"):
        try:
            transform.validate(call)
        except BadField as error:
            raise BadField(f"transform.{error.field}", error.problem) from None
    _require_room("transform", transform.tensors(call))


def _check_fills(case: Case) -> None:
    judge = judge_for(case.call)
    names = list(case.transform.fills(judge))
    if not isinstance(case.transform, Invalid):
        names += [*judge.possible_fills(), *judge.domain_fills(), *judge.crossed_fills()]
        names += [GIVEN] if case.given and case.transform == PLAIN else []
    for index, fill in enumerate(case.fills):
        if fill.kind not in names:
            raise BadField(f"fills[{index}].kind", unknown("fill", fill.kind, dict.fromkeys(names)))
