"""A differentiated program, and what the judge of a kind of gradient rule is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Final, Generic, TypeVar, cast

import numpy as np

from laxcheck.kinds.evidence import Judgement
from laxcheck.kinds.randomness import Fill, Random
from laxcheck.kinds.registry import handler_of
from laxcheck.kinds.values import number_fills
from laxcheck.kinds.values.base import Judge
from laxref.dtypes import Array, format_of
from laxspec import Call, Gradient, Tensor

G = TypeVar("G", bound=Gradient)
Inputs = Mapping[str, Array]
Forward = Callable[[Call, Sequence[Array]], list[Array]]

FIRST_ORDER: Final = ("vjp", "jvp")
SECOND_ORDER: Final = ("jvp_of_vjp", "vjp_of_vjp")


def inexact_results(call: Call) -> list[int]:
    return [index for index, tensor in enumerate(call.results or ()) if format_of(tensor.dtype).inexact]


def returns_a_list(call: Call) -> bool:
    """Whether JAX's function may, even of one result."""
    rule = call.primitive.dtype
    return bool(call.primitive.variadic or (rule and rule.formula and not isinstance(call.ask(rule.formula), str)))


def has_several_derivatives(call: Call) -> bool:
    """Whether every inexact result is differentiated. If not, the first is, and a second is passed through."""
    count = len(call.results or ())
    is_list_of_one = count == 1 and returns_a_list(call)
    return bool(call.primitive.variadic or is_list_of_one) or inexact_results(call) != [0] or count > 2


@dataclass(frozen=True)
class Derivative:
    """The inputs and outputs of a differentiated call, as docs/protocol.md lists them."""

    call: Call
    kind: str
    """`jvp`, `vjp`, `jvp_of_vjp` or `vjp_of_vjp`."""
    varied: Sequence[str]

    @cached_property
    def cotangents(self) -> dict[str, Tensor]:
        """One for each result that is differentiated."""
        assert self.call.results
        if not has_several_derivatives(self.call):
            return {"cotangent": self.call.results[0]}
        return {f"cotangent{index}": self.call.results[index] for index in inexact_results(self.call)}

    @cached_property
    def inputs(self) -> dict[str, Tensor]:
        operands = dict(self.call.operands)
        varied = {name: operands[name] for name in self.varied}
        if self.kind == "jvp":
            return operands | {f"d_{name}": tensor for name, tensor in varied.items()}
        further = {
            "vjp": {},
            "jvp_of_vjp": {f"d_{name}": tensor for name, tensor in (varied | self.cotangents).items()},
            "vjp_of_vjp": {f"{name}_weight": tensor for name, tensor in varied.items()},
        }
        return operands | self.cotangents | further[self.kind]

    @cached_property
    def outputs(self) -> list[Tensor]:
        assert self.call.results
        results, gradients = list(self.cotangents.values()), [self.call.operands[name] for name in self.varied]
        own = {"jvp": results, "vjp_of_vjp": [*gradients, *results]}.get(self.kind, gradients)
        return [*own, *(() if has_several_derivatives(self.call) else self.call.results[1:])]


class GradientJudge(ABC, Generic[G]):
    """Chooses the inputs of one differentiated call and judges its outputs, by one kind of gradient rule.

    A new kind must define `judge`.
    """

    kinds: ClassVar[Sequence[str]] = FIRST_ORDER
    """The programs that it can judge."""
    needs_only_the_call: ClassVar[bool] = False
    """Whether all that JAX's rule asks of a kernel is the plain call."""

    def __init__(self, derivative: Derivative, of_values: Judge[Any]) -> None:
        self.derivative, self.of_values = derivative, of_values
        self.call = derivative.call
        self.gradient = cast(G, self.call.primitive.gradient)

    @classmethod
    def differentiable(cls, call: Call) -> list[str]:
        """The operands that may be varied."""
        names = [name for name, tensor in call.data.items() if format_of(tensor.dtype).inexact]
        has_gradient: bool = call.ask(call.primitive.differentiable)
        return names if has_gradient and inexact_results(call) else []

    @classmethod
    def kinds_for(cls, call: Call) -> Sequence[str]:
        return cls.kinds

    @abstractmethod
    def judge(self, fill: Fill, inputs: Inputs, outputs: Sequence[Array], into: Judgement) -> None:
        """Judges outputs that have the types of `derivative.outputs`."""

    def fills(self) -> Sequence[str]:
        return [*self.of_values.brief_fills(), *self.of_values.domain_fills()]

    def inputs(self, fill: Fill) -> dict[str, Array]:
        """The operands, and then tangents and cotangents: random numbers in the fill `random`, else small integers."""
        operands = dict(zip(self.call.operands, self.of_values.inputs(fill)))
        random, kind = Random(fill.seed + 1), "random" if fill.kind == "random" else "small"
        types = self.derivative.inputs.items()
        return operands | {name: number_fills.values(kind, t, random) for name, t in types if name not in operands}

    def derive(self, inputs: Inputs, forward: Forward) -> list[Array] | None:
        """The outputs from plain calls, for a backend that has only those. None if they cannot be had so."""
        return None

    def derived_calls(self) -> list[Call]:
        """Those that `derive` makes, other than the call itself."""
        return []

    def problems(self) -> Iterator[str]:
        """For `laxcheck spec check`: where the rule disagrees with the reference on this call.

        It is asked of a `vjp` in every operand, in float32 or float64.
        """
        yield from ()


def joined(arrays: Sequence[Array]) -> Array:
    return np.concatenate([array.ravel() for array in arrays])


def of_16_bits_or_more(call: Call, names: Sequence[str]) -> list[str]:
    """For a rule that rounds: in a narrower type its bound would allow nearly anything."""
    assert call.results
    return [name for name in names if min(format_of(each.dtype).bits for each in (call[name], call.results[0])) >= 16]


def gradient_judge_class(call: Call) -> type[GradientJudge[Any]]:
    return cast(type[GradientJudge[Any]], handler_of(call.primitive.gradient))


def central_difference(call: Call, operands: Sequence[Array], index: int, step: Array) -> Array:
    """Half of what the first result changes by, from one step back in an operand to one step forward."""

    def moved(sign: int) -> Array:
        move = np.add if sign > 0 else np.subtract  # NumPy 1 widens the product of an int and a 0-d array.
        return call.reference([move(x, step) if at == index else x for at, x in enumerate(operands)])[0]

    return np.asarray((moved(1).astype(np.float64) - moved(-1)) / 2)
