"""The gradient of a maximum or a minimum, judged with nothing but the op's reference.

Each element is replaced by its rank times a large number, plus a small number that breaks ties. The reference then
says both which value wins and, by its remainder, which of the tied elements has the largest or least small number.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.gradients.base import GradientJudge, Inputs, joined, of_16_bits_or_more
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.sum_bounds import as_double
from laxref.dtypes import Array, format_of
from laxspec import Call, Shared


class _Winners(NamedTuple):
    """For each output, the two tied elements that a key puts first and last, as places among all data elements."""

    one: Array
    other: Array
    exists: Array
    """False for an output that has no elements."""


@register(Shared)
class SharedJudge(GradientJudge[Shared]):
    @classmethod
    def differentiable(cls, call: Call) -> list[str]:
        names = of_16_bits_or_more(call, super().differentiable(call))
        return [name for name in names if format_of(call[name].dtype).kind == "float"]

    def _elements(self, inputs: Inputs) -> Array:
        return joined([as_double(inputs[name]) for name in self.call.data])

    def _apart(self, flat: Array) -> dict[str, Array]:
        parts = np.split(flat, np.cumsum([tensor.size for tensor in self.call.data.values()])[:-1])
        return {name: part.reshape(tensor.shape) for (name, tensor), part in zip(self.call.data.items(), parts)}

    def _winners(self, inputs: Inputs, key: Array) -> _Winners:
        elements = self._elements(inputs)

        def by(tie_breaker: Array) -> Array:
            order = np.lexsort((tie_breaker, elements))
            places = self._apart(np.argsort(order).astype(np.float64))
            (won,) = self.call.value.unrounded(self.call, [places.get(k, inputs[k]) for k in self.call.operands])
            return np.asarray(np.append(order, -1)[np.where(np.isfinite(won), won, -1).astype(int)])

        first = by(key)
        return _Winners(first, by(-key), first >= 0)

    def _by_place(self, inputs: Inputs) -> _Winners:
        return self._winners(inputs, np.arange(self._elements(inputs).size))

    def inputs(self, fill: Fill) -> dict[str, Array]:
        inputs = super().inputs(fill)
        if (cotangent := inputs.get("cotangent")) is not None:
            # So few that any sum of them is exact. Nothing says where that of an output with no elements goes.
            share = 2.0 ** format_of(cotangent.dtype).digits / 8 / max(cotangent.size, 1)
            kept = Random(fill.seed + 2).mask(share, cotangent.shape) & self._by_place(inputs).exists
            inputs["cotangent"] = np.where(kept, cotangent, np.zeros((), cotangent.dtype))
        return inputs

    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        assert self.call.results
        # Weights such as a third are rounded, and so is their sum.
        slack = 4 * (self.call.ask(self.gradient.terms) + 1) * format_of(self.call.results[0].dtype).unit_roundoff
        comparisons = self._of_jvp if self.derivative.kind == "jvp" else self._of_vjp
        for message, evidence in comparisons(inputs, outputs, slack):
            if not into.require(Shared.rule, evidence.count(message), evidence):
                return

    def _of_jvp(self, inputs: Inputs, outputs: Sequence[Array], slack: float) -> Iterator[tuple[str, Evidence]]:
        tangents = self._elements({k: inputs.get(f"d_{k}", np.zeros(t.shape)) for k, t in self.call.data.items()})
        winners, places, padded = self._winners(inputs, tangents), self._by_place(inputs), np.append(tangents, 0)
        one, other = padded[winners.one], padded[winners.other]
        rounding = np.where(places.one == places.other, 0, slack * np.maximum(abs(one), abs(other)))
        rounding = rounding + self.gradient.cancels * slack * abs(tangents).max(initial=0)
        room = np.where(winners.exists, abs(one - other) / 2 + rounding, np.inf)
        yield "not the tangent of a winner", Evidence("out[0]", outputs[0], np.asarray((one + other) / 2), room)

    def _of_vjp(self, inputs: Inputs, outputs: Sequence[Array], slack: float) -> Iterator[tuple[str, Evidence]]:
        elements, places = self._elements(inputs), self._by_place(inputs)
        taken = places.exists & (inputs["cotangent"] != 0)
        won, cotangent = places.one[taken], as_double(inputs["cotangent"])[taken]
        ranks = np.unique(elements, return_inverse=True)[1]
        is_shared = np.isin(ranks, ranks[won[won != places.other[taken]]])
        residue = self.gradient.cancels * slack * abs(cotangent).max(initial=0)
        sent = self._apart(np.bincount(won, cotangent, elements.size))
        rooms = self._apart(np.where(is_shared, np.inf, residue))
        for index, name in enumerate(self.derivative.varied):
            yield (
                "not the cotangent of what they win",
                Evidence(f"out[{index}]", outputs[index], sent[name], rooms[name]),
            )
        if is_shared.any() and len(outputs) == len(self.call.data):
            count = ranks.max() + 1
            got = np.bincount(ranks, joined([as_double(each) for each in outputs]))
            source = "np.bincount(rank_of_value, np.concatenate([x.astype(float).ravel() for x in out]))"
            expected, size = (np.bincount(ranks[won], each, count) for each in (cotangent, abs(cotangent)))
            spread = slack * (1 + np.bincount(ranks[won], minlength=count))
            evidence = Evidence(
                source, got, expected, spread * size + residue * np.bincount(ranks), {"rank_of_value": ranks}
            )
            yield "not the whole cotangent, summed over the elements of each value", evidence
