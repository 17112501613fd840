"""The gradient of an elementwise op, from its partial derivatives. docs/accuracy.md explains the bound."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import add
from typing import Final, NamedTuple, cast

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.gradients.base import FIRST_ORDER, SECOND_ORDER, GradientJudge, Inputs, of_16_bits_or_more
from laxcheck.kinds.randomness import Fill
from laxcheck.kinds.registry import register
from laxcheck.kinds.sum_bounds import FLOAT32, as_double
from laxcheck.kinds.values.elementwise import AtArguments, Function, distance, sensitivity, ulp, working_format
from laxref.dtypes import Array, format_of, widen
from laxref.layout import Shape
from laxspec import Call, Partials, Ulp

# The error of a central difference is least at about the cube root of a double's precision.
_STEP: Final = 2.0**-17
# A rule's few steps, each rounded in the result's own type.
_OWN_ULPS: Final = 4


class _Estimate(NamedTuple):
    value: Array
    error: Array
    """How far a backend may be from `value`."""

    def times(self, *factors: Array) -> "_Estimate":
        factor = reduce(np.multiply, map(widen, factors))
        return _Estimate(self.value * factor, self.error * abs(factor))


def _slope(function: Function, arguments: Sequence[Array], index: int) -> _Estimate:
    """A central difference, with the change from doubling its step as its error."""

    def quotient(step: float) -> Array:
        ahead, behind = ([x + way * step * (at == index) for at, x in enumerate(arguments)] for way in (1, -1))
        return np.asarray((function(ahead) - function(behind)) / (2 * step))

    fine = quotient(_STEP)
    noise = 8 * float(np.finfo(fine.dtype).eps) / _STEP * (1 + abs(function(arguments)))
    return _Estimate(fine, distance(fine, quotient(2 * _STEP)) + noise)


def _summed_to(shape: Shape, array: Array) -> Array:
    """Undoes broadcasting."""
    axes = tuple(axis for axis in range(array.ndim) if not shape or shape[axis] != array.shape[axis])
    return np.asarray(array.sum(axes)).reshape(shape)


@register(Partials)
class PartialsJudge(GradientJudge[Partials]):
    @classmethod
    def differentiable(cls, call: Call) -> list[str]:
        derivatives = dict(zip(call.operands, cast(Partials, call.primitive.gradient).derivatives))
        return of_16_bits_or_more(call, [name for name in super().differentiable(call) if derivatives[name]])

    @classmethod
    def kinds_for(cls, call: Call) -> Sequence[str]:
        return (*FIRST_ORDER, *(SECOND_ORDER if cast(Partials, call.primitive.gradient).twice else ()))

    def fills(self) -> Sequence[str]:
        # Small integers are where kinks and poles lie. The bound allows for those of a real first derivative only.
        is_real = all(format_of(tensor.dtype).kind != "complex" for tensor in self.call.operands.values())
        return ("random", "spread", *(["small"] if is_real and self.derivative.kind in FIRST_ORDER else []))

    def _partial(self, name: str) -> Function:
        derivative = self.gradient.derivatives[list(self.call.operands).index(name)]
        assert derivative
        zeros = widen(np.zeros(*self.derivative.cotangents["cotangent"]))
        return lambda arguments: zeros + self.call.apply(derivative, arguments)

    def _allowing(self, function: Function, arguments: Sequence[Array], scale: Array | float = 0.0) -> _Estimate:
        """The value of a derivative, and the error of a rule that computes it in the result's type."""
        number, value = format_of(self.derivative.cotangents["cotangent"].dtype), function(arguments)
        relative = 2 * (self.gradient.ulps * working_format(number).unit_roundoff + _OWN_ULPS * number.unit_roundoff)
        if isinstance(self.call.value, Ulp) and number.digits <= FLOAT32.digits:
            relative += self.of_values.profile.rough_derivatives
        steps = [_OWN_ULPS * ulp(abs(x), number) for x in arguments]
        # A rule may pass through the derivative's square, as that of a quotient does.
        overflows = ~(abs(value) < np.sqrt(number.largest))
        change = sensitivity(function, arguments, steps, value)
        # Where the derivative is this steep, the whole step may leap over a pole.
        is_steep = change > (1 + abs(value)) / 2
        for ulps in range(1, _OWN_ULPS) if is_steep.any() else ():
            nearer = sensitivity(function, arguments, [step * ulps / _OWN_ULPS for step in steps], value)
            change = np.where(is_steep, np.maximum(change, nearer), change)
        error = relative * (1 + abs(value) + scale) + change
        return _Estimate(value, np.where(overflows, np.inf, error))

    def _first(self, name: str, arguments: Sequence[Array]) -> _Estimate:
        return self._allowing(self._partial(name), arguments)

    def _second(self, name: str, other: str, arguments: Sequence[Array]) -> _Estimate:
        function, index = self._partial(name), list(self.call.operands).index(other)
        scale = 1 + abs(function(arguments))
        allowed = self._allowing(lambda moved: _slope(function, moved, index).value, arguments, scale)
        return _Estimate(allowed.value, 2 * allowed.error + _slope(function, arguments, index).error)

    def _terms(self, inputs: Inputs) -> list[list[_Estimate]]:
        """Each output as a sum of terms of the result's shape."""
        kind, varied, at = self.derivative.kind, self.derivative.varied, [widen(inputs[n]) for n in self.call.operands]
        pattern = "{}_weight" if kind == "vjp_of_vjp" else "d_{}"
        if kind == "vjp":
            return [[self._first(name, at).times(inputs["cotangent"])] for name in varied]
        tangent = [self._first(name, at).times(inputs[pattern.format(name)]) for name in varied]
        if kind == "jvp":
            return [tangent]
        curvature = [
            [self._second(name, by, at).times(inputs[pattern.format(by)], inputs["cotangent"]) for by in varied]
            for name in varied
        ]
        if kind == "vjp_of_vjp":
            return [*curvature, tangent]
        return [[*own, self._first(name, at).times(inputs["d_cotangent"])] for name, own in zip(varied, curvature)]

    def _is_open(self, operands: Sequence[Array]) -> Array:
        """Where the op has no finite result, or where a rule's powers of an argument may overflow."""
        largest = format_of(self.derivative.cotangents["cotangent"].dtype).largest
        (result,) = self.call.value.unrounded(self.call, list(map(widen, operands)))
        limit = largest ** (1 / 4 if self.derivative.kind in SECOND_ORDER else 1 / 2)
        extreme = [(size > limit) | (size < 1 / limit) & (size > 0) for size in (abs(widen(x)) for x in operands)]
        return np.asarray(
            reduce(np.logical_or, extreme, ~(abs(result) < largest) | (self.of_values.leeway(operands) > 0))
        )

    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        unbounded = np.where(self._is_open([inputs[name] for name in self.call.operands]), np.inf, 0)
        for index, (got, terms) in enumerate(zip(outputs, self._terms(inputs))):
            number, terms = format_of(got.dtype), [term._replace(error=term.error + unbounded) for term in terms]
            value, error = (_summed_to(got.shape, np.asarray(reduce(add, parts))) for parts in zip(*terms))
            magnitude = _summed_to(got.shape, np.asarray(reduce(add, (abs(term.value) for term in terms))))
            count = len(terms) * (terms[0].value.size // max(got.size, 1))
            bound = error + 4 * count * (number.unit_roundoff * (magnitude + error) + number.smallest_normal)
            room = np.where(magnitude + bound < number.largest, bound, np.inf).astype(np.float64)
            evidence = Evidence(
                f"out[{index}]", got, as_double(value if number.kind == "complex" else value.real), room
            )
            if got.shape == terms[0].value.shape:
                arguments = {name: np.broadcast_to(inputs[name], got.shape) for name in self.call.operands}
                evidence = AtArguments(**vars(evidence), arguments=arguments, dtype=number.name)
            into.require(self.gradient.rule, evidence.count("further off than the bound allows"), evidence)

    def problems(self) -> Iterator[str]:
        arguments = [x.astype(np.float64) for x in self.of_values.inputs(Fill("random", 0))]
        for name in self.derivative.varied:
            with np.errstate(all="ignore"):
                index = list(self.call.operands).index(name)
                slope = _slope(lambda moved: self.call.value.unrounded(self.call, moved)[0], arguments, index)
                wrong = abs(slope.value - self._partial(name)(arguments)) > 16 * slope.error + 1e-6 * abs(slope.value)
                # Where the derivative itself jumps, so may the function.
                wrong &= ~(abs(_slope(self._partial(name), arguments, index).value) * _STEP > 2.0**-7)
            # A step may cross a kink now and then.
            if wrong.sum() > wrong.size // 100:
                yield f"finite differences disagree with the derivative in {name}"
