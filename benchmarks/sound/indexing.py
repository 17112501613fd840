"""The routines of gather and scatter_add. The gradient of each ends up in the other, as it does under JAX."""

from dataclasses import dataclass
from functools import cached_property
from math import prod

import numpy as np

import laxref
from benchmarks.sound.kernel import Kernel, Tangents
from benchmarks.sound.routine import Run
from laxref.dtypes import Array
from laxref.indexing import SKIPPING_MODES, GatherDimensionNumbers, scatter_window, window_positions
from laxref.layout import Shape

ELEMENTS = ((), (0,), (0,), (), ())
"""The dimension numbers for single elements of a vector."""
ROWS = ((1,), (0,), (0,), (), ())
"""For rows of a matrix."""
RUNS = ((1,), (), (0,), (), ())
"""For runs of consecutive elements of a vector."""


class _Windows(Kernel):
    """Subclasses have `window`, its size on each axis of the operand, and `skips`, whether one outside is left out."""

    group = "indexing"

    numbers = property(lambda self: GatherDimensionNumbers(*self.dimension_numbers))
    indexed = property(lambda self: self.numbers.start_index_map, doc="The operand's axes that the indices address.")
    lookups = property(lambda self: prod(self.indices.shape[:-1]), doc="The number of index vectors.")
    sliding = property(lambda self: any(self.window[axis] > 1 for axis in self.indexed))
    empty = property(lambda self: not (self.x.size and self.lookups and all(self.window)))

    @cached_property
    def places(self) -> tuple[Array, Array]:
        """For each element of each window, its flat position in the operand and whether it is used."""
        positions, fits = window_positions(self.x.shape, self.indices, self.numbers, self.window)
        return positions, fits | (not self.skips)


@dataclass(frozen=True, eq=False)
class Gather(_Windows):
    op, inputs = "gather", ("x", "indices")

    x: Array
    indices: Array
    dimension_numbers: tuple[Shape, ...] = ELEMENTS
    slice_sizes: Shape = (1,)
    unique_indices: bool = False
    indices_are_sorted: bool = False
    mode: str | None = None
    fill_value: float | None = None

    window = property(lambda self: self.slice_sizes)
    skips = property(lambda self: self.mode in SKIPPING_MODES)

    def compute(self, run: Run) -> Array:
        return laxref.gather(*self.operands, self.numbers, self.window, mode=self.mode, fill_value=self.fill_value)

    def jvp(self, run: Run, tangents: Tangents) -> list[Array]:
        return [run(self.but(x=tangents[0], fill_value=0))]

    def vjp(self, run: Run, operand: int, cotangent: Array) -> Array:
        promises, mode = (self.indices_are_sorted, self.unique_indices), self.mode or "promise_in_bounds"
        return run(ScatterAdd(np.zeros_like(self.x), self.indices, cotangent, self.dimension_numbers, *promises, mode))


@dataclass(frozen=True, eq=False)
class ScatterAdd(_Windows):
    op, inputs = "scatter_add", ("x", "indices", "updates")

    x: Array
    indices: Array
    updates: Array
    dimension_numbers: tuple[Shape, ...] = ELEMENTS
    indices_are_sorted: bool = False
    unique_indices: bool = False
    mode: str | None = None

    window = property(lambda self: scatter_window(self.x.ndim, self.updates.shape, self.numbers))
    skips = property(lambda self: self.mode in (None, *SKIPPING_MODES))

    @property
    def additions(self) -> tuple[Array, Array]:
        """The flat position and the value of each update that is not left out."""
        positions, used = self.places
        return positions[used], self.updates[used]

    def compute(self, run: Run) -> Array:
        return laxref.scatter_add(*self.operands, self.numbers, mode=self.mode)

    def vjp(self, run: Run, operand: int, cotangent: Array) -> Array:
        if operand == 0:
            return cotangent
        promises, mode = (self.unique_indices, self.indices_are_sorted), self.mode or "fill"
        return run(Gather(cotangent, self.indices, self.dimension_numbers, self.window, *promises, mode, 0))


def index_vectors(*vectors: int | tuple[int, ...], dtype: str = "int32") -> Array:
    """Indices for a witness."""
    return np.array(vectors, dtype).reshape(len(vectors), -1)
