"""The gradient of a selection, which is judged by the indices that the same call returned."""

from collections.abc import Iterator, Sequence

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.gradients.base import FIRST_ORDER, SECOND_ORDER, GradientJudge, Inputs, central_difference
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.values import ordered_fills
from laxcheck.kinds.values.selection import judge_indices
from laxref.dtypes import Array
from laxspec import FollowsIndices


@register(FollowsIndices)
class FollowsIndicesJudge(GradientJudge[FollowsIndices]):
    kinds = (*FIRST_ORDER, *SECOND_ORDER)
    needs_only_the_call = True  # The gather or scatter is another op.

    @property
    def _axis(self) -> int:
        return int(self.call.ask(self.of_values.value.axis))

    def inputs(self, fill: Fill) -> dict[str, Array]:
        random, types = Random(fill.seed + 1), self.derivative.inputs
        distinct = {name: ordered_fills.values("shuffled", tensor, random) for name, tensor in types.items()}
        return distinct | dict(zip(self.call.operands, self.of_values.inputs(fill)))

    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        (name,), axis, kind = self.call.operands, self._axis, self.derivative.kind
        operand, (*derivatives, indices) = inputs[name], outputs
        if not judge_indices(indices, axis, operand.shape[axis], into, "out[-1]"):
            return
        gather = f"np.take_along_axis({{}}, out[-1].astype(np.int64), {axis})"
        with into.after(f"out = [{gather.format(name)}, out[-1]]"):
            self.of_values.judge(fill, [operand], [np.take_along_axis(operand, indices, axis), indices], into)

        def require(expression: str, got: Array, expected: Array) -> None:
            message = "the derivative does not follow the indices of the same call"
            into.require(self.gradient.rule, message, Evidence(expression, got.astype(float), expected.astype(float)))

        # Written so that nothing expected depends on the indices, which may differ once the bug is fixed.
        if kind in ("vjp", "jvp_of_vjp"):
            seed = inputs["cotangent" if kind == "vjp" else "d_cotangent"]
            require(gather.format("out[0]"), np.take_along_axis(derivatives[0], indices, axis), seed)
            counts = (np.asarray((array != 0).sum(axis)) for array in (derivatives[0], seed))
            require(f"(out[0] != 0).sum({axis})", *counts)
        else:
            source, last = f"d_{name}" if kind == "jvp" else f"{name}_weight", len(derivatives) - 1
            gathered = np.take_along_axis(inputs[source], indices, axis)
            difference = derivatives[last].astype(float) - gathered.astype(float)
            expression = f"out[{last}].astype(float) - {gather.format(source)}.astype(float)"
            require(expression, difference, np.zeros_like(difference))
            if last:
                require("out[0]", derivatives[0], np.zeros(operand.shape))

    def problems(self) -> Iterator[str]:
        (operand,) = self.of_values.inputs(Fill("shuffled", 0))
        apart = operand * 4  # So that a step changes no order.
        step = Random(0).integers(-1, 1, operand.shape).astype(operand.dtype)
        gathered = np.take_along_axis(step, self.call.reference([apart])[1], self._axis)
        if not np.array_equal(central_difference(self.call, [apart], 0, step), gathered):
            yield "finite differences do not follow the indices"
