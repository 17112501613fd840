"""The routine of dot_general."""

from collections.abc import Callable
from dataclasses import dataclass
from math import prod

import numpy as np

import laxref
from benchmarks.sound.kernel import Kernel, Tangents, total
from benchmarks.sound.routine import Run
from laxref.dtypes import Array, narrow
from laxref.layout import Shape, in_role_order
from laxref.products import DotNumbers

MATMUL = (((1,), (0,)), ((), ()))


@dataclass(frozen=True, eq=False)
class Dot(Kernel):
    """Gradients end up here too, as they do under JAX."""

    op, group, inputs = "dot_general", "dot", ("lhs", "rhs")

    lhs: Array
    rhs: Array
    dimension_numbers: DotNumbers = MATMUL
    precision: str | None = None
    preferred_element_type: str | None = None

    result = property(lambda self: self.preferred_element_type or self.dtype)
    contracting = property(lambda self: self.dimension_numbers[0], doc="The axes of lhs, and those of rhs.")
    batching = property(lambda self: self.dimension_numbers[1])
    batch = property(lambda self: prod(self._sizes(0, self.batching[0])))
    terms = property(lambda self: prod(self._sizes(0, self.contracting[0])), doc="Products in one output.")
    rows = property(lambda self: prod(self._sizes(0, self.free(0))))
    columns = property(lambda self: prod(self._sizes(1, self.free(1))))

    def _sizes(self, operand: int, axes: Shape) -> Shape:
        return in_role_order(self.operands[operand].shape, axes)

    def free(self, operand: int) -> Shape:
        named = (*self.contracting[operand], *self.batching[operand])
        return tuple(axis for axis in range(self.operands[operand].ndim) if axis not in named)

    def by(self, multiply: Callable[[Array, Array], Array]) -> Array:
        """The result, with `multiply` in place of the product of (batch, row, term) and (batch, term, column)."""
        lhs = self.lhs.transpose(*self.batching[0], *self.free(0), *self.contracting[0])
        rhs = self.rhs.transpose(*self.batching[1], *self.contracting[1], *self.free(1))
        out = multiply(
            lhs.reshape(self.batch, self.rows, self.terms), rhs.reshape(self.batch, self.terms, self.columns)
        )
        shape = *self._sizes(0, (*self.batching[0], *self.free(0))), *self._sizes(1, self.free(1))
        return narrow(out, self.result).reshape(shape)

    def compute(self, run: Run) -> Array:
        return laxref.dot_general(self.lhs, self.rhs, self.dimension_numbers, None, self.result)

    def jvp(self, run: Run, tangents: Tangents) -> list[Array]:
        return [total(*(run(self.on({at: tangent})) for at, tangent in tangents.items()))]

    def gradient_axes(self, operand: int) -> Shape:
        """The operand's axes, in the order in which the cotangent's dot with the other operand has them."""
        summed = (own for _, own in sorted(zip(self.contracting[1 - operand], self.contracting[operand])))
        return (*self.batching[operand], *self.free(operand), *summed)

    def vjp(self, run: Run, operand: int, cotangent: Array) -> Array:
        other, count = 1 - operand, len(self.batching[0])
        first = count + other * len(self.free(0))
        summed = tuple(range(first, first + len(self.free(other)))), self.free(other)
        numbers = summed, (tuple(range(count)), self.batching[other])
        out = run(Dot(cotangent, narrow(self.operands[other], self.result), numbers, self.precision))
        out = out if self.kind == "complex" else out.real
        return narrow(out.transpose(np.argsort(self.gradient_axes(operand))), self.dtype)

    def hvp(self, run: Run, operand: int, tangents: Tangents, cotangent: Array) -> Array:
        return self.on(tangents).vjp(run, operand, cotangent)
