"""Where an adapter's operands lie in memory. `laxcheck.backends.adapter.memory` puts them there."""

from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal

import msgspec
import numpy as np

from laxcheck.kinds import judge_for
from laxcheck.transforms import Transform
from laxref.dtypes import Array
from laxspec import Call, one_of, sometimes, weighted
from laxspec.vocabulary.domains import Pick

_VIEWS: Final = {"contiguous": 5, "permuted": 4, "strided": 2, "sliced": 2, "reversed": 2, "broadcast": 2, "offset": 2}
_DESCRIPTIONS: Final = {
    "permuted": "with its axes in another order in memory",
    "strided": "as every other element of a larger array",
    "sliced": "as a slice of a larger array",
    "reversed": "with a negative stride",
    "broadcast": "with a stride of 0",
    "offset": "one element past an aligned address",
}
MEMORY_FEATURES: Final = {"memory": ("any", "guarded", "reused"), "view": tuple(_VIEWS)}


class Memory(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Every input lies in a buffer of its own, with poison all around it."""

    reused: bool
    """Whether the same call is first made with zeros at the same addresses."""
    view: Literal[tuple(_VIEWS)]  # type: ignore[valid-type]
    input: Annotated[int, msgspec.Meta(ge=0, le=64)] | None
    """The position of the input that is such a view. None for all."""
    variant: Annotated[int, msgspec.Meta(ge=0, le=1000)]
    """Chooses the poison, and the axes that a view changes."""

    def features(self) -> dict[str, str]:
        return {"memory": "reused" if self.reused else "guarded", "view": self.view}

    def description(self, names: list[str]) -> list[str]:
        """For a finding."""
        lines = ["after the same call with zeros at the same addresses"] if self.reused else []
        viewed = "each input" if self.input is None else names[self.input % len(names)]
        lines += [f"{viewed} {_DESCRIPTIONS[self.view]}"] if self.view in _DESCRIPTIONS else []
        return lines or ["with poison around each input"]

    def _viewed(self, count: int) -> list[int]:
        return list(range(count)) if self.input is None else [self.input % count]

    def request(self, call: Call, names: list[str]) -> dict[str, Any]:
        """Zeros may lie outside an operand's domain."""
        restricted = judge_for(call).restricted
        zeroed = [at for at, name in enumerate(names) if self.reused and name not in restricted]
        return {"view": self.view, "viewed": self._viewed(len(names)), "zeroed": zeroed, "variant": self.variant}

    def arranged(self, call: Call, inputs: Mapping[str, Array]) -> dict[str, Array]:
        """An array can be broadcast only along an axis on which it does not change."""
        arranged, names = dict(inputs), list(inputs)
        for name in (names[at] for at in self._viewed(len(names)) if self.view == "broadcast"):
            array, axes = inputs[name], [axis for axis, size in enumerate(inputs[name].shape) if size > 1]
            if axes and name not in judge_for(call).restricted:
                axis = axes[self.variant // 2 % len(axes)]
                arranged[name] = np.repeat(array.take([0], axis), array.shape[axis], axis)
        return arranged


def has_memory(call: Call) -> bool:
    """Whether the op is a function of arrays."""
    return bool(call.operands) and call.primitive.value.check == "value"


def draw_memory(call: Call, transform: Transform, views: bool, pick: Pick) -> Memory | None:
    if not has_memory(call):
        return None
    view = pick("memory.view", weighted(_VIEWS)) if views else "contiguous"
    inputs = range(len(call.operands) + (transform.check == "gradient"))
    viewed = None if view == "contiguous" else pick("memory.input", one_of(*inputs, None))
    return Memory(pick("memory.reused", sometimes(1, 3)), view, viewed, pick("memory.variant", one_of(*range(24))))
