"""The feature values that a backend declares it takes."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from laxcheck.errors import UsageError, unknown
from laxspec import Call, Primitive
from laxspec.vocabulary.features import NO, YES

OUTSIDE_SUBSET: Final = "outside the declared subset: "
"""Starts the reason of such a case, as the result format has it."""


class Subset:
    """From a mapping of features to values. A key that is an op holds such a mapping for that op alone."""

    def __init__(self, declared: Mapping[str, Any], primitives: Mapping[str, Primitive]) -> None:
        self.entries: dict[str, list[str]] = {}
        """By `FEATURE`, or by `OP.FEATURE`."""
        for key, value in declared.items():
            if key in primitives and isinstance(value, Mapping):
                self.entries |= {f"{key}.{name}": _values(name, v, [primitives[key]]) for name, v in value.items()}
            elif isinstance(value, Mapping):
                raise UsageError(f"in the subset: {unknown('op', key, primitives)}")
            else:
                self.entries[key] = _values(key, value, list(primitives.values()))

    def of(self, primitive: Primitive) -> dict[str, list[str]]:
        found = {
            name: self.entries.get(f"{primitive.name}.{name}", self.entries.get(name)) for name in primitive.features
        }
        return {name: values for name, values in found.items() if values is not None}

    def outside(self, call: Call) -> list[str]:
        """The features that put a call outside the subset."""
        takes = self.of(call.primitive) if self.entries else {}
        found = (f"{name}={call.features[name]}" for name in takes if call.features[name] not in takes[name])
        return [feature.removesuffix(f"={YES}") for feature in found]


def _values(name: str, given: Any, primitives: Sequence[Primitive]) -> list[str]:
    features = [primitive.features[name] for primitive in primitives if name in primitive.features]
    if not features:
        names = dict.fromkeys(name for primitive in primitives for name in primitive.features)
        raise UsageError(f"in the subset: {unknown('feature', name, names)}")
    valid = dict.fromkeys(value for feature in features for value in feature.values)
    given = given if isinstance(given, list | tuple) else [given]
    values = [(YES if value else NO) if isinstance(value, bool) else str(value) for value in given]
    for value in values:
        if value not in valid:
            raise UsageError(f"in the subset: unknown value {value!r} of {name}; choose from {', '.join(valid)}")
    return values
