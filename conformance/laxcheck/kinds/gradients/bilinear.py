"""The gradient of an op that is linear in each of its two operands: every output is a sum of products."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from operator import add
from typing import Final, NamedTuple

import numpy as np

from laxcheck.kinds.evidence import Judgement
from laxcheck.kinds.gradients.base import FIRST_ORDER, SECOND_ORDER, Forward, GradientJudge, Inputs, central_difference
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.rewrites import by_reference, equal
from laxcheck.kinds.sum_bounds import Arithmetic, float_sums, judge_sums
from laxcheck.kinds.values import contraction_fills
from laxcheck.kinds.values.contraction import ContractionJudge
from laxcheck.profiles import PROFILES
from laxref.dtypes import Array, narrow, widen
from laxspec import Bilinear, Call

_FORWARD: Final = 2


class _Term(NamedTuple):
    """One bilinear map applied to two inputs."""

    role: int
    """0 or 1 for the adjoint that gives that operand's cotangent, or _FORWARD."""
    first: str
    second: str


def _both_ways(judge: ContractionJudge) -> Arithmetic:
    return replace(judge.arithmetic, both_ways=judge.arithmetic.operand != judge.arithmetic.result)


@register(Bilinear)
class BilinearJudge(GradientJudge[Bilinear]):
    kinds = (*FIRST_ORDER, *SECOND_ORDER)

    @classmethod
    def differentiable(cls, call: Call) -> list[str]:
        names = super().differentiable(call)
        return names if len(names) == len(call.operands) else []

    @cached_property
    def _strict(self) -> ContractionJudge:
        """The values of a case must not depend on the profile."""
        return ContractionJudge(self.call, PROFILES["strict"])

    @cached_property
    def _most_terms(self) -> int:
        """About how many products an element of any of the three maps has."""
        assert self.call.results
        products = self._strict.terms * self.call.results[0].size
        return max(self._strict.terms, *(products // max(tensor.size, 1) for tensor in self.call.operands.values()))

    @cached_property
    def _sums(self) -> list[list[_Term]]:
        """Each output as a sum of terms."""
        (x, w), kind, varied = self.call.operands, self.derivative.kind, self.derivative.varied
        if kind == "jvp":
            terms = {x: _Term(_FORWARD, f"d_{x}", w), w: _Term(_FORWARD, x, f"d_{w}")}
            return [[terms[name] for name in varied]]
        if kind == "vjp":
            terms = {x: _Term(0, "cotangent", w), w: _Term(1, x, "cotangent")}
            return [[terms[name]] for name in varied]
        if kind == "jvp_of_vjp":
            return [
                [_Term(0, "d_cotangent", w), _Term(0, "cotangent", f"d_{w}")],
                [_Term(1, f"d_{x}", "cotangent"), _Term(1, x, "d_cotangent")],
            ]
        return [
            [_Term(0, "cotangent", f"{w}_weight")],
            [_Term(1, f"{x}_weight", "cotangent")],
            [_Term(_FORWARD, f"{x}_weight", w), _Term(_FORWARD, x, f"{w}_weight")],
        ]

    def fills(self) -> Sequence[str]:
        return contraction_fills.kinds([], _both_ways(self._strict), self._most_terms, brief=True)

    @np.errstate(all="ignore")
    def inputs(self, fill: Fill) -> dict[str, Array]:
        random, arithmetic = Random(fill.seed), _both_ways(self._strict)
        return {
            name: contraction_fills.values(fill.kind, name, tensor, random, arithmetic, self._most_terms)
            for name, tensor in self.derivative.inputs.items()
        }

    @np.errstate(all="ignore")
    def derive(self, inputs: Inputs, forward: Forward) -> list[Array]:
        def computed(term: _Term) -> Array:
            first, second = inputs[term.first], inputs[term.second]
            if term.role == _FORWARD:
                return forward(self.call, [first, second])[0]
            return self.gradient.transposes[term.role](self.call, first, second).run(forward)[0]

        return [
            narrow(np.asarray(reduce(add, (widen(computed(term)) for term in terms))), tensor.dtype)
            for terms, tensor in zip(self._sums, self.derivative.outputs)
        ]

    def derived_calls(self) -> list[Call]:
        zeros = {name: np.zeros(*tensor) for name, tensor in self.derivative.inputs.items()}
        terms = {term.role: term for terms in self._sums for term in terms if term.role != _FORWARD}
        rewrites = [self.gradient.transposes[role](self.call, zeros[a], zeros[b]) for role, a, b in terms.values()]
        return [step for rewrite in rewrites for step, _ in rewrite.steps]

    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        forward = ContractionJudge(self.call, self.of_values.profile)
        products, arithmetic = [*map(self.call.ask, self.gradient.adjoints), forward.product], _both_ways(forward)
        for index, (terms, got) in enumerate(zip(self._sums, outputs)):
            parts = (float_sums(products[r], inputs[a], inputs[b], arithmetic, self._most_terms) for r, a, b in terms)
            judge_sums(reduce(add, parts), arithmetic, got, f"out[{index}]", into)

    def problems(self) -> Iterator[str]:
        """On small integers, differences and inner products are exact, so equality is the test."""
        call, random, result = self.call, Random(0), self.derivative.cotangents["cotangent"]
        operands = self.of_values.inputs(Fill("small", 0))
        cotangent = random.integers(-2, 2, result.shape).astype(result.dtype)
        for index, (name, operand) in enumerate(zip(call.operands, operands)):
            step = random.integers(-1, 1, operand.shape).astype(operand.dtype)
            difference = central_difference(call, operands, index, step)
            tangent = call.reference([step if at == index else x for at, x in enumerate(operands)])[0]
            pair = [cotangent if at == index else x for at, x in enumerate(operands)]
            adjoint = call.ask(self.gradient.adjoints[index])(*pair)
            if not np.array_equal(difference, tangent):
                yield f"finite differences say that it is not linear in {name}"
            elif np.vdot(difference, cotangent) != np.vdot(step.astype(np.float64), adjoint):
                yield f"the adjoint for {name} breaks the adjoint identity"
            elif not equal(by_reference(self.gradient.transposes[index](call, *pair)), [adjoint]):
                yield f"the transposition for {name} is not its adjoint"
