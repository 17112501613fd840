"""The `gradient` check: jvp, vjp and their compositions, judged by the op's kind of gradient rule."""

from collections.abc import Sequence
from typing import Any, Final

from laxcheck.errors import BadField
from laxcheck.kinds import Derivative, Fill, GradientJudge, Judge, judge_for
from laxcheck.kinds.gradients.base import SECOND_ORDER, gradient_judge_class
from laxcheck.kinds.values.base import largest_tensor
from laxcheck.outcomes import BackendFailure
from laxcheck.transforms.base import Transform, Trial, operands_feature, require_some_of, some_operands
from laxcheck.transforms.calls import PLAIN
from laxspec import AtLeast, Call, Primitive, Rule, weighted
from laxspec.vocabulary.domains import Pick

# Transposing twice can make a kernel of the result, at a cost that grows with the square of its size.
_LARGEST_FOR_SECOND_ORDER: Final = 2**13
# A transposed call can cost far more than the call: an input is padded by the length of a long kernel.
_LARGEST_DERIVED: Final = 2**21


class Differentiated(Transform, frozen=True):
    operands: tuple[str, ...]
    """Those that vary."""

    check = "gradient"

    @property
    def plan_class(self) -> str:
        return "second order" if self.kind in SECOND_ORDER else self.kind

    def judge(self, of_values: Judge[Any]) -> GradientJudge[Any]:
        call = of_values.call
        return gradient_judge_class(call)(Derivative(call, self.kind, self.operands), of_values)

    def run(self, trial: Trial, fill: Fill) -> None:
        judge = self.judge(trial.judge_of(trial.call))
        inputs = trial.arranged(judge.inputs(fill))
        outputs = trial.natively(inputs)
        if outputs is None and judge.needs_only_the_call:
            return PLAIN.run(trial, fill)
        if outputs is None and (outputs := judge.derive(inputs, trial.forward)) is None:
            raise BackendFailure("unsupported", f"the backend has no {self.kind} of this op, and none can be derived")
        judge.judge(fill, inputs, trial.require_types(trial.call, outputs, judge.derivative.outputs), trial.judgement)

    def validate(self, call: Call) -> None:
        if not (call.primitive.gradient and self.kind in _possible_kinds(call)):
            raise BadField("kind", f"laxcheck cannot judge a {self.kind} of this call")
        differentiable = gradient_judge_class(call).differentiable(call)
        require_some_of("operands", self.operands, differentiable)
        if self.kind in SECOND_ORDER and list(self.operands) != differentiable:
            raise BadField("operands", f"a {self.kind} varies all of {', '.join(differentiable)}")

    def fills(self, judge: Judge[Any]) -> Sequence[str]:
        return self.judge(judge).fills()

    def rule(self, primitive: Primitive) -> Rule | None:
        return primitive.gradient.rule if primitive.gradient else None

    def features(self, call: Call) -> dict[str, str]:
        return super().features(call) | operands_feature(call, self.operands)

    def chosen(self, call: Call) -> Sequence[str]:
        return self.operands

    def price(self, call: Call) -> float:
        if self.is_degenerate(call):
            return call.price
        return max(call.price, 0.7) * (2.3 if self.kind in SECOND_ORDER else 0.4 + 0.5 * len(self.operands))

    def derived_calls(self, call: Call) -> list[Call]:
        return self.judge(judge_for(call)).derived_calls()


class Jvp(Differentiated, frozen=True, tag="jvp"):
    pass


class Vjp(Differentiated, frozen=True, tag="vjp"):
    pass


class JvpOfVjp(Differentiated, frozen=True, tag="jvp_of_vjp"):
    pass


class VjpOfVjp(Differentiated, frozen=True, tag="vjp_of_vjp"):
    pass


_WEIGHTS: Final[dict[type[Differentiated], int]] = {Vjp: 16, Jvp: 2, JvpOfVjp: 2, VjpOfVjp: 1}
_BY_KIND: Final = {str(each.__struct_config__.tag): each for each in _WEIGHTS}


def _possible_kinds(call: Call) -> list[str]:
    judge = gradient_judge_class(call)
    if not (call.results and judge.differentiable(call)):
        return []
    # A cotangent needs a shape that is known beforehand.
    open_shape = any(isinstance(size, AtLeast) for size in call.results[0].shape)
    return [kind for kind in _BY_KIND if kind in judge.kinds_for(call) and (kind == "jvp" or not open_shape)]


def draw_gradient(call: Call, pick: Pick) -> Differentiated | None:
    small = largest_tensor(call) <= _LARGEST_FOR_SECOND_ORDER
    weights = {kind: _WEIGHTS[_BY_KIND[kind]] for kind in _possible_kinds(call) if small or kind not in SECOND_ORDER}
    if not weights:
        return None
    kind, names = pick("kind", weighted(weights)), gradient_judge_class(call).differentiable(call)
    drawn = _BY_KIND[kind](tuple(names) if kind in SECOND_ORDER else some_operands(names, pick, 2))
    return None if any(judge_for(each).cost() > _LARGEST_DERIVED for each in drawn.derived_calls(call)) else drawn
