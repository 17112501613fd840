"""Hypothesis strategies for your own `@given` tests: the very ones that laxcheck plans with.

@given(laxcheck.strategies.examples("top_k", dtype="float32"))
def test_top_k(example):
    values, indices = my_top_k(*example.operands, **example.params)
    np.testing.assert_array_equal(values, example.expected()[0])
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from hypothesis import strategies as st

from laxcheck.errors import unknown
from laxcheck.kinds import Fill, judge_for
from laxcheck.picks import Avoided, by_lot
from laxcheck.transforms import PLAIN
from laxref.dtypes import Array
from laxspec import Call, Choice, Primitive, one_of
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.domains import Pick

__all__ = ["Example", "calls", "examples"]


@dataclass(frozen=True)
class Example:
    """A valid call with values for its operands."""

    call: Call
    operands: Sequence[Array]

    @property
    def params(self) -> dict[str, Any]:
        """The other arguments under JAX's names, without those that have their default."""
        return self.call.stated

    def expected(self) -> list[Array]:
        """The reference's results."""
        return self.call.reference(self.operands)


@cache
def _tickets(count: int) -> st.SearchStrategy[int]:
    return st.integers(0, count - 1)


def picking_with(draw: st.DrawFn, avoiding: Avoided | None = None) -> Pick:
    # Drawing an index, not a value, keeps the draws the same from one Hypothesis version to the next.
    pick = by_lot(lambda tickets: draw(_tickets(tickets)), avoiding)
    return lambda label, choice: pick(label, choice) if choice.values[1:] else choice.values[0]


def calls(op: str | Primitive, **fixed: Any) -> st.SearchStrategy[Call]:
    """Valid calls of an op: operand types and parameters. `fixed` sets variables of its spec to a value or a domain."""
    if isinstance(op, str) and op not in PRIMITIVES:
        raise ValueError(unknown("op", op, PRIMITIVES))
    primitive = PRIMITIVES[op] if isinstance(op, str) else op
    for name in fixed.keys() - primitive.variables.domains.keys():
        raise ValueError(unknown("variable", name, primitive.variables.domains))
    domains = {name: value if isinstance(value, Choice) else one_of(value) for name, value in fixed.items()}
    variables = primitive.variables.replace(**domains)

    @st.composite
    def call(draw: st.DrawFn) -> Call:
        return primitive.from_variables(variables.draw("", picking_with(draw), {"deep": False}))

    # A fixed value can contradict a variable that was drawn before it.
    return call().filter(lambda drawn: drawn.is_valid) if fixed else call()


def examples(op: str | Primitive, fill: str | None = None, **fixed: Any) -> st.SearchStrategy[Example]:
    """Like `calls`, with values. `fill` names their kind; by default it is any that laxcheck would use."""

    def filled(call: Call) -> st.SearchStrategy[Example]:
        judge = judge_for(call)
        fills = st.builds(Fill, st.sampled_from([fill] if fill else PLAIN.fills(judge)), st.integers(0, 2**32 - 1))
        return fills.map(lambda drawn: Example(call, judge.inputs(drawn)))

    return calls(op, **fixed).flatmap(filled)
