"""The JAX binding of the functions in `jax.lax`, and the programs around them."""

from __future__ import annotations

import inspect
import re
from collections.abc import Sequence
from typing import Any

from laxcheck.backends.base import Unsupported
from laxcheck.backends.source.calls import DIFFERENTIAL, call_source, listed, program_source, tupled
from laxcheck.backends.wire import Header, frozen

TRANSFORMS = ("invalid", *DIFFERENTIAL, "vmap", "eager", "constant", "neighbours")

_DTYPE_PARAMETERS = ("preferred_element_type", "new_dtype", "index_dtype")
_NEIGHBOURS = {
    "pad": "lax.pad({x}, jnp.array({value}, {x}.dtype), {config})",
    "slice": "lax.slice({x}, {start}, {limit}, {strides})",
    "transpose": "lax.transpose({x}, {permutation})",
    "reverse": "lax.rev({x}, {axes})",
    "cast": "lax.convert_element_type({x}, {dtype!r})",
}


def _named_tuple(value: Sequence[Any], name: str, *fields: str) -> str:
    from jax import lax

    # An old release lacks the later fields, which is harmless where they are empty.
    known = getattr(lax, name)._fields
    entries = {field: repr(entry) for field, entry in zip(fields, value) if entry or field in known}
    for field in entries.keys() - set(known):
        raise Unsupported(f"lax.{name} of this JAX has no {field}")
    return call_source(f"lax.{name}", [], entries, indent=8)


def _argument(request: Header, name: str, value: Any) -> str:
    if name in request.get("classes", ()):
        return _named_tuple(value, *request["classes"][name])
    if name == "dimension_numbers" and request["op"].startswith("conv") and value and not isinstance(value[0], str):
        return f"lax.ConvDimensionNumbers{value!r}"
    return f"np.dtype({value!r})" if name in _DTYPE_PARAMETERS else repr(value)


def op_source(request: Header) -> str:
    from jax import lax

    op, operands, variadic = request["op"], request["operands"], request.get("variadic", {})
    head = f"def op({listed(operands)}):\n"
    head += "".join(f"    {group} = {tupled(names)}\n" for group, names in variadic.items())
    expression = request.get("jax")
    for name in re.findall(r"\blax\.(\w+)", expression) if expression else [op]:
        if not hasattr(lax, name):
            raise Unsupported(f"this JAX has no lax.{name}")
    if expression:
        if request["params"] is None:
            raise Unsupported("the call is too malformed to be written down")
        used = {
            name: value for name, value in frozen(request["params"]).items() if re.search(rf"\b{name}\b", expression)
        }
        return (
            head + "".join(f"    {name} = {value!r}\n" for name, value in used.items()) + f"    return {expression}\n"
        )
    stated = frozen(request["stated"])
    missing = [name for name in stated if name not in inspect.signature(getattr(lax, op)).parameters]
    if missing:
        raise Unsupported(f"lax.{op} of this JAX has no parameter {missing[0]}")
    groups = {name: group for group, names in variadic.items() for name in names}
    positional = dict.fromkeys(groups.get(name, name) for name in operands)
    keywords = {name: _argument(request, name, value) for name, value in stated.items()}
    return f"{head}    return {call_source(f'lax.{op}', positional, keywords)}\n"


def _between_neighbours(request: Header) -> str:
    transform, operands = frozen(request["transform"]), request["operands"]
    before, after, operand = transform["before"], transform["after"], transform["operand"]
    lines = [f"def program({listed(operands)}):"]
    if before:
        lines.append(f"    {operand} = {_NEIGHBOURS[before['op']].format(x=operand, **before)}")
    lines.append(f"    results = jax.tree_util.tree_leaves(op({listed(operands)}))")
    each = _NEIGHBOURS[after["op"]].format(x="x", **after) if after else "x"
    if after and after["op"] == "cast":
        lines.append(f"    return [{each} for x in results[:1]] + results[1:]")
    else:
        lines.append(f"    return [{each} for x in results]")
    return "\n".join(lines) + "\n"


def script(request: Header, jit: str) -> str:
    """`jit` is the source of the function that compiles a program."""
    kind, inputs = request["transform"]["kind"], request["inputs"]
    source = op_source(request) + "\n\n"
    if not inputs and not request.get("prefixed"):  # A helper that works on shapes, and has nothing to compile.
        return f"{source}def run():\n    return [np.array(op())]\n"
    if kind == "eager":
        call = f"op({listed(inputs)})"
    elif kind == "constant":
        passed = listed(name for name in inputs if name not in request["transform"]["operands"])
        call = f"{jit}(lambda {passed}: op({listed(inputs)}))({passed})"
    else:
        if kind in ("none", "invalid"):
            source += f"compiled = {jit}(op)\n\n\n"
        else:
            program = _between_neighbours(request) if kind == "neighbours" else program_source(request, "jax")
            source += f"{program}\n\ncompiled = {jit}(program)\n\n\n"
        call = f"compiled({listed(inputs)})"
    return f"{source}def run({listed(inputs)}):\n    return jax.tree_util.tree_leaves({call})\n"
