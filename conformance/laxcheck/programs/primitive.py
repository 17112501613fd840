"""The spec of `programs`, which is made from the other specs."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from laxcheck.programs.drawing import Graphs, is_an_update
from laxspec import (
    ALL_DTYPES,
    BOOLEAN,
    INTEGER,
    LOOP,
    NUMBER,
    POLICY,
    Operand,
    Primitive,
    Rule,
    Tensor,
    Variables,
    among,
    category,
    detail,
    fact,
    fixed,
    optional,
    tuple_of,
)
from laxspec.sampling.programs import BUDGET, DTYPES, MOST_OPS
from laxspec.vocabulary.parameters import Parameter, leaves
from laxspec.vocabulary.programs import Affine, Composed, Program, open_operands

PROGRAMS: Final = "programs"

_MOST_TURNS: Final = 8
_NAME: Final = re.compile(rf"x\d{{1,2}}|v\d{{1,2}}(_\d{{1,2}})?|({'|'.join(ALL_DTYPES)}):-?\d{{1,3}}")
_VALUE: Final = Parameter("a name such as x0 or v1", lambda name: isinstance(name, str) and bool(_NAME.fullmatch(name)))


def _is_plain(value: Any) -> bool:
    """For a parameter that has no declared type."""
    words = (each for each in leaves(value) if not (each is None or NUMBER.accepts(each) or BOOLEAN.accepts(each)))
    return all(isinstance(each, str) and each.isidentifier() and each.isascii() for each in words)


def _node(primitives: Mapping[str, Primitive]) -> Parameter:
    anything = Parameter("", lambda _: True)
    form = fixed(
        among(*primitives), tuple_of(_VALUE, 64), tuple_of(fixed(Parameter("", str.__instancecheck__), anything), 64)
    )

    def accepts(node: Any) -> bool:
        if not form.accepts(node):
            return False
        op = primitives[node[0]]
        tests = {
            name: op.parameters[name].accepts if name in op.parameters else _is_plain for name in op.simplest.params
        }
        return all(name in tests and tests[name](value) for name, value in node[2])

    return Parameter("[op, the names that it reads, pairs of a parameter and its value]", accepts)


def _is_well_formed(primitives: Mapping[str, Primitive], *arguments: Any) -> bool:
    try:
        program = Program.read(primitives, *arguments)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return False
    reads = [name for node in program.nodes for name in node.reads]
    restricted = (
        read for call, own in program.nodes for name, read in zip(call.operands, own) if name not in open_operands(call)
    )
    carried = program.loop[1] if program.loop else ""
    return all(name in program.inputs and reads.count(name) == 1 and name != carried for name in restricted) and (
        not program.loop or 0 < program.loop[0] <= _MOST_TURNS
    )


def _dtype(x: Sequence[Tensor]) -> str:
    return x[0].dtype


def _updates_a_live_value(program: Program) -> bool:
    uses = Counter([*(name for node in program.nodes for name in node.reads), *program.outputs])
    live = {name for name, count in uses.items() if count > 1}
    for (call, reads), writes in zip(program.nodes, program.writes):
        if is_an_update(call) and reads[0] in live:
            return True
        # The result of a layout op may lie in its operand's buffer.
        live.update(writes if live.intersection(reads[:1]) and call.primitive.group == "layout" else ())
    return False


def _updates_with_itself(program: Program) -> bool:
    sources: dict[str, set[str]] = {}
    for (call, reads), writes in zip(program.nodes, program.writes):
        behind = [sources.get(name, set()) | {name} for name in reads]
        if is_an_update(call) and any(reads[0] in own for own in behind[1:]):
            return True
        sources |= dict.fromkeys(writes, set[str]().union(*behind))
    return False


def _rejoins_a_reduction(program: Program) -> bool:
    nodes = zip(program.nodes, program.writes)
    reduced = (names for node, names in nodes if node.call.primitive.group in ("reduction", "window"))
    return any(operands[1:] for names in reduced for operands in program.reached(names))


def _count_of(name: str) -> Callable[..., int]:
    return lambda ops: ops.count(name)


def programs_of(primitives: Mapping[str, Primitive]) -> Primitive:
    members = {name: op for name, op in primitives.items() if op.value.check == "value" and op.shape and op.dtype}

    def largest(program: Program) -> int:
        return max(
            max(tensor.size for tensor in program.types.values()),
            *(n.call.ask(n.call.primitive.workspace) for n in program.nodes),
        )

    return Primitive(
        PROGRAMS,
        f"Typed graphs of 2 to {MOST_OPS} ops, on values so small that equality is the test.",
        group=PROGRAMS,
        on_request=True,
        prefixed=True,
        operands={"x": Operand("The inputs.", variadic=True)},
        parameters={
            "nodes": tuple_of(_node(members), 64, 1),
            "outputs": tuple_of(_VALUE, 64, 1),
            "loop": optional(fixed(INTEGER, _VALUE)),
        },
        defaults={"loop": None},
        terms={
            "program": lambda x, nodes, outputs, loop: Program.read(members, x, nodes, outputs, loop),
            "ops": lambda nodes: [node[0] for node in nodes],
        },
        constraints=[
            Rule(
                "well-formed",
                "Each call is valid, and reads inputs or earlier results. An operand with a domain has its own input.",
                POLICY,
                lambda x, nodes, outputs, loop: _is_well_formed(members, x, nodes, outputs, loop) or None,
            )
        ],
        shape=Rule(
            "result-shape",
            "Each result has the shape that its op gives it.",
            POLICY,
            lambda program: [program.types[name].shape for name in program.outputs],
        ),
        dtype=Rule(
            "result-dtype",
            "Each result has the dtype that its op gives it.",
            POLICY,
            lambda program: tuple(program.types[name].dtype for name in program.outputs),
        ),
        value=Composed(),
        workspace=largest,
        gradient=Affine(),
        batching=LOOP,
        contexts=("constant", "donated"),
        features={
            "dtype": category("The type of the first input.", list(dict.fromkeys([*DTYPES, *ALL_DTYPES])), _dtype),
            "loop": fact("It is the body of a loop.", lambda loop: loop is not None),
            "self_update": detail(fact("A value is updated with one that was made from it.", _updates_with_itself)),
            "live_update": detail(fact("A value that is updated has another use.", _updates_a_live_value)),
            "rejoined_reduction": detail(
                fact("Two operands of one op depend on the same reduction or window.", _rejoins_a_reduction)
            ),
        },
        measures={f"{name}_ops": _count_of(name) for name in members},
        variables=Variables(graph=Graphs(members)),
        arguments=lambda graph: graph,
        **BUDGET,
    )
