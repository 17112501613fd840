"""A device array whose transfers and members are routines."""

import operator
from dataclasses import dataclass
from typing import Any, ClassVar
from weakref import WeakValueDictionary

import numpy as np

from benchmarks.sound.routine import Routine, Run
from laxref.dtypes import Array


class DeviceArray:
    """Its other members are those of `_MEMBERS`."""

    __array_priority__ = 100
    __array_ufunc__ = None
    __hash__ = None

    def __init__(self, library: "ArrayLibrary", buffer: Array, placement: str = "default", weak_type: bool = False):
        self.library, self.buffer, self.placement, self.weak_type = library, buffer, placement, weak_type
        self.shape, self.dtype, self.ndim = buffer.shape, buffer.dtype, buffer.ndim
        self.size, self.nbytes = buffer.size, buffer.nbytes

    def read(self) -> Array:
        if self.buffer is None:
            raise RuntimeError("the array has been deleted")
        view = self.buffer.view()
        view.flags.writeable = False
        return view

    def like(self, values: Any, **changes: Any) -> "DeviceArray":
        settings = {"placement": self.placement, "weak_type": self.weak_type}
        return DeviceArray(self.library, np.array(values), **settings | changes)


def _scalar(x: DeviceArray) -> Any:
    if x.read().ndim:
        raise TypeError("not a scalar")
    return x.read().item()


def _row(x: DeviceArray, index: int) -> DeviceArray:
    return x.like(x.read()[np.clip(index, -len(x), len(x) - 1) if x.ndim else index])


def _unpickled(library: int, buffer: Array, weak_type: bool) -> DeviceArray:
    return DeviceArray(ArrayLibrary.living[library], buffer, weak_type=weak_type)


_MEMBERS = {
    "delete": lambda x: setattr(x, "buffer", None),
    "is_deleted": lambda x: x.buffer is None,
    "is_ready": lambda x: x.read() is not None,
    "block_until_ready": lambda x: (x.read(), x)[1],
    "copy_to_host_async": lambda x: (x.read(), None)[1],
    "tolist": lambda x: x.read().tolist(),
    "tobytes": lambda x, order="C": x.read().tobytes(order),
    "item": lambda x, *index: x.read().item(*index),
    "__array__": lambda x, dtype=None, copy=None: x.read().copy() if copy else x.read(),
    "__dlpack__": lambda x, **options: x.read().copy().__dlpack__(**options),
    "__len__": lambda x: len(np.broadcast_to(0, x.shape)),
    "__iter__": lambda x: iter([x.like(row) for row in x.read()]),
    "__reversed__": lambda x: reversed([x.like(row) for row in x.read()]),
    "__getitem__": _row,
    "__add__": lambda x, other: x.like(x.read() + other),
    "__radd__": lambda x, other: x.like(other + x.read()),
    "__bool__": lambda x: bool(x.read().item()),
    "__int__": lambda x: int(_scalar(x)),
    "__float__": lambda x: float(_scalar(x)),
    "__complex__": lambda x: complex(_scalar(x)),
    "__index__": lambda x: operator.index(x.read()),
    "__str__": lambda x: str(x.read()),
    "__repr__": lambda x: f"Array({np.array2string(x.read(), separator=', ')}, dtype={x.dtype})",
    "__format__": lambda x, spec: format(_scalar(x), spec) if spec else format(x.read()),
    "__copy__": lambda x: x.like(x.read()),
    "__deepcopy__": lambda x, memo: x.like(x.read()),
    "__reduce__": lambda x: (_unpickled, (id(x.library), x.read().copy(), x.weak_type)),
    "flip": lambda x: x.like(np.flip(x.read())),
    "donate": lambda x: (x.flip(), x.delete())[0],
    "move": lambda x, placement: x.like(x.read(), placement=placement),
}


def _through_routine(name: str) -> Any:
    return lambda x, *arguments, **keywords: x.library.run(Member(name, x, arguments, keywords))


for _name in _MEMBERS:
    setattr(DeviceArray, _name, _through_routine(_name))


class ArrayLibrary:
    """The adapter (docs/device-array.md)."""

    ARRAY_TYPE = DeviceArray
    living: ClassVar = WeakValueDictionary()
    """By id, so that an unpickled array goes back to the backend that it came from."""

    array_flip, array_donate, array_move = map(staticmethod, (DeviceArray.flip, DeviceArray.donate, DeviceArray.move))
    array_reassemble = staticmethod(DeviceArray.__copy__)

    def __init__(self, run: Run) -> None:
        self.run = run
        self.living[id(self)] = self

    def _made(self, way: str, host: Array) -> DeviceArray:
        return DeviceArray(self, self.run(Transfer(way, host)), weak_type=way == "scalar")

    def array(self, host: Array) -> DeviceArray:
        return self._made("put", host)

    def array_copy(self, host: Array) -> DeviceArray:
        return self._made("copy", host)

    def array_from_dlpack(self, host: Array) -> DeviceArray:
        return self._made("dlpack", np.from_dlpack(host))

    def array_from_list(self, values: list, dtype: np.dtype) -> DeviceArray:
        return self._made("list", np.array(values, dtype))

    def array_from_scalar(self, number: Any) -> DeviceArray:
        return self._made("scalar", np.array(number))

    def array_placement(self, x: DeviceArray) -> str:
        return x.placement


@dataclass(frozen=True, eq=False)
class Transfer(Routine):
    """From host memory, as it lies, to the buffer of a new array."""

    group = "array"
    library = ArrayLibrary

    way: str
    """put, copy, dlpack, list or scalar. Only `copy` promises not to alias the source."""
    host: Array

    # The library has converted Python's values into memory of its own, whose address must not be left to chance.
    aligned = property(lambda self: self.way in ("list", "scalar") or self.host.ctypes.data % 64 == 0)

    def compute(self, run: Run) -> Array:
        return np.array(self.host, self.host.dtype.newbyteorder("="), order="C")


@dataclass(frozen=True, eq=False)
class Member(Routine):
    """A call of one of `_MEMBERS`."""

    group = "array"
    library = ArrayLibrary

    name: str
    x: DeviceArray
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]

    def compute(self, run: Run) -> Any:
        return _MEMBERS[self.name](self.x, *self.arguments, **self.keywords)
