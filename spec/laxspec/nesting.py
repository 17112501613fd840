"""The equations of a jaxpr that hold other jaxprs, in terms that are the same on every release of JAX."""

from typing import Any, Final, NamedTuple

_CALLS: Final = (
    "jit",
    "pjit",
    "closed_call",
    "core_call",
    "remat",
    "remat2",
    "checkpoint",
    "custom_jvp_call",
    "custom_vjp_call",
    "custom_vjp_call_jaxpr",
)
_BODIES: Final = ("jaxpr", "call_jaxpr", "fun_jaxpr")


class Inlined(NamedTuple):
    body: Any


class Branching(NamedTuple):
    """The first operand is the index of the branch that gets the others."""

    branches: Any


class Repeating(NamedTuple):
    """The operands are the constants of the condition, those of the body, and what is carried."""

    condition: Any
    body: Any
    condition_constants: int
    body_constants: int


class Scanning(NamedTuple):
    """The operands are constants, what is carried, and arrays of which each turn gets a row."""

    body: Any
    constants: int
    carried: int
    turns: range


def _alike(outer: Any, inner: Any) -> int:
    """What is scanned over or stacked has one axis more outside."""
    return sum(getattr(a.aval, "shape", ()) == getattr(b.aval, "shape", ()) for a, b in zip(outer, inner))


def nesting_of(equation: Any) -> Inlined | Branching | Repeating | Scanning | None:
    name, p = equation.primitive.name, equation.params
    if name in _CALLS:
        return Inlined(next(p[key] for key in _BODIES if key in p))
    if name == "cond":
        return Branching(p["branches"])
    if name == "while":
        return Repeating(p["cond_jaxpr"], p["body_jaxpr"], p["cond_nconsts"], p["body_nconsts"])
    if name == "scan":
        inner = getattr(p["jaxpr"], "jaxpr", p["jaxpr"])
        fixed, carried = _alike(equation.invars, inner.invars), _alike(equation.outvars, inner.outvars)
        return Scanning(p["jaxpr"], fixed - carried, carried, range(p["length"])[:: -1 if p["reverse"] else 1])
    return None
