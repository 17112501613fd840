"""The routines of reduce_sum and cumsum."""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod

import numpy as np

from benchmarks.sound.kernel import Kernel, rounded
from benchmarks.sound.routine import Run
from laxref.dtypes import Array, narrow


@dataclass(frozen=True, eq=False)
class ReduceSum(Kernel):
    op, group = "reduce_sum", "reduction"

    x: Array
    axes: tuple[int, ...]

    kept = property(lambda self: tuple(axis for axis in range(self.x.ndim) if axis not in self.axes))
    out_shape = property(lambda self: tuple(self.x.shape[axis] for axis in self.kept))
    length = property(lambda self: prod(self.x.shape[axis] for axis in self.axes), doc="Terms in one output.")
    outputs = property(lambda self: prod(self.out_shape))

    def by(self, add_up: Callable[[Array], Array]) -> Array:
        """The result, with `add_up` in place of the sum over the first axis of (term, output)."""
        terms = self.x.transpose(*sorted(self.axes), *self.kept).reshape(self.length, self.outputs)
        return narrow(add_up(terms), self.dtype).reshape(self.out_shape)

    def compute(self, run: Run) -> Array:
        return rounded(lambda x: x.sum(self.axes), self.x)

    def vjp(self, run: Run, operand: int, cotangent: Array) -> Array:
        return np.broadcast_to(np.expand_dims(cotangent, self.axes), self.x.shape).copy()


@dataclass(frozen=True, eq=False)
class Cumsum(Kernel):
    op, group = "cumsum", "reduction"

    x: Array
    axis: int = 0
    reverse: bool = False

    length = property(lambda self: self.x.shape[self.axis])
    rows = property(lambda self: prod(size for axis, size in enumerate(self.x.shape) if axis != self.axis))

    def by(self, scan: Callable[[Array], Array]) -> Array:
        """The result, with `scan` in place of the prefix sums along the first axis of (term, row)."""
        step = -1 if self.reverse else 1
        moved = np.moveaxis(self.x, self.axis, 0)[::step]
        sums = narrow(scan(moved.reshape(self.length, self.rows)), self.dtype)
        return np.moveaxis(sums.reshape(moved.shape)[::step], 0, self.axis)

    def compute(self, run: Run) -> Array:
        return self.by(lambda terms: rounded(lambda wide: wide.cumsum(0), terms))

    def vjp(self, run: Run, operand: int, cotangent: Array) -> Array:
        return run(self.but(x=cotangent, reverse=not self.reverse))
