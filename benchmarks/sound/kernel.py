"""What the ops with one forward routine share: that routine's interface, and the routines for its derivatives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np

from benchmarks.sound.routine import Routine, Run, sample
from laxref.dtypes import Array, format_of, narrow, widen

Tangents = Mapping[int, Array]
"""By the position of the operand. One that does not vary is left out."""


class Kernel(Routine):
    """An op's forward routine. Its fields are the operands, then the parameters with JAX's names and defaults.

    The derivative rules here are those of an op that is linear in all its operands but the indices.
    """

    op: ClassVar[str]
    inputs: ClassVar[tuple[str, ...]] = ("x",)
    """The fields that hold the operands."""
    differentiated = 1
    """How many results have a derivative."""

    operands = property(lambda self: [getattr(self, name) for name in self.inputs])
    dtype = property(lambda self: self.operands[0].dtype.name)
    kind = property(lambda self: format_of(self.dtype).kind)
    bits = property(lambda self: format_of(self.dtype).bits)
    empty = property(lambda self: not all(array.size for array in self.operands))

    @classmethod
    def of(cls, operands: Sequence[Array], params: Mapping[str, Any]) -> Self:
        return cls(*map(np.asarray, operands), **params)

    def on(self, operands: Mapping[int, Array]) -> Self:
        """The same call with other arrays at some positions."""
        return self.but(**{self.inputs[at]: array for at, array in operands.items()})

    def converted(self, convert: Callable[[Array], Array]) -> Self:
        """The same call with `convert` applied to each operand but the indices."""
        return self.but(**{name: convert(getattr(self, name)) for name in self.inputs if name != "indices"})

    def results(self, run: Run) -> list[Array]:
        return [run(self)]

    def jvp(self, run: Run, tangents: Tangents) -> list[Array]:
        return self.converted(np.zeros_like).on(tangents).results(run)

    def vjp(self, run: Run, operand: int, *cotangents: Array) -> Array:
        raise NotImplementedError

    def hvp(self, run: Run, operand: int, tangents: Tangents, *cotangents: Array) -> Array:
        return np.zeros_like(self.operands[operand])


@dataclass(frozen=True, eq=False)
class _Derivative(Routine):
    kernel: Kernel

    op = property(lambda self: self.kernel.op)
    group = property(lambda self: self.kernel.group)
    empty = property(lambda self: self.kernel.empty)


@dataclass(frozen=True, eq=False)
class Jvp(_Derivative):
    """The tangent of each differentiated result."""

    tangents: Tangents

    @classmethod
    def at(cls, kernel: Kernel, *operands: int) -> Self:
        """A witness in which these operands vary, or else the first."""
        varied = {at: kernel.operands[at] for at in operands or (0,)}
        return cls(kernel, {at: sample(array.shape, array.dtype.name) for at, array in varied.items()})

    def compute(self, run: Run) -> list[Array]:
        return self.kernel.jvp(run, self.tangents)


@dataclass(frozen=True, eq=False)
class Vjp(_Derivative):
    """The cotangent of one operand."""

    operand: int
    cotangents: Sequence[Array]

    cotangent = property(lambda self: self.cotangents[0])

    @classmethod
    def at(cls, kernel: Kernel, operand: int = 0) -> Self:
        """A witness, for a kernel whose results are all inexact."""
        return cls(kernel, operand, [sample(out.shape, out.dtype.name) for out in kernel.results(Routine.sound)])

    def compute(self, run: Run) -> Array:
        return self.kernel.vjp(run, self.operand, *self.cotangents)


@dataclass(frozen=True, eq=False)
class Hvp(_Derivative):
    """How one operand's cotangent changes along tangents of the operands: a Hessian-vector product."""

    operand: int
    cotangents: Sequence[Array]
    tangents: Tangents

    cotangent = property(lambda self: self.cotangents[0])

    def compute(self, run: Run) -> Array:
        return self.kernel.hvp(run, self.operand, self.tangents, *self.cotangents)


def rounded(function: Callable[..., Any], *arrays: Array) -> Array:
    """`function` in a wide type, rounded once to the type of the first array."""
    return narrow(np.asarray(function(*map(widen, arrays))), arrays[0].dtype)


def total(*parts: Array) -> Array:
    return rounded(lambda first, *rest: sum(rest, first), *parts)
