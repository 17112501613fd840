"""The routine of every op that has no kernel of its own: the spec's function, in the precision of a real backend."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np

from benchmarks.sound.kernel import Kernel, Tangents
from benchmarks.sound.routine import Run
from laxref.dtypes import Array, format_of, narrow, widen
from laxref.layout import Shape
from laxref.special import igamma_grad_a
from laxspec import Bitwise, Call, Computed, Linear, Partials, Primitive, Shared, Tensor, Zero
from laxspec.catalogue import PRIMITIVES


def working(array: Array) -> Array:
    """In the type that a backend computes in: float32 for narrower floats. Integers wrap when they are narrowed."""
    number = format_of(array.dtype)
    return widen(array) if not number.inexact else array.astype(np.float32) if number.bits < 32 else array


def stretched(own: Shape, shape: Shape) -> tuple[int, ...]:
    """The axes of a result along which an operand of the shape `own` is broadcast."""
    return tuple(axis for axis, size in enumerate(shape) if not own or own[axis] != size)


def _logistic(x: Array) -> Array:
    small = np.exp(np.where(x.real < 0, x, -x))
    return np.where(x.real < 0, small, 1) / (1 + small)


_REWRITTEN = {
    # The spec's formula gives NaN where a complex exponential overflows.
    "logistic": _logistic,
    # Its finite differences need doubles.
    "igamma_grad_a": lambda a, x: igamma_grad_a(widen(a), widen(x)),
}


def derivatives_of(op: Primitive) -> tuple[str, ...]:
    """The differentiated programs that `Generic` has rules for."""
    if isinstance(op.gradient, Linear) and isinstance(op.value, Bitwise):
        return ("jvp", "vjp", "jvp_of_vjp", "vjp_of_vjp")
    return ("jvp", "vjp") if isinstance(op.gradient, Partials | Shared | Zero) else ()


@lru_cache(maxsize=16)
def _call(op: str, tensors: tuple[Tensor, ...], params: tuple[tuple[str, Any], ...]) -> Call:
    """Cached, since a call keeps its terms, and comes again for each fill and each mapped index."""
    primitive = PRIMITIVES[op]
    names = list(primitive.simplest.groups)
    # A variadic argument comes last.
    operands = {name: tensors[at:] if name in primitive.variadic else tensors[at] for at, name in enumerate(names)}
    return primitive.call(**operands, **dict(params))


@dataclass(frozen=True, eq=False)
class Generic(Kernel):
    """Its result is a list of arrays."""

    call: Call
    arrays: Sequence[Array]

    op = property(lambda self: self.call.primitive.name)
    group = property(lambda self: self.call.primitive.group)
    gradient = property(lambda self: self.call.primitive.gradient)
    operands = property(lambda self: self.arrays)
    data = property(lambda self: [at for at, name in enumerate(self.call.operands) if name in self.call.data])
    result = property(lambda self: self.call.results[0])
    differentiated = property(lambda self: len(self.call.results))
    empty = property(lambda self: not all(each.size for each in (*self.arrays, *self.call.results)))

    @classmethod
    def named(cls, op: str, operands: Sequence[Array], params: Mapping[str, Any]) -> Self:
        arrays = list(map(np.asarray, operands))
        return cls(_call(op, tuple(Tensor(x.shape, x.dtype.name) for x in arrays), tuple(params.items())), arrays)

    def on(self, operands: Mapping[int, Array]) -> Self:
        return self.but(arrays=[operands.get(at, array) for at, array in enumerate(self.arrays)])

    def converted(self, convert: Callable[[Array], Array]) -> Self:
        return self.on({at: convert(self.arrays[at]) for at in self.data})

    def by(self, function: Callable[..., Any], convert: Callable[[Array], Array] = working) -> list[Array]:
        """The result, from a function that takes what the spec's does."""
        out = np.asarray(self.call.apply(function, self.converted(convert).arrays))
        return [narrow(out, self.result.dtype)]

    def compute(self, run: Run) -> list[Array]:
        value = self.call.value
        if self.op in _REWRITTEN:
            return self.by(_REWRITTEN[self.op])
        if isinstance(value, Bitwise) or not isinstance(value, Computed):
            return self.call.reference(self.arrays)
        return [narrow(value.unrounded(self.call, self.converted(working).arrays)[0], self.result.dtype)]

    def results(self, run: Run) -> list[Array]:
        return run(self)

    def partial(self, operand: int) -> Array:
        if isinstance(self.gradient, Zero):
            return np.zeros((), np.float32)
        return self.call.apply(self.gradient.derivatives[operand], list(map(working, self.arrays)))

    @cached_property
    def _sources(self) -> list[Array]:
        """For each element of each result, its place among all data elements, or -1. Of tied ones, the last wins."""
        elements = _joined([self.arrays[at] for at in self.data])
        order = np.argsort(elements, kind="stable") if isinstance(self.gradient, Shared) else np.arange(elements.size)
        ranked = self.on(self._apart(np.argsort(order) + 1.0))
        won = (np.nan_to_num(out, posinf=0, neginf=0) for out in self.call.value.unrounded(self.call, ranked.arrays))
        return [np.append(-1, order)[ranks.astype(np.intp)] for ranks in won]

    def _apart(self, flat: Array) -> dict[int, Array]:
        parts = np.split(flat, np.cumsum([self.arrays[at].size for at in self.data])[:-1])
        return {at: part.reshape(self.arrays[at].shape) for at, part in zip(self.data, parts)}

    def jvp(self, run: Run, tangents: Tangents) -> list[Array]:
        if isinstance(self.gradient, Linear):
            return super().jvp(run, tangents)
        if isinstance(self.gradient, Shared):
            moved = self.converted(np.zeros_like).on(tangents)
            flat = np.append(_joined([moved.arrays[at] for at in self.data]), 0)
            return [_stored(flat[self._sources[0]], self.result.dtype)]
        total = sum(self.partial(at) * working(tangent) for at, tangent in tangents.items())
        return [_stored(np.broadcast_to(total, self.result.shape), self.result.dtype)]

    def vjp(self, run: Run, operand: int, *cotangents: Array) -> Array:
        own = self.arrays[operand]
        if isinstance(self.gradient, Linear | Shared):
            sums = np.zeros(sum(self.arrays[at].size for at in self.data) + 1, working(own).dtype)
            np.add.at(sums, _joined(self._sources), _joined(cotangents))
            return _stored(self._apart(sums[:-1])[operand], own.dtype)
        terms = np.asarray(self.partial(operand) * working(cotangents[0]))
        return _stored(terms.sum(stretched(own.shape, terms.shape)), own.dtype).reshape(own.shape)


def _joined(arrays: Sequence[Array]) -> Array:
    return np.concatenate([working(np.asarray(array)).ravel() for array in arrays])


def _stored(values: Any, dtype: Any) -> Array:
    """A derivative that is real drops its imaginary part."""
    return narrow(np.asarray(values if np.dtype(dtype).kind == "c" else np.real(values)), dtype)
