"""The judges of results that must equal the reference's: as numbers, or bit for bit."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.values import ordered_fills
from laxcheck.kinds.values.base import Judge
from laxref.dtypes import Array, format_of
from laxspec import Bitwise, Exact, Tensor, Value

V = TypeVar("V", bound=Value)


class _EqualityJudge(Judge[V]):
    elementwise = True

    def _fills_of(self, dtype: str) -> Sequence[str]:
        return ordered_fills.kinds(ordered_fills.part_type(dtype), nans=True)

    def fills(self) -> Sequence[str]:
        kinds = [self._fills_of(tensor.dtype) for tensor in self.call.data.values()]
        return [kind for kind in kinds[0] if all(kind in others for others in kinds)] if kinds else ["none"]

    def brief_fills(self) -> Sequence[str]:
        return [kind for kind in self.fills() if kind in ("shuffled", "full", "none")]

    def determines(self, inputs: Sequence[Array], results: Sequence[Array]) -> bool:
        return not self.leeway(inputs).any() and self._ignores_signs_of_zeros(inputs, results)

    def simple_fills(self) -> Sequence[str]:
        return ordered_fills.SIMPLE if self.call.operands else ()

    def ordinary_fills(self) -> Sequence[str]:
        return ordered_fills.ORDINARY

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        random = Random(fill.seed)
        return [
            ordered_fills.values_with_special(fill.kind if name in self.call.data else "ones", tensor, random)
            for name, tensor in zip(self.call.operands, types)
        ]


@register(Exact)
class ExactJudge(_EqualityJudge[Exact]):
    def _fills_of(self, dtype: str) -> Sequence[str]:
        # Equality cannot allow for flushing, and nothing says what arithmetic does to parts that are not finite.
        left_out = ("subnormal", *(ordered_fills.NON_FINITE if format_of(dtype).kind == "complex" else ()))
        return [kind for kind in super()._fills_of(dtype) if kind not in left_out]

    def brief_fills(self) -> Sequence[str]:
        return [kind for kind in self.fills() if kind not in ("nan", "negative_nan")]

    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        for index, (got, expected) in enumerate(zip(outputs, self.call.reference(inputs))):
            evidence = Evidence(f"out[{index}]", got, self.view(np.asarray(expected)))
            into.require(self.value.rule, "the result is not the reference's", evidence)


@register(Bitwise)
class BitwiseJudge(_EqualityJudge[Bitwise]):
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        for index, (got, expected) in enumerate(zip(outputs, self.call.reference(inputs))):
            leeway = 0.0 if index else self.view(self.leeway(inputs))
            comparisons = same_bits(f"out[{index}]", got, self.view(expected), self.may_flush, leeway)
            for evidence in comparisons[:: 1 if self.heeds_signs_of_zeros else 2]:
                if not into.require(Bitwise.COPIED, evidence.count("not the reference's"), evidence):
                    return


@np.errstate(invalid="ignore")
def same_bits(name: str, got: Array, expected: Array, may_flush: bool, leeway: Array | float = 0.0) -> list[Evidence]:
    """Comparisons of the values, and then of the signs of the zeros. A complex array is compared part by part."""
    number = format_of(expected.dtype)
    if not number.inexact:
        return [Evidence(name, got, expected, leeway)]
    if number.kind == "complex":
        parts = ((f"{name}.real", got.real, expected.real), (f"{name}.imag", got.imag, expected.imag))
        return [evidence for part in parts for evidence in same_bits(*part, may_flush, leeway)]
    wide = expected.astype(np.float64)
    flushable = may_flush & (wide != 0) & (abs(wide) < number.smallest_normal)
    signs = np.signbit(got.astype(np.float64)), np.signbit(wide)
    return [
        Evidence(name, got, expected, np.where(flushable, number.smallest_normal, 0) + leeway),
        Evidence(f"np.signbit({name}.astype(float))", *signs, np.where((wide == 0) & (leeway == 0), 0, np.inf)),
    ]
