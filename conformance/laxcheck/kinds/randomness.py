"""Random values from a bit generator's raw output, which NumPy keeps stable; its distributions may change."""

from math import prod
from typing import NamedTuple

import numpy as np

from laxref.dtypes import Array, Format
from laxref.layout import Shape


class Fill(NamedTuple):
    """One set of values for a program's inputs."""

    kind: str
    seed: int


class Random:
    def __init__(self, seed: int) -> None:
        self._generator = np.random.PCG64(seed)

    def bits(self, shape: Shape) -> Array:
        return np.asarray(self._generator.random_raw(prod(shape)), np.uint64).reshape(shape)

    def unit(self, shape: Shape) -> Array:
        """Uniform in [0, 1)."""
        return np.asarray((self.bits(shape) >> np.uint64(11)) * 2.0**-53)

    def centred(self, shape: Shape) -> Array:
        """Mean 0 and variance about 1, with every bit of a double in use."""
        return np.asarray((self.unit(shape) - self.unit(shape)) * 2.5)

    def integers(self, low: int, high: int, shape: Shape) -> Array:
        """Uniform from low to high inclusive, in 64 bits of the sign that holds them."""
        span = high - low + 1
        offsets = self.bits(shape) % np.uint64(span) if span < 2**64 else self.bits(shape)
        with np.errstate(over="ignore"):
            return np.asarray(offsets + np.uint64(low % 2**64)).view(np.int64 if high < 2**63 else np.uint64)

    def among(self, values: Array, shape: Shape) -> Array:
        return np.asarray(values[self.integers(0, len(values) - 1, shape)])

    def mask(self, share: float, shape: Shape) -> Array:
        return np.asarray(self.unit(shape) < share)

    def full_range(self, number: Format, shape: Shape, limit: float = np.inf) -> Array:
        """Integers of a type up to a magnitude of `limit`, a quarter of them at the two ends."""
        low, high = int(max(number.lowest, -limit)), int(min(number.largest, limit))
        values = self.integers(low, high, shape)
        return np.where(self.mask(0.25, shape), self.among(np.array([low, high], values.dtype), shape), values)
