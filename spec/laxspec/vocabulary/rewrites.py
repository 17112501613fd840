"""Rewrites: a gradient, a mapped call or a wrapper written as plain calls of a primitive."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from laxref.dtypes import Array

if TYPE_CHECKING:
    from laxspec.vocabulary.primitive import Call

Outputs = list[Array]
Takes = Mapping[str, Collection[str]]
"""By feature, the values that a backend takes."""


@dataclass(frozen=True)
class Rewrite:
    """Calls to make, each with its operands, and how their outputs give the answer."""

    steps: Sequence[tuple["Call", Sequence[Array]]]
    finish: Callable[[list[Outputs]], Outputs]

    def run(self, forward: Callable[["Call", Sequence[Array]], Outputs]) -> Outputs:
        return self.finish([forward(call, operands) for call, operands in self.steps])


def rewritten(call: "Call", operands: Sequence[Array], after: Callable[[Array], Array] = lambda out: out) -> Rewrite:
    """One call, with `after` applied to each of its outputs."""
    return Rewrite([(call, operands)], lambda results: [after(output) for output in results[0]])


Lowering = Callable[["Call", Sequence[Array]], Rewrite]
Emulation = Callable[["Call", Sequence[Array], Takes], Rewrite | None]
"""Removes one feature from a call, given the feature values that the kernel takes. None if it is absent."""
