"""From an equation of a jaxpr to the call of a spec."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, Final

import numpy as np
from jax.extend.core import JaxprEqn, Primitive

from laxref.arithmetic import identity
from laxref.dtypes import Array, format_of
from laxref.pooling import OPERATIONS
from laxspec import Call, Tensor
from laxspec.catalogue import PRIMITIVES

Params = dict[str, Any]

_RENAMED: Final = {"custom_linear_solve": "linear_solve"}
# These say nothing about the values, or what the primitive's name says already.
_IGNORED: Final = ("weak_type", "update_jaxpr", "update_consts", "is_max_k", "consts")
_MODES: Final = {"FILL_OR_DROP": "fill", "CLIP": "clip", "PROMISE_IN_BOUNDS": "promise_in_bounds"}


class Outside(Exception):
    """The spec says nothing about a call. The message is the reason."""


def op_of(equation: JaxprEqn) -> str | None:
    """The name of its spec, if it has one."""
    name = equation.primitive.name.replace("-", "_")
    if name == "approx_top_k":
        return "approx_max_k" if equation.params["is_max_k"] else "approx_min_k"
    name = _RENAMED.get(name, name)
    return name if name in PRIMITIVES else None


def _plain(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return tuple(map(_plain, value))
    if isinstance(value, Enum | np.dtype | Primitive):
        return value.name
    return value.item() if isinstance(value, np.generic | np.ndarray) else value


def _one_axis(params: Params, operands: list[Array]) -> None:
    (params["axis"],) = params.pop("axes")


def _precision(params: Params, operands: list[Array]) -> None:
    if (pair := params["precision"]) is not None:
        if not isinstance(pair, tuple) or pair[0] != pair[1]:
            raise Outside("the precision is an algorithm, or differs between the operands")
        params["precision"] = pair[0].lower()


def _mode(params: Params, operands: list[Array]) -> None:
    if params["mode"] not in _MODES:
        raise Outside(f"the mode is {params['mode']}")
    params["mode"] = _MODES[params["mode"]]
    # The primitive spells out the default for floats, which a case can only have as None.
    if params.get("fill_value") is not None and np.isnan(params["fill_value"]):
        params["fill_value"] = None


def _one_start(params: Params, operands: list[Array]) -> None:
    """The primitive takes a scalar for each axis, after `lax` has counted negative ones from the end."""
    first = len(operands) - operands[0].ndim
    operands[first:] = [np.array(operands[first:]) if operands[0].ndim else np.zeros(0, np.int32)]
    params["allow_negative_indices"] = False


def _computation(params: Params, operands: list[Array]) -> None:
    steps = params.pop("jaxpr").eqns
    if len(operands) != 2 or len(steps) != 1 or (name := steps[0].primitive.name) not in OPERATIONS:
        raise Outside("the function is not one of the spec's")
    if operands.pop() != identity(name, format_of(operands[0].dtype)):
        raise Outside("the initial value is not the identity")
    params["computation"] = name
    if "dimensions" in params:
        params["axes"] = params.pop("dimensions")


def _select(params: Params, operands: list[Array]) -> None:
    params["select"] = params.pop("select_prim")
    if {*params.pop("base_dilation", ()), *params.pop("window_dilation", ())} - {1}:
        raise Outside("the spec leaves out the dilations")


def _body(params: Params, operands: list[Array]) -> None:
    raise Outside("the function is not one of the spec's")


_ADAPTATIONS: Final[dict[str, Callable[[Params, list[Array]], None]]] = {
    **dict.fromkeys(("argmax", "argmin"), _one_axis),
    **dict.fromkeys(("dot_general", "conv_general_dilated"), _precision),
    **dict.fromkeys(("gather", *(name for name in PRIMITIVES if name.startswith("scatter"))), _mode),
    **dict.fromkeys(("dynamic_slice", "dynamic_update_slice"), _one_start),
    **dict.fromkeys(("reduce", "reduce_window"), _computation),
    **dict.fromkeys(("select_and_scatter_add", "select_and_gather_add"), _select),
    **dict.fromkeys(("cond", "while", "scan", "linear_solve", "select_and_scatter"), _body),
}
"""For the primitives whose arguments are not those of their specs. Each changes both in place."""


def call_of(name: str, equation: JaxprEqn, inputs: Sequence[Array]) -> tuple[Call, list[Array]]:
    """The call, and its operands."""
    op, operands = PRIMITIVES[name], list(inputs)
    params = {key: _plain(value) for key, value in equation.params.items() if key not in _IGNORED}
    if name in _ADAPTATIONS:
        _ADAPTATIONS[name](params, operands)
    for key in sorted(params.keys() - op.simplest.params.keys()):
        if params.pop(key) is not None:
            raise Outside(f"the spec leaves out {key}")
    types = [Tensor(x.shape, x.dtype.name) for x in operands]
    # Only the last argument is ever variadic.
    arguments = {
        key: tuple(types[at:]) if key in op.variadic else types[at] for at, key in enumerate(op.simplest.groups)
    }
    call = op.call(**arguments, **params)
    assert len(call.operands) == len(operands), equation
    return call, operands
