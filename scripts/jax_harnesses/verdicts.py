"""Runs a function on JAX one equation at a time, and judges each by its spec."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final, Literal, NamedTuple

import jax
import numpy as np
from jax.extend import core

from laxcheck.kinds import Fill, Judgement, judge_for
from laxcheck.kinds.evidence import Violation
from laxref.dtypes import Array
from laxspec import AtLeast, Call

from .calls import Outside, call_of, op_of
from .domains import specified_part

_INLINED: Final = {"jit": "jaxpr", "pjit": "jaxpr", "custom_jvp_call": "call_jaxpr"}
# Under the name of one of its own fills, a judge would assume things of the values.
_FILL: Final = Fill("harness", 0)


class Verdict(NamedTuple):
    op: str
    outcome: Literal["agrees", "disagrees", "outside"]
    reason: str = ""
    """The rule that is broken, or why the spec says nothing."""
    call: Call | None = None
    detail: str = ""
    error: float = np.inf
    """The largest relative error of a wrong element."""


@np.errstate(all="ignore")
def _disagreement(call: Call, violation: Violation) -> Verdict:
    verdict = Verdict(call.primitive.name, "disagrees", violation.rule.name, call, violation.message)
    if not (evidence := violation.evidence) or np.shape(evidence.got) != np.shape(evidence.expected):
        return verdict
    expected, got = (np.asarray(each)[evidence.wrong] for each in (evidence.expected, evidence.got))
    error = abs(got.astype(complex) / expected.astype(complex) - 1).max()
    return verdict._replace(detail=f"{violation.message}; expected {expected[0]}, got {got[0]}", error=float(error))


def _has_the_types(call: Call, outputs: Sequence[Array]) -> bool:
    assert call.results
    return [(x.ndim, x.dtype.name) for x in outputs] == [(each.rank, each.dtype) for each in call.results] and all(
        own >= size.least if isinstance(size, AtLeast) else own == size
        for x, tensor in zip(outputs, call.results)
        for own, size in zip(x.shape, tensor.shape)
    )


def _compared(call: Call, operands: Sequence[Array], outputs: Sequence[Array]) -> Verdict:
    op = call.primitive.name
    if not _has_the_types(call, outputs):
        seen = ", ".join(f"{x.dtype}{list(x.shape)}" for x in outputs)
        return Verdict(op, "disagrees", "result-type", call, f"expected {call.results}, got {seen}")
    part, operands, outputs = specified_part(call, operands, outputs)
    judgement = Judgement()
    judge_for(part).judge(_FILL, operands, outputs, judgement)
    return _disagreement(call, judgement.violations[0]) if judgement.violations else Verdict(op, "agrees")


def judged(call: Call, operands: Sequence[Array], outputs: Sequence[Array]) -> Verdict:
    """Of a call that JAX has run. One that a backend may refuse owes the right result too, if the reference has one."""
    if call.broken:
        message = "the spec calls it invalid, and JAX runs it"
        return Verdict(call.primitive.name, "disagrees", call.broken[0].name, call, message)
    try:
        return _compared(call, operands, outputs)
    except (LookupError, TypeError, ValueError):
        for rule in call.primitive.constraints:
            if rule.formula and call.ask(rule.formula) is None:
                raise Outside(f"{rule.name} leaves it unspecified, and the reference has no result") from None
        raise


def _verdict(op: str, equation: core.JaxprEqn, inputs: Sequence[Any], outputs: Sequence[Any]) -> Verdict:
    try:
        if any(jax.numpy.issubdtype(x.dtype, jax.dtypes.prng_key) for x in (*inputs, *outputs)):
            raise Outside("it works on random keys")
        return judged(*call_of(op, equation, list(map(np.asarray, inputs))), list(map(np.asarray, outputs)))
    except Outside as reason:
        return Verdict(op, "outside", str(reason))


def _equations(jaxpr: core.Jaxpr) -> Iterator[core.JaxprEqn]:
    for equation in jaxpr.eqns:
        name = equation.primitive.name
        yield from _equations(equation.params[_INLINED[name]].jaxpr) if name in _INLINED else [equation]


def _evaluate(closed: core.ClosedJaxpr, arguments: Sequence[Any], into: list[Verdict]) -> list[Any]:
    jaxpr = closed.jaxpr
    values = dict(zip([*jaxpr.constvars, *jaxpr.invars], [*closed.consts, *arguments], strict=True))

    def read(atom: Any) -> Any:
        value = atom.val if isinstance(atom, core.Literal) else values[atom]
        return value if isinstance(value, jax.Array) else np.asarray(value, atom.aval.dtype)

    for equation in jaxpr.eqns:
        primitive, inputs = equation.primitive, list(map(read, equation.invars))
        if primitive.name in _INLINED:
            outputs = _evaluate(equation.params[_INLINED[primitive.name]], inputs, into)
        else:
            # With the equation's own parameters, so that a mistake in `call_of` shows as a disagreement.
            outputs = jax.tree_util.tree_leaves(primitive.bind(*inputs, **equation.params))
            if op := op_of(equation):
                into.append(_verdict(op, equation, inputs, outputs))
        values.update(zip(equation.outvars, outputs, strict=True))
    return list(map(read, jaxpr.outvars))


def verdicts_of(function: Callable[..., Any], arguments: Sequence[Any]) -> list[Verdict]:
    """One for each call of a specified primitive. Every call gets what JAX gave before it, so no error adds up."""
    closed = jax.make_jaxpr(function)(*arguments)
    found: list[Verdict] = []
    if any(map(op_of, _equations(closed.jaxpr))):
        _evaluate(closed, jax.tree_util.tree_leaves(arguments), found)
    return found
