"""The ops that a call is put between: which calls of their specs they are, and how they are drawn."""

from collections.abc import Sequence
from typing import Annotated, Any, Final, Literal

import msgspec
import numpy as np

from laxcheck.resizing import is_sound
from laxcheck.transforms.base import DtypeName, Size, Sizes
from laxref.dtypes import Array, format_of
from laxref.layout import dilated, in_layout
from laxspec import Call, Tensor, one_of, permutations, sometimes
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.domains import Pick
from laxspec.vocabulary.programs import Node, call_on, scalar

BEFORE: Final = ("none", "pad", "crop", "slice", "transpose", "reverse", "cast")
AFTER: Final = ("none", "transpose", "cast", "slice", "pad")

# Casts that change no value, except that from a wider type, whose values are made to fit.
_SOURCES: Final = {
    "float32": ("bfloat16", "float16", "int8", "uint8"),
    "bfloat16": ("float32", "int8"),
    "float16": ("float32", "int8"),
    "int32": ("int8", "uint8", "int16"),
    "uint32": ("uint8",),
    "int64": ("int32",),
    "uint64": ("uint32",),
}


_Amount = Annotated[int, msgspec.Meta(gt=-(2**62), lt=2**62)]


class _Step(msgspec.Struct, frozen=True, tag_field="op", forbid_unknown_fields=True):
    """A node of a program, in the form that results, rules and the protocol know it by."""

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)

    def call(self, tensor: Tensor) -> Call:
        raise NotImplementedError

    def scalars(self) -> tuple[int, ...]:
        """Its operands after the first."""
        return ()

    def node(self, read: str, tensor: Tensor) -> Node:
        return Node(self.call(tensor), (read, *(scalar(tensor.dtype, value) for value in self.scalars())))

    def apply(self, array: Array) -> Array:
        """Also to expected values and their bounds, which are of other types."""
        operands = [array, *(np.asarray(value).astype(array.dtype) for value in self.scalars())]
        return self.call(Tensor(array.shape, array.dtype.name)).reference(operands)[0]

    def result_type(self, tensor: Tensor) -> Tensor:
        (result,) = self.call(tensor).results or ()
        return result

    def fits(self, tensor: Tensor) -> bool:
        return is_sound(self.call(tensor))


class Pad(_Step, frozen=True, tag="pad"):
    value: Literal[0, 1]
    config: tuple[tuple[_Amount, _Amount, Size], ...]
    """Low, high and interior padding for each axis."""

    @property
    def name(self) -> str:
        return "crop" if min(map(min, self.config), default=0) < 0 else "pad"

    def call(self, tensor: Tensor) -> Call:
        return call_on(PRIMITIVES["pad"], [tensor, tensor._replace(shape=())], {"padding_config": self.config})

    def scalars(self) -> tuple[int, ...]:
        return (self.value,)


class Slice(_Step, frozen=True, tag="slice"):
    start: Sizes
    limit: Sizes
    strides: Sizes

    def call(self, tensor: Tensor) -> Call:
        params = {"start_indices": self.start, "limit_indices": self.limit, "strides": self.strides}
        return call_on(PRIMITIVES["slice"], [tensor], params)


class Transpose(_Step, frozen=True, tag="transpose"):
    permutation: Sizes

    def call(self, tensor: Tensor) -> Call:
        return call_on(PRIMITIVES["transpose"], [tensor], {"permutation": self.permutation})


class Reverse(_Step, frozen=True, tag="reverse"):
    axes: Sizes

    def call(self, tensor: Tensor) -> Call:
        return call_on(PRIMITIVES["rev"], [tensor], {"dimensions": self.axes})


class Cast(_Step, frozen=True, tag="cast"):
    dtype: DtypeName

    def call(self, tensor: Tensor) -> Call:
        return call_on(PRIMITIVES["convert_element_type"], [tensor], {"new_dtype": self.dtype})

    def fits(self, tensor: Tensor) -> bool:
        return tensor.dtype in _sources(self.dtype) or self.dtype == widened(tensor.dtype)


Step = Pad | Slice | Transpose | Reverse | Cast


def _sources(dtype: str) -> Sequence[str]:
    return _SOURCES.get(dtype, ("float32",) if format_of(dtype).inexact else ("int32",))


def widened(dtype: str) -> str | None:
    """What a result of this type is cast to, if it is narrow."""
    number = format_of(dtype)
    return None if number.bits >= 32 else "float32" if number.inexact else "int32"


def _with(items: tuple[Any, ...], axis: int, item: Any) -> tuple[Any, ...]:
    return (*items[:axis], item, *items[axis + 1 :])


def _untouched(rank: int) -> tuple[tuple[int, int, int], ...]:
    return ((0, 0, 0),) * rank


def _axis(side: str, shape: tuple[int, ...], working: Sequence[int], pick: Pick) -> int:
    """Mostly one that the op works along, since only there can a compiler fold the two into one."""
    longest = sorted(range(len(shape)), key=lambda axis: -shape[axis])
    foldable = [axis for axis in longest if axis in working and shape[axis] > 1]
    axes = foldable if foldable and pick(f"{side}.foldable", sometimes(2, 3)) else longest[:3]
    return int(pick(f"{side}.axis", one_of(*axes)))


def _order(label: str, rank: int, pick: Pick) -> tuple[int, ...]:
    """Any permutation but the identity, which a compiler drops."""
    order = permutations(rank).draw(label, pick)
    return order[::-1] if order == tuple(range(rank)) else order


def draw_before(name: str, operand: Tensor, working: Sequence[int], pick: Pick) -> tuple[Step | None, Tensor]:
    """An op that gives `operand`, and the type of its input."""
    shape, rank = operand.shape, operand.rank
    if name == "cast":
        return Cast(operand.dtype), operand._replace(dtype=pick("before.source", one_of(*_sources(operand.dtype))))
    if name == "none" or not (rank and operand.size):
        return None, operand
    if name == "transpose":
        order = _order("before.order", rank, pick)
        return Transpose(order), operand._replace(shape=in_layout(shape, order))
    axis = _axis("before", shape, working, pick)
    if name == "reverse":
        return Reverse((axis,)), operand
    if name == "slice":
        start, tail, stride = (pick(f"before.{part}", one_of(0, 1, 2)) for part in ("start", "tail", "skip"))
        limit = start + dilated(shape[axis], stride + 1)
        step = Slice(_with((0,) * rank, axis, start), _with(shape, axis, limit), _with((1,) * rank, axis, stride + 1))
        return step, operand._replace(shape=_with(shape, axis, limit + tail))
    amounts = (1, 0, 2) if name == "pad" else (-1, -2, 0)
    low = min(pick("before.low", one_of(*amounts)), shape[axis] - 1)
    high = min(pick("before.high", one_of(0, 1, 2) if name == "pad" else one_of(-1, 1, -2)), shape[axis] - 1 - low)
    interior = pick("before.interior", one_of(0, 0, 1)) if name == "pad" else 0
    count, rest = divmod(shape[axis] - low - high - 1, interior + 1)
    config = _with(_untouched(rank), axis, (low, high + rest, interior))
    return Pad(pick("before.value", one_of(0, 1)), config), operand._replace(shape=_with(shape, axis, count + 1))


def draw_after(name: str, result: Tensor, working: Sequence[int], pick: Pick) -> Step | None:
    shape, rank = result.shape, result.rank
    if name == "cast" and (dtype := widened(result.dtype)):
        return Cast(dtype)
    if name in ("none", "cast") or not (rank and result.size):
        return None
    if name == "transpose":
        return Transpose(_order("after.order", rank, pick))
    axis = _axis("after", shape, working, pick)
    if name == "pad":
        return Pad(0, _with(_untouched(rank), axis, (1, 2, 0)))
    start = min(pick("after.start", one_of(1, 0)), shape[axis] - 1)
    limit = max((shape[axis], shape[axis] - 1, shape[axis] // 2)[pick("after.end", one_of(0, 1, 2))], start + 1)
    strides = _with((1,) * rank, axis, pick("after.stride", one_of(1, 2)))
    return Slice(_with((0,) * rank, axis, start), tuple(map(int, _with(shape, axis, limit))), strides)
