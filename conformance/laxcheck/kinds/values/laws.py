"""The judge of programs whose outputs a model predicts, law by law."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from laxcheck.kinds.evidence import Evidence, Judgement
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import register
from laxcheck.kinds.values import law_fills
from laxcheck.kinds.values.base import Judge
from laxref.dtypes import Array, format_of
from laxref.observations import RAISES, Observation
from laxspec import Tensor
from laxspec.vocabulary.laws import Laws

_QUOTED: Final = 160


@register(Laws)
class LawsJudge(Judge[Laws]):
    def fills(self) -> Sequence[str]:
        first = next(iter(self.call.operands.values()), None)
        return law_fills.kinds(self.call.ask(self.value.values), first) if first else ["none"]

    def brief_fills(self) -> Sequence[str]:
        return self.fills()

    def possible_fills(self) -> Sequence[str]:
        # A large operand gets one fill in a plan, but can hold any.
        first = next(iter(self.call.operands.values()), None)
        others = law_fills.kinds(self.call.ask(self.value.values), first._replace(shape=())) if first else []
        return [*self.fills(), *others, *self.simple_fills()]

    def simple_fills(self) -> Sequence[str]:
        return {"bytes": (), "small": ("ones",)}.get(self.call.ask(self.value.values), ("ramp",))

    def ordinary_fills(self) -> Sequence[str]:
        return ("shuffled", "ramp", "ones", "small")

    def values(self, fill: Fill, types: Sequence[Tensor]) -> list[Array]:
        random = Random(fill.seed)
        return [law_fills.values(fill.kind, tensor, random) for tensor in types]

    def judge(self, fill: Fill, inputs: Sequence[Array], outputs: Sequence[Array], into: Judgement) -> None:
        rules = self.call.primitive.rules
        observations = self.value.model(*inputs, **self.call.params)
        for index, (observation, got) in enumerate(zip(observations, outputs)):
            rule = rules[observation.law]
            into.tested.add(rule.name)
            as_expected = not _text(got).startswith(observation.allowed)
            if as_expected:
                message, evidence = _comparison(f"out[{index}]", observation, got)
                as_expected = into.require(rule, f"{observation.subject} {message}", evidence)
            if observation.premise and not as_expected:
                return
        if len(outputs) != len(observations):
            evidence = Evidence("len(out)", np.array(len(outputs)), np.array(len(observations)))
            message = f"{len(outputs)} outputs came back, not {len(observations)}"
            into.require(rules[observations[0].law], message, evidence)


def _text(output: Array) -> str:
    return str(output) if output.dtype.kind == "U" else ""


def _comparison(name: str, observation: Observation, got: Array) -> tuple[str, Evidence]:
    """The coarsest comparison that fails, or else the finest, with the end of a message."""
    expected = observation.expected
    if isinstance(expected, str):
        return _compare_texts(name, expected, got, observation.allowed)
    message, evidence = _compare_arrays(name, expected, got, observation.computed)
    if observation.allowed:  # The reproducer must accept these too.
        evidence.prelude = f"if str({name}).startswith({observation.allowed!r}): raise SystemExit(0)"
    return message, evidence


def _compare_texts(name: str, expected: str, got: Array, allowed: tuple[str, ...]) -> tuple[str, Evidence]:
    text = str(got)
    message = f"{_saying(text)}; expected: {expected[:_QUOTED]}"
    if allowed and not text.startswith(expected):
        expression = f"str(str({name}).startswith({(expected, *allowed)!r}))"
        return message, Evidence(expression, np.array("False"), np.array("True"))
    if expected.startswith(RAISES):
        return message, Evidence(f"str({name}).split(':')[0]", np.array(text.split(":")[0]), np.array(expected))
    return message, Evidence(f"str({name})", np.array(text), np.array(expected))


def _compare_arrays(name: str, expected: Array, got: Array, computed: bool) -> tuple[str, Evidence]:
    if text := _text(got):
        expression = f"str({name}) if {name}.dtype.kind == 'U' else 'an array'"
        return _saying(text), Evidence(expression, np.array(text), np.array("an array"))
    if got.dtype != expected.dtype or got.shape != expected.shape:
        found, wanted = (f"{array.dtype} {array.shape}" for array in (got, expected))
        evidence = Evidence(f"f'{{{name}.dtype}} {{{name}.shape}}'", np.array(found), np.array(wanted))
        return f"is {found}; expected: {wanted}", evidence
    number = format_of(expected.dtype)
    values = Evidence(name, got, expected)
    if computed and number.inexact:
        with np.errstate(all="ignore"):
            wide = expected.astype(complex)
            tiny = [(part != 0) & (abs(part) < number.smallest_normal) for part in (wide.real, wide.imag)]
        values.tolerance = np.where(tiny[0] | tiny[1], 2 * number.smallest_normal, 0.0)
    if computed or not number.inexact or values.wrong.any():
        return "has wrong values", values
    unsigned = f"uint{min(8 * expected.itemsize, 64)}"
    bits = [array.flatten().view(unsigned) for array in (got, expected)]
    return "has the right values in other bits", Evidence(f"{name}.flatten().view('{unsigned}')", bits[0], bits[1])


def _saying(text: str) -> str:
    line = " ".join(text[: 2 * _QUOTED].split())[:_QUOTED]
    return line if line.startswith(RAISES) else f"is {line}"
