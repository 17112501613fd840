"""The gradient of an op that moves elements: each tangent goes the way of its element."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.gradients.base import FIRST_ORDER, SECOND_ORDER, GradientJudge, Inputs, inexact_results
from laxcheck.kinds.randomness import Fill
from laxcheck.kinds.registry import register
from laxcheck.kinds.sum_bounds import as_double
from laxref.dtypes import Array, format_of
from laxspec import Routed


@register(Routed)
class RoutedJudge(GradientJudge[Routed]):
    kinds = (*FIRST_ORDER, *SECOND_ORDER)

    def _labels(self) -> dict[str, Array]:
        """A number for each element of each operand."""
        tensors = self.call.operands
        starts = accumulate((tensor.size for tensor in tensors.values()), initial=0)
        return {name: start + np.arange(t.size).reshape(t.shape) for (name, t), start in zip(tensors.items(), starts)}

    def _sources(self, inputs: Inputs) -> list[Array]:
        operands = [inputs[name] for name in self.call.operands]
        return list(self.call.ask(self.gradient.sources)(operands, list(self._labels().values())))

    def _carried(self, inputs: Inputs, pattern: str) -> Iterator[tuple[Array, Array]]:
        """For each differentiated result, its tangent, and where a tie leaves that open."""
        tangents = [
            as_double(inputs[pattern.format(name)]).ravel() if name in self.derivative.varied else np.zeros(tensor.size)
            for name, tensor in self.call.operands.items()
        ]
        every, sources = np.concatenate([*tangents, [0]]), self._sources(inputs)
        return ((every[sources[index]], sources[index] < 0) for index in inexact_results(self.call))

    def _sent_back(self, inputs: Inputs, pattern: str) -> Iterator[tuple[Array, Array]]:
        """For each varied operand, its cotangent, and where a tie leaves that open."""
        labels, sources = self._labels(), self._sources(inputs)
        count = sum(each.size for each in labels.values())
        totals, reached = np.zeros(count + 1, complex), np.zeros(count + 1, bool)
        for index, name in zip(inexact_results(self.call), self.derivative.cotangents):
            np.add.at(totals, sources[index], as_double(inputs[pattern.format(name)]))
            reached[sources[index]] = True
        # The last entry is that of the label -1. Any element that no result is sure to hold may be a tied one.
        return ((totals[labels[name]], ~reached[labels[name]] & reached[-1]) for name in self.derivative.varied)

    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        kind = self.derivative.kind
        if kind == "jvp":
            expected = list(self._carried(inputs, "d_{}"))
        elif kind == "vjp_of_vjp":
            shapes = [inputs[name].shape for name in self.derivative.varied]
            zeros = [(np.zeros(shape), np.zeros(shape, bool)) for shape in shapes]
            expected = [*zeros, *self._carried(inputs, "{}_weight")]
        else:
            expected = list(self._sent_back(inputs, "d_{}" if kind == "jvp_of_vjp" else "{}"))
        for index, (got, (values, is_open)) in enumerate(zip(outputs, expected)):
            values = values if format_of(got.dtype).kind == "complex" else values.real
            evidence = Evidence(f"out[{index}]", got, values, np.where(is_open, np.inf, 0))
            into.require(self.gradient.rule, evidence.count("not where the values send them"), evidence)

    def problems(self) -> Iterator[str]:
        for kind in self.of_values.brief_fills():
            operands = self.of_values.inputs(Fill(kind, 0))
            every = np.concatenate([operand.astype(complex).ravel() for operand in operands])
            sources = self._sources(dict(zip(self.call.operands, operands)))
            for index, (result, own) in enumerate(zip(self.call.reference(operands), sources, strict=True)):
                if not np.array_equal(every[own[own >= 0]], result.astype(complex)[own >= 0]):
                    yield f"result {index} does not hold the elements that `sources` names"
