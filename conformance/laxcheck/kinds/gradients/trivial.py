"""The gradients that need no arithmetic: zero, and the op itself."""

from collections.abc import Sequence

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.gradients.base import Forward, GradientJudge, Inputs
from laxcheck.kinds.randomness import Fill
from laxcheck.kinds.registry import register
from laxref.dtypes import Array
from laxspec import SelfAdjoint, Zero


@register(Zero)
class ZeroJudge(GradientJudge[Zero]):
    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        for index, got in enumerate(outputs):
            evidence = Evidence(f"out[{index}]", got, np.zeros(got.shape))
            into.require(Zero.rule, evidence.count("not zero"), evidence)


@register(SelfAdjoint)
class SelfAdjointJudge(GradientJudge[SelfAdjoint]):
    def _seeds(self, inputs: Inputs) -> list[Array]:
        return [array for name, array in inputs.items() if name not in self.call.operands]

    def derive(self, inputs: Inputs, forward: Forward) -> list[Array]:
        return forward(self.call, self._seeds(inputs))

    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        self.of_values.judge(fill, self._seeds(inputs), outputs, into)
