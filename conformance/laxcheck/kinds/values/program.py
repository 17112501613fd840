"""The judge of whole programs. Their values are kept so small that no fusion or order can change a result."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice, product
from typing import Any, Final

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement, Violation
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.sum_bounds import as_double
from laxcheck.kinds.values.base import Judge, judge_for
from laxcheck.outcomes import BackendFailure
from laxref.dtypes import Array, format_of, narrow
from laxspec import Call, Tensor
from laxspec.vocabulary.programs import Composed, Program, open_operands

_LEVELS: Final = ((4, 1.0), (2, 1.0), (1, 1.0), (1, 0.4), (1, 0.1), (1, 0.02), (1, 0.004))
"""The largest magnitude of an input, and the share of it that is not zero. The first that is exact is used."""
# A compiler may distribute a product over a sum, which makes larger terms than the program has.
_SPARE_DIGITS: Final = 2
_TRIES_OF_INDICES: Final = 4


class Inexact(Exception):
    pass


def is_small(array: Array) -> bool:
    """Whether all are whole numbers, well inside those that the type holds exactly."""
    number, values = format_of(array.dtype), as_double(array)
    limit = 2.0 ** (min(number.digits, 24) - _SPARE_DIGITS) if number.inexact else 2.0**22
    return number.kind != "complex" and bool(((abs(values) <= limit) & (values == np.rint(values))).all())


def can_be_exact(call: Call) -> bool:
    return type(judge_for(call)).determines is not Judge.determines


def exact_results(judge: Judge[Any], operands: Sequence[Array]) -> list[Array]:
    """Raises Inexact unless the call's rule allows only these, and they are fit to be read by another op."""
    with np.errstate(all="ignore"):
        results = judge.call.reference(operands)
        if not (all(map(is_small, results)) and judge.determines(operands, results)):
            raise Inexact
    return results


def whole_numbers(tensor: Tensor, largest: int, share: float, random: Random, signed: bool = True) -> Array:
    number = format_of(tensor.dtype)
    low = -largest if signed and number.lowest < 0 else 0 if signed or number.kind == "bool" else 1
    values = random.integers(low, int(min(largest, number.largest)), tensor.shape)
    return narrow(np.asarray(values * random.mask(share, tensor.shape) if share < 1 else values), tensor.dtype)


@np.errstate(all="ignore")
def _with_either_zero(call: Call, operands: Sequence[Array], outputs: Sequence[Array]) -> list[Array]:
    """The sign of a zero that a program computes is open, and so is that of a quotient by it."""
    if not getattr(call.value, "pointwise", False):
        return list(outputs)
    flipped = [np.where(x == 0, -x, x) if format_of(x.dtype).inexact else x for x in operands]
    (right,), (got,) = call.reference(operands), outputs
    others = (call.reference(each)[0] for each in islice(product(*zip(operands, flipped)), 1, None))
    return [np.where(np.any([got == each for each in others], 0), right, got)]


@register(Composed)
class ProgramJudge(Judge[Composed]):
    _latest: tuple[Sequence[Array], tuple[list[Array], dict[int, list[Array]]]] | None = None
    """The inputs that were made last and their walk, which judging them need not repeat."""

    @cached_property
    def program(self) -> Program:
        program: Program = self.call["program"]
        return program

    @cached_property
    def judges(self) -> list[Judge[Any]]:
        return [judge_for(node.call, self.profile) for node in self.program.nodes]

    @cached_property
    def _restricting(self) -> dict[str, tuple[Judge[Any], str]]:
        """The inputs that have a domain, each with its reader's judge and name for it."""
        reads = (
            (judge, *pair)
            for judge, node in zip(self.judges, self.program.nodes)
            for pair in zip(node.call.operands, node.reads)
        )
        return {read: (judge, name) for judge, name, read in reads if name not in open_operands(judge.call)}

    @property
    def restricted(self) -> Sequence[str]:
        return list(self._restricting)

    def admits(self, name: str, values: Array) -> bool:
        return False

    def cost(self) -> int:
        return sum(judge.cost() for judge in self.judges)

    def fills(self) -> Sequence[str]:
        of_domains = (name for judge, _ in self._restricting.values() for name in judge.domain_fills()[-1:])
        # One vector of indices is a single try, and a further try costs a compiler next to nothing.
        return ("small", "positive", "sparse", *list(dict.fromkeys(of_domains)) * _TRIES_OF_INDICES)

    def brief_fills(self) -> Sequence[str]:
        return ("small", "positive")

    def simpler_calls(self) -> Iterator[Call]:
        parts = self.program.parts() if self.program.nodes[2:] else ()
        smaller = (each for each in chain(self.program.simpler(), parts) if each.inputs)
        yield from (self.call.primitive.call(**each.arguments()) for each in smaller)
        if len(self.program.nodes) == 1 and not self.program.loop:
            yield self.program.nodes[0].call

    def _walk(
        self, inputs: Sequence[Array], judges: Sequence[Judge[Any]]
    ) -> tuple[list[Array], dict[int, list[Array]]]:
        """The results, and the operands of those last ops that round. Raises Inexact if any other does."""
        program, rounding = self.program, {}

        def apply(at: int, operands: list[Array]) -> Sequence[Array]:
            try:
                return exact_results(judges[at], operands)
            except Inexact:
                names = program.writes[at]
                if program.loop or not program.is_read.isdisjoint(names) or not set(names) <= set(program.outputs):
                    raise
                rounding[at] = operands
                return [np.zeros(*program.types[name]) for name in names]

        return program.run(inputs, apply), rounding

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        # The plan's values must not depend on the profile.
        judges = [judge_for(node.call) for node in self.program.nodes]
        for largest, share in _LEVELS[3 * (fill.kind == "sparse") :]:
            random, inputs = Random(fill.seed), []
            for name, tensor in zip(self.call.operands, types):
                inputs.append(whole_numbers(tensor, largest, share, random, fill.kind != "positive"))
                if name in self._restricting:
                    judge, own = self._restricting[name]
                    inputs[-1] = judge.restrict(own, inputs[-1], random, fill.kind)
            try:
                walked = self._walk(inputs, judges)
            except Inexact:
                continue
            self._latest = inputs, walked
            break
        return inputs

    def exact(self, inputs: Sequence[Array]) -> tuple[list[Array], dict[int, list[Array]]]:
        is_latest = self._latest and all(own is other for own, other in zip(self._latest[0], inputs))
        if self._latest and is_latest and not (self.profile.transforms or self.profile.differences):
            return self._latest[1]
        try:
            return self._walk(inputs, self.judges)
        except Inexact:
            raise BackendFailure("unsupported", "laxcheck found no values on which the program must be exact") from None

    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        program, (expected, rounding) = self.program, self.exact(inputs)
        rounded = {name for at in rounding for name in program.writes[at]}
        for index, name in enumerate(program.outputs):
            evidence = Evidence(f"out[{index}]", outputs[index], expected[index])
            if name not in rounded and not into.require(
                Composed.EXACT, f"of {name}, {evidence.count('wrong')}", evidence
            ):
                return
        for at, operands in rounding.items():
            own, places = Judgement(), [program.outputs.index(name) for name in program.writes[at]]
            with own.after(f"out = [out[at] for at in {places}]"):
                got = _with_either_zero(self.judges[at].call, operands, [outputs[place] for place in places])
                self.judges[at].judge(Fill("small", fill.seed), operands, got, own)
            into.tested.add(Composed.EXACT.name)
            for each in (each for each in own.violations if not each.rule.optional):
                into.violations.append(Violation(Composed.EXACT, f"of v{at}, {each.message}", each.evidence))
                return
