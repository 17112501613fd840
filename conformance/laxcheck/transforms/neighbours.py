"""A program of a call between two other ops, which a compiler may fold into it. Part of the `context` check.

Those ops keep values as they are, so the call may round, and its own rule judges the results.
"""

from collections.abc import Iterable

import numpy as np

from laxcheck.errors import BadField
from laxcheck.kinds import Fill, judge_for
from laxcheck.transforms.base import ArrayType, Trial, operands_feature, require_some_of
from laxcheck.transforms.context import Context
from laxref.dtypes import Array, format_of, narrow
from laxspec import Call, Tensor, one_of
from laxspec.neighbours import Step, draw_after, draw_before, names_after
from laxspec.vocabulary.domains import Pick
from laxspec.vocabulary.programs import Node, Program, result_names


class Neighbours(Context, frozen=True, tag="neighbours"):
    operand: str
    """The one that `before` gives."""
    input: ArrayType
    """What `before` takes."""
    before: Step | None
    after: Step | None
    """It applies to every result, but a cast only to the first."""

    def program(self, call: Call) -> Program:
        nodes = [self.before.node(self.operand, self.input.tensor)] if self.before else []
        reads = tuple("v0" if nodes and name == self.operand else name for name in call.operands)
        outputs = result_names(len(nodes), call)
        nodes.append(Node(call, reads))
        for index, tensor in enumerate(call.results or ()):
            if self.after and not (index and self.after.converts):
                nodes.append(self.after.node(outputs[index], tensor))
                outputs[index] = f"v{len(nodes) - 1}"
        return Program({**call.operands, self.operand: self.input.tensor}, nodes, outputs)

    def _result_types(self, call: Call) -> list[Tensor]:
        program = self.program(call)
        return [program.types[name] for name in program.outputs]

    def run(self, trial: Trial, fill: Fill) -> None:
        self._require_programs(trial)
        call, judge, before, after, name = trial.call, trial.judge_of(trial.call), self.before, self.after, self.operand
        types = {**call.operands, name: Tensor(self.input.shape, call.operands[name].dtype)}
        inputs = dict(zip(types, judge.inputs(fill, list(types.values()))))
        if before and before.converts:
            inputs[name] = _castable(inputs[name], self.input.dtype)
        operands = [before.apply(array) if before and key == name else array for key, array in inputs.items()]
        outputs, prelude = trial.require_types(call, trial.send(call, self, inputs), self._result_types(call)), ""
        if judge.elementwise and after and not after.converts:
            judge = judge.through(after.apply)
        elif after and (back := after.order_back()):
            outputs, prelude = [x.transpose(back) for x in outputs], f"out = [x.transpose({back}) for x in out]"
        with trial.judgement.after(prelude):
            judge.judge(fill, operands, outputs, trial.judgement)

    def validate(self, call: Call) -> None:
        if not (call.operands and call.results):
            raise BadField("kind", f"{call.primitive.name} cannot stand between other ops")
        require_some_of("operand", [self.operand], list(call.operands))
        before, after, given = self.before, self.after, self.input.tensor
        if before and self.operand in judge_for(call).restricted:
            raise BadField("before", f"it could take {self.operand} out of its domain")
        if before and not before.fits(given):
            raise BadField("before", "it does not fit the type of the input")
        if (before.result_type(given) if before else given) != call.operands[self.operand]:
            raise BadField("input", f"it does not give the type of {self.operand}")
        if after and not (after.name in names_after(call, judge_for(call).elementwise) and after.fits(call.results[0])):
            raise BadField("after", "it does not fit the call's results")
        if after and (flaw := after.flaw_after(call.results[0])):
            raise BadField(f"after.{flaw[0]}", flaw[1])

    def features(self, call: Call) -> dict[str, str]:
        names = {side: step.name if step else "none" for side, step in (("before", self.before), ("after", self.after))}
        return super().features(call) | names | operands_feature(call, [self.operand])

    def tensors(self, call: Call) -> Iterable[Tensor]:
        return (*super().tensors(call), self.input.tensor, *self._result_types(call))

    def price(self, call: Call) -> float:
        return call.price + 0.3


def _castable(values: Array, source: str) -> Array:
    """Values of `source` that a cast back leaves as they are."""
    wide = values.real.astype(np.float64)
    limits = format_of(source)
    # Hardware may flush a subnormal in the cast, which is not the op under test.
    flushed = np.where(abs(wide) < max(limits.smallest_normal, format_of(values.dtype).smallest_normal), 0, wide)
    return narrow(np.asarray(np.clip(flushed, limits.lowest, limits.largest)), source)


def draw_neighbours(call: Call, pick: Pick) -> Neighbours | None:
    assert call.results
    # An op before it could take an operand out of its domain.
    free = [name for name in call.operands if name not in judge_for(call).restricted]
    operand = pick("operand", one_of(*(free or call.operands)))
    *along, result_along = call.ask(call.primitive.working_axes) or [()] * (len(call.operands) + 1)
    tensor, working = call.operands[operand], dict(zip(call.operands, along))[operand]
    before, source = draw_before(tensor, working, pick) if free else (None, tensor)
    after = draw_after(call, names_after(call, judge_for(call).elementwise), result_along, pick)
    return Neighbours(operand, ArrayType(*source), before, after) if before or after else None
