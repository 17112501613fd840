"""How many keys an initializer gets."""

from collections.abc import Mapping
from math import ceil, prod
from typing import Final

from laxref.layout import Shape
from laxspec import Tensor, weighted
from laxspec.vocabulary.distributions import FINE_SAMPLE

FINE: Final = weighted({None: 90, **dict.fromkeys(FINE_SAMPLE, 1)})
"""The dtype of a fine sample, if the case has one. It takes as long as thirty others, and the plan reaches for it."""

_OTHER_SAMPLE: Final = 2**14
# It takes this many to tell an element that is never written from one that repeats by chance.
_USUAL_KEYS: Final = 12
_MOST_KEYS: Final = 64
_MOST_KEYS_IF_FINE: Final = 540


def keys(count: int) -> Tensor:
    """`count` different keys, and one more that repeats the first."""
    return Tensor((count + 1, 2), "uint32")


def keys_for(shape: Shape, fine: str | None) -> Tensor:
    if not (size := prod(shape)):
        return keys(2)
    if fine:
        return keys(min(max(ceil(FINE_SAMPLE[fine] / size), 4), _MOST_KEYS_IF_FINE))
    fewest = max(min(_USUAL_KEYS, 2 * _OTHER_SAMPLE // size), 2)
    return keys(min(max(ceil(_OTHER_SAMPLE / size), fewest), _MOST_KEYS))


def price(shape: Shape, dtype: str) -> float:
    """XLA's time to compile a sampler doubles with each axis that is longer than 1. A complex one is two samplers."""
    return 2.0 ** (sum(size > 1 for size in shape) - 2 + dtype.startswith("complex"))


def picks_of(label: str, values: tuple[object, ...]) -> Mapping[str, object]:
    """For an everyday call: the picks that make a tuple."""
    return {f"{label}[{index}]": value for index, value in enumerate(values)}
