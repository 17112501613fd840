"""How a wrong rewrite is written.

Each takes the ops of a chain, the last first, and returns what it makes of the last. None leaves that as it is.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from laxref.dtypes import Array
from laxspec import Call


@dataclass
class Op:
    """A call with its operands, and the ops that gave those."""

    call: Call
    operands: list[Array]
    sources: Sequence["Op | None"]
    result: Array
    users: int = 1

    name = property(lambda self: self.call.primitive.name)
    x = property(lambda self: self.operands[0])

    def __getitem__(self, name: str) -> Any:
        return self.call[name]

    def on(self, *operands: Array, **params: Any) -> Array | None:
        """The result with other operands in place of the first ones, and other parameters."""
        arrays = [*operands, *self.operands[len(operands) :]]
        call = self.call.on(arrays, **params)
        return call.reference(arrays)[0] if call.is_valid else None


Effect = Callable[..., Array | None]


@dataclass(frozen=True)
class Rewrite:
    chain: Sequence[str]
    """Names of ops, the last first, each of which may be several with `|` between."""
    effect: Effect

    @property
    def name(self) -> str:
        return self.effect.__name__

    def applied(self, op: Op) -> Array | None:
        ops: list[Op] = []
        for names in self.chain:
            options = ops[-1].sources if ops else [op]
            if not (found := next((each for each in options if each and each.name in names.split("|")), None)):
                return None
            ops.append(found)
        result = self.effect(*ops)
        # A compiler's verifier would catch any other.
        return (
            result
            if result is not None and (result.shape, result.dtype) == (op.result.shape, op.result.dtype)
            else None
        )


class Rewrites(list[Rewrite]):
    def __call__(self, *chain: str) -> Callable[[Effect], None]:
        """A decorator that adds one."""
        return lambda effect: self.append(Rewrite(chain, effect))


def other_operand(op: Op, source: Op) -> Array:
    """Of two operands, the one that `source` did not give."""
    return op.operands[1 - place_of(op, source)]


def place_of(op: Op, source: Op) -> int:
    return [own is source for own in op.sources].index(True)


def instead(op: Op, source: Op, value: Array | None) -> Array | None:
    """`op` with another value where it reads `source`."""
    if value is None:
        return None
    return op.on(*(value if own is source else x for x, own in zip(op.operands, op.sources)))


REDUCTIONS = "reduce_sum|reduce_max|reduce_min|reduce_prod"
POOLS = "reduce_window_max|reduce_window_min|reduce_window_sum"
