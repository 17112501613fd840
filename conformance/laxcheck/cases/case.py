"""A case, and its JSON."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from laxcheck.backends.wire import frozen
from laxcheck.cases.memory import Memory
from laxcheck.kinds import Fill
from laxcheck.kinds.given import GIVEN, Given, Values, packed
from laxcheck.transforms import AnyTransform, Transform
from laxspec import Call, Primitive, Tensor


def digest(data: object, length: int) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:length]


def program_json(call: Call, transform: Transform) -> dict[str, Any]:
    operands = {name: tensor._asdict() for name, tensor in call.operands.items()}
    return {"op": call.primitive.name, "operands": operands, "params": call.params, "transform": transform.to_json()}


@dataclass(frozen=True, eq=False)
class Case:
    call: Call
    transform: Transform
    fills: tuple[Fill, ...]
    picks: Mapping[str, Any] = field(default_factory=dict)
    """The values of the spec's variables that it came from, for shrinking. Not part of its identity."""
    memory: Memory | None = None
    given: Given = field(default_factory=dict)
    """The values of the fill `given`."""
    origin: Call | None = None
    """For a case that no sampling drew: the call whose surroundings `picks` is about."""

    def in_memory(self, memory: Memory | None) -> "Case":
        # Rounding errors that repeat along an axis are no fair sample, so a broadcast gets only the exact fill.
        fills = self.fills[:1] if memory and memory.view == "broadcast" else self.fills
        return replace(self, memory=memory, fills=fills)

    @property
    def op(self) -> str:
        return self.call.primitive.name

    @property
    def kind(self) -> str:
        return self.transform.kind

    @property
    def degenerate(self) -> bool:
        return self.transform.is_degenerate(self.call)

    @property
    def checks(self) -> list[str]:
        """Those that it has a verdict for."""
        primitive = self.call.primitive
        plain = [*(["shape", "dtype"] if primitive.shape else []), primitive.value.check]
        return [self.transform.check] if self.transform.check else plain

    @cached_property
    def setting(self) -> dict[str, str]:
        """The features of all but the call."""
        return self.transform.features(self.call) | (self.memory.features() if self.memory else {})

    @property
    def features(self) -> dict[str, str]:
        # The spec's features are defined for valid calls only.
        return self.setting if self.kind == "invalid" else {**self.call.features, **self.setting}

    @cached_property
    def id(self) -> str:
        values = {name: each.digest for name, each in self.given.items()}
        return digest(self._without_values() | ({"values": values} if values else {}), 10)

    @property
    def program_id(self) -> str:
        """The same whatever the fills."""
        return digest([program_json(self.call, self.transform), repr(self.memory)], 16)

    def to_json(self) -> dict[str, Any]:
        seed = next((fill.seed for fill in self.fills if fill.kind == GIVEN), None)
        if seed is None:
            return self._without_values()
        values = {name: packed(each.fitted(self.call.operands[name], seed)) for name, each in self.given.items()}
        return self._without_values() | {"values": values}

    def to_text(self) -> str:
        """For another process of this run, which `case_from_json` gives it back to."""
        files = {name: (each.digest, each.source) for name, each in self.given.items()}
        return json.dumps(self._without_values() | {"picks": self.picks, "files": files}, default=str)

    def _without_values(self) -> dict[str, Any]:
        stored = {**program_json(self.call, self.transform), "fills": [fill._asdict() for fill in self.fills]}
        return stored | {"memory": msgspec.to_builtins(self.memory)} if self.memory else stored


def case_from_json(data: Any, primitives: Mapping[str, Primitive]) -> Case:
    """For what this very run wrote. `laxcheck.cases.reading` is for what comes from a file."""
    data = frozen(data)
    operands = {name: Tensor(**tensor) for name, tensor in data["operands"].items()}
    call, fills = primitives[data["op"]].call(**operands, **data["params"]), tuple(Fill(**f) for f in data["fills"])
    memory = msgspec.convert(data["memory"], Memory) if "memory" in data else None
    given = {name: Values(operands[name], digest, Path(path)) for name, (digest, path) in data.get("files", {}).items()}
    return Case(call, msgspec.convert(data["transform"], AnyTransform), fills, data.get("picks", {}), memory, given)
