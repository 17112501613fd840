"""The ops that a call is put between, and which calls of their specs they are."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Final, Literal

import msgspec
import numpy as np

from laxref.dtypes import Array, format_of
from laxspec import Call, Tensor
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.primitive import is_sound
from laxspec.vocabulary.programs import Node, call_on, scalar
from laxspec.vocabulary.stored import DtypeName, Size, Sizes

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

    converts: ClassVar[bool] = False
    """Whether it changes the dtype, as against where the elements are."""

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

    def flaw_after(self, result: Tensor) -> tuple[str, str] | None:
        """The field that it may not have after a call, and what is expected there."""
        return None

    def order_back(self) -> list[int] | None:
        """The order of axes that undoes it, if one does."""
        return None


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

    def flaw_after(self, result: Tensor) -> tuple[str, str] | None:
        return ("value", "expected 0") if self.value else None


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

    def order_back(self) -> list[int] | None:
        return list(map(int, np.argsort(self.permutation)))


class Reverse(_Step, frozen=True, tag="reverse"):
    axes: Sizes

    def call(self, tensor: Tensor) -> Call:
        return call_on(PRIMITIVES["rev"], [tensor], {"dimensions": self.axes})


class Cast(_Step, frozen=True, tag="cast"):
    converts: ClassVar[bool] = True
    dtype: DtypeName

    def call(self, tensor: Tensor) -> Call:
        return call_on(PRIMITIVES["convert_element_type"], [tensor], {"new_dtype": self.dtype})

    def fits(self, tensor: Tensor) -> bool:
        return tensor.dtype in cast_sources(self.dtype) or self.dtype == widened(tensor.dtype)

    def flaw_after(self, result: Tensor) -> tuple[str, str] | None:
        is_wider = self.dtype == widened(result.dtype)
        return None if is_wider else ("dtype", "expected float32 or int32, after a narrower type")


Step = Pad | Slice | Transpose | Reverse | Cast


def cast_sources(dtype: str) -> Sequence[str]:
    return _SOURCES.get(dtype, ("float32",) if format_of(dtype).inexact else ("int32",))


def widened(dtype: str) -> str | None:
    """What a result of this type is cast to, if it is narrow."""
    number = format_of(dtype)
    return None if number.bits >= 32 else "float32" if number.inexact else "int32"


def names_after(call: Call, by_element: bool) -> Sequence[str]:
    """Of the steps that may follow a call, given whether each element of its results is judged on its own."""
    if len({tensor.shape for tensor in call.results or ()}) > 1:
        return ("none", "cast")
    # Otherwise the judge must be able to get the whole result back.
    return AFTER if by_element else AFTER[:3]
