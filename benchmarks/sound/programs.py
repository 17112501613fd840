"""The routines that run an op of jax.lax inside a program. Their arrays are in the caller's layout."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import msgspec
import numpy as np

import laxref
from benchmarks.sound import indexing
from benchmarks.sound.convolution import Conv, ConvCall
from benchmarks.sound.dot import Dot
from benchmarks.sound.elementwise import Add, Tanh
from benchmarks.sound.generic import Generic
from benchmarks.sound.kernel import Hvp, Jvp, Kernel, Vjp, total
from benchmarks.sound.reduction import Cumsum, ReduceSum
from benchmarks.sound.routine import Refusal, Routine, Run, sample
from benchmarks.sound.selection import Gather, Scatter, TopK, as_rows, search_of
from benchmarks.sound.sorting import Sort
from laxref.dtypes import Array
from laxspec.catalogue import PRIMITIVES
from laxspec.neighbours import Step

KERNELS = {each.op: each for each in (Add, Tanh, ReduceSum, Cumsum, Dot, indexing.Gather, indexing.ScatterAdd, Sort)}
GENERIC = tuple(name for name, op in PRIMITIVES.items() if op.prefixed and name not in KERNELS)
"""The ops that have no routine of their own."""


@dataclass(frozen=True, eq=False)
class Program(Routine):
    """One call on its own, and the base of the others. The result is a list of arrays."""

    op: str
    params: dict[str, Any]
    operands: Sequence[Array]

    group = property(lambda self: PRIMITIVES[self.op].group)
    empty = property(lambda self: self.core.empty or not all(array.size for array in self.operands))

    @cached_property
    def core(self) -> Conv | TopK | Kernel:
        """The kernel call at the heart of the program, for a trigger to look at."""
        routine = self._routine(self._core_operands())
        return routine.lowered if isinstance(routine, ConvCall) else routine

    def _core_operands(self) -> Sequence[Array]:
        return self.operands

    def _routine(self, operands: Sequence[Array]) -> ConvCall | TopK | Kernel:
        if self.op in KERNELS:
            return KERNELS[self.op].of(operands, self.params)
        if self.op in GENERIC:
            return Generic.named(self.op, operands, self.params)
        if self.group == "conv":
            return ConvCall(self.op, *operands, self.params)
        return search_of(self.op, *operands, self.params)

    def forward(self, run: Run, operands: Sequence[Array]) -> list[Array]:
        routine = self._routine(operands)
        if isinstance(routine, Kernel):
            return routine.results(run)
        return [run(routine)] if self.group == "conv" else list(map(routine.in_caller_layout, run(routine)))

    def compute(self, run: Run) -> list[Array]:
        return self.forward(run, self.operands)


@dataclass(frozen=True, eq=False)
class Folded(Program):
    """A call with operands that are known when it is compiled."""

    constant: Sequence[bool]

    @classmethod
    def at(cls, call: Generic, *operands: int) -> Self:
        """A witness in which these operands are constants."""
        return cls(call.op, call.call.stated, call.arrays, [at in operands for at in range(len(call.arrays))])


@dataclass(frozen=True, eq=False)
class Mapped(Program):
    """vmap. The results are mapped along their first axis."""

    axes: Sequence[int | None]

    @classmethod
    def over(cls, call: Generic, *axes: int | None, size: int = 2) -> Self:
        """A witness, with an axis or None for each operand. Index i has the call's elements, rolled by i places."""
        operands = [
            array if axis is None else np.stack([np.roll(array, index) for index in range(size)], axis)
            for array, axis in zip(call.arrays, axes, strict=True)
        ]
        return cls(call.op, call.call.stated, operands, axes)

    @cached_property
    def size(self) -> int:
        return next(array.shape[axis] for array, axis in zip(self.operands, self.axes) if axis is not None)

    def _slice(self, index: int) -> list[Array]:
        return [array if axis is None else array.take(index, axis) for array, axis in zip(self.operands, self.axes)]

    def _core_operands(self) -> Sequence[Array]:
        return [
            array if axis is None else np.zeros(np.delete(array.shape, axis), array.dtype)
            for array, axis in zip(self.operands, self.axes)
        ]

    def compute(self, run: Run) -> list[Array]:
        if not self.size:
            return [out[None][:0] for out in self.forward(Routine.sound, self._core_operands())]
        return [np.stack(outs) for outs in zip(*(self.forward(run, self._slice(at)) for at in range(self.size)))]


def _applied(step: Mapping[str, Any], array: Array) -> Array:
    return msgspec.convert(step, Step).apply(array)


@dataclass(frozen=True, eq=False)
class Fused(Program):
    """A call between two other ops, which a compiler may fold into it."""

    operand: int
    """The one that `before` produces."""
    before: Mapping[str, Any] | None
    after: Mapping[str, Any] | None
    """Each a pad, slice, transpose, reverse or cast, as the worker protocol describes them."""

    op_before = property(lambda self: self.before and self.before["op"])
    op_after = property(lambda self: self.after and self.after["op"])

    @classmethod
    def around(cls, call: Generic, before: Any = None, after: Any = None, operand: int = 0) -> Self:
        """A witness. The call's operands are the program's, so `before` is yet to be applied to one of them."""
        return cls(call.op, call.call.stated, call.arrays, operand, before, after)

    def _core_operands(self) -> Sequence[Array]:
        return [
            _applied(self.before, array) if self.before and at == self.operand else array
            for at, array in enumerate(self.operands)
        ]

    def finished(self, results: Sequence[Array]) -> list[Array]:
        """The program's results, given the op's."""
        return [
            _applied(self.after, out) if self.after and not (at and self.op_after == "cast") else out
            for at, out in enumerate(results)
        ]

    def compute(self, run: Run) -> list[Array]:
        return self.finished(self.forward(run, self._core_operands()))


@dataclass(frozen=True, eq=False)
class Differentiated(Program):
    kind: str
    """jvp, vjp, jvp_of_vjp or vjp_of_vjp."""
    varied: Sequence[int]
    seeds: Sequence[Array]
    """The cotangents and the tangents, in the order of the worker protocol."""

    def compute(self, run: Run) -> list[Array]:
        if isinstance(self.core, Kernel):
            return self._by_rules(run)
        return self._bilinear(run) if self.group == "conv" else self._following_indices(run)

    def _by_rules(self, run: Run) -> list[Array]:
        kernel = self.core

        def pushed(tangents: Sequence[Array]) -> list[Array]:
            return run(Jvp(kernel, dict(zip(self.varied, tangents))))

        def pulled(cotangents: Sequence[Array]) -> list[Array]:
            return [run(Vjp(kernel, at, cotangents)) for at in self.varied]

        if self.kind == "jvp":
            return pushed(self.seeds)
        cotangents, rest = self.seeds[: kernel.differentiated], self.seeds[kernel.differentiated :]
        if self.kind == "vjp":
            return pulled(cotangents)
        # The Hessian is symmetric, so one rule serves for the tangents of jvp_of_vjp and the weights of vjp_of_vjp.
        second = [run(Hvp(kernel, at, cotangents, dict(zip(self.varied, rest)))) for at in self.varied]
        if self.kind == "jvp_of_vjp":
            return list(map(total, second, pulled(rest[len(self.varied) :])))
        return [*second, *pushed(rest)]

    def _bilinear(self, run: Run) -> list[Array]:
        x, w = self.operands

        def forward(x: Array, w: Array) -> Array:
            return run(self._routine([x, w]))

        def to_x(cotangent: Array, w: Array) -> Array:
            return self._routine([x, w]).gradient(run, 0, cotangent)

        def to_w(x: Array, cotangent: Array) -> Array:
            return self._routine([x, w]).gradient(run, 1, cotangent)

        if self.kind == "jvp":
            return [total(*(forward(x, d) if at else forward(d, w) for at, d in zip(self.varied, self.seeds)))]
        cotangent, *rest = self.seeds
        if self.kind == "vjp":
            return [to_w(x, cotangent) if at else to_x(cotangent, w) for at in self.varied]
        if self.kind == "jvp_of_vjp":
            d_x, d_w, d_cotangent = rest
            return [
                total(to_x(d_cotangent, w), to_x(cotangent, d_w)),
                total(to_w(d_x, cotangent), to_w(x, d_cotangent)),
            ]
        for_x, for_w = rest
        return [to_x(cotangent, for_w), to_w(for_x, cotangent), total(forward(for_x, w), forward(x, for_w))]

    def _following_indices(self, run: Run) -> list[Array]:
        found = self.core
        indices, seed = run(found)[1], as_rows(self.seeds[-1], found.axis)
        # As in XLA, an index that a faulty search put out of range is clamped.
        rule = Scatter if self.kind in ("vjp", "jvp_of_vjp") else Gather
        derivative = run(rule(found, indices.clip(0, max(found.length - 1, 0)), seed))
        outputs = [np.zeros_like(found.x)] * (self.kind == "vjp_of_vjp") + [derivative, indices]
        return list(map(found.in_caller_layout, outputs))


@dataclass(frozen=True, eq=False)
class Invalid(Program):
    """A call that breaks a constraint."""

    empty = False

    def compute(self, run: Run) -> list[Array]:
        raise Refusal("invalid arguments")


@dataclass(frozen=True, eq=False)
class Helper(Routine):
    """A function of shapes and layouts, such as conv_shape_tuple."""

    group = "conv"

    op: str
    params: dict[str, Any]

    def compute(self, run: Run) -> Array:
        return np.array(getattr(laxref, self.op)(**self.params))


def arrays(*shapes: tuple[int, ...], dtype: str = "float32") -> list[Array]:
    """Operands for a witness."""
    return [sample(shape, dtype) for shape in shapes]
