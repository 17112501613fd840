"""The `batching` check: each slice of a mapped call is judged as a call of its own."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import msgspec
import numpy as np

from laxcheck.errors import BadField
from laxcheck.kinds import Fill, Judge
from laxcheck.transforms.base import Transform, Trial, operands_feature, some_operands
from laxref.dtypes import Array
from laxspec import Call, Primitive, Rule, Tensor, one_of, weighted
from laxspec.vocabulary.domains import Pick
from laxspec.vocabulary.stored import Size


class Vmap(Transform, frozen=True, tag="vmap"):
    axes: tuple[Size | None, ...]
    size: Annotated[int, msgspec.Meta(ge=0, le=4096)]

    check = "batching"

    def operands(self, judge: Judge[Any], fill: Fill) -> tuple[list[list[Array]], list[Array]]:
        """The operands of each slice (of one at least), and those of the mapped call."""
        axes = self.axes
        drawn = [judge.inputs(Fill(fill.kind, fill.seed + 1000 * index)) for index in range(max(self.size, 1))]
        slices = [[each[at] if axis is not None else drawn[0][at] for at, axis in enumerate(axes)] for each in drawn]
        return slices, [
            versions[0] if axis is None else np.moveaxis(np.stack(versions)[: self.size], 0, axis)
            for versions, axis in zip(zip(*slices), axes)
        ]

    def result_types(self, call: Call) -> list[Tensor]:
        return [each._replace(shape=(self.size, *each.shape)) for each in call.results or ()]

    def run(self, trial: Trial, fill: Fill) -> None:
        call, judge = trial.call, trial.judge_of(trial.call)
        assert call.primitive.batching
        slices, operands = self.operands(judge, fill)
        outputs = trial.natively(dict(zip(call.operands, operands)))
        if outputs is None:
            outputs = call.primitive.batching.fold(call, operands, self.axes).run(trial.forward)
        outputs = trial.require_types(call, outputs, self.result_types(call))
        for index in range(self.size):
            with trial.judgement.after(f"out = [x[{index}] for x in out]"):
                judge.judge(fill, slices[index], [each[index, ...] for each in outputs], trial.judgement)
            if trial.failures():
                return

    def validate(self, call: Call) -> None:
        if not (call.primitive.batching and call.results):
            raise BadField("kind", f"{call.primitive.name} has no batching rule")
        ranks = [tensor.rank for tensor in call.operands.values()]
        mapped = [(axis, rank) for axis, rank in zip(self.axes, ranks) if axis is not None]
        if len(self.axes) != len(ranks) or not mapped or any(axis > rank for axis, rank in mapped):
            raise BadField("axes", "expected a mapped axis or null for each operand, and at least one axis")

    def rule(self, primitive: Primitive) -> Rule | None:
        return primitive.batching.rule if primitive.batching else None

    def features(self, call: Call) -> dict[str, str]:
        return {
            **super().features(call),
            "mapped_size": str(self.size) if self.size < 2 else "2+",
            "mapped_axis": "inner" if any(self.axes) else "first",
            **operands_feature(call, self.chosen(call)),
        }

    def chosen(self, call: Call) -> Sequence[str]:
        return [name for name, axis in zip(call.operands, self.axes) if axis is not None]

    def tensors(self, call: Call) -> Iterable[Tensor]:
        return [each._replace(shape=(self.size, *each.shape)) for each in super().tensors(call)]

    def is_degenerate(self, call: Call) -> bool:
        return self.size == 0 or super().is_degenerate(call)

    def price(self, call: Call) -> float:
        # A first axis of the first operand joins the batch with no transpose.
        return call.price + (0.1 if self.axes == (0, None)[: len(call.operands)] else 0.5)

    def derived_calls(self, call: Call) -> list[Call]:
        assert call.primitive.batching
        operands: Sequence[Array] = [
            np.zeros(shape if axis is None else (*shape[:axis], self.size, *shape[axis:]), dtype)
            for (shape, dtype), axis in zip(call.operands.values(), self.axes)
        ]
        return [step for step, _ in call.primitive.batching.fold(call, operands, self.axes).steps]


def draw_batching(call: Call, pick: Pick) -> Vmap:
    mapped = some_operands(list(call.operands), pick)
    axes = tuple(
        pick(f"axis of {name}", one_of(0, *range(tensor.rank + 1))) if name in mapped else None
        for name, tensor in call.operands.items()
    )
    return Vmap(axes, pick("size", weighted({2: 6, 3: 4, 1: 2, 0: 1, 5: 1})))
