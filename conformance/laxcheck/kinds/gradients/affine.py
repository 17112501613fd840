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
from laxspec import Bilinear, Call, Computed, Linear, Partials, SelfAdjoint
from laxspec.vocabulary.programs import Affine, Program

_LARGEST: Final = 2**10
_POINTS: Final = 64
_PROBES: Final = 3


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
    return isinstance(gradient, Linear | SelfAdjoint) or (isinstance(gradient, Bilinear) and len(varied) == 1)


def _is_affine_in(program: Program, name: str) -> bool:
    return all(_is_affine(node.call, own) for node, own in zip(program.nodes, program.reached([name])) if own)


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

    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        judge = self.of_values
        assert isinstance(judge, ProgramJudge)
        results, rounding = judge.exact([inputs[name] for name in self.call.operands])
        has_products = any(isinstance(node.call.primitive.gradient, Bilinear) for node in judge.program.nodes)
        if rounding or (has_products and judge.profile.rounding):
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
        cotangent = joined([inputs[own].astype(np.float64) for own in self.derivative.cotangents])
        tensor, random = self.call.operands[name], Random(fill.seed)
        steps = (whole_numbers(tensor, 4, 1, random, signed=False) for _ in range(_PROBES))
        if format_of(got.dtype).inexact and all(
            np.vdot(got.astype(np.float64), step) == cotangent @ self._change(inputs, before, name, step)
            for step in steps
        ):
            return got
        units = np.eye(tensor.size, dtype=tensor.dtype).reshape(tensor.size, *tensor.shape)
        return np.array([cotangent @ self._change(inputs, before, name, unit) for unit in units])
