"""Logic, counts and shifts of the bits of integers."""

from collections.abc import Callable
from typing import Final

import numpy as np

from laxref import bits
from laxref.dtypes import Array
from laxspec import Freedom, Primitive, Rounded
from laxspec.families import binary, unary
from laxspec.ops.elementwise.types import OF_BITS, OF_INTEGERS

_LONG_SHIFT: Final = Freedom(
    "long-shift",
    "A count that is negative, or is the width of the type or more, may give anything.",
    lambda x, y, *, number: (y < 0) | (y >= number.bits),
)


def _logical(name: str, function: Callable[..., Array], summary: str) -> Primitive:
    return binary(name, function, Rounded(), jax=f"lax.bitwise_{name}(x, y)", summary=summary, **OF_BITS)


def _count(function: Callable[..., Array], summary: str) -> Primitive:
    too_many = Freedom(
        "count-overflows",
        "A count of 2, which int2 cannot hold, may be anything.",
        lambda x, *, number: function(x, number=number) > number.largest,
    )
    return unary(function.__name__, function, Rounded(), freedoms=[too_many], summary=summary, **OF_INTEGERS)


def _shift(function: Callable[..., Array], summary: str) -> Primitive:
    return binary(function.__name__, function, Rounded(), freedoms=[_LONG_SHIFT], summary=summary, **OF_INTEGERS)


BITS: Final = (
    _logical("and", np.bitwise_and, "The bits that are set in both elements of each pair."),
    _logical("or", np.bitwise_or, "The bits that are set in either element of each pair."),
    _logical("xor", np.bitwise_xor, "The bits that are set in just one element of each pair."),
    unary("not", bits.bitwise_not, Rounded(), jax="lax.bitwise_not(x)", summary="Each bit, flipped.", **OF_BITS),
    _count(bits.clz, "How many zero bits each element starts with."),
    _count(bits.population_count, "How many bits of each element are set."),
    _shift(bits.shift_left, "The bits of x, moved up by y places. Those that leave the type are lost."),
    _shift(bits.shift_right_arithmetic, "The bits of x, moved down by y places. The top bit is copied, signed or not."),
    _shift(bits.shift_right_logical, "The bits of x, moved down by y places. Zeros come in."),
)
