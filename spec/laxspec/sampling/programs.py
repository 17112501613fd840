"""Which programs of several ops are tried. An op that is not named here is weighed by its group and its rules."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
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

MANNERS: Final = ((2, 0), (1, 0), (0.3, 0), (1, 4))
"""A program raises the weights of all its ops' own samplings to a power. Many rewrites apply to plain calls only, and
what is rare in one op is hardly ever met in two neighbours. The second number is a size that it gives every axis:
then a rewrite that mixes up axes passes its own checks of shapes."""
_MANNERS: Final = weighted({0: 2, 1: 2, 2: 2, 3: 1})

# A compiler fuses most of a program, so one more op costs it little.
_LENGTHS: Final = weighted({**dict.fromkeys(range(2, MOST_OPS), 1), MOST_OPS: 90})
# It treats the ops at a program's inputs and results differently, and several short chains have more of those.
_CHAINS: Final = weighted({MOST_OPS: 2, 3: 1})
_CHAINS_OF_A_LONG_AXIS: Final = weighted({MOST_OPS: 1, 2: 2, 3: 1})
# Libraries take over at such lengths, and the last element is then a tile of its own.
_LONG_AXES: Final = weighted({0: 60, 2**12 + 1: 1, 2**14 + 1: 1, 2**15 + 1: 2})

SAME, EARLIER, INVERSE, UNIT_AXIS = "same", "earlier", "inverse", "unit axis"
_CAST, _OTHER, _LONG = "cast", "other", "long"
# A rewrite looks at an op and those that feed it, so what comes next depends on what came last. Layout ops are
# rewritten with anything, a product with a sum, and other kernels with little but their like.
# A row has the weight of one move after each of these.
_AFTER: Final = ("layout", "elementwise", _CAST, "dot", "conv", "indexing", _OTHER, _LONG)
_NEXT: Final = {
    "layout": (28, 26, 20, 46, 46, 50, 66, 12),
    "elementwise": (19, 6, 10, 22, 28, 10, 14, 12),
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
    INVERSE: (14, 0, 0, 0, 0, 10, 6, 0),
    # Such a reshape is free, so its result shares a buffer with its operand.
    UNIT_AXIS: (1, 1, 1, 3, 3, 20, 3, 0),
}
_OF_ALGEBRA: Final = weighted({"elementwise": 50, _CAST: 3, "layout": 1, "reduction": 1, SAME: 3, EARLIER: 2})
_MOVES: Final = {last: weighted({move: own[at] for move, own in _NEXT.items()}) for at, last in enumerate(_AFTER)}
# Factors on the weights within a class. A reversal has few forms, and a slice or a factor takes part in many rules.
_FAVOUR: Final = {
    "rev": 0.75,
    "transpose": 1.1,
    "slice": 1.5,
    "broadcast_in_dim": 1.5,
    "pad": 1.2,
    "concatenate": 1.2,
    "mul": 2,
}
_INVERSES: Final = {
    "concatenate": ("slice", "slice", "slice", "split"),
    "pad": ("slice", "pad"),
    "broadcast_in_dim": ("reduce_sum", "reduce_sum", "reduce_max", "slice"),
    "slice": ("concatenate", "pad"),
    "split": ("concatenate",),
    "dynamic_update_slice": ("dynamic_slice",),
    "scatter_add": ("gather",),
    "reduce_sum": ("broadcast_in_dim",),
    "reduce_max": ("broadcast_in_dim",),
}
"""Ops that may take back what another did. Simplifiers look for such pairs before any others."""
_SCALARS: Final = weighted({0: 2, 1: 1, -1: 2, 2: 1, -2: 1})
_FILLERS: Final = weighted({0: 5, 1: 1, -1: 2, 2: 1, -2: 1})

# Ways in which an op of its own makes a further operand: all one constant, one axis spread over the others, a count,
# a cast, the twin of the op that gave the first operand, or an elementwise op on that operand.
_SPLAT, _SPREAD, _COUNT, TWIN, BRANCH = "splat", "spread", "count", "twin", "branch"


class Theme(NamedTuple):
    focus: int
    """The higher, the more it keeps to the commonest ops."""
    ways: Mapping[str, int]
    """Of making a further operand. With the empty one, it is not made."""
    dtypes: Choice = weighted(DTYPES)
    is_algebra: bool = False
    """Whether its ops are nearly all elementwise, on a few values of one shape."""


THEMES: Final = {
    "layout": Theme(4, {"": 1}),
    "operands": Theme(2, {"": 8, _SPLAT: 4, _SPREAD: 4, _COUNT: 2, _CAST: 1, TWIN: 6, BRANCH: 1}),
    "algebra": Theme(
        2,
        {"": 14, _SPLAT: 1, _SPREAD: 1, _COUNT: 1, _CAST: 2, TWIN: 3, BRANCH: 4},
        weighted({"float32": 8, "int32": 8, "bfloat16": 1, "int8": 1, "uint8": 2}),
        True,
    ),
}
_THEMES: Final = weighted({"layout": 3, "operands": 4, "algebra": 2})
FOCUSED: Final = 180
"""A search keeps to the first theme for this many programs: the miscompilations that are known are nearly all there."""


def avoided_at(index: int) -> Mapping[str, set[str]]:
    """Picks that a search passes over."""
    return {"theme": set(list(THEMES)[1:])} if index < FOCUSED else {}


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


def is_a_test(op: Primitive) -> bool:
    """Whether it gives truth values for numbers."""
    call = op.simplest
    return (call.results or ())[0].dtype == "bool" != next(iter(call.data.values())).dtype


def _appeal_in_algebra(op: Primitive) -> float:
    """Arithmetic, order and logic have laws. Ops on the bits of a number have few."""
    call = op.simplest
    is_logic = "bool" in {each.dtype for each in (*call.data.values(), *(call.results or ()))} | _dtypes_of(op)
    return (3 if len(call.operands) > 1 else 2) * (1 if op.gradient else 0.4 if is_logic else 0.1)


def _dtypes_of(op: Primitive) -> set[str]:
    return set(op.features["dtype"].values) if "dtype" in op.features else set()


def ops_by_class(ops: Iterable[Primitive], theme: Theme) -> dict[str, Choice]:
    """The ops that a run gives twice the usual number of calls are the usual ones here."""
    classes: defaultdict[str, list[Primitive]] = defaultdict(list)
    for op in ops:
        classes[_class_of(op)].append(op)
    found = {}
    for name, members in classes.items():
        most = 2 * median(op.programs for op in members)
        own = {op.name: (min(op.programs, most) / most) ** theme.focus * _appeal(op) for op in members}
        if theme.is_algebra and name == "elementwise":
            own = {op.name: _appeal_in_algebra(op) for op in members}
        own |= {op.name: _appeal(op) for op in members if _is_a_sum(op)}
        own = {op: weight * _FAVOUR.get(op, 1) for op, weight in own.items()}
        found[name] = weighted({op: ceil(1000 * weight / sum(own.values())) for op, weight in own.items()})
    return found


def _is_a_sum(op: Primitive) -> bool:
    """Algebra has the most rules for those."""
    return op.group in ("window", "reduction") and isinstance(op.gradient, Linear) and len(op.simplest.operands) == 1


def moves_after(theme: Theme, op: Primitive | None, read: Tensor | None) -> Choice:
    """Classes of ops, and the four other moves. Only a product or a reduction hands a long axis to a library."""
    if theme.is_algebra:
        return _OF_ALGEBRA
    last = _class_of(op) if op else "layout"
    return _MOVES[_LONG if read and max(read.shape, default=0) > 2**12 else last if last in _MOVES else _OTHER]


def inverses_of(op: Primitive) -> Sequence[str]:
    return _INVERSES.get(op.name, ())


class Outline(NamedTuple):
    ops: int
    theme: str
    manner: int
    """A position in MANNERS."""
    chain: int
    """After this many ops, a new chain starts."""
    long_input: Tensor | None


def draw_outline(pick: Pick) -> Outline:
    ops, theme, manner = pick("length", _LENGTHS), pick("theme", _THEMES), pick("manner", _MANNERS)
    if THEMES[theme].is_algebra or not (rows := pick("long axis", _LONG_AXES)):
        return Outline(ops, theme, manner, pick("chain", _CHAINS), None)
    shape = (rows, pick("short axis", one_of(2, 3, 4)))[:: pick("long axis first", one_of(1, -1))]
    return Outline(ops, theme, manner, pick("chain", _CHAINS_OF_A_LONG_AXIS), Tensor(shape, "float32"))


def writes_back(operand: Tensor, result: Tensor, label: str, pick: Pick) -> bool:
    """Whether a value is updated with what an op made of it, which a compiler does in place."""
    fits = operand[1:] == result[1:] and operand.rank == result.rank and all(map(ge, operand.shape, result.shape))
    return fits and bool(pick(f"{label}.writes back", sometimes(1, 32 if operand == result else 8)))


def is_returned(theme: Theme, name: str, shrinks: bool, pick: Pick) -> bool:
    """Of a value that another op reads. An op that shrinks its operand may lose an error, and so may the next one.

    So may most ops of algebra, such as a maximum or a comparison.
    """
    return bool(pick(f"{name}.returned", sometimes(7 if shrinks or theme.is_algebra else 1, 12)))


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


def shared(theme: Theme, alike: Sequence[str]) -> Choice:
    """A value of the right type for a further operand, the latest first, or nothing for a new input."""
    return weighted({"": 2, **dict(zip(alike, (3, 3, 2, 1) if theme.is_algebra else (1, 1, 1)))})


def draw_way(theme: Theme, tensor: Tensor, is_further: bool, label: str, pick: Pick) -> str:
    if theme.ways.keys() == {""}:
        return ""
    # A truth value beside numbers is nearly always a comparison of them.
    ways = {**theme.ways, BRANCH: sum(theme.ways.values())} if tensor.dtype == "bool" else theme.ways
    return str(
        pick(f"{label}.way", weighted({w: n * (is_further or w not in (TWIN, BRANCH)) for w, n in ways.items()}))
    )


def from_nothing(
    way: str, primitives: Mapping[str, Primitive], tensor: Tensor, label: str, pick: Pick
) -> tuple[Call | None, int | None]:
    """A call that gives this type from a new input at most, and the constant that it reads instead, if any."""
    name = {_COUNT: "iota", _CAST: "convert_element_type"}.get(way, "broadcast_in_dim")
    if name not in primitives:
        return None, None
    if way == _CAST:
        other = pick(f"{label}.from", one_of(*(each for each in DTYPES if each != tensor.dtype)))
        return primitives[name].call(operand=tensor._replace(dtype=other), new_dtype=tensor.dtype), None
    axis = pick(f"{label}.along", one_of(*range(tensor.rank)))
    if way == _COUNT:
        return primitives[name].call(dtype=tensor.dtype, shape=tensor.shape, dimension=axis), None
    axes = (axis,) if way == _SPREAD else ()
    operand = tensor._replace(shape=tuple(tensor.shape[each] for each in axes))
    call = primitives[name].call(operand=operand, shape=tensor.shape, broadcast_dimensions=axes)
    return call, None if axes else pick(f"{label}.scalar", _FILLERS)
