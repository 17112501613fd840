"""The equations of a jaxpr as calls of the specs. Their parameters are JAX's own objects, but JAX is not imported."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, Final

import numpy as np

from laxref.dtypes import Array, format_of
from laxspec.spellings import in_own_terms, op_name
from laxspec.vocabulary.dtypes import ALL_DTYPES
from laxspec.vocabulary.operands import Tensor
from laxspec.vocabulary.primitive import Call, Primitive
from laxspec.vocabulary.programs import call_on

PASSING_ON: Final = (
    "device_put",
    "sharding_constraint",
    "name",
    "optimization_barrier",
    "pvary",
    "reshard",
    "mesh_cast",
)
"""These return their operands, and are no work for a backend's kernels."""

_WITHOUT_EFFECT: Final = ("sharding", "out_sharding", "weak_type", "update_consts")
_DYNAMIC: Final = {"dynamic_slice": 1, "dynamic_update_slice": 2}
"""How many operands come before the starts, which are scalars in a jaxpr and one vector in the spec."""


class Unspecified(Exception):
    """The message says why no spec covers an equation."""


def _plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, np.dtype):
        return value.name
    if isinstance(value, tuple | list):
        return tuple(map(_plain, value))
    if getattr(value, "shape", None) == () and hasattr(value, "item"):
        return value.item()
    return value if value is None or isinstance(value, int | float | str) else getattr(value, "name", value)


def _is_usual_fill(value: Any, dtype: str) -> bool:
    number = format_of(dtype)
    return bool(
        value != value if number.inexact else value == (number.lowest if number.kind == "int" else number.largest)
    )


def _translated(name: str, params: dict[str, Any], operands: Sequence[Tensor]) -> str:
    """Changes the parameters, and returns the name of the spec's op."""
    if name == "approx_top_k":
        return "approx_max_k" if params.pop("is_max_k") else "approx_min_k"
    if name in ("argmax", "argmin"):
        (params["axis"],) = params.pop("axes")
    if "select_prim" in params:
        params["select"] = params.pop("select_prim")
        for key in ("base_dilation", "window_dilation"):
            params[key] = None if set(params.get(key, ())) <= {1} else params[key]
    if name.startswith("scatter_"):  # Its name says what the function is.
        params.pop("update_jaxpr", None)
    if name == "gather" and (
        params["mode"] != "FILL_OR_DROP" or _is_usual_fill(params["fill_value"], operands[0].dtype)
    ):
        params["fill_value"] = None
    return name


def call_of(
    name: str, operands: Sequence[Tensor], params: Mapping[str, Any], primitives: Mapping[str, Primitive]
) -> Call:
    """Raises Unspecified."""
    plain = {key: _plain(value) for key, value in params.items() if key not in _WITHOUT_EFFECT}
    op = primitives.get(_translated(op_name(name), plain, operands))
    if not (op and op.shape and op.value.check == "value"):
        raise Unspecified(f"laxcheck has no spec of {name}")
    for tensor in (each for each in operands if each.dtype not in ALL_DTYPES):
        raise Unspecified(f"the spec of {op.name} has no {tensor.dtype}")
    if (first := _DYNAMIC.get(op.name)) and operands[first:]:
        operands = [*operands[:first], Tensor((len(operands) - first,), operands[first].dtype)]
    arguments = in_own_terms(
        op, {key: value for key, value in plain.items() if value is not None or key in op.simplest.params}
    )
    for key, value in arguments.items():
        if key not in op.simplest.params or not (key not in op.parameters or op.parameters[key].accepts(value)):
            raise Unspecified(f"the spec of {op.name} leaves out {key} = {' '.join(str(value).split()):.60}")
    try:
        call = call_on(op, operands, {key: arguments[key] for key in op.simplest.params if key in arguments})
        for rule in (*call.broken, *call.unspecified):
            raise Unspecified(f"it is outside the rule {op.name}/{rule.name}: {rule.text}")
        if not call.is_valid:
            raise Unspecified("no values could keep the call's promises")
        return call
    except (ArithmeticError, LookupError, TypeError, ValueError):
        raise Unspecified(f"the spec of {op.name} has no such call") from None


def has_own_operands(call: Call) -> bool:
    """Whether they are the equation's, one for one."""
    return call.primitive.name not in _DYNAMIC


def operands_of(call: Call, values: Sequence[Array | None]) -> list[Array | None]:
    """From those of the equation. None stands for one that is not known."""
    if not (first := _DYNAMIC.get(call.primitive.name)):
        return list(values)
    starts = [each for each in values[first:] if each is not None]
    # An equation clamps a negative start, which the spec's function would count from the end.
    return [*values[:first], np.maximum(np.stack(starts), 0) if len(starts) == len(values) - first else None]


def is_idle(call: Call) -> bool:
    """A conversion that changes only whether a type is weak."""
    return call.primitive.name == "convert_element_type" and call["operand"].dtype == call["new_dtype"]
