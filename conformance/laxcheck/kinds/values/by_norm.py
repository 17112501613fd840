"""The judge of transforms whose error is bounded by a norm. docs/accuracy.md explains the bound."""

from collections.abc import Sequence
from math import log2

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.randomness import Fill
from laxcheck.kinds.registry import register
from laxcheck.kinds.sum_bounds import as_double
from laxcheck.kinds.values import number_fills
from laxcheck.kinds.values.base import Judge
from laxref.dtypes import Array, format_of, widen
from laxspec import ByNorm


@register(ByNorm)
class NormJudge(Judge[ByNorm]):
    def fills(self) -> Sequence[str]:
        return ("small", "random", "ones", "spread", "tiny")

    def simple_fills(self) -> Sequence[str]:
        return number_fills.SIMPLE

    def ordinary_fills(self) -> Sequence[str]:
        return (*number_fills.SIMPLE, "random")

    @np.errstate(all="ignore")
    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        assert self.call.results
        (got,), (rule,), number = outputs, self.value.rules, format_of(self.call.results[0].dtype)
        true = as_double(self.value.compute(self.call, list(map(widen, inputs))))
        axes, stages = tuple(self.call.ask(self.value.axes)), 1 + log2(max(self.call.ask(self.value.length), 1))
        norm = np.sqrt((abs(true) ** 2).sum(axes, keepdims=True))
        bound = self.value.ulps * stages * number.unit_roundoff * norm + number.smallest_normal
        # One element that is too far off is easier to read than a norm.
        each = Evidence("out[0]", got, true, np.broadcast_to(bound, true.shape))
        if into.require(rule, each.count("further off than the whole transform may be"), each):
            error = np.sqrt((abs(got - true) ** 2).sum(axes, keepdims=True))
            source = f"np.sqrt((abs(out[0] - true) ** 2).sum({axes}, keepdims=True))"
            whole = Evidence(source, error, np.zeros_like(error), bound, {"true": true})
            if into.require(rule, "the norm of the error is past the bound", whole) and error.size:
                into.note_error(float((error / bound).max()))
