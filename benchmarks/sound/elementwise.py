"""The routines of add and tanh."""

from dataclasses import dataclass
from math import prod

import numpy as np

from benchmarks.sound.kernel import Kernel, Tangents, rounded
from benchmarks.sound.routine import Routine, Run
from laxref.dtypes import Array


@dataclass(frozen=True, eq=False)
class Add(Kernel):
    op, group, inputs = "add", "elementwise", ("x", "y")

    x: Array
    y: Array

    shape = property(lambda self: np.broadcast_shapes(self.x.shape, self.y.shape))
    size = property(lambda self: prod(self.shape))

    def stretched(self, operand: int) -> tuple[int, ...]:
        """The axes of the result along which an operand is broadcast."""
        own = self.operands[operand].shape or (1,) * len(self.shape)
        return tuple(axis for axis, size in enumerate(self.shape) if size != own[axis])

    def compute(self, run: Run) -> Array:
        # Not in a wide type: a sum of doubles that is first rounded to long double may end up at the wrong neighbour.
        return np.asarray(self.x + self.y)

    def vjp(self, run: Run, operand: int, cotangent: Array) -> Array:
        return rounded(lambda wide: wide.sum(self.stretched(operand)), cotangent).reshape(self.operands[operand].shape)


@dataclass(frozen=True, eq=False)
class Tanh(Kernel):
    op, group = "tanh", "elementwise"

    x: Array

    def compute(self, run: Run) -> Array:
        return rounded(np.tanh, self.x)

    def jvp(self, run: Run, tangents: Tangents) -> list[Array]:
        return [run(TanhSlope(self.x, tangents[0]))]

    def vjp(self, run: Run, operand: int, cotangent: Array) -> Array:
        return run(TanhSlope(self.x, cotangent))

    def hvp(self, run: Run, operand: int, tangents: Tangents, cotangent: Array) -> Array:
        return rounded(lambda x, d, g: -2 * np.tanh(x) * _slope(x) * d * g, self.x, tangents[0], cotangent)


def _slope(x: Array) -> Array:
    return 1 - np.tanh(x) ** 2


@dataclass(frozen=True, eq=False)
class TanhSlope(Routine):
    """A tangent or a cotangent times the derivative of tanh."""

    op, group = "tanh", "elementwise"
    empty = property(lambda self: not self.x.size)

    x: Array
    seed: Array

    def compute(self, run: Run) -> Array:
        return rounded(lambda x, seed: _slope(x) * seed, self.x, self.seed)
