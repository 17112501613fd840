"""The gradient of a whole program, from exact differences of the reference."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.gradients.base import GradientJudge, Inputs, inexact_results, joined
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.values.program import ProgramJudge, whole_numbers
from laxcheck.outcomes import BackendFailure
from laxref.dtypes import Array, format_of
from laxspec import Bilinear, Call, Computed, Linear, Partials
from laxspec.vocabulary.programs import Affine, Program

_LARGEST: Final = 2**10
_POINTS: Final = 64
_PROBES: Final = 3
# With the values themselves, and a probe's factor of 4, that is still exact in float32.
_LARGEST_SUM: Final = 2**21


def _is_affine(call: Call, varied: Sequence[str]) -> bool:
    gradient, value = call.primitive.gradient, call.value
    # A cotangent can be far larger than any value, and would be rounded in a narrow type.
    is_wide = all(each.dtype in ("float32", "float64") for each in (*call.data.values(), *(call.results or ())))
    if not (is_wide and set(varied) <= set(call.data) and call.ask(call.primitive.differentiable)):
        return False
    if isinstance(gradient, Partials) and isinstance(value, Computed) and value.pointwise:
        first, second = Random(0).centred((2, len(call.operands), _POINTS))
        second = [own if name in varied else fixed for name, fixed, own in zip(call.operands, first, second)]
        ends = [value.compute(call, list(each)) for each in (first, second)]
        return np.allclose(value.compute(call, list((first + second) / 2)), np.mean(ends, 0), rtol=1e-9, atol=1e-9)
    return isinstance(gradient, Linear) or (isinstance(gradient, Bilinear) and len(varied) == 1)


def _is_affine_in(program: Program, name: str) -> bool:
    return all(_is_affine(node.call, own) for node, own in zip(program.nodes, program.reached([name])) if own)


def _magnitudes(program: Program, inputs: Sequence[Array], name: str, step: Array) -> tuple[list[Array], float]:
    """How far a step of one input would move the results if no terms cancelled, and the most for any value."""
    reached, seen, largest = program.reached([name]), list[list[Array]](), [0.0]

    def value(at: int, operands: list[Array]) -> list[Array]:
        seen.append(operands)
        return program.nodes[at].call.reference(operands)

    def change(at: int, steps: list[Array]) -> list[Array]:
        call = program.nodes[at].call
        fixed = {own: abs(x) if own in call.data else x for own, x in zip(call.operands, seen.pop(0))}
        fixed |= {own: np.zeros_like(fixed[own]) for own in reached[at]}
        total = [np.zeros(*tensor) for tensor in call.results or ()]
        for own, size in (each for each in zip(call.operands, steps) if each[0] in reached[at]):
            ends = (call.reference(list(each.values())) for each in (fixed, fixed | {own: size}))
            total = [np.asarray(so_far + abs(after - before)) for so_far, before, after in zip(total, *ends)]
            largest.extend(float(each.max(initial=0)) for each in total)
        return total

    program.run(inputs, value)
    steps = [abs(step) if own == name else np.zeros_like(x) for own, x in zip(program.inputs, inputs)]
    return program.run(list(map(np.asarray, steps)), change), max(largest)


@register(Affine)
class AffineJudge(GradientJudge[Affine]):
    @classmethod
    def differentiable(cls, call: Call) -> list[str]:
        names = (name for name in super().differentiable(call) if call.operands[name].size <= _LARGEST)
        return [name for name in names if _is_affine_in(call["program"], name)]

    def _change(self, inputs: Inputs, before: Array, name: str, step: Array) -> Array:
        operands = [inputs[own] + step if own == name else inputs[own] for own in self.call.operands]
        return np.asarray(self._flat(self.call.reference(operands)) - before)

    def _flat(self, results: Sequence[Array]) -> Array:
        return joined([results[at].astype(np.float64) for at in inexact_results(self.call)])

    def _largest_sum(self, inputs: Inputs) -> float:
        """A bound on every sum in the derivative, in whatever order its terms come."""
        operands, total = [inputs[name] for name in self.call.operands], 0.0
        for name in self.derivative.varied:
            step = inputs[f"d_{name}"] if self.derivative.kind == "jvp" else np.ones_like(inputs[name])
            results, largest = _magnitudes(self.call["program"], operands, name, step)
            if self.derivative.kind == "vjp":
                # A cotangent is not moved by a probe, so it may use all of float32's digits.
                largest = max(largest, abs(self._cotangent(inputs)) @ self._flat(results) / 8)
            total += largest
        return total

    def _cotangent(self, inputs: Inputs) -> Array:
        return joined([inputs[own].astype(np.float64) for own in self.derivative.cotangents])

    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        judge = self.of_values
        assert isinstance(judge, ProgramJudge)
        results, rounding = judge.exact([inputs[name] for name in self.call.operands])
        has_products = any(isinstance(node.call.primitive.gradient, Bilinear) for node in judge.program.nodes)
        if rounding or (has_products and judge.profile.rounding) or self._largest_sum(inputs) > _LARGEST_SUM:
            raise BackendFailure("unsupported", "the derivative of this program need not be exact")
        before, varied = self._flat(results), self.derivative.varied
        if self.derivative.kind == "jvp":
            total = sum((self._change(inputs, before, name, inputs[f"d_{name}"]) for name in varied), 0 * before)
            expected = np.split(total, np.cumsum([each.size for each in outputs])[:-1])
        else:
            expected = [self._transposed(inputs, before, name, got, fill) for name, got in zip(varied, outputs)]
        for index, (got, right) in enumerate(zip(outputs, expected)):
            evidence = Evidence(f"out[{index}]", got, right.reshape(got.shape))
            into.require(Affine.rule, evidence.count("wrong"), evidence)

    def _transposed(self, inputs: Inputs, before: Array, name: str, got: Array, fill: Fill) -> Array:
        """A few inner products show a right one to be right, and take far less time than each element would."""
        cotangent, tensor, random = self._cotangent(inputs), self.call.operands[name], Random(fill.seed)
        steps = (whole_numbers(tensor, 4, 1, random, signed=False) for _ in range(_PROBES))
        if format_of(got.dtype).inexact and all(
            np.vdot(got.astype(np.float64), step) == cotangent @ self._change(inputs, before, name, step)
            for step in steps
        ):
            return got
        units = np.eye(tensor.size, dtype=tensor.dtype).reshape(tensor.size, *tensor.shape)
        return np.array([cotangent @ self._change(inputs, before, name, unit) for unit in units])
