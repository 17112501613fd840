"""An array of typed keys whose members are routines."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from benchmarks.sound.device_array import ArrayLibrary, DeviceArray
from benchmarks.sound.routine import Routine, Run
from laxref.dtypes import Array


class KeyArray:
    """Its other members are those of `_MEMBERS`."""

    T = property(lambda self: self.transpose(*reversed(range(self.ndim))))

    def __init__(self, library: "KeyLibrary", words: Array, impl: str, placement: str = "default") -> None:
        self.library, self.words, self.impl, self.placement = library, np.array(words), impl, placement
        self.shape, self.ndim, self.size = words.shape[:-1], words.ndim - 1, words.size // words.shape[-1]

    def read(self) -> Array:
        if self.words is None:
            raise RuntimeError("the keys have been deleted")
        return self.words

    def like(self, words: Array, **changes: Any) -> "KeyArray":
        return KeyArray(self.library, words, **{"impl": self.impl, "placement": self.placement} | changes)


def _indexed(x: KeyArray, index: Any) -> KeyArray:
    if isinstance(index, int):
        index = np.clip(index, -len(x), len(x) - 1)
    return x.like(x.read()[*(index if isinstance(index, tuple) else [index]), :])


def _reshaped(x: KeyArray, shape: int | tuple[int, ...]) -> KeyArray:
    return x.like(x.read().reshape(*(shape if isinstance(shape, tuple) else [shape]), x.read().shape[-1]))


def _unpickled(library: int, words: Array, impl: str) -> KeyArray:
    return KeyArray(KeyLibrary.living[library], words, impl)


_MEMBERS = {
    "delete": lambda x: setattr(x, "words", None),
    "is_deleted": lambda x: x.words is None,
    "reshape": _reshaped,
    "transpose": lambda x, *axes: x.like(x.read().transpose(*axes, x.ndim)),
    "__len__": lambda x: len(np.broadcast_to(0, x.shape)),
    "__iter__": lambda x: iter([x.like(x.read()[row]) for row in range(len(x))]),
    "__getitem__": _indexed,
    "__copy__": lambda x: x.like(x.read()),
    "__deepcopy__": lambda x, memo: x.like(x.read()),
    "__reduce__": lambda x: (_unpickled, (id(x.library), x.read(), x.impl)),
    "identity": lambda x: x.like(x.read()),
    "flip": lambda x: x.like(np.flip(x.read(), tuple(range(x.ndim)))),
    "donate": lambda x: (x.flip(), x.delete())[0],
    "move": lambda x, placement: x.like(x.read(), placement=placement),
}


def _through_routine(name: str) -> Any:
    return lambda x, *arguments: x.library.run(KeyMember(name, x, arguments))


for _name in _MEMBERS:
    setattr(KeyArray, _name, _through_routine(_name))


class KeyLibrary(ArrayLibrary):
    """The adapter (docs/device-array.md)."""

    array_flip, array_donate, array_move = map(staticmethod, (KeyArray.flip, KeyArray.donate, KeyArray.move))
    array_identity = staticmethod(KeyArray.identity)

    def array_wrap_keys(self, data: Array | DeviceArray, impl: str) -> KeyArray:
        return KeyArray(self, np.asarray(data), impl)

    def array_seed_keys(self, seeds: Array) -> KeyArray:
        return KeyArray(self, np.stack([np.zeros_like(seeds), seeds], -1), "threefry2x32")

    def array_key_data(self, x: KeyArray) -> Array:
        return x.read()

    def array_key_impl(self, x: KeyArray) -> str:
        return x.impl


@dataclass(frozen=True, eq=False)
class KeyMember(Routine):
    """A call of one of `_MEMBERS`."""

    group = "array"
    library = KeyLibrary

    name: str
    x: KeyArray
    arguments: tuple[Any, ...]

    def compute(self, run: Run) -> Any:
        return _MEMBERS[self.name](self.x, *self.arguments)
