"""The routine of every op that has no kernel of its own: the spec's function, in the precision of a real backend."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np

from benchmarks.sound.kernel import Kernel, Tangents
from benchmarks.sound.routine import Run, replaced, sample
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


_REWRITTEN = {
    # For complex numbers, y·log x may overflow where the power is 0.
    "pow": lambda x, y: np.power(widen(x), widen(y)) if x.dtype.kind == "c" else PRIMITIVES["pow"].value.function(x, y),
    # Its finite differences need doubles.
    "igamma_grad_a": lambda a, x: igamma_grad_a(widen(a), widen(x)),
}

_MULTILINEAR = ("reduce_prod", "cumprod", "scatter_mul", "fft", "scan")
"""Each is affine in any one element, so the difference that a step of 1 makes is a derivative."""


def derivatives_of(op: Primitive) -> tuple[str, ...]:
    """The differentiated programs that `Generic` has rules for."""
    if isinstance(op.gradient, Linear) and isinstance(op.value, Bitwise):
        return ("jvp", "vjp", "jvp_of_vjp", "vjp_of_vjp")
    return ("jvp", "vjp") if isinstance(op.gradient, Partials | Shared | Zero) or op.name in _MULTILINEAR else ()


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
    x = property(lambda self: self.arrays[0])
    params = property(lambda self: self.call.params)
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

    def changed(self, *operands: Array, **params: Any) -> Self:
        """The same op with some other parameters, and on these operands if there are any. Their types may differ."""
        return self.named(self.op, operands or self.arrays, {**self.params, **params})

    def patched(self, where: Any, wrong: Any) -> list[Array]:
        """The sound result, but with `wrong` where the mask holds. Both are broadcast."""
        (out,) = self.sound()
        return [replaced(out, where, wrong)]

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

    def _jacobian(self, operand: int) -> Array:
        """Of a multilinear op: a row for each element of the operand, and a column for each of all the results."""
        wide = self.converted(widen)
        own, unrounded = wide.arrays[operand], self.call.value.unrounded

        def moved(step: Array) -> Array:
            results = unrounded(self.call, wide.on({operand: own + step.reshape(own.shape)}).arrays)
            return np.concatenate([np.ravel(out) for out in results])

        start = moved(np.zeros(own.size))
        return np.reshape([moved(step) - start for step in np.eye(own.size)], (own.size, start.size))

    def jvp(self, run: Run, tangents: Tangents) -> list[Array]:
        if self.op in _MULTILINEAR:
            flat = sum(widen(tangent).ravel() @ self._jacobian(at) for at, tangent in tangents.items())
            parts = np.split(flat, np.cumsum([out.size for out in self.call.results])[:-1])
            return [_stored(part.reshape(out.shape), out.dtype) for part, out in zip(parts, self.call.results)]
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
        if self.op in _MULTILINEAR:
            return _stored(self._jacobian(operand) @ _joined(cotangents), own.dtype).reshape(own.shape)
        if isinstance(self.gradient, Linear | Shared):
            sums = np.zeros(sum(self.arrays[at].size for at in self.data) + 1, working(own).dtype)
            np.add.at(sums, _joined(self._sources), _joined(cotangents))
            return _stored(self._apart(sums[:-1])[operand], own.dtype)
        terms = np.asarray(self.partial(operand) * working(cotangents[0]))
        return _stored(terms.sum(stretched(own.shape, terms.shape)), own.dtype).reshape(own.shape)


def lax(op: str, *operands: Any, dtype: str = "float32", **params: Any) -> Generic:
    """A witness. An operand is a shape, which gets arbitrary values; a list or a number; or an array of any type.

    `dtype` is the type of all but the arrays. An op without operands gets it as a parameter.
    """
    arrays = [
        sample(each, dtype) if isinstance(each, tuple | np.ndarray) else np.array(each, dtype) for each in operands
    ]
    witness = Generic.named(op, arrays, params if operands else {**params, "dtype": dtype})
    if not witness.call.is_valid:
        raise ValueError(f"{witness.call} is not a valid call")
    return witness


def _joined(arrays: Sequence[Array]) -> Array:
    return np.concatenate([working(np.asarray(array)).ravel() for array in arrays])


def _stored(values: Any, dtype: Any) -> Array:
    """A derivative that is real drops its imaginary part."""
    return narrow(np.asarray(values if np.dtype(dtype).kind == "c" else np.real(values)), dtype)
