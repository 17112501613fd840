"""Draws programs from the specs alone: each op's own small calls are fitted to a value that the program has."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from typing import Any, Final

from laxcheck.kinds.values.base import largest_tensor
from laxcheck.kinds.values.program import can_be_exact
from laxcheck.programs.fitting import FORMS, fitted, forms, interplaying, nudged, room_in
from laxcheck.programs.growing import Growing, constant
from laxspec import Call, Choice, Primitive, Tensor, one_of, sometimes, weighted
from laxspec.sampling import programs as sampling
from laxspec.vocabulary.domains import Domain, Pick
from laxspec.vocabulary.primitive import is_sound
from laxspec.vocabulary.programs import Program, open_operands

_ROOMY: Final = 100
_FIRST_CALLS: Final = 4
_SOURCES_TRIED: Final = 3
_BRANCHES_TRIED: Final = 4
_TRIES_PER_OP: Final = 4


def _with_a_scalar(call: Call, fed: str, label: str, pick: Pick) -> Call:
    """Now and then, where the op broadcasts one. A compiler has many rules for constant factors and offsets."""
    others = {name: tensor._replace(shape=()) for name, tensor in call.data.items() if name != fed}
    return (
        other if others and pick(f"{label}.scalar", sometimes(2, 5)) and is_sound(other := call.but(**others)) else call
    )


def _of_one_shape(call: Call, fed: str) -> Call:
    """Then its other operands can be values that the program has."""
    shape = call.operands[fed].shape
    other = call.but(**{name: each._replace(shape=shape) for name, each in call.operands.items()})
    return other if call.primitive.group == "elementwise" and is_sound(other) else call


def is_an_update(call: Call) -> bool:
    """Whether it writes one operand into another, which a compiler does in place."""
    return call.primitive.group == "indexing" and len(call.data) == 2


def _roominess(tensor: Tensor) -> tuple[int, int]:
    return room_in(tensor), min(tensor.size, _ROOMY)


def _outputs(program: Program, theme: sampling.Theme, pick: Pick) -> Iterator[str]:
    """What nothing reads, and in half of the programs some values on the way. Many rewrites need a sole user."""
    shows_more = theme.is_algebra or pick("returns more", sometimes(1, 2))
    for (call, _), names in zip(program.nodes, program.writes):
        for name in names:
            shrinks = program.types[name].size < largest_tensor(call)
            if name not in program.is_read or (shows_more and sampling.is_returned(theme, name, shrinks, pick)):
                yield name


def _as_a_loop(program: Program, growing: Growing, pick: Pick) -> Program | None:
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


class Graphs(Domain):
    def __init__(self, primitives: Mapping[str, Primitive]) -> None:
        self.primitives = primitives

    @cached_property
    def _exact(self) -> list[Primitive]:
        ops = self.primitives.values()
        return [op for op in ops if op.simplest.operands and not op.lowering and can_be_exact(op.simplest)]

    @cached_property
    def classes(self) -> dict[str, dict[str, Choice]]:
        """By the name of a theme."""
        return {name: sampling.ops_by_class(self._exact, theme) for name, theme in sampling.THEMES.items()}

    @cached_property
    def updates(self) -> list[Primitive]:
        """The simplest such op, if there is one."""
        found = [op for op in self._exact if is_an_update(op.simplest)]
        return sorted(found, key=lambda op: len(op.parameters))[:1]

    def draw(self, label: str, pick: Pick) -> dict[str, Any]:
        return _Drawing(self, pick).program().arguments()


class _Drawing:
    """Of one program."""

    def __init__(self, graphs: Graphs, pick: Pick) -> None:
        self._graphs, self._pick, self._outline = graphs, pick, sampling.draw_outline(pick)
        self._theme, self._classes = sampling.THEMES[self._outline.theme], graphs.classes[self._outline.theme]
        self._program = Growing(pick, self._theme)
        self._number = 0
        """Of the forms that this step tries first."""

    def program(self) -> Program:
        outline, growing, pick = self._outline, self._program, self._pick
        start = -outline.chain
        for step in range(_TRIES_PER_OP * (sampling.MOST_OPS + 1)):
            count, is_late, label = len(growing.nodes), step >= _TRIES_PER_OP * outline.ops, f"step {step}"
            if count >= (2 if is_late else outline.ops):
                break
            self._number = pick(f"{label}.form", one_of(*range(outline.manner, FORMS, len(sampling.MANNERS))))
            if is_late or count == start or start + outline.chain <= count < outline.ops - 1:
                growing.start_anew(None if is_late else outline.long_input)
                start = count
            elif self._write_back(label):
                continue
            self._grow(label)
        program = Program(growing.inputs, growing.nodes, [])
        program = replace(program, outputs=list(_outputs(program, self._theme, pick)))
        return (pick("loop", sometimes(1, 3)) and _as_a_loop(program, growing, pick)) or program.pruned()

    def _write_back(self, label: str) -> bool:
        """Now and then, updates a value with what the last op made of it."""
        program, types = self._program, self._program.types
        source, latest = program.nodes[-1].reads[0], program.candidates()[0]
        if source not in types or not sampling.writes_back(types[source], types[latest], label, self._pick):
            return False
        calls = (each for op in self._graphs.updates for each in fitted(op, types[source], self._number))
        return any(program.join(call, {name: source}, [latest], label) for call, name in islice(calls, 1))

    def _start(self, op: Primitive, label: str) -> None:
        start = self._number + len(sampling.MANNERS) * self._program.tries
        if found := list(islice(forms(op, start), _FIRST_CALLS)):
            around, name = max(found, key=lambda form: _roominess(form[0].call.operands[form[1]]))
            dtype = self._pick(f"{label}.dtype", self._theme.dtypes)
            self._add(around.fitted(name, around.call.operands[name]._replace(dtype=dtype)) or around.call, {}, label)

    def _op(self, move: str, earlier: Sequence[Call], label: str) -> Primitive:
        if 0 < (back := {sampling.SAME: 1, sampling.EARLIER: 2}.get(move, 0)) <= len(earlier):
            return earlier[back - 1].primitive
        inverses = [name for each in earlier[:1] for name in sampling.inverses_of(each.primitive)]
        if move == sampling.INVERSE and (known := [name for name in inverses if name in self._graphs.primitives]):
            return self._graphs.primitives[self._pick(f"{label}.inverse", one_of(*known))]
        move = "layout" if back or move == sampling.INVERSE else move
        name = move if move in self._classes else self._pick(f"{label}.class", one_of(*self._classes))
        return self._graphs.primitives[self._pick(f"{label}.op", self._classes[name])]

    def _grow(self, label: str) -> None:
        program, pick, names = self._program, self._pick, self._program.candidates()
        # Mostly a chain, since a rewrite looks at an op and those that feed it.
        latest = names[: 4 if self._outline.chain == sampling.MOST_OPS else 1]
        odds = {name: (1 if at else 12) * 3 ** room_in(program.types[name]) for at, name in enumerate(latest)}
        read = pick(f"{label}.reads", weighted(odds)) if names else ""
        earlier, tensor = [call for call in program.makers_of(read) if call.operands], program.types.get(read)
        last = earlier[0].primitive if earlier else None
        move = pick(f"{label}.move", sampling.moves_after(self._theme, last, tensor))
        if move == sampling.UNIT_AXIS and tensor:
            if call := sampling.with_a_unit_axis(self._graphs.primitives, tensor, label, pick):
                program.add(call, dict.fromkeys(call.operands, read), label)
        elif not names:
            self._start(self._op(move, earlier, label), label)
        else:
            op, sources = self._op(move, earlier, label), list(dict.fromkeys([read, *latest]))[:_SOURCES_TRIED]
            others = names[:6] if pick(f"{label}.joins", sometimes(1, 2)) else []
            for source in sources:
                calls = fitted(op, program.types[source], self._number)
                for fitting, name in interplaying(calls, next(iter(program.makers_of(source)), None)):
                    call = _of_one_shape(fitting, name) if self._theme.is_algebra else fitting
                    if self._add(_with_a_scalar(call, name, label, pick), {name: source}, label, others):
                        return

    def _add(self, call: Call, reads: Mapping[str, str], label: str, others: Sequence[str] = ()) -> bool:
        """Now and then, a further operand is made by an op of its own."""
        program, free = self._program, [n for n in open_operands(call) if n not in reads and call.operands[n].rank]
        # A program needs an input.
        if free and program.inputs and len(program.nodes) + 1 < self._outline.ops:
            masks = [name for name in free if name not in call.data]
            name, fed = self._pick(f"{label}.made", one_of(*masks or free)), next(iter(reads.values()), "")
            if way := sampling.draw_way(self._theme, call.operands[name], bool(fed), label, self._pick):
                like = call.but(**{name: program.types[fed]}) if way == sampling.TWIN else call
                make = partial(self._make, way, like.operands[name], fed, f"{label}.{name}")
                if is_sound(like) and program.attempt(
                    lambda: make() and program.add(like, {**reads, name: program.latest}, label)
                ):
                    return True
        return program.join(call, reads, others, label) or program.add(call, reads, label)

    def _make(self, way: str, tensor: Tensor, fed: str, label: str) -> bool:
        """Adds an op that gives this type, for a call that also reads `fed`."""
        if way in (sampling.TWIN, sampling.BRANCH):
            return self._twin(fed, label) if way == sampling.TWIN else self._branch(tensor, fed, label)
        call, value = sampling.from_nothing(way, self._graphs.primitives, tensor, label, self._pick)
        if not (call and is_sound(call)):
            return False
        reads = {} if value is None else dict.fromkeys(call.operands, constant(tensor.dtype, value))
        return self._program.add(call, reads, label, may_be_flat=True)

    def _twin(self, of: str, label: str) -> bool:
        """The op that gave a value, with other parameters or on other operands. Rewrites merge such a pair."""
        program = self._program
        for call, reads in (each for each in program.nodes_of(of) if each.call.results == (program.types[of],)):
            own = {name: read for name, read in zip(call.operands, reads) if name in open_operands(call)}
            others = nudged(call) if self._pick(f"{label}.same source", sometimes(1, 2)) else ()
            scalars = {name: read for name, read in own.items() if not call.operands[name].rank}
            return any(program.add(each, own, label) for each in others) or program.add(call, scalars, label)
        return False

    def _branch(self, tensor: Tensor, source: str, label: str) -> bool:
        drawn = (self._op("elementwise", (), label) for _ in range(_BRANCHES_TRIED**2))
        ops = islice((op for op in drawn if sampling.is_a_test(op) == (tensor.dtype == "bool")), _BRANCHES_TRIED)
        calls = (each for op in ops for each in islice(fitted(op, self._program.types[source], self._number), 1))
        return any(call.results == (tensor,) and self._program.add(call, {own: source}, label) for call, own in calls)
