"""How many keys an initializer gets, and what its kernels branch on."""

from math import ceil, prod
from typing import Final

from laxref.layout import Shape
from laxspec import Tensor
from laxspec.vocabulary.distributions import FINE_SAMPLE

_OTHER_SAMPLE: Final = 2**17
_FEWEST_KEYS: Final = 4
_MOST_KEYS: Final = 512


def keys(count: int) -> Tensor:
    """`count` different keys, and one more that repeats the first."""
    return Tensor((count + 1, 2), "uint32")


def keys_for(shape: Shape, dtype: str) -> Tensor:
    wanted = ceil(FINE_SAMPLE.get(dtype, _OTHER_SAMPLE) / prod(shape)) if prod(shape) else 0
    return keys(min(max(wanted, _FEWEST_KEYS), _MOST_KEYS))
