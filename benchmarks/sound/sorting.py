"""The routine of sort."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from benchmarks.sound.kernel import Kernel, Tangents
from benchmarks.sound.routine import Run
from laxref.dtypes import Array, format_of
from laxref.sorting import stable_order


@dataclass(frozen=True, eq=False)
class Sort(Kernel):
    """The result is a list, with an array for each operand."""

    op, group = "sort", "sorting"

    arrays: Sequence[Array]
    dimension: int = -1
    is_stable: bool = True
    num_keys: int = 1

    operands = property(lambda self: self.arrays)
    keys = property(lambda self: self.arrays[: self.num_keys])
    payloads = property(lambda self: self.arrays[self.num_keys :])
    shape = property(lambda self: self.arrays[0].shape)
    axis = property(lambda self: self.dimension % len(self.shape))
    length = property(lambda self: self.shape[self.axis])
    inexact = property(lambda self: [at for at, array in enumerate(self.arrays) if format_of(array.dtype).inexact])
    differentiated = property(lambda self: len(self.inexact))

    @property
    def iota(self) -> Array:
        """Each element's position in its row."""
        return np.broadcast_to(np.indices(self.shape, np.int32, sparse=True)[self.axis], self.shape)

    @classmethod
    def of(cls, operands: Sequence[Array], params: Mapping[str, Any]) -> Self:
        return cls(operands, **params)

    def on(self, operands: Mapping[int, Array]) -> Self:
        return self.but(arrays=[operands.get(at, array) for at, array in enumerate(self.arrays)])

    def converted(self, convert: Callable[[Array], Array]) -> Self:
        return self.but(arrays=list(map(convert, self.arrays)))

    def ranked_as(self, *keys: Array) -> list[Array]:
        """The result if the elements compared as `keys` do."""
        order = stable_order(keys, self.axis)
        return [np.take_along_axis(array, order, self.axis) for array in self.arrays]

    def compute(self, run: Run) -> list[Array]:
        return self.ranked_as(*self.keys)

    def results(self, run: Run) -> list[Array]:
        return run(self)

    def order(self, run: Run) -> Array:
        """Where each result comes from. As under JAX, the positions are sorted along with the keys."""
        return run(self.but(arrays=[*self.keys, self.iota]))[-1]

    def jvp(self, run: Run, tangents: Tangents) -> list[Array]:
        order, arrays = self.order(run), self.converted(np.zeros_like).on(tangents).arrays
        return [np.take_along_axis(arrays[at], order, self.axis) for at in self.inexact]

    def vjp(self, run: Run, operand: int, *cotangents: Array) -> Array:
        gradient = np.zeros_like(self.arrays[operand])
        np.put_along_axis(gradient, self.order(run), cotangents[self.inexact.index(operand)], self.axis)
        return gradient
