"""Branches, loops and a linear solve, each with bodies from a small closed set.

The values are small, so that all arithmetic is exact and equality is the test.
"""

from collections.abc import Mapping
from typing import Any, Final

import numpy as np

from laxref import control
from laxspec import (
    BOOLEAN,
    DOCUMENTED,
    FLOATS,
    INTEGER,
    LOOP,
    POLICY,
    Exact,
    Feature,
    Jacobian,
    Made,
    Operand,
    Parameter,
    Primitive,
    Rule,
    among,
    category,
    detail,
    dtype_feature,
    fact,
    is_whole,
    scale,
    tuple_of,
)
from laxspec.families import movement
from laxspec.families.common import CONTEXTS, dtype_constraint, with_parts

_BRANCHES: Final = {"first": "x", "second": "y", "flipped": "jnp.flip(x)", "zeros": "jnp.zeros_like(x)"}
_LOOP_BODIES: Final = {
    "accumulate": "x + y, y",
    "swap": "y, x",
    "fibonacci": "y, x + y",
    "flip": "jnp.flip(x) + y, jnp.flip(y)",
}
_SCAN_BODIES: Final = {"sum": "c + x, c + x", "delay": "x, c", "alternate": "x - c, c", "gate": "x, c * x"}
_SIGNED: Final = (*FLOATS, "int32", "int8", "int16", "int64")
_MOST_STEPS: Final = 40
_SMALL: Final = Operand(domain=Made("Its elements are whole numbers from -3 to 3.", lambda _, u: np.floor(7 * u) - 3))
_ALIKE: Final = Rule(
    "one-type", "x and y have one shape and dtype. Any others are not tried.", POLICY, lambda x, y: x == y or None
)


def _listed(bodies: Mapping[str, str]) -> str:
    return "; ".join(f"{name} gives `{source}`" for name, source in bodies.items())


def _body(bodies: Mapping[str, str]) -> tuple[Parameter, Feature]:
    return among(*bodies), category(f"The body: {_listed(bodies)}.", tuple(bodies), lambda body: body)


def _cond_source(index: Any, branches: tuple[str, ...]) -> str:
    functions = [f"lambda x, y: {_BRANCHES[name]}" for name in branches]
    if index.dtype == "bool":
        return f"lax.cond(index, {functions[-1]}, {functions[0]}, x, y)"
    return f"lax.switch(index, [{', '.join(functions)}], x, y)"


def _exact(name: str, reference: Any, summary: str, *, dtypes: tuple[str, ...] = _SIGNED, **parts: Any) -> Primitive:
    """For an op with the term `state`, which is the type of what it works on."""
    primitive = Primitive(
        name,
        summary,
        group="control",
        terms={"dtype": lambda state: state.dtype},
        constraints=[dtype_constraint(dtypes, ())],
        value=Exact(reference, Rule("as-in-python", "The results are those of the same steps in Python.", DOCUMENTED)),
        batching=LOOP,
        contexts=CONTEXTS,
        features={
            "dtype": dtype_feature(dtypes, lambda dtype: dtype),
            "size": scale("The number of elements in the state.", (1, 17, 1024), lambda state: state.size),
            "empty": detail(fact("The state has no elements.", lambda state: not state.size)),
        },
    )
    return with_parts(primitive, parts)


_TWO_ALIKE: Final = Rule(
    "result-dtype", "Both results have the operands' dtype.", DOCUMENTED, lambda dtype: (dtype, dtype)
)
_LOOP_BODY, _LOOP_FEATURE = _body(_LOOP_BODIES)
_SCAN_BODY, _SCAN_FEATURE = _body(_SCAN_BODIES)

CONTROL: Final = (
    movement(
        "cond",
        control.cond,
        "The result has the shape of x.",
        lambda x: x.shape,
        group="control",
        operands={
            "index": Operand(
                role="index",
                domain=Made(
                    "It names a branch, or lies just outside and is moved to the nearest.",
                    lambda _, u, *, index, branches: (
                        u < 0.5 if index.dtype == "bool" else np.floor(u * (len(branches) + 2)) - 1
                    ),
                ),
            )
        },
        parameters={"branches": tuple_of(among(*_BRANCHES), most=8, least=1)},
        terms={"source": lambda x: x},
        jax=_cond_source,
        constraints=[
            _ALIKE,
            Rule("index-is-a-scalar", "The index is a scalar.", DOCUMENTED, lambda index: not index.rank),
            Rule(
                "index-fits",
                "It is of int32, or of bool if there are two branches. Any other is not tried.",
                POLICY,
                lambda index, branches: (
                    (
                        (bool(branches) and set(branches) <= set(_BRANCHES))
                        and (index.dtype == "int32" or (index.dtype == "bool" and len(branches) == 2))
                    )
                    or None
                ),
            ),
        ],
        features={
            "switch": fact("The index is an integer.", lambda index: index.dtype != "bool"),
            "branches": scale(
                f"The number of branches: {_listed(_BRANCHES)}.", (1, 2, 3), lambda branches: len(branches)
            ),
        },
        summary="The result of the branch that an index names: `lax.switch`, or `lax.cond` for a bool.",
    ),
    _exact(
        "while",
        control.while_loop,
        "x and y, after a body has replaced them count times.",
        operands={
            "count": Operand(role="index", domain=Made("It is from 0 to 5.", lambda _, u: np.floor(6 * u))),
            "x": _SMALL,
            "y": _SMALL,
        },
        parameters={"body": _LOOP_BODY},
        terms={"state": lambda x: x},
        jax=lambda body: (
            "lax.while_loop(lambda s: s[0] < count, "
            f"lambda s: (lambda i, x, y: (i + 1, {_LOOP_BODIES[body]}))(*s), (np.int32(0), x, y))[1:]"
        ),
        constraints=[
            _ALIKE,
            Rule(
                "condition-is-a-scalar",
                "count is a scalar, so that the condition is. One that is not of int32 is not tried.",
                DOCUMENTED,
                lambda count: not count.rank and (count.dtype == "int32" or None),
            ),
        ],
        shape=Rule("result-shape", "Both results have the operands' shape.", DOCUMENTED, lambda x: [x.shape] * 2),
        dtype=_TWO_ALIKE,
        gradient=Jacobian(lambda: 5, reverse=False),
        features={"body": _LOOP_FEATURE},
    ),
    _exact(
        "scan",
        control.scan,
        "Takes a carry c through the slices x of xs. Gives the last carry, and what the body gave besides, stacked.",
        operands={"init": _SMALL, "xs": _SMALL},
        parameters={"body": _SCAN_BODY, "reverse": BOOLEAN, "unroll": INTEGER},
        defaults={"reverse": False, "unroll": 1},
        terms={"state": lambda init: init, "length": lambda xs: xs.shape[0]},
        jax=lambda body: f"lax.scan(lambda c, x: ({_SCAN_BODIES[body]}), init, xs, reverse=reverse, unroll=unroll)",
        constraints=[
            Rule("has-an-axis", "xs has an axis to go along.", DOCUMENTED, lambda xs: xs.rank > 0),
            Rule(
                "slices-like-the-carry",
                f"Only up to {_MOST_STEPS} slices of the carry's type are tried, with a positive unroll.",
                POLICY,
                lambda init, xs, length, unroll: (
                    (init == (xs.shape[1:], xs.dtype) and length <= _MOST_STEPS and is_whole(unroll) and unroll > 0)
                    or None
                ),
            ),
        ],
        shape=Rule(
            "result-shape",
            "The results have the shapes of init and of xs.",
            DOCUMENTED,
            lambda init, xs: [init.shape, xs.shape],
        ),
        dtype=_TWO_ALIKE,
        gradient=Jacobian(lambda length: length),
        contexts=(*CONTEXTS, "sequence"),
        features={
            "body": _SCAN_FEATURE,
            "reverse": fact("It starts at the end.", lambda reverse: reverse),
            "unrolled": fact("A turn of the loop takes several steps.", lambda unroll: unroll > 1),
            "steps": scale("The number of slices.", (0, 1, 2), lambda length: length),
        },
    ),
    _exact(
        "linear_solve",
        control.linear_solve,
        "The x for which diagonal * roll(x, 1) is b, through `lax.custom_linear_solve`.",
        dtypes=FLOATS,
        operands={
            "diagonal": Operand(
                domain=Made(
                    "Its elements are ±½, ±1 or ±2.",
                    lambda _, u: np.array([1, -1, 2, -2, 0.5, -0.5])[(6 * u).astype(int)],
                )
            ),
            "b": _SMALL,
        },
        terms={"state": lambda b: b},
        jax=(
            "lax.custom_linear_solve(lambda x: diagonal * jnp.roll(x, 1, 0), b, "
            "lambda _, b: jnp.roll(b / diagonal, -1, 0), lambda _, b: jnp.roll(b, 1, 0) / diagonal)"
        ),
        constraints=[
            Rule(
                "one-type",
                "The operands have one shape and dtype, and an axis. Any others are not tried.",
                POLICY,
                lambda diagonal, b: (diagonal == b and b.rank > 0) or None,
            )
        ],
        shape=Rule("result-shape", "The result has the shape of b.", DOCUMENTED, lambda b: b.shape),
        dtype=Rule("result-dtype", "The result has the dtype of b.", DOCUMENTED, lambda dtype: dtype),
        gradient=Jacobian(),
    ),
)
