"""Draws programs from the specs alone: each op's own small calls are fitted to a value that the program has."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from math import ceil
from statistics import median
from typing import Any, Final

import numpy as np

from laxcheck.kinds import Random, judge_for
from laxcheck.kinds.values.base import largest_tensor
from laxcheck.kinds.values.program import Inexact, can_be_exact, exact_results, whole_numbers
from laxcheck.programs.fitting import DTYPES, FORMS, fitted, forms, most_elements, open_operands, room_in
from laxref.dtypes import Array, format_of
from laxspec import Call, Choice, Converted, Primitive, Tensor, one_of, sometimes, weighted
from laxspec.vocabulary.domains import Domain, Pick
from laxspec.vocabulary.primitive import is_sound
from laxspec.vocabulary.programs import Node, Program, result_names, scalar

MOST_OPS: Final = 12

# A compiler fuses most of a program, so one more op costs it little.
_LENGTHS: Final = weighted({**dict.fromkeys(range(2, 10), 1), 10: 4, 11: 4, MOST_OPS: 24})
# Compilers rewrite layout ops, and what they stand next to.
_SHARES: Final = {
    "layout": 46,
    "elementwise": 20,
    "cast": 5,
    "dot": 7,
    "conv": 5,
    "reduction": 16,
    "window": 5,
    "indexing": 5,
}
# Each of the others is a kernel to a compiler, which seldom rewrites two kernels together.
_FUSED: Final = ("layout", "elementwise")
_ROOMY: Final = 100
_WORK_PER_ELEMENT: Final = 8
_FEW: Final = 3
_FIRST_CALLS: Final = 4
_SOURCES_TRIED: Final = 3
# Libraries take over at such lengths, and the last element is then a tile of its own.
_LONG_AXES: Final = weighted({0: 60, 2**12 + 1: 1, 2**14 + 1: 1, 2**15 + 1: 2})
_TRIES_PER_OP: Final = 4
_SCALARS: Final = (0, 0, 1, -1, -1, 2, -2)


def _says_nothing(result: Array, operands: Sequence[Array]) -> bool:
    """Whether it is one of the operands, or would be the same for most others."""
    is_flat = result.size > _FEW and operands[0].size > 1 and (result == result.flat[0]).all()
    return is_flat or any(each.dtype == result.dtype and np.array_equal(each, result) for each in operands)


def _with_a_scalar(call: Call, fed: str, label: str, pick: Pick) -> Call:
    """Now and then, where the op broadcasts one. A compiler has many rules for constant factors and offsets."""
    others = {name: tensor._replace(shape=()) for name, tensor in call.data.items() if name != fed}
    return (
        other if others and pick(f"{label}.scalar", sometimes(2, 5)) and is_sound(other := call.but(**others)) else call
    )


def _roominess(tensor: Tensor) -> tuple[int, int]:
    return room_in(tensor), min(tensor.size, _ROOMY)


def _appeal(op: Primitive) -> float:
    """Few ops can read a truth value or an index, and an op of two operands joins chains."""
    call = op.simplest
    operands, (result, *_) = list(call.data.values()), call.results or ()
    if result.dtype != operands[0].dtype:
        return 0.15
    return 1 if op.group != "elementwise" else 3 if len(call.operands) == 2 else 0.5


class _Growing:
    """A program, with values on which it is exact so far."""

    def __init__(self, pick: Pick) -> None:
        self._pick, self._random = pick, Random(0)
        self.inputs: dict[str, Tensor] = {}
        self.nodes: list[Node] = []
        self.values: dict[str, Array] = {}
        self.types: dict[str, Tensor] = {}
        """Of the values that a further op may read."""
        self.tries = 0
        """So far. Picks that are all alike, as the simplest are, must not come to the same dead end each time."""

    def take(self, tensor: Tensor) -> None:
        """As the first input."""
        self.inputs["x0"] = self.types["x0"] = tensor
        self.values["x0"] = whole_numbers(tensor, 2, 1, self._random)

    def add(self, call: Call, reads: Mapping[str, str], label: str) -> bool:
        """`reads` has the operands that are given. Returns whether the result is exact, and says something."""
        self.tries += 1
        judge, names, operands, new = judge_for(call), [], [], dict[str, Array]()
        most = max(map(most_elements, call.operands.values()))
        if judge.cost() > _WORK_PER_ELEMENT * most:
            return False
        for name, tensor in call.operands.items():
            source = reads.get(name) or ("" if name in judge.restricted else self._source(tensor, f"{label}.{name}"))
            if not source:
                source = f"x{len(self.inputs) + len(new)}"
                new[source] = judge.restrict(name, whole_numbers(tensor, 2, 1, self._random), self._random)
            names.append(source)
            constant = source.partition(":")[2]
            operands.append(np.array(int(constant), tensor.dtype) if constant else (self.values | new)[source])
        try:
            results = exact_results(judge, operands)
        except Inexact:
            return False
        if not all(0 < each.size <= most for each in results) or _says_nothing(results[0], operands):
            return False
        self.inputs |= {name: Tensor(array.shape, array.dtype.name) for name, array in new.items()}
        self.values |= new | dict(zip(result_names(len(self.nodes), call), results))
        self.types |= {own: call.operands[name] for name, own in zip(call.operands, names) if own in new}
        self.types |= zip(result_names(len(self.nodes), call), call.results or ())
        for name, own in zip(call.operands, names):
            if name in judge.restricted:
                del self.types[own]
        self.nodes.append(Node(call, tuple(names)))
        return True

    def _source(self, tensor: Tensor, label: str) -> str:
        """A value that the program has, a constant, or nothing for a new input."""
        if self.nodes and not tensor.rank and self._pick(f"{label}.constant", sometimes(2, 3)):
            value = self._pick(f"{label}.scalar", one_of(*_SCALARS))
            return scalar(tensor.dtype, value if format_of(tensor.dtype).lowest < 0 else value % 2)
        alike = [name for name, own in reversed(self.types.items()) if own == tensor]
        return self._pick(f"{label}.shared", one_of("", *alike[:3], "")) if alike else ""

    def candidates(self) -> list[str]:
        """The values that are worth reading, the latest first."""
        return [name for name, own in reversed(self.types.items()) if own.size >= _FEW] or list(reversed(self.types))

    def join(self, call: Call, reads: Mapping[str, str], others: Sequence[str], label: str) -> bool:
        """Adds the call with one of `others` for a further operand, whatever its shape, if the call stays valid."""
        for name in [each for each in open_operands(call) if each not in reads and call.operands[each].rank][:1]:
            for other in others:
                both = call.but(**{name: self.types[other]})
                is_like = other not in reads.values() and self.types[other].rank == call.operands[name].rank
                if is_like and is_sound(both) and self.add(both, {**reads, name: other}, label):
                    return True
        return False


def _outputs(program: Program, pick: Pick) -> Iterator[str]:
    """What nothing reads, and some values on the way.

    Each op that shrinks its operand may lose an error, so its result is often returned before the next one can.
    """
    for (call, _), names in zip(program.nodes, program.writes):
        for name in names:
            shrinks = program.types[name].size < largest_tensor(call)
            if name not in program.is_read or pick(f"{name}.returned", sometimes(7 if shrinks else 1, 12)):
                yield name


class Graphs(Domain):
    def __init__(self, primitives: Mapping[str, Primitive]) -> None:
        self._primitives = primitives

    @cached_property
    def _ops(self) -> Choice:
        """Within a group, the ops that a run gives twice the usual number of calls are the usual ones here."""
        groups: defaultdict[str, list[Primitive]] = defaultdict(list)
        for op in self._primitives.values():
            if op.simplest.operands and not op.lowering and can_be_exact(op.simplest):
                groups["cast" if isinstance(op.value, Converted) else op.group].append(op)
        weights: dict[str, int] = {}
        for group, ops in groups.items():
            own = {op.name: min(op.programs, 2 * median(op.programs for op in ops)) ** 4 * _appeal(op) for op in ops}
            weights |= {name: ceil(100 * _SHARES.get(group, 1) * own[name] / sum(own.values())) for name in own}
        return weighted(weights)

    @cached_property
    def _fused_ops(self) -> Choice:
        ops = zip(self._ops.values, self._ops.weights)
        return weighted({name: weight * (10 if self._primitives[name].group in _FUSED else 1) for name, weight in ops})

    @cached_property
    def _updates(self) -> list[Primitive]:
        """The simplest of the ops that write one operand into another, which a compiler does in place."""
        ops = (self._primitives[name] for name in self._ops.values)
        found = [op for op in ops if op.group == "indexing" and len(op.simplest.data) == 2]
        return sorted(found, key=lambda op: len(op.parameters))[:1]

    def _write_back(self, program: _Growing, number: int, label: str) -> bool:
        """Updates a value with what the last op made of it."""
        source, latest = program.nodes[-1].reads[0], program.candidates()[:1]
        calls = (
            each
            for op in self._updates
            if source in program.types
            for each in fitted(op, program.types[source], number)
        )
        return any(program.join(call, {name: source}, latest, label) for call, name in islice(calls, 1))

    def _start(self, program: _Growing, op: Primitive, number: int, label: str, pick: Pick) -> None:
        if found := list(islice(forms(op, number + program.tries), _FIRST_CALLS)):
            around, name = max(found, key=lambda form: _roominess(form[0].call.operands[form[1]]))
            tensor = around.call.operands[name]._replace(dtype=pick(f"{label}.dtype", weighted(DTYPES)))
            program.add(around.fitted(name, tensor) or around.call, {}, label)

    def _grow(self, program: _Growing, label: str, pick: Pick) -> None:
        earlier, number = [node.call.primitive for node in program.nodes], pick(f"{label}.form", one_of(*range(FORMS)))
        if earlier and pick(f"{label}.writes back", sometimes(1, 10)) and self._write_back(program, number, label):
            return
        # An op may merge with its like, or cancel it across another.
        back = pick(f"{label}.again", weighted({0: 20, 1: 1, 2: 3}))
        ops = self._fused_ops if earlier and earlier[-1].group not in _FUSED else self._ops
        op = earlier[-back] if 0 < back <= len(earlier) else self._primitives[pick(f"{label}.op", ops)]
        if not (names := program.candidates()):
            return self._start(program, op, number, label, pick)
        # Mostly a chain, since a rewrite looks at an op and those that feed it.
        odds = {name: (1 if at else 12) * 3 ** room_in(program.types[name]) for at, name in enumerate(names[:4])}
        others = names[:6] if pick(f"{label}.joins", sometimes(1, 2)) else []
        for source in list(dict.fromkeys([pick(f"{label}.reads", weighted(odds)), *names]))[:_SOURCES_TRIED]:
            for fitting, name in fitted(op, program.types[source], number):
                call = _with_a_scalar(fitting, name, label, pick)
                if program.join(call, {name: source}, others, label) or program.add(call, {name: source}, label):
                    return

    def draw(self, label: str, pick: Pick) -> dict[str, Any]:
        length, growing = pick("length", _LENGTHS), _Growing(pick)
        if rows := pick("long axis", _LONG_AXES):
            shape = (rows, pick("short axis", one_of(2, 3, 4)))
            growing.take(Tensor(shape[:: pick("long axis first", one_of(1, -1))], "float32"))
        for step in range(_TRIES_PER_OP * MOST_OPS):
            if len(growing.nodes) < length and (len(growing.nodes) < 2 or step < _TRIES_PER_OP * length):
                self._grow(growing, f"step {step}", pick)
        program = Program(growing.inputs, growing.nodes, [])
        program = replace(program, outputs=list(_outputs(program, pick)))
        return (
            (pick("loop", sometimes(1, 3)) and self._as_a_loop(program, growing, pick)) or program.pruned()
        ).arguments()

    @staticmethod
    def _as_a_loop(program: Program, growing: _Growing, pick: Pick) -> Program | None:
        """The longest part that gives a value of the type of its first input."""
        first = next(iter(program.inputs), "")
        for name in reversed(program.types):
            if (
                name not in program.inputs
                and first in growing.candidates()
                and program.types[name] == program.inputs[first]
            ):
                loop = replace(program, outputs=[name], loop=(pick("turns", one_of(2, 3)), first)).pruned()
                return loop if loop.loop and len(loop.nodes) > 1 else None
        return None
