"""A program that is being drawn, with values on which it is exact so far."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final

import numpy as np

from laxcheck.kinds import Random, judge_for
from laxcheck.kinds.values.program import Inexact, exact_results, whole_numbers
from laxcheck.programs.fitting import most_elements
from laxref.dtypes import Array, format_of
from laxspec import Call, Tensor
from laxspec.sampling import programs as sampling
from laxspec.vocabulary.domains import Pick
from laxspec.vocabulary.primitive import is_sound
from laxspec.vocabulary.programs import Node, open_operands, result_names, scalar

_WORK_PER_ELEMENT: Final = 8
_FEW: Final = 3


def _says_nothing(call: Call, result: Array, operands: Sequence[Array]) -> bool:
    """Whether it is one of the operands, or would be the same for most others."""
    if call.primitive.group != "layout":
        result, operands = result.squeeze(), [each.squeeze() for each in operands]
    is_flat = result.size > _FEW and any(each.size > 1 for each in operands[:1]) and (result == result.flat[0]).all()
    return is_flat or any(each.dtype == result.dtype and np.array_equal(each, result) for each in operands)


def constant(dtype: str, value: int) -> str:
    return scalar(dtype, value if format_of(dtype).lowest < 0 else value % 2)


class Growing:
    def __init__(self, pick: Pick, theme: sampling.Theme) -> None:
        self._pick, self._theme, self._random = pick, theme, Random(0)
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

    def attempt(self, steps: Callable[[], bool]) -> bool:
        """Undoes what they added unless they succeed."""
        before = self.inputs.copy(), self.nodes.copy(), self.values.copy(), self.types.copy()
        if not (succeeded := steps()):
            self.inputs, self.nodes, self.values, self.types = before
        return succeeded

    def add(self, call: Call, reads: Mapping[str, str], label: str, may_be_flat: bool = False) -> bool:
        """`reads` has the operands that are given. Returns whether the result is exact, and says something."""
        self.tries += 1
        judge, names, operands, new = judge_for(call), [], [], dict[str, Array]()
        free, most = open_operands(call), max(map(most_elements, call.operands.values() or call.results or ()))
        if judge.cost() > _WORK_PER_ELEMENT * most or reads.keys() - set(free):
            return False
        for name, tensor in call.operands.items():
            source = reads.get(name) or (self._source(call, name, label) if name in free else "")
            if not source:
                source = f"x{len(self.inputs) + len(new)}"
                new[source] = judge.restrict(name, whole_numbers(tensor, 2, 1, self._random), self._random)
            names.append(source)
            number = source.partition(":")[2]
            operands.append(np.array(int(number), tensor.dtype) if number else (self.values | new)[source])
        try:
            results = exact_results(judge, operands)
        except Inexact:
            return False
        if not all(0 < each.size <= most for each in results):
            return False
        if not may_be_flat and _says_nothing(call, results[0], operands):
            return False
        self.inputs |= {name: Tensor(array.shape, array.dtype.name) for name, array in new.items()}
        self.values |= new | dict(zip(result_names(len(self.nodes), call), results))
        self.types |= {own: call.operands[name] for name, own in zip(call.operands, names) if own in new}
        self.types |= zip(result_names(len(self.nodes), call), call.results or ())
        for name, own in zip(call.operands, names):
            if name not in free:
                del self.types[own]
        self.nodes.append(Node(call, tuple(names)))
        return True

    def _source(self, call: Call, operand: str, step: str) -> str:
        """A value that the program has, a constant, or nothing for a new input."""
        tensor, label = call.operands[operand], f"{step}.{operand}"
        may_be_constant = not tensor.rank and operand != next(iter(call.operands))
        if may_be_constant and (value := sampling.draw_constant(call.primitive, label, self._pick)) is not None:
            return constant(tensor.dtype, value)
        alike = [name for name, own in reversed(self.types.items()) if own == tensor]
        return self._pick(f"{label}.shared", sampling.shared(self._theme, alike)) if alike else ""

    def candidates(self) -> list[str]:
        """The values that are worth reading, the latest first."""
        return [name for name, own in reversed(self.types.items()) if own.size >= _FEW] or list(reversed(self.types))

    @property
    def latest(self) -> str:
        return result_names(len(self.nodes) - 1, self.nodes[-1].call)[0]

    def nodes_of(self, *names: str) -> list[Node]:
        return [node for at, node in enumerate(self.nodes) if not set(names).isdisjoint(result_names(at, node.call))]

    def makers_of(self, *names: str) -> list[Call]:
        """The call that gave the latest of these values, that which gave its latest operand, and so on."""
        return [call for node in self.nodes_of(*names)[-1:] for call in (node.call, *self.makers_of(*node.reads))]

    def join(self, call: Call, reads: Mapping[str, str], others: Sequence[str], label: str) -> bool:
        """Adds the call with one of `others` for a further operand, whatever its shape, if the call stays valid."""
        for name in [each for each in open_operands(call) if each not in reads and call.operands[each].rank][:1]:
            for other in others:
                both = call.but(**{name: self.types[other]})
                is_like = other not in reads.values() and self.types[other].rank == call.operands[name].rank
                if is_like and is_sound(both) and self.add(both, {**reads, name: other}, label):
                    return True
        return False
