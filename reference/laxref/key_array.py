"""A NumPy model of an array of typed keys. It holds their data, whose last axis has the words of one key."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

import numpy as np

from laxref.device_array import Step, is_shardable
from laxref.dtypes import Array
from laxref.layout import Shape
from laxref.observations import RAISES, Observation, raises

WORDS: Final = {"threefry2x32": 2, "rbg": 4, "unsafe_rbg": 4}
"""How many uint32 a key of each implementation has."""
AFTER_DELETION: Final = ("shape", "dtype", "len", "delete")
"""The steps that do not count as reads."""
REARRANGING: Final = ("slice", "reshape", "transpose", "compute")

_TYPE_ERROR: Final = RAISES + "TypeError"


def rearranged(keys: Array, step: Step) -> Array:
    """What a step makes of an array with one element for each key."""
    match step:
        case ("slice", "reversed"):
            return keys[::-1]
        case ("slice", "strided"):
            return keys[..., ::2]
        case ("slice", "last"):
            return keys[..., -1]
        case ("slice", "new-axis"):
            return keys[..., None]
        case ("slice", "gathered"):
            return keys[np.roll(np.arange(len(keys)), 1)]
        case ("reshape", "flat"):
            return keys.reshape(keys.size)
        case ("reshape", "reversed"):
            return keys.reshape(keys.shape[::-1])
        case ("transpose", "reversed"):
            return keys.T
        case ("transpose", "rotated"):
            return np.moveaxis(keys, 0, -1)
        case ("compute",):
            return np.asarray(np.flip(keys))
    return keys


class State(NamedTuple):
    shape: Shape
    gone: str = ""
    """`delete` or `donate`, once the array has been."""

    def after(self, step: Step) -> "State":
        if self.gone:
            return self
        if step[0] in ("delete", "donate"):
            return self._replace(gone=step[0])
        return State(rearranged(np.broadcast_to(False, self.shape), step).shape)


def with_states(shape: Shape, steps: Sequence[Step]) -> Iterator[tuple[Step, State]]:
    """Each step with the state that it meets."""
    state = State(shape)
    for step in steps:
        yield step, state
        state = state.after(step)


def observations(
    data: Array, *, impl: str, constructor: str, placement: str, steps: Sequence[Step]
) -> list[Observation]:
    """The outputs of the program that makes keys from `data` and takes them through `steps`."""
    if data.dtype != np.uint32 or data.shape[-1:] != (WORDS[impl],):
        raise ValueError(f"the data of a key of {impl} is {WORDS[impl]} words of uint32")
    if constructor == "seed":
        if impl != "threefry2x32":
            raise ValueError(f"nothing says which key of {impl} a seed gives")
        data = data * np.array([0, 1], np.uint32)
    _require_fit(placement, data.shape[:-1])
    table = data.reshape(-1, WORDS[impl])
    rows = np.arange(len(table)).reshape(data.shape[:-1])
    seen = [Observation("key-data", "the data of the new keys", data, premise=True)]
    for step, state in with_states(rows.shape, steps):
        if state.gone and step[0] not in AFTER_DELETION:
            seen.append(_after_deletion(step, state, empty=not rows.size))
            continue
        rows = rearranged(rows, step)
        seen += _shown(table.take(rows, axis=0), impl, step, state)
    return seen


def _require_fit(placement: str, shape: Shape) -> None:
    if placement == "sharded" and not is_shardable(shape):
        raise ValueError(f"keys of shape {shape} cannot be split between two devices")


def _after_deletion(step: Step, state: State, empty: bool) -> Observation:
    if step[0] not in ("read", "compute"):
        raise ValueError(f"the step {step} cannot follow a deletion")
    allowed = ("",) if empty else raises(ValueError) if state.gone == "donate" else ()
    subject = "the data" if step[0] == "read" else "the flip"
    how = "donated" if state.gone == "donate" else "deleted"
    return Observation("read-after-delete", f"{subject} of {how} keys", RAISES + "RuntimeError", allowed)


def _shown(data: Array, impl: str, step: Step, state: State) -> Iterator[Observation]:
    """`data` is that of the keys after the step."""
    law, shape = step[0], data.shape[:-1]

    def shows(subject: str, expected: Array | str, allowed: tuple[str, ...] = (), **flags: bool) -> Observation:
        return Observation(law, subject, expected, allowed, **flags)

    match step:
        case ("shape",):
            yield shows("(shape, ndim, size)", repr((shape, len(shape), data.size // data.shape[-1])))
        case ("dtype",):
            yield shows("the implementation that x.dtype stands for", impl)
        case ("len",):
            yield shows("len(x)", repr(shape[0]) if shape else _TYPE_ERROR)
        case ("read",):
            yield shows("the data of x", data)
        case ("iter",):
            yield shows("the data of list(x)", _TYPE_ERROR if not shape else data if shape[0] else "[]")
        case ("getitem", index):
            if shape and shape[0]:
                yield shows(f"the data of x[{index}]", data[min(max(index, -shape[0]), shape[0] - 1)])
            else:
                yield shows(f"x[{index}]", RAISES + "IndexError", (RAISES,))
        case ("no-arithmetic",):
            yield shows("x + 1", _TYPE_ERROR, (RAISES,))
        case ("delete", *kept):
            yield shows("x.is_deleted() before x.delete()", repr(bool(state.gone)))
            yield shows("x.is_deleted() after x.delete()", "True", premise=True)
            if kept:
                yield Observation("outlives-deletion", "the data of a copy of deleted keys", data)
        case ("donate", *kept):
            yield shows("the data of the flip of donated keys", np.flip(data, tuple(range(len(shape)))))
            yield shows("the data of x, unless it is deleted,", data, ("deleted",))
            if kept:
                yield Observation("outlives-deletion", "the data of a copy of donated keys", data)
        case _:
            yield shows(f"the data of x after {law}", data, premise=True)
            yield shows(f"the implementation after {law}", impl, premise=True)
            if law == "move":
                _require_fit(step[1], shape)
                yield shows("the placement after move", step[1], premise=True)
