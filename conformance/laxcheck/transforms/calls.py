"""A call on its own: a valid one for the checks `shape`, `dtype` and `value` or `law`, or an invalid one."""

import contextlib
from collections.abc import Iterable, Sequence
from typing import Any, Final

import numpy as np

from laxcheck.errors import BadField, unknown
from laxcheck.kinds import Fill, Judge, Random
from laxcheck.kinds.evidence import Violation
from laxcheck.outcomes import BackendFailure
from laxcheck.transforms.base import Transform, Trial
from laxspec import Call, Primitive, Rule, Tensor


class Plain(Transform, frozen=True, tag="none"):
    def run(self, trial: Trial, fill: Fill) -> None:
        judge = trial.judge_of(trial.call)
        operands = list(trial.arranged(dict(zip(trial.call.operands, judge.inputs(fill)))).values())
        outputs, excerpts = trial.forward(trial.call, operands), judge.excerpts(Random(fill.seed))
        if not excerpts:
            judge.judge(fill, operands, outputs, trial.judgement)
        for call, blocks, result in excerpts:
            parts = [array[block] if block else array for array, block in zip(operands, blocks)]
            place = ", ".join(f"{part.start or ''}:{part.stop or ''}" for part in result)
            with trial.judgement.after(f"out = [out[0][{place}]]"):
                trial.judge_of(call).judge(fill, parts, [outputs[0][result]], trial.judgement)
            if trial.failures():
                return

    def fills(self, judge: Judge[Any]) -> Sequence[str]:
        return [*judge.fills(), *judge.domain_fills(), *judge.crossed_fills()]

    def description(self) -> list[str]:
        return []


PLAIN: Final = Plain()


def _has_nothing_to_compute(call: Call) -> bool:
    tensors = list(call.operands.values())
    # An invalid call's results may have no type.
    with contextlib.suppress(ArithmeticError, LookupError, TypeError, ValueError):
        tensors += call.results or ()
    return any(0 in tensor.shape for tensor in tensors)


class Invalid(Transform, frozen=True, tag="invalid"):
    """The call breaks one constraint, so the backend must raise, unless it returns early with nothing to compute."""

    broken: str

    check = "rejects"

    def run(self, trial: Trial, fill: Fill) -> None:
        if not trial.offers(self.kind):
            raise BackendFailure("unsupported", "the backend does not say that it rejects invalid calls")
        rule = self.rule(trial.call.primitive)
        operands = {name: np.ones(*tensor) for name, tensor in trial.call.operands.items()}
        try:
            outputs = trial.send(trial.call, self, operands)
        except BackendFailure as failure:
            if failure.outcome != "error" or failure.message.startswith("malformed reply"):
                raise
        else:
            if _has_nothing_to_compute(trial.call) and not any(output.size for output in outputs):
                return
            shapes = " and ".join(str(output.shape) for output in outputs)
            trial.judgement.violations.append(Violation(rule, f"an invalid call was accepted, and gave shape {shapes}"))
        trial.judgement.tested.add(rule.name)

    def validate(self, call: Call) -> None:
        names = [rule.name for rule in call.primitive.constraints]
        if self.broken not in names:
            raise BadField("broken", unknown("constraint", self.broken, names))
        if self.broken not in [rule.name for rule in call.broken]:
            raise BadField("broken", f"the call does not break {self.broken}")

    def fills(self, judge: Judge[Any]) -> Sequence[str]:
        return ["ones"]

    def rule(self, primitive: Primitive) -> Rule:
        return primitive.rules[self.broken]

    def features(self, call: Call) -> dict[str, str]:
        return {**super().features(call), "broken": self.broken}

    def description(self) -> list[str]:
        return []

    def tensors(self, call: Call) -> Iterable[Tensor]:
        return call.operands.values()
