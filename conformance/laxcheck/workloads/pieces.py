"""Cuts a model into connected programs, so that what a compiler fuses is tested."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from laxcheck.kinds import judge_for
from laxcheck.kinds.values.program import can_be_exact
from laxcheck.workloads.trace import Equation
from laxspec import Call, Contraction
from laxspec.sampling.programs import DTYPES, MOST_OPS
from laxspec.vocabulary.programs import Node, Program, open_operands, result_names, scalar

_LARGEST: Final = 2**22
_LARGEST_SCALAR: Final = 2


def _may_join(equation: Equation, call: Call | None) -> bool:
    if not call or len(equation.reads) != len(call.operands):
        return False
    tensors = [*call.operands.values(), *(call.results or ())]
    return all(each.size and each.dtype in DTYPES for each in tensors) and judge_for(call).cost() <= _LARGEST


def _program(
    members: Sequence[int], equations: Sequence[Equation], calls: Mapping[int, Call], users: dict[int, set[int]]
) -> Program:
    """Whatever comes from elsewhere is an input."""
    names, inputs, nodes, outputs = dict[int, str](), {}, [], []
    for at, member in enumerate(members):
        equation, call, reads = equations[member], calls[member], []
        for (operand, tensor), value in zip(call.operands.items(), equation.reads):
            if operand not in open_operands(call):
                reads.append(f"{operand} of {member}")
            elif operand in equation.scalars:
                # Such as the 0 of a ReLU. Any other constant would make the values inexact, and so stands in for one.
                number = equation.scalars[operand]
                reads.append(scalar(tensor.dtype, int(number) if number in (-1, 0, 1) else _LARGEST_SCALAR))
                continue
            else:
                reads.append(names.get(value, f"value {value}"))
            if reads[-1] not in names.values():
                inputs[reads[-1]] = tensor
        own = result_names(at, call)
        is_exact = can_be_exact(call)
        names |= dict(zip(equation.writes, own)) if is_exact else {}
        outputs += [
            name
            for name, value in zip(own, equation.writes)
            if not (is_exact and users[value] and users[value] <= set(members))
        ]
        nodes.append(Node(call, tuple(reads)))
    program = Program(inputs, nodes, outputs)
    unread = [name for own in program.writes for name in own if name not in program.is_read and name not in outputs]
    return Program(inputs, nodes, [*outputs, *unread]).pruned()


def pieces(equations: Sequence[Equation], calls: Sequence[Call | None]) -> Iterator[tuple[Program, list[int]]]:
    """Each with the positions of its equations. Every op meets each of its users in some piece, unless it rounds.

    A piece has one contraction at most, since the sums of one would be too large for a second to be exact.
    """
    usable = {at: call for at, (each, call) in enumerate(zip(equations, calls)) if call and _may_join(each, call)}
    writer = {value: at for at, call in usable.items() if can_be_exact(call) for value in equations[at].writes}
    users: defaultdict[int, set[int]] = defaultdict(set)
    neighbours: defaultdict[int, list[int]] = defaultdict(list)
    edges = []
    for at, each in enumerate(equations):
        for value in each.reads:
            users[value].add(at)
        free = (name in open_operands(usable[at]) for name in usable[at].operands) if at in usable else ()
        for source in (writer[value] for value, is_free in zip(each.reads, free) if is_free and value in writer):
            edges.append((source, at))
            neighbours[source].append(at)
            neighbours[at].append(source)

    def contractions(members: Sequence[int]) -> int:
        return sum(isinstance(usable[at].value, Contraction) for at in members)

    covered: set[tuple[int, int]] = set()
    for edge in edges:
        members = list(edge)
        if edge in covered or contractions(members) > 1:
            continue
        for member in members:
            for other in sorted(neighbours[member], reverse=True):
                is_new = other not in members and (min(member, other), max(member, other)) not in covered
                if is_new and len(members) < MOST_OPS and contractions([*members, other]) < 2:
                    members.append(other)
        covered |= {(first, second) for first in members for second in members}
        if (program := _program(sorted(members), equations, usable, users)).inputs:
            yield program, members
