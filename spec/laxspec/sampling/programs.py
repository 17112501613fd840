"""Which programs of several ops are tried. The weights go by group and by kind of rule, so a new op needs none."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import ceil
from operator import ge
from statistics import median
from typing import Any, Final, NamedTuple

from laxspec import Call, Choice, Converted, Linear, Primitive, Tensor, one_of, sometimes, weighted
from laxspec.vocabulary.domains import Pick

MOST_OPS: Final = 12
BUDGET: Final[Mapping[str, Any]] = {
    "programs": 12,
    "searched": 420,
    "shares": {"gradient": 0.25, "batching": 0.1, "context": 0.2},
    "price": lambda: 0.3,
}
DTYPES: Final = {"float32": 24, "int32": 4, "bfloat16": 4, "float16": 2, "float64": 1, "int8": 1, "uint8": 1, "bool": 0}

POWERS: Final = (2, 1, 0.3)
"""A program raises the weights of all its ops' own samplings to one of these. Many rewrites apply to plain calls
only, and what is rare in one op is hardly ever met in two neighbours."""

# A compiler fuses most of a program, so one more op costs it little.
_LENGTHS: Final = weighted({**dict.fromkeys(range(2, 10), 1), 10: 4, 11: 4, MOST_OPS: 24})
# It treats the ops at a program's inputs and results differently, and several short chains have more of those.
_CHAINS: Final = weighted({MOST_OPS: 2, 3: 1})
_CHAINS_OF_A_LONG_AXIS: Final = weighted({MOST_OPS: 1, 2: 2, 3: 1})
# Libraries take over at such lengths, and the last element is then a tile of its own.
_LONG_AXES: Final = weighted({0: 60, 2**12 + 1: 1, 2**14 + 1: 1, 2**15 + 1: 2})

SAME, EARLIER, UNIT_AXIS = "same", "earlier", "unit axis"
_CAST, _OTHER, _LONG = "cast", "other", "long"
# A rewrite looks at an op and those that feed it, so what comes next depends on what came last. Layout ops are
# rewritten with anything, a product with a sum, and other kernels with little but their like.
# A row has the weight of one move after each of these.
_AFTER: Final = ("layout", "elementwise", _CAST, "dot", "conv", "indexing", _OTHER, _LONG)
_NEXT: Final = {
    "layout": (34, 26, 20, 46, 46, 50, 66, 12),
    "elementwise": (17, 6, 10, 22, 28, 10, 14, 12),
    _CAST: (3, 4, 16, 2, 2, 2, 3, 2),
    "dot": (7, 5, 18, 1, 0, 2, 1, 34),
    "conv": (5, 2, 8, 0, 1, 0, 0, 2),
    "reduction": (13, 24, 16, 12, 4, 3, 2, 34),
    "window": (6, 2, 6, 0, 3, 0, 0, 3),
    "indexing": (6, 3, 5, 1, 0, 4, 1, 2),
    _OTHER: (1, 1, 1, 0, 0, 0, 0, 1),
    # An op may merge with its like, or cancel it across another.
    SAME: (8, 1, 0, 1, 0, 16, 4, 0),
    EARLIER: (3, 40, 6, 6, 6, 4, 6, 0),
    # Such a reshape is free, so its result shares a buffer with its operand.
    UNIT_AXIS: (1, 1, 1, 3, 3, 20, 3, 0),
}
_MOVES: Final = {last: weighted({move: own[at] for move, own in _NEXT.items()}) for at, last in enumerate(_AFTER)}
_SCALARS: Final = weighted({0: 2, 1: 1, -1: 2, 2: 1, -2: 1})
_FILLERS: Final = weighted({0: 5, 1: 1, -1: 2, 2: 1, -2: 1})


def _class_of(op: Primitive) -> str:
    return _CAST if isinstance(op.value, Converted) else op.group if op.group in _NEXT else _OTHER


def _appeal(op: Primitive) -> float:
    """Few ops can read a truth value or an index, and one of two operands joins chains. A scan is seldom rewritten."""
    call = op.simplest
    operands, (result, *others) = list(call.data.values()), call.results or ()
    if result.dtype != operands[0].dtype:
        return 0.15
    if op.group == "elementwise":
        return 3 if len(call.operands) == 2 else 0.5
    if op.group == "reduction":
        return 1 if result.rank < operands[0].rank else 0.3
    # Of several results, most are not read.
    return 0.4 if others else 1


def ops_by_class(ops: Iterable[Primitive]) -> dict[str, Choice]:
    """The ops that a run gives twice the usual number of calls are the usual ones here."""
    classes: defaultdict[str, list[Primitive]] = defaultdict(list)
    for op in ops:
        classes[_class_of(op)].append(op)
    found = {}
    for name, members in classes.items():
        most = 2 * median(op.programs for op in members)
        own = {op.name: (min(op.programs, most) / most) ** 4 * _appeal(op) for op in members}
        own |= {op.name: _appeal(op) for op in members if _is_a_sum(op)}
        found[name] = weighted({op: ceil(1000 * weight / sum(own.values())) for op, weight in own.items()})
    return found


def _is_a_sum(op: Primitive) -> bool:
    """Algebra has the most rules for those."""
    return op.group in ("window", "reduction") and isinstance(op.gradient, Linear) and len(op.simplest.operands) == 1


def moves_after(op: Primitive | None, read: Tensor | None) -> Choice:
    """Classes of ops, and the three other moves. Only a product or a reduction hands a long axis to a library."""
    last = _class_of(op) if op else "layout"
    return _MOVES[_LONG if read and max(read.shape, default=0) > 2**12 else last if last in _MOVES else _OTHER]


class Outline(NamedTuple):
    ops: int
    power: int
    """A position in POWERS."""
    chain: int
    """After this many ops, a new chain starts."""
    long_input: Tensor | None


def draw_outline(pick: Pick) -> Outline:
    ops, power = pick("length", _LENGTHS), pick("power", one_of(*range(len(POWERS))))
    if not (rows := pick("long axis", _LONG_AXES)):
        return Outline(ops, power, pick("chain", _CHAINS), None)
    shape = (rows, pick("short axis", one_of(2, 3, 4)))[:: pick("long axis first", one_of(1, -1))]
    return Outline(ops, power, pick("chain", _CHAINS_OF_A_LONG_AXIS), Tensor(shape, "float32"))


def writes_back(operand: Tensor, result: Tensor, label: str, pick: Pick) -> bool:
    """Whether a value is updated with what an op made of it, which a compiler does in place."""
    fits = operand[1:] == result[1:] and operand.rank == result.rank and all(map(ge, operand.shape, result.shape))
    return fits and bool(pick(f"{label}.writes back", sometimes(1, 32 if operand == result else 8)))


def is_returned(name: str, shrinks: bool, pick: Pick) -> bool:
    """Of a value that another op reads. An op that shrinks its operand may lose an error, and so may the next one."""
    return bool(pick(f"{name}.returned", sometimes(7 if shrinks else 1, 12)))


def draw_constant(op: Primitive, label: str, pick: Pick) -> int | None:
    """For a scalar operand. What a layout op fills with is nearly always a constant, and mostly zero."""
    fills = op.group == "layout"
    if pick(f"{label}.constant", sometimes(5 if fills else 4, 6)):
        return int(pick(f"{label}.scalar", _FILLERS if fills else _SCALARS))
    return None


def with_a_unit_axis(primitives: Mapping[str, Primitive], tensor: Tensor, label: str, pick: Pick) -> Call | None:
    """A call that adds an axis of one element, or drops those that there are."""
    if "reshape" not in primitives:
        return None
    at, others = pick(f"{label}.axis", one_of(*range(tensor.rank + 1))), tuple(n for n in tensor.shape if n != 1)
    shape = others if others != tensor.shape else (*others[:at], 1, *others[at:])
    return primitives["reshape"].call(operand=tensor, new_sizes=shape)
