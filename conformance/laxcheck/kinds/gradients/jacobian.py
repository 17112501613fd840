"""The gradient of a smooth op, judged by its whole Jacobian, which finite differences of the reference give."""

from collections.abc import Sequence
from typing import Final, NamedTuple, cast

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.gradients.base import FIRST_ORDER, GradientJudge, Inputs, joined, of_16_bits_or_more
from laxcheck.kinds.randomness import Fill
from laxcheck.kinds.registry import register
from laxcheck.kinds.sum_bounds import as_double
from laxcheck.kinds.values.base import largest_tensor
from laxref.dtypes import Array, format_of
from laxspec import Call, Jacobian

# Each element costs two calls of the reference, or four if it is complex.
_MOST_ELEMENTS: Final = 128
_EPSILON: Final = float(np.finfo(np.longdouble).eps)
_STEP: Final = _EPSILON ** (1 / 3)
_ROUNDINGS_PER_STEP: Final = 8


class _Columns(NamedTuple):
    """How all results change with each element of one operand. Each array has a row for each element."""

    by_real: Array
    by_imaginary: Array

    @property
    def size(self) -> Array:
        return np.asarray(np.hypot(abs(self.by_real), abs(self.by_imaginary)))


@register(Jacobian)
class JacobianJudge(GradientJudge[Jacobian]):
    @classmethod
    def differentiable(cls, call: Call) -> list[str]:
        return of_16_bits_or_more(call, super().differentiable(call)) if largest_tensor(call) <= _MOST_ELEMENTS else []

    @classmethod
    def kinds_for(cls, call: Call) -> Sequence[str]:
        return FIRST_ORDER if cast(Jacobian, call.primitive.gradient).reverse else ("jvp",)

    def _results(self, inputs: Inputs, **changed: Array) -> Array:
        operands = {
            name: _long(inputs[name]) if name in self.call.data else inputs[name] for name in self.call.operands
        }
        return joined(self.call.value.unrounded(self.call, list((operands | changed).values())))

    def _columns(self, name: str, inputs: Inputs, outputs: int) -> _Columns:
        at = _long(inputs[name])

        def along(way: complex) -> Array:
            steps = (np.eye(at.size) * way * _STEP).reshape(at.size, *at.shape)
            ends = [[self._results(inputs, **{name: np.asarray(x)}) for x in (at + step, at - step)] for step in steps]
            return np.array([(ahead - behind) / (2 * _STEP) for ahead, behind in ends]).reshape(at.size, outputs)

        return _Columns(along(1), along(1j) if at.dtype.kind == "c" else np.zeros((at.size, outputs)))

    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        results = self._results(inputs)
        columns = {name: self._columns(name, inputs, results.size) for name in self.derivative.varied}
        if self.derivative.kind == "jvp":
            by_real, by_imaginary = map(np.concatenate, zip(*columns.values()))
            seed = joined([as_double(inputs[f"d_{name}"]) for name in columns])
            expected = seed.real @ by_real + seed.imag @ by_imaginary
            magnitude = abs(seed) @ _Columns(by_real, by_imaginary).size
        else:
            # JAX pairs a cotangent with a tangent by the real part of their plain product.
            seed = joined([as_double(inputs[name]) for name in self.derivative.cotangents])
            expected = joined(
                [(own.by_real @ seed).real - 1j * (own.by_imaginary @ seed).real for own in columns.values()]
            )
            magnitude = joined([own.size @ abs(seed) for own in columns.values()])
        scale = 1 + max(abs(results).max(initial=0), *(own.size.max(initial=0) for own in columns.values()))
        room = self._room(magnitude, scale * abs(seed).sum(), seed.size)
        ends = np.cumsum([got.size for got in outputs])[:-1]
        for index, (got, *parts) in enumerate(zip(outputs, np.split(expected, ends), np.split(room, ends))):
            right, allowed = (part.reshape(got.shape) for part in parts)
            evidence = Evidence(
                f"out[{index}]", got, as_double(right if got.dtype.kind == "c" else right.real), allowed
            )
            into.require(Jacobian.rule, evidence.count("further off than the bound allows"), evidence)

    def _room(self, magnitude: Array, scale: float, terms: int) -> Array:
        assert self.call.results
        number, steps = format_of(self.call.results[0].dtype), self.call.ask(self.gradient.steps)
        relative = (_ROUNDINGS_PER_STEP * steps + terms) * number.unit_roundoff
        bound = relative * magnitude + scale * (16 * _STEP**2 + steps * terms * number.smallest_normal)
        # What the op itself may overflow on the way, its derivative may too.
        return np.where(scale * (1 + relative) < np.sqrt(number.largest) * 8, bound, np.inf).astype(np.float64)


def _long(array: Array) -> Array:
    return as_double(array).astype(np.clongdouble if array.dtype.kind == "c" else np.longdouble)
