"""Programs: typed graphs of calls."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

import numpy as np

from laxref.dtypes import Array
from laxspec.vocabulary.gradients import Gradient
from laxspec.vocabulary.operands import Tensor
from laxspec.vocabulary.primitive import Call, Primitive
from laxspec.vocabulary.rules import POLICY, Rule
from laxspec.vocabulary.values import Value


class Node(NamedTuple):
    call: Call
    reads: tuple[str, ...]
    """For each operand: an input such as `x0`, a result such as `v3`, or a constant scalar such as `float32:0`."""


def scalar(dtype: str, value: int) -> str:
    return f"{dtype}:{value}"


def is_scalar(name: str) -> bool:
    return ":" in name


def _scalar_value(name: str) -> Array:
    dtype, _, value = name.partition(":")
    return np.array(int(value)).astype(dtype)


def result_names(at: int, call: Call) -> list[str]:
    count = len(call.results or ())
    return [f"v{at}"] if count == 1 else [f"v{at}_{index}" for index in range(count)]


def open_operands(call: Call) -> list[str]:
    """Those that another op may feed. Any other has an input of its own, which is kept inside its domain."""
    domains = {name: call.primitive.operand(name).domain for name in call.operands}
    return [name for name, domain in domains.items() if not domain or domain.is_whole(call)]


def call_on(primitive: Primitive, operands: Sequence[Tensor], params: Mapping[str, Any]) -> Call:
    """From operands by position. A variadic argument comes last."""
    names = list(primitive.simplest.groups)
    if len(operands) < len(names) or (len(operands) > len(names) and not primitive.variadic):
        raise ValueError(f"{primitive.name} does not take {len(operands)} operands")
    by_name = {name: operands[at:] if name in primitive.variadic else operands[at] for at, name in enumerate(names)}
    return primitive.call(**by_name, **params)


@dataclass(frozen=True)
class Program:
    inputs: Mapping[str, Tensor]
    nodes: Sequence[Node]
    outputs: Sequence[str]
    loop: tuple[int, str] | None = None
    """How often it is run, and the input that its one output replaces each time."""

    @classmethod
    def read(
        cls, primitives: Mapping[str, Primitive], x: Sequence[Tensor], nodes: Any, outputs: Any, loop: Any
    ) -> "Program":
        """The inverse of `arguments`. Raises LookupError or ValueError unless it is well typed."""
        inputs = {f"x{at}": tensor for at, tensor in enumerate(x)}
        types, found = dict(inputs), []
        for at, (op, reads, params) in enumerate(nodes):
            operands = [Tensor((), name.partition(":")[0]) if is_scalar(name) else types[name] for name in reads]
            call = call_on(primitives[op], operands, dict(params))
            if not (call.is_valid and call.results):
                raise ValueError(f"{call} is not a valid call")
            types |= zip(result_names(at, call), call.results)
            found.append(Node(call, reads))
        results = [types[name] for name in outputs if name not in inputs]
        if not 0 < len(results) == len(outputs) or (loop and results != [inputs[loop[1]]]):
            raise ValueError("the outputs do not fit")
        return cls(inputs, found, outputs, loop)

    def arguments(self) -> dict[str, Any]:
        """As plain data. Its inputs must be x0, x1 and so on, as they are after `pruned`."""
        nodes = tuple((call.primitive.name, reads, tuple(call.stated.items())) for call, reads in self.nodes)
        return {"x": tuple(self.inputs.values()), "nodes": nodes, "outputs": tuple(self.outputs), "loop": self.loop}

    @cached_property
    def writes(self) -> list[list[str]]:
        return [result_names(at, node.call) for at, node in enumerate(self.nodes)]

    @cached_property
    def types(self) -> dict[str, Tensor]:
        results = (zip(names, node.call.results or ()) for node, names in zip(self.nodes, self.writes))
        return {**self.inputs, **{name: tensor for own in results for name, tensor in own}}

    @cached_property
    def is_read(self) -> set[str]:
        return {name for node in self.nodes for name in node.reads}

    @cached_property
    def feeds(self) -> set[tuple[str, str]]:
        """Pairs of ops, of which the second depends on a result of the first."""
        ops = [node.call.primitive.name for node in self.nodes]
        return {(op, other) for op, own in zip(ops, self.writes) for other, fed in zip(ops, self.reached(own)) if fed}

    def run(
        self, inputs: Sequence[Array], apply: Callable[[int, list[Array]], Sequence[Array]] | None = None
    ) -> list[Array]:
        """`apply` gives the results of a node, by its position, for some operands. By default the reference does."""
        values = dict(zip(self.inputs, inputs))
        for _ in range(self.loop[0] if self.loop else 1):
            for at, (call, reads) in enumerate(self.nodes):
                operands = [_scalar_value(name) if is_scalar(name) else values[name] for name in reads]
                values |= zip(self.writes[at], apply(at, operands) if apply else call.reference(operands))
            if self.loop:
                values[self.loop[1]] = values[self.outputs[0]]
        return [values[name] for name in self.outputs]

    def reached(self, inputs: Iterable[str]) -> list[list[str]]:
        """For each node, those of its operands that depend on these inputs."""
        names, found = set(inputs), list[list[str]]()
        for _ in range(2 if self.loop else 1):
            found = []
            for (call, reads), results in zip(self.nodes, self.writes):
                found.append([operand for operand, read in zip(call.operands, reads) if read in names])
                names.update(results if found[-1] else ())
            names.update(self.loop[1:] if self.loop and self.outputs[0] in names else ())
        return found

    def pruned(self, as_inputs: Sequence[str] = ()) -> "Program":
        """Without what no output needs, and numbered afresh. The results in `as_inputs` become inputs."""
        needed, kept = set(self.outputs), list[int]()
        for at in reversed(range(len(self.nodes))):
            if needed.intersection(self.writes[at]).difference(as_inputs):
                needed |= set(self.nodes[at].reads)
                kept.insert(0, at)
        inputs = [name for name in (*self.inputs, *as_inputs) if name in needed]
        names = {name: f"x{at}" for at, name in enumerate(inputs)}
        for new, at in enumerate(kept):
            names = dict(zip(self.writes[at], result_names(new, self.nodes[at].call))) | names
        nodes = [
            Node(self.nodes[at].call, tuple(names.get(each, each) for each in self.nodes[at].reads)) for at in kept
        ]
        loop = (self.loop[0], names[self.loop[1]]) if self.loop and self.loop[1] in names else None
        return Program(
            {names[each]: self.types[each] for each in inputs}, nodes, [names[n] for n in self.outputs], loop
        )

    def simpler(self) -> Iterator["Program"]:
        """With one thing left out, the largest steps first."""
        once = replace(self, loop=None)
        if self.loop:
            yield once
        for name in self.outputs if self.outputs[1:] else ():
            yield replace(once, outputs=[name]).pruned()
        for own in self.writes:
            if own[0] not in self.outputs:
                yield replace(once, outputs=own).pruned()
        for own in reversed(self.writes):
            if outputs := [name for name in self.outputs if name not in own]:
                yield replace(self, outputs=outputs).pruned(own)
        for node, own in zip(self.nodes, self.writes):
            results = [name for name in node.reads if not is_scalar(name) and name not in self.inputs]
            if outputs := list(dict.fromkeys([*(name for name in self.outputs if name not in own), *results])):
                yield replace(once, outputs=outputs).pruned(own)
            # An op in the middle that keeps the type can be passed by.
            for name in (name for name in node.reads if self.types.get(name) == self.types[own[0]]):
                passing = [Node(call, tuple(name if n == own[0] else n for n in reads)) for call, reads in self.nodes]
                yield from [] if own[0] in self.outputs else [replace(self, nodes=passing).pruned()]

    def parts(self) -> Iterator["Program"]:
        """Each op alone."""
        for node, own in zip(self.nodes, self.writes):
            results = [name for name in dict.fromkeys(node.reads) if not (is_scalar(name) or name in self.inputs)]
            yield replace(self, loop=None, outputs=own).pruned(results)

    def listing(self) -> list[str]:
        """For a person to read."""
        lines = [f"{self.loop[0]} times, with the result as the next {self.loop[1]}:"] if self.loop else []
        for (call, reads), names in zip(self.nodes, self.writes):
            arguments = [name.rpartition(":")[2] for name in reads] + [f"{k}={v!r}" for k, v in call.stated.items()]
            lines.append(f"{', '.join(names)} = {call.primitive.name}({', '.join(arguments)})")
        return [*lines, f"out = [{', '.join(self.outputs)}]"]


class Composed(Value):
    """The op is a whole program, which the term `program` gives."""

    EXACT: ClassVar = Rule(
        "composes",
        "A program gives what its ops give one by one. No value on the way needs rounding, in any order.",
        POLICY,
    )

    @property
    def rules(self) -> Sequence[Rule]:
        return [self.EXACT]

    @property
    def has_reference(self) -> bool:
        return True

    def expected(self, call: Call, operands: Sequence[Array]) -> list[Array]:
        program: Program = call["program"]
        return program.run(operands)


class Affine(Gradient):
    """The gradient of a program, in those of its inputs that it is affine in."""

    rule: ClassVar = Rule(
        "gradient-composes", "jvp is what the results change by with an input, and vjp is its transpose.", POLICY
    )


def is_program(primitive: Primitive) -> bool:
    return isinstance(primitive.value, Composed)


def program_of(call: Call) -> Program | None:
    return call["program"] if is_program(call.primitive) else None
