"""Goes through a jaxpr and the jaxprs inside it, notes each call, and lets real values flow through the reference."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, Final, NamedTuple

import jax
import numpy as np

from laxcheck.kinds import judge_for
from laxcheck.kinds.given import Values
from laxcheck.tracing.places import Place
from laxcheck.workloads.trace import Equation, Trace
from laxspec import ALL_DTYPES, Call, Contraction, Primitive, Tensor
from laxspec.equations import PASSING_ON, Unspecified, call_of, has_own_operands, is_idle, operands_of
from laxspec.nesting import Branching, Inlined, Repeating, Scanning, nesting_of

_LARGEST_FOR_THE_REFERENCE: Final = 2**24
_MOST_TURNS: Final = 1000


class Value(NamedTuple):
    number: int
    array: Any = None
    """None if it is not known."""
    is_constant: bool = False


def _tensor(variable: Any) -> Tensor:
    aval = variable.aval
    return Tensor(tuple(map(int, getattr(aval, "shape", ()))), str(getattr(aval, "dtype", aval)))


def _is_literal(variable: Any) -> bool:
    return hasattr(variable, "val")


def _live(jaxpr: Any) -> list[tuple[Any, list[Any]]]:
    """The equations that the results need, each with the variables that it is the last to read."""
    needed, found = {each for each in jaxpr.outvars if not _is_literal(each)}, []
    for equation in reversed(jaxpr.eqns):
        if needed.intersection(equation.outvars):
            reads = {each for each in equation.invars if not _is_literal(each)}
            found.append((equation, list(reads - needed)))
            needed |= reads
    return found[::-1]


class Walk:
    def __init__(self, primitives: Mapping[str, Primitive], store: Path) -> None:
        self._primitives, self._store = primitives, store
        self._numbers, self._trace = count(), Trace([], [])
        self._calls: dict[int, Call | str] = {}
        self._layer: object = None
        self._has_a_contraction = False

    def trace(self, closed: Any, arguments: Sequence[Any]) -> Trace:
        arrays = (None if isinstance(each, jax.ShapeDtypeStruct) else each for each in arguments)
        self._run(closed, list(map(self._new, arrays, closed.jaxpr.invars)), Place())
        return self._trace

    def _new(self, array: Any, variable: Any, is_constant: bool = False) -> Value:
        dtype = _tensor(variable).dtype
        is_number = array is not None and dtype in ALL_DTYPES
        return Value(
            next(self._numbers), np.asarray(array).astype(dtype, copy=False) if is_number else array, is_constant
        )

    def _run(self, closed: Any, arguments: Sequence[Value], place: Place | None) -> list[Value]:
        """Without a place nothing is noted, as in the later turns of a loop."""
        jaxpr = getattr(closed, "jaxpr", closed)
        constants = map(self._new, getattr(closed, "consts", ()), jaxpr.constvars)
        values = {**dict(zip(jaxpr.constvars, constants)), **dict(zip(jaxpr.invars, arguments))}

        def read(variable: Any) -> Value:
            return self._new(variable.val, variable, is_constant=True) if _is_literal(variable) else values[variable]

        for equation, last_read in _live(jaxpr):
            results = self._apply(equation, list(map(read, equation.invars)), place and place.inside(equation))
            values |= zip(equation.outvars, results)
            for variable in last_read:
                del values[variable]
        return list(map(read, jaxpr.outvars))

    def _apply(self, equation: Any, operands: list[Value], place: Place | None) -> list[Value]:
        match nesting := nesting_of(equation):
            case Inlined(body):
                return self._run(body, operands, place)
            case Branching():
                return self._results(equation, self._branch(nesting, operands, place))
            case Repeating():
                return self._results(equation, self._repeat(nesting, operands, place))
            case Scanning():
                return self._results(equation, self._scan(nesting, operands, place))
        return operands if equation.primitive.name in PASSING_ON else self._primitive(equation, operands, place)

    def _results(self, equation: Any, arrays: Sequence[Any] | None) -> list[Value]:
        return list(map(self._new, arrays or [None] * len(equation.outvars), equation.outvars))

    def _branch(self, choice: Branching, operands: list[Value], place: Place | None) -> list[Any] | None:
        """Every branch is noted, and the one that is taken gets the values."""
        (index, *rest), branches, arrays = operands, choice.branches, None
        taken = None if index.array is None else int(np.clip(index.array, 0, len(branches) - 1))
        for at, branch in enumerate(branches):
            if at == taken:
                arrays = [each.array for each in self._run(branch, rest, place)]
            elif place:
                self._run(branch, [each if each.is_constant else Value(each.number) for each in rest], place)
        return arrays

    def _carried(self, values: Sequence[Value]) -> list[Value]:
        """What a loop carries is no constant, and no result of what came before the loop."""
        return [Value(next(self._numbers), each.array) for each in values]

    def _repeat(self, loop: Repeating, operands: list[Value], place: Place | None) -> list[Any] | None:
        first, second = loop.condition_constants, loop.condition_constants + loop.body_constants
        carry = self._carried(operands[second:])
        for turn in range(_MOST_TURNS):
            (goes_on,) = self._run(loop.condition, [*operands[:first], *carry], None if turn else place)
            is_over = goes_on.array is None or goes_on.array.ndim or not goes_on.array
            after = (
                self._run(loop.body, [*operands[first:second], *carry], None if turn else place)
                if not (turn and is_over)
                else []
            )
            if is_over:
                is_known = goes_on.array is not None and not goes_on.array.ndim
                return [each.array for each in carry] if is_known else None
            carry = after
        return None

    def _scan(self, scan: Scanning, operands: list[Value], place: Place | None) -> list[Any] | None:
        body, length, carried, fixed = scan.body, len(scan.turns), scan.carried, scan.constants + scan.carried
        constants, carry = operands[: scan.constants], self._carried(operands[scan.constants : fixed])
        rows: dict[int, list[Any]] = {}
        for at in scan.turns:
            slices = [
                Value(next(self._numbers), None if each.array is None else each.array[at, ...])
                for each in operands[fixed:]
            ]
            results = self._run(body, [*constants, *carry, *slices], None if rows else place)
            carry, rows[at] = results[:carried], [each.array for each in results[carried:]]
            if (
                length > _MOST_TURNS
                or all(each.array is None for each in results)
                or any(each.array is None for each in operands)
            ):
                return None
        columns = zip(*(rows[at] for at in range(length)))
        stacked = [np.stack(each) if all(isinstance(row, np.ndarray) for row in each) else None for each in columns]
        return [*(each.array for each in carry), *stacked] if length else None

    def _as_call(self, equation: Any) -> Call | str:
        """Or why it is none."""
        if id(equation) not in self._calls:
            try:
                types = list(map(_tensor, equation.invars))
                call = call_of(equation.primitive.name, types, equation.params, self._primitives)
                if call.results != tuple(map(_tensor, equation.outvars)):
                    raise Unspecified(f"its results are not of the types that the spec of {call.primitive.name} gives")
                self._calls[id(equation)] = call
            except Unspecified as reason:
                self._calls[id(equation)] = str(reason)
        return self._calls[id(equation)]

    def _primitive(self, equation: Any, operands: list[Value], place: Place | None) -> list[Value]:
        call, arrays = self._as_call(equation), [each.array for each in operands]
        if isinstance(call, Call) and is_idle(call):
            return operands
        results = self._results(equation, _evaluated(equation, call, arrays))
        if place:
            self._note(equation, call, operands, results, place)
        return results

    def _layer_of(self, place: Place, call: Call | str) -> int:
        """A line that comes again, as in a loop over weights, starts a new layer at its next product."""
        key, is_contraction = (
            (place.name, place.own_lines),
            isinstance(call, Call) and isinstance(call.value, Contraction),
        )
        if key != self._layer or (is_contraction and self._has_a_contraction and not place.is_backward):
            self._layer, self._has_a_contraction = key, False
            self._trace.layers.append((place.name, place.source))
        self._has_a_contraction |= is_contraction
        return len(self._trace.layers) - 1

    def _note(self, equation: Any, call: Call | str, operands: list[Value], results: list[Value], place: Place) -> None:
        layer, name = self._layer_of(place, call), equation.primitive.name
        reads, writes = ([each.number for each in own] for own in (operands, results))
        if isinstance(call, str):
            text = f"{name}({', '.join(f'{each.dtype}{list(each.shape)}' for each in map(_tensor, equation.invars))})"
            self._trace.equations.append(Equation(layer=layer, op=name, text=text, unspecified=call, reads=reads))
            return
        judge, known = judge_for(call), zip(call.operands, operands_of(call, [each.array for each in operands]))
        given = {key: array for key, array in known if array is not None and judge.admits(key, array)}
        constants = zip(call.operands, operands) if has_own_operands(call) else ()
        self._trace.equations.append(
            Equation(
                layer=layer,
                op=call.primitive.name,
                text=str(call),
                operands=dict(call.operands),
                params=dict(call.params),
                reads=reads if has_own_operands(call) else [],
                writes=writes,
                scalars={
                    key: float(np.nan_to_num(np.real(each.array.astype(complex))))
                    for key, each in constants
                    if each.is_constant and not each.array.ndim
                },
                given={key: Values.of(array, self._store).digest for key, array in given.items()},
            )
        )


@np.errstate(all="ignore")
def _evaluated(equation: Any, call: Call | str, arrays: Sequence[Any]) -> Sequence[Any] | None:
    """By the reference. JAX's CPU backend stands in where there is none, or it would take too long."""
    if any(each is None for each in arrays):
        return None
    if isinstance(call, Call) and call.primitive.value.has_reference:
        judge, operands = judge_for(call), [np.asarray(each) for each in operands_of(call, arrays)]
        if judge.cost() <= _LARGEST_FOR_THE_REFERENCE and all(map(judge.admits, call.operands, operands)):
            return call.reference(operands)
    if equation.effects:
        return None
    try:
        results = equation.primitive.bind(*map(jax.numpy.asarray, arrays), **equation.params)
    except Exception:  # A primitive may be of any library's making.
        return None
    return list(results) if equation.primitive.multiple_results else [results]
