"""Draws programs from the specs alone: each op's own small calls are fitted to a value that the program has."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any, Final

import numpy as np

from laxcheck.kinds import Random, judge_for
from laxcheck.kinds.values.base import largest_tensor
from laxcheck.kinds.values.program import Inexact, can_be_exact, exact_results, whole_numbers
from laxcheck.programs.fitting import FORMS, fitted, forms, interplaying, most_elements, open_operands, room_in
from laxref.dtypes import Array, format_of
from laxspec import Call, Choice, Primitive, Tensor, one_of, sometimes, weighted
from laxspec.sampling import programs as sampling
from laxspec.vocabulary.domains import Domain, Pick
from laxspec.vocabulary.primitive import is_sound
from laxspec.vocabulary.programs import Node, Program, result_names, scalar

_ROOMY: Final = 100
_WORK_PER_ELEMENT: Final = 8
_FEW: Final = 3
_FIRST_CALLS: Final = 4
_SOURCES_TRIED: Final = 3
_TRIES_PER_OP: Final = 4


def _says_nothing(call: Call, result: Array, operands: Sequence[Array]) -> bool:
    """Whether it is one of the operands, or would be the same for most others."""
    if call.primitive.group != "layout":
        result, operands = result.squeeze(), [each.squeeze() for each in operands]
    is_flat = result.size > _FEW and operands[0].size > 1 and (result == result.flat[0]).all()
    return is_flat or any(each.dtype == result.dtype and np.array_equal(each, result) for each in operands)


def _with_a_scalar(call: Call, fed: str, label: str, pick: Pick) -> Call:
    """Now and then, where the op broadcasts one. A compiler has many rules for constant factors and offsets."""
    others = {name: tensor._replace(shape=()) for name, tensor in call.data.items() if name != fed}
    return (
        other if others and pick(f"{label}.scalar", sometimes(2, 5)) and is_sound(other := call.but(**others)) else call
    )


def is_an_update(call: Call) -> bool:
    """Whether it writes one operand into another, which a compiler does in place."""
    return call.primitive.group == "indexing" and len(call.data) == 2


def _roominess(tensor: Tensor) -> tuple[int, int]:
    return room_in(tensor), min(tensor.size, _ROOMY)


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

    def start_anew(self, first: Tensor | None) -> None:
        """No further op reads the values so far. Every chain starts from the first input, if that is given."""
        self.types = {"x0": first} if first else {}
        if first and not self.inputs:
            self.inputs["x0"], self.values["x0"] = first, whole_numbers(first, 2, 1, self._random)

    def add(self, call: Call, reads: Mapping[str, str], label: str) -> bool:
        """`reads` has the operands that are given. Returns whether the result is exact, and says something."""
        self.tries += 1
        judge, names, operands, new = judge_for(call), [], [], dict[str, Array]()
        most = max(map(most_elements, call.operands.values()))
        if judge.cost() > _WORK_PER_ELEMENT * most:
            return False
        for name, tensor in call.operands.items():
            source = reads.get(name) or ("" if name in judge.restricted else self._source(call, name, label))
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
        if not all(0 < each.size <= most for each in results) or _says_nothing(call, results[0], operands):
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

    def _source(self, call: Call, operand: str, step: str) -> str:
        """A value that the program has, a constant, or nothing for a new input."""
        tensor, label = call.operands[operand], f"{step}.{operand}"
        may_be_constant = not tensor.rank and operand != next(iter(call.operands))
        if may_be_constant and (value := sampling.draw_constant(call.primitive, label, self._pick)) is not None:
            return scalar(tensor.dtype, value if format_of(tensor.dtype).lowest < 0 else value % 2)
        alike = [name for name, own in reversed(self.types.items()) if own == tensor]
        return self._pick(f"{label}.shared", one_of("", *alike[:3], "")) if alike else ""

    def candidates(self) -> list[str]:
        """The values that are worth reading, the latest first."""
        return [name for name, own in reversed(self.types.items()) if own.size >= _FEW] or list(reversed(self.types))

    def makers_of(self, *names: str) -> list[Call]:
        """The call that gave the latest of these values, that which gave its latest operand, and so on."""
        made = (node for at, node in enumerate(self.nodes) if not set(names).isdisjoint(result_names(at, node.call)))
        return [call for node in list(made)[-1:] for call in (node.call, *self.makers_of(*node.reads))]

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
    """What nothing reads, and in half of the programs some values on the way. Many rewrites need a sole user."""
    shows_more = pick("returns more", sometimes(1, 2))
    for (call, _), names in zip(program.nodes, program.writes):
        for name in names:
            shrinks = program.types[name].size < largest_tensor(call)
            if name not in program.is_read or (shows_more and sampling.is_returned(name, shrinks, pick)):
                yield name


class Graphs(Domain):
    def __init__(self, primitives: Mapping[str, Primitive]) -> None:
        self._primitives = primitives

    @cached_property
    def _exact(self) -> list[Primitive]:
        ops = self._primitives.values()
        return [op for op in ops if op.simplest.operands and not op.lowering and can_be_exact(op.simplest)]

    @cached_property
    def _classes(self) -> dict[str, Choice]:
        return sampling.ops_by_class(self._exact)

    @cached_property
    def _updates(self) -> list[Primitive]:
        """The simplest such op, if there is one."""
        found = [op for op in self._exact if is_an_update(op.simplest)]
        return sorted(found, key=lambda op: len(op.parameters))[:1]

    def _write_back(self, program: _Growing, number: int, label: str, pick: Pick) -> bool:
        """Now and then, updates a value with what the last op made of it."""
        source, latest = program.nodes[-1].reads[0], program.candidates()[0]
        types = program.types
        if source not in types or not sampling.writes_back(types[source], types[latest], label, pick):
            return False
        calls = (each for op in self._updates for each in fitted(op, types[source], number))
        return any(program.join(call, {name: source}, [latest], label) for call, name in islice(calls, 1))

    def _start(self, program: _Growing, op: Primitive, number: int, label: str, pick: Pick) -> None:
        if found := list(islice(forms(op, number + len(sampling.POWERS) * program.tries), _FIRST_CALLS)):
            around, name = max(found, key=lambda form: _roominess(form[0].call.operands[form[1]]))
            tensor = around.call.operands[name]._replace(dtype=pick(f"{label}.dtype", weighted(sampling.DTYPES)))
            program.add(around.fitted(name, tensor) or around.call, {}, label)

    def _op(self, move: str, earlier: Sequence[Call], label: str, pick: Pick) -> Primitive:
        if 0 < (back := {sampling.SAME: 1, sampling.EARLIER: 2}.get(move, 0)) <= len(earlier):
            return earlier[back - 1].primitive
        move = "layout" if back else move
        name = move if move in self._classes else pick(f"{label}.class", one_of(*self._classes))
        return self._primitives[pick(f"{label}.op", self._classes[name])]

    def _grow(self, program: _Growing, outline: sampling.Outline, number: int, label: str, pick: Pick) -> None:
        names = program.candidates()
        # Mostly a chain, since a rewrite looks at an op and those that feed it.
        latest = names[: 4 if outline.chain == sampling.MOST_OPS else 1]
        odds = {name: (1 if at else 12) * 3 ** room_in(program.types[name]) for at, name in enumerate(latest)}
        read = pick(f"{label}.reads", weighted(odds)) if names else ""
        earlier, tensor = program.makers_of(read), program.types.get(read)
        move = pick(f"{label}.move", sampling.moves_after(earlier[0].primitive if earlier else None, tensor))
        if move == sampling.UNIT_AXIS and tensor:
            if call := sampling.with_a_unit_axis(self._primitives, tensor, label, pick):
                program.add(call, dict.fromkeys(call.operands, read), label)
        elif not names:
            self._start(program, self._op(move, earlier, label, pick), number, label, pick)
        else:
            op, sources = self._op(move, earlier, label, pick), list(dict.fromkeys([read, *latest]))[:_SOURCES_TRIED]
            others = names[:6] if pick(f"{label}.joins", sometimes(1, 2)) else []
            for source in sources:
                calls, maker = fitted(op, program.types[source], number), next(iter(program.makers_of(source)), None)
                for fitting, name in interplaying(calls, maker):
                    call = _with_a_scalar(fitting, name, label, pick)
                    if program.join(call, {name: source}, others, label) or program.add(call, {name: source}, label):
                        return

    def draw(self, label: str, pick: Pick) -> dict[str, Any]:
        outline, growing = sampling.draw_outline(pick), _Growing(pick)
        for step in range(_TRIES_PER_OP * (sampling.MOST_OPS + 1)):
            count, is_late, label = len(growing.nodes), step >= _TRIES_PER_OP * outline.ops, f"step {step}"
            if count >= (2 if is_late else outline.ops):
                break
            number = pick(f"{label}.form", one_of(*range(outline.power, FORMS, len(sampling.POWERS))))
            if is_late or not count % outline.chain:
                growing.start_anew(outline.long_input)
            elif self._write_back(growing, number, label, pick):
                continue
            self._grow(growing, outline, number, label, pick)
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
