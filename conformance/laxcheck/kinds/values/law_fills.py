"""Values for programs that are judged by laws."""

from typing import Final

import numpy as np

from laxcheck.kinds.randomness import Random
from laxcheck.kinds.values import ordered_fills
from laxref.dtypes import Array
from laxspec import Tensor

_SPECIAL: Final = ("extremes", "zeros", "subnormal", "nan")
# Neither 0 nor 1, so that a factor that is lost or repeated shows.
_SMALL: Final = np.array([2, 3, -2, -3])
_LARGE: Final = 2**14
# Little-endian, these end the NaNs, infinities, zeros and subnormals of floats of every width.
_TOP_BYTES: Final = np.array(
    [[0x80, 0x7F], [0x81, 0xFF], [0xF0, 0x7F], [0xF1, 0xFF], [0x01, 0x7C], [0x01, 0xFD], [0x00, 0x80], [0x01, 0x00]],
    np.uint8,
)


def kinds(values: str, tensor: Tensor) -> list[str]:
    """For the `values` of `Laws`."""
    if values == "small":
        return ["small"]
    if values == "bytes":
        return ["special-bits", "random-bits"]
    if tensor.size > _LARGE:
        return ["shuffled"]
    offered = ordered_fills.kinds(ordered_fills.part_type(tensor.dtype), nans=True)
    special = [kind for kind in _SPECIAL if kind in offered and values == "any"]
    # One element shows one value, so it takes several tries to see both signs and the top bit.
    return ["shuffled", "ties", *["full"] * ("full" in offered) * (4 if tensor.size == 1 else 1), *special]


def values(kind: str, tensor: Tensor, random: Random) -> Array:
    if kind.endswith("-bits"):
        return _bytes(kind, tensor, random)
    if kind != "small":
        return ordered_fills.values(kind, tensor, random)
    small = random.among(_SMALL, tensor.shape).astype(tensor.dtype)
    if small.dtype.kind == "c":
        small.imag = random.among(_SMALL, tensor.shape)
    return small


def _bytes(kind: str, tensor: Tensor, random: Random) -> Array:
    """The last axis holds the bytes of one element."""
    data = random.integers(0, 255, tensor.shape).astype(np.uint8)
    if kind == "special-bits":
        data[random.mask(0.3, tensor.shape[:-1])] = 0
        data[..., -2:] = random.among(_TOP_BYTES, tensor.shape[:-1])[..., -tensor.shape[-1] :]
    return data
