"""Calls as JAX's users and JAX's own traces write them, in the terms of the specs."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Final

from laxref.arithmetic import identity
from laxref.dtypes import format_of
from laxspec.vocabulary.dtypes import ALL_DTYPES
from laxspec.vocabulary.operands import Tensor
from laxspec.vocabulary.parameters import Parameter
from laxspec.vocabulary.primitive import Primitive

_OPS: Final = {
    **{f"bitwise_{name}": name for name in ("and", "or", "xor", "not")},
    "add_any": "add",
    "betainc": "regularized_incomplete_beta",
    "broadcasted_iota": "iota",
}
_KEYS: Final = {"reduce": {"dimensions": "axes", "operands": "operand"}, "iota": {"size": "shape"}}
_NAMES: Final = {
    **dict.fromkeys(("bfloat16", "fastest"), "default"),
    **dict.fromkeys(("tensorfloat32", "bfloat16_3x"), "high"),
    "float32": "highest",
    "fill_or_drop": "fill",
    "none": None,
}
_SHORT_DTYPES: Final = {"f": "float", "bf": "bfloat", "i": "int", "s": "int", "u": "uint", "c": "complex"}
_LAYOUTS: Final = ("lhs_spec", "rhs_spec", "out_spec")


def op_name(text: str) -> str:
    name = re.sub(r"^(jax\.)?lax\.|_p$", "", text.strip()).replace("-", "_")
    return _OPS.get(name, name)


def dtype_name(text: str) -> str:
    """`jnp.float32` and `f32` are `float32`. A name that is no dtype's comes back as it is."""
    name = text.strip().rpartition(".")[2].lower()
    if short := re.fullmatch(r"(bf|[fisuc])(\d+)_?(e\w+)?", name):
        name = _SHORT_DTYPES[short[1]] + short[2] + (f"_{short[3]}" if short[3] else "")
    name = "bool" if name in ("pred", "bool_") else name
    return name if name in ALL_DTYPES else text


def _readings(value: Any, parameter: Parameter) -> Iterator[Any]:
    yield value
    fields = parameter.fields or _LAYOUTS
    if isinstance(value, str):
        name = value.strip().rpartition(".")[2].lower()
        yield from (dtype_name(value), name, name.upper(), _NAMES.get(name, value), op_name(name))
    elif isinstance(value, dict) and value.keys() <= set(fields):
        yield tuple(value.get(name, ()) for name in fields)
    elif isinstance(value, tuple):
        yield (*value, *[()] * (len(parameter.fields) - len(value)))
        # A precision may be given for each operand.
        yield from _readings(value[0], parameter) if value[1:] == value[:1] != () and isinstance(value[0], str) else ()
    elif isinstance(value, float) and value.is_integer():
        yield int(value)


def _same_padding(size: int, window: int, stride: int, is_lower: bool) -> tuple[int, int]:
    total = max((-(-size // stride) - 1) * stride + window - size, 0)
    return (total - total // 2, total // 2) if is_lower else (total // 2, total - total // 2)


def _windows(op: Primitive, arguments: dict[str, Any]) -> dict[str, Any]:
    """`lax.reduce_window` has defaults and names of paddings that the primitives lack."""
    operand: Tensor = arguments["operand"]
    ones, taken = (1,) * operand.rank, op.simplest.params
    steps = {name: ones for name in ("window_strides", "base_dilation", "window_dilation") if name in taken}
    found = arguments | {name: value for name, value in steps.items() if arguments.get(name) in (None, "None")}
    padding = str(found.get("padding", "VALID")).upper()
    if padding == "VALID":
        found["padding"] = ((0, 0),) * operand.rank
    elif padding in ("SAME", "SAME_LOWER"):
        sizes = [(n - 1) * step + 1 for n, step in zip(found["window_dimensions"], found.get("window_dilation", ones))]
        axes = zip(operand.shape, sizes, found["window_strides"])
        found["padding"] = tuple(_same_padding(*axis, padding == "SAME_LOWER") for axis in axes)
    return found


def in_own_terms(op: Primitive, given: Mapping[str, Any]) -> dict[str, Any]:
    """Operands are `Tensor`s, and lists are tuples. What is not understood is left for the caller to refuse."""
    arguments = {argument_name(op, key): value for key, value in given.items()}
    if op.name == "iota" and isinstance(arguments.get("shape"), int):
        arguments = {"dimension": 0, **arguments, "shape": (arguments["shape"],)}
    for name, parameter in op.parameters.items():
        if name in arguments:
            arguments[name] = next(filter(parameter.accepts, _readings(arguments[name], parameter)), arguments[name])
    try:
        if "window_dimensions" in op.parameters:
            arguments = _windows(op, arguments)
        for key in arguments.keys() & {"init_value", "init_values"}:
            if arguments[key] == identity(arguments["computation"], format_of(arguments["operand"].dtype)):
                del arguments[key]
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        pass
    return arguments


def argument_name(op: Primitive, key: str) -> str:
    return _KEYS.get(op.name, {}).get(key, key)
