"""Calls that differ from a given one in a single argument. The spec's constraints sort them into valid and not."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

from laxcheck.picks import at_random, seeded
from laxspec import ALL_DTYPES, Call, Primitive, Rule, Tensor
from laxspec.vocabulary.parameters import leaves, misspellings

_SAMPLES: Final = 80
_OTHER_DTYPES: Final = ("float32", "float16", "int32", "complex64")


@lru_cache(maxsize=256)
def sample_calls(primitive: Primitive) -> Sequence[Call]:
    """The same few valid calls, whatever the seed of the run."""
    pick = at_random(seeded("samples", primitive.name))
    return [primitive.draw(pick) for _ in range(_SAMPLES)]


@lru_cache(maxsize=256)
def _values_seen(primitive: Primitive) -> Mapping[str, Sequence[Any]]:
    calls = sample_calls(primitive)
    return {name: list({repr(c.params[name]): c.params[name] for c in calls}.values()) for name in calls[0].params}


def _within(value: Any, change: Any) -> Iterator[Any]:
    """`value` with one of its leaves changed."""
    if not isinstance(value, tuple):
        yield from change(value)
        return
    for index, item in enumerate(value):
        for changed in _within(item, change):
            yield (*value[:index], changed, *value[index + 1 :])


def _nearby(leaf: Any) -> Sequence[Any]:
    if isinstance(leaf, bool):
        return [not leaf]
    return [leaf + 1, leaf - 1] if isinstance(leaf, int) else []


def _swapped(value: Any) -> Iterator[Any]:
    if isinstance(value, tuple):
        for index in range(len(value) - 1):
            yield (*value[:index], value[index + 1], value[index], *value[index + 2 :])
        for index, item in enumerate(value):
            yield from ((*value[:index], swapped, *value[index + 1 :]) for swapped in _swapped(item))


def nearby_values(call: Call, name: str) -> dict[Any, int]:
    """Other values for a parameter, if not always valid for this call. The more alike, the higher the weight."""
    stated, resolved = call.params[name], call.resolved[name]
    value = resolved if stated is None and isinstance(resolved, tuple) else stated
    # A cache is likeliest to confuse calls whose sizes agree, as they do when two entries change places.
    weights = dict.fromkeys(_within(value, _nearby), 30) | dict.fromkeys(_swapped(value), 120)
    weights |= {other: 1 for other in _values_seen(call.primitive)[name] if other not in weights}
    return {other: weight for other, weight in weights.items() if other not in (value, stated)}


def _wrong_values(call: Call, name: str) -> Iterator[Any]:
    sizes = sorted({size for tensor in call.operands.values() for size in (*tensor.shape, tensor.rank)})

    def wrong(leaf: Any) -> Sequence[Any]:
        if isinstance(leaf, bool) or leaf is None:
            return []
        if isinstance(leaf, str):
            return _OTHER_DTYPES if leaf in ALL_DTYPES else misspellings(leaf)
        # 1.5 and never 2.0: a refused 2.0 can poison a cache that a later 2 shares.
        return [0, -1, 1.5, 2, 3, *(size + 1 for size in sizes), *(-size - 1 for size in sizes), -99]

    value = call.params[name]
    yield from nearby_values(call, name)
    # A parameter that is left out can go wrong in each of the forms that it has elsewhere.
    forms = {len(leaves(seen)): seen for seen in _values_seen(call.primitive)[name] if value is None and seen}
    for start in [value, *forms.values()]:
        yield from _within(start, wrong)
    if isinstance(value, tuple) and value:
        yield from (value[:-1], (*value, value[-1]))


def _other_types(tensor: Tensor) -> Iterator[Tensor]:
    shapes = [*_within(tensor.shape, lambda size: [size + 1, 0]), (*tensor.shape, 1), tensor.shape[:-1]]
    yield from (tensor._replace(shape=shape) for shape in shapes)
    yield from (tensor._replace(dtype=dtype) for dtype in _OTHER_DTYPES)


def mutants(call: Call, thorough: bool) -> Iterator[Call]:
    """With one argument changed. If `thorough`, also with all data operands in another dtype together."""
    changes = [{name: other} for name, tensor in call.operands.items() for other in _other_types(tensor)]
    changes += [{name: other} for name in call.params for other in _wrong_values(call, name)]
    for dtype in (*_OTHER_DTYPES, "bool") if thorough else ():
        changes.append({name: tensor._replace(dtype=dtype) for name, tensor in call.data.items()})
    return (call.but(**change) for change in changes)


def invalid_neighbours(call: Call, wanted: Sequence[Rule] | None = None) -> Iterator[Call]:
    """Those that break exactly one constraint. With `wanted`, it must be one of those, and more is tried."""
    for mutant in mutants(call, thorough=wanted is not None):
        # A change may be so wild that no constraint has anything to say about it.
        with contextlib.suppress(ArithmeticError, LookupError, TypeError, ValueError):
            if wanted is None or any(rule.formula and not mutant.ask(rule.formula) for rule in wanted):
                broken = mutant.broken
                if len(broken) == 1 and (wanted is None or broken[0] in wanted):
                    yield mutant


def enormous_neighbours(call: Call) -> Iterator[Call]:
    """With one size past 2**31, in one operand or in all that have it. Only their types can be worked out."""
    for size in sorted({size for tensor in call.operands.values() for size in tensor.shape if size}):
        # A multiple, so that whatever divides the size still does.
        huge = size * (2**31 // size + 2)
        grown = {
            name: tensor._replace(shape=tuple(huge if own == size else own for own in tensor.shape))
            for name, tensor in call.operands.items()
            if size in tensor.shape
        }
        yield call.but(**grown)
        yield from (call.but(**{name: tensor}) for name, tensor in grown.items() if len(grown) > 1)
