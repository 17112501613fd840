"""The gradient of an op that is linear in its data operands, judged with nothing but the op's reference.

A jvp is the op applied to the tangents, so the op's own judge judges it. Element i of a vjp is the inner product of
the cotangent with the op's result for the ith unit vector. That costs a call of the reference for each element, so
one random probe first tests all elements at once, and bisection finds a wrong one if it fails.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Final, cast

import numpy as np

from laxcheck.kinds.evidence import Judgement
from laxcheck.kinds.gradients.base import FIRST_ORDER, SECOND_ORDER, Forward, GradientJudge, Inputs, joined
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.rewrites import by_reference
from laxcheck.kinds.sum_bounds import Sums, as_double, judge_sums
from laxcheck.kinds.values.base import judge_for
from laxcheck.kinds.values.summation import own_arithmetic
from laxref.dtypes import Array, format_of, narrow, widen
from laxspec import Call, Linear, Rewrite

_LARGEST_PROBE: Final = 1000
_JUDGED: Final = 8
"""How many elements around the suspect one are judged, so that a finding has a row to show."""


@register(Linear)
class LinearJudge(GradientJudge[Linear]):
    kinds = (*FIRST_ORDER, *SECOND_ORDER)

    @classmethod
    def kinds_for(cls, call: Call) -> Sequence[str]:
        return cls.kinds if cast(Linear, call.primitive.gradient).twice else FIRST_ORDER

    @cached_property
    def _linear(self) -> Call:
        return self.call.but(**self.call.ask(self.gradient.without_offset))

    def inputs(self, fill: Fill) -> dict[str, Array]:
        inputs, random = super().inputs(fill), Random(fill.seed + 2)
        # As tangents, values that the op's own judge is sharp on.
        others = dict(zip(self.call.operands, self.of_values.inputs(fill._replace(seed=fill.seed + 3))))
        tangents = {key: others[name] for name in self.derivative.varied for key in (f"d_{name}", f"{name}_weight")}
        inputs |= {key: array for key, array in tangents.items() if key in inputs}
        for name in (prefix + name for name in self.derivative.cotangents for prefix in ("", "d_")):
            if name in inputs and fill.kind != "random":
                # So few that any sum of them is exact.
                array = inputs[name]
                share = 2.0 ** format_of(array.dtype).digits / 8 / max(array.size, 1)
                inputs[name] = np.where(random.mask(share, array.shape), array, np.zeros((), array.dtype))
        return inputs

    def _operands(self, inputs: Inputs, given: Mapping[str, Array]) -> list[Array]:
        """The data operands that are not given are zero."""
        return [
            given.get(name, np.zeros(*tensor)) if name in self.call.data else inputs[name]
            for name, tensor in self.call.operands.items()
        ]

    def _tangents(self, inputs: Inputs, pattern: str) -> list[Array]:
        return self._operands(inputs, {name: inputs[pattern.format(name)] for name in self.derivative.varied})

    def derive(self, inputs: Inputs, forward: Forward) -> list[Array] | None:
        if self.derivative.kind == "jvp":
            return forward(self._linear, self._tangents(inputs, "d_{}"))
        rewrites = self._transposed(inputs) if self.derivative.kind == "vjp" else []
        return [each.run(forward)[0] for each in rewrites] or None

    def _transposed(self, inputs: Inputs) -> list[Rewrite]:
        """For each operand that varies, or else for none. An empty call may have no valid transpose."""
        transposes, varied = self.gradient.transposes, self.derivative.varied
        if not set(varied) <= set(transposes):
            return []
        rewrites = [transposes[name](self.call, inputs, inputs["cotangent"]) for name in varied]
        return rewrites if all(step.is_valid for each in rewrites for step, _ in each.steps) else []

    def derived_calls(self) -> list[Call]:
        if self.derivative.kind == "jvp" or not self.gradient.transposes:
            return []
        unset = {name: np.empty(*tensor) for name, tensor in self.derivative.inputs.items()}
        return [step for rewrite in self._transposed(unset) for step, _ in rewrite.steps]

    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        kind, forward = self.derivative.kind, judge_for(self._linear, self.of_values.profile)
        forward.heeds_signs_of_zeros = False  # A rule may multiply by a mask, or add a zero.
        if kind == "jvp":
            return forward.judge(fill, self._tangents(inputs, "d_{}"), outputs, into)
        if kind == "vjp_of_vjp":
            first = len(self.derivative.varied)
            with into.after(f"out = out[{first}:]"):
                forward.judge(fill, self._tangents(inputs, "{}_weight"), outputs[first:], into)
        prefix = "d_" if kind == "jvp_of_vjp" else ""
        cotangent = joined([widen(inputs[prefix + name]) for name in self.derivative.cotangents])
        if kind == "vjp_of_vjp":  # The gradient does not depend on the operands.
            cotangent = np.zeros_like(cotangent)
        for index, name in enumerate(self.derivative.varied):
            self._judge_adjoint(name, inputs, cotangent, outputs[index], f"out[{index}]", fill, into)

    def _apply(self, name: str, inputs: Inputs, flat: Array) -> Array:
        """All results of the reference in doubles, with `flat` for one operand and zeros for the others."""
        given = {each: as_double(np.zeros(*tensor)) for each, tensor in self.call.data.items()}
        given[name] = flat.reshape(given[name].shape).astype(given[name].dtype)
        operands = self._operands(inputs, given)
        return joined(self._linear.value.unrounded(self._linear, operands))

    def _judge_adjoint(
        self, name: str, inputs: Inputs, cotangent: Array, got: Array, shown_as: str, fill: Fill, into: Judgement
    ) -> None:
        flat, places = widen(got).ravel(), np.arange(got.size)
        probe = Random(fill.seed + 4).integers(1, _LARGEST_PROBE, flat.shape).astype(np.float64)

        def residual(low: int, high: int) -> float:
            part = np.where((low <= places) & (places < high), probe, 0)
            difference = (flat[low:high] * probe[low:high]).sum() - (cotangent * self._apply(name, inputs, part)).sum()
            return float(np.nan_to_num(abs(difference), nan=np.inf))

        into.tested.add(self.gradient.rule.name)
        low, high = 0, got.size
        if not residual(low, high):
            return
        while high - low > _JUDGED:
            middle = (low + high) // 2
            low, high = max((low, middle), (middle, high), key=lambda half: residual(*half))
        terms = np.array([cotangent * self._apply(name, inputs, places == at) for at in range(low, high)])
        none, integral = np.zeros(high - low), bool((terms == np.rint(terms)).all())
        sums = Sums(terms.sum(1), as_double(abs(terms).sum(1)), (terms != 0).sum(1), none, none, integral)
        shown_as = shown_as if got.shape == (high - low,) else f"{shown_as}.ravel()[{low}:{high}]"
        arithmetic = own_arithmetic(format_of(got.dtype), self.of_values.profile, flushes=True)
        judge_sums(sums, arithmetic, got.ravel()[low:high], shown_as, into)

    def problems(self) -> Iterator[str]:
        for kind in (self.of_values.fills()[0], *self.of_values.domain_fills()):
            inputs, random = dict(zip(self.call.operands, self.of_values.inputs(Fill(kind, 0)))), Random(0)
            first, second = (
                {name: narrow(random.integers(-9, 9, shape), dtype) for name, (shape, dtype) in self.call.data.items()}
                for _ in range(2)
            )
            mixed = {name: np.asarray(first[name] - 2 * second[name]) for name in first}
            a, b, both = (
                joined(self._linear.reference(self._operands(inputs, each))) for each in (first, second, mixed)
            )
            moved, base = (joined(self.call.reference(self._operands(inputs, each))) for each in (first, {}))
            if not np.allclose(both, a - 2 * b, 1e-4, 1e-4):
                yield "the reference is not linear in its data operands"
            elif not np.allclose(np.where(np.isfinite(base), moved - base, 0), a, 1e-4, 1e-4):
                yield "`without_offset` changes more than an offset"
            if rewrites := self._transposed(given := self.inputs(Fill(kind, 0))):
                self.judge(Fill(kind, 0), given, [by_reference(each)[0] for each in rewrites], into := Judgement())
                yield from ("a transpose is not the adjoint" for _ in into.violations[:1])
