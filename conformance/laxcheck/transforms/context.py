"""The `context` check: a call is right eagerly, with constant operands, and after other calls."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Annotated, Any, Final

import msgspec

from laxcheck.errors import BadField
from laxcheck.kinds import Fill, Judge, judge_for
from laxcheck.kinds.values.base import largest_tensor
from laxcheck.mutations import nearby_values
from laxcheck.outcomes import BackendFailure
from laxcheck.transforms.base import Transform, Trial, operands_feature, require_some_of, some_operands
from laxcheck.transforms.calls import PLAIN
from laxref.dtypes import Array
from laxspec import Call, Primitive, Rule, sometimes, weighted
from laxspec.vocabulary.domains import Pick
from laxspec.vocabulary.rules import CONTEXT_RULES

# Compilers fold constants with a slow interpreter.
_LARGEST_CONSTANT: Final = 2**9
_LARGEST_IN_SEQUENCE: Final = 2**15
_SIBLINGS_TRIED: Final = 4


class Context(Transform, frozen=True):
    check = "context"

    def rule(self, primitive: Primitive) -> Rule:
        return CONTEXT_RULES[self.kind]

    def validate(self, call: Call) -> None:
        if not call.operands:
            raise BadField("kind", f"{call.primitive.name} has no operands, and so no context")

    def may_run(self, offered: Sequence[str]) -> bool:
        return self.kind in offered

    def _lack(self) -> str:
        return "the backend runs single calls, not whole programs"

    def _require_programs(self, trial: Trial) -> None:
        if not trial.offers(self.kind):
            raise BackendFailure("unsupported", self._lack())

    def outputs(self, trial: Trial, call: Call, operands: Sequence[Array]) -> list[Array]:
        return trial.require_types(call, trial.send(call, self, dict(zip(call.operands, operands))), call.results)

    def run(self, trial: Trial, fill: Fill) -> None:
        self._require_programs(trial)
        judge = trial.judge_of(trial.call)
        operands = judge.inputs(fill)
        judge.judge(fill, operands, self.outputs(trial, trial.call, operands), trial.judgement)


class Eager(Context, frozen=True, tag="eager"):
    def _lack(self) -> str:
        return "the backend has no eager mode beside a compiled one"

    def run(self, trial: Trial, fill: Fill) -> None:
        super().run(trial, fill)
        if not trial.failures():
            trial.forget_exchanges()
            PLAIN.run(trial, fill)

    @property
    def compilations(self) -> int:
        return 2

    def price(self, call: Call) -> float:
        return 2 * call.price


class Constant(Context, frozen=True, tag="constant"):
    operands: tuple[str, ...]
    """Those that are compiled in."""

    def validate(self, call: Call) -> None:
        super().validate(call)
        require_some_of("operands", self.operands, list(call.operands))

    def fills(self, judge: Judge[Any]) -> Sequence[str]:
        """Few, since each is a program of its own. A scalar is also a small number, as in `x * 1`, `x / 2` and
        `x >> 3`, which compilers rewrite."""
        brief = judge.brief_fills()
        small, usual = brief[:1], [*brief[:2], *judge.domain_fills()][-1:]
        has_scalar = any(not judge.call.operands[name].rank for name in self.operands)
        return list(dict.fromkeys([*small, *usual])) if has_scalar else usual

    def features(self, call: Call) -> dict[str, str]:
        return super().features(call) | operands_feature(call, self.operands)

    def chosen(self, call: Call) -> Sequence[str]:
        return self.operands


def draw_constant(call: Call, pick: Pick) -> Constant | None:
    constants = some_operands(list(call.operands), pick)
    folded = len(constants) == len(call.operands)
    return None if folded and largest_tensor(call) > _LARGEST_CONSTANT else Constant(constants)


class Donated(Context, frozen=True, tag="donated"):
    """The program may write its results over any of its operands."""

    def _lack(self) -> str:
        return "the backend takes no donated arguments"


class InSequence(Context, frozen=True, tag="sequence"):
    """The call takes turns with others that each differ in one parameter, all on the same data."""

    changes: Annotated[tuple[tuple[str, Any], ...], msgspec.Meta(min_length=1, max_length=64)]

    def may_run(self, offered: Sequence[str]) -> bool:
        return True

    def run(self, trial: Trial, fill: Fill) -> None:
        operands = trial.judge_of(trial.call).inputs(fill)
        turns = [call for other in self.derived_calls(trial.call) for call in (other, trial.call)]
        declined: list[BackendFailure] = []
        for call in (trial.call, *turns):
            judge = trial.judge_of(call)
            # A parameter may change the domain of an operand.
            own = judge.inputs(fill) if judge.restricted else operands
            try:
                outputs = Eager().outputs(trial, call, own) if trial.offers("eager") else trial.forward(call, own)
            except BackendFailure as failure:
                # A narrow backend is still tested on those of the others that it takes.
                if failure.outcome != "unsupported" or call is trial.call:
                    raise
                declined.append(failure)
                continue
            judge.judge(fill, own, outputs, trial.judgement)
            if trial.failures():
                return
        if 2 * len(declined) == len(turns):
            raise declined[0]

    def fills(self, judge: Judge[Any]) -> Sequence[str]:
        return judge.brief_fills()[:2]

    def features(self, call: Call) -> dict[str, str]:
        return {**super().features(call), "changed": "several" if self.changes[1:] else self.changes[0][0]}

    @property
    def plan_class(self) -> str:
        """Its calls are eager ones, and what it adds depends on the parameter that changes."""
        return "eager"

    @property
    def compilations(self) -> int:
        return 1 + len(self.changes)

    def price(self, call: Call) -> float:
        return call.price + sum(other.price for other in self.derived_calls(call))

    def derived_calls(self, call: Call) -> list[Call]:
        return [call.but(**{name: value}) for name, value in self.changes]


def _other_value(call: Call, name: str, pick: Pick) -> list[Any]:
    """One that leaves the call valid and really changes it, or none."""

    def differs(value: object) -> bool:
        other = call.but(**{name: value})
        if not other.is_valid or other.resolved == call.resolved or judge_for(other).cost() > _LARGEST_IN_SEQUENCE:
            return False
        return PLAIN.is_degenerate(other) <= PLAIN.is_degenerate(call)

    nearby = nearby_values(call, name)
    start = pick(f"value of {name}", weighted(dict(enumerate(nearby.values())) or {0: 1}))
    return list(islice(filter(differs, islice(cycle(nearby), start, start + min(len(nearby), _SIBLINGS_TRIED))), 1))


def draw_sequence(call: Call, pick: Pick) -> InSequence | None:
    """A cache may forget any parameter, so one sequence changes most in turn. Shrinking drops the others."""
    if judge_for(call).cost() > _LARGEST_IN_SEQUENCE:
        return None
    names = [name for name in call.params if pick(f"change {name}", sometimes(3, 4))]
    changes = tuple((name, value) for name in names for value in _other_value(call, name, pick))
    return InSequence(changes) if changes else None
