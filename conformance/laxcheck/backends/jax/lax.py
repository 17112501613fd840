"""The JAX binding of the functions in `jax.lax`, and the programs around them."""

from __future__ import annotations

import inspect
import re
import textwrap
from collections.abc import Sequence
from typing import Any

from laxcheck.backends.base import Unsupported
from laxcheck.backends.source.calls import DIFFERENTIAL, call_source, listed, program_source, tupled
from laxcheck.backends.wire import Header, frozen

TRANSFORMS = ("invalid", *DIFFERENTIAL, "vmap", "eager", "constant", "neighbours")

_DTYPE_PARAMETERS = ("preferred_element_type", "new_dtype", "index_dtype")
_SHARED = """\
members = [{members}]
idle = jax.device_put([
{idle}])
compiled = {jit}(lambda inputs: [member(*own) for member, own in zip(members, inputs)])


def run(which, *inputs):
    return compiled([list(inputs) if at == which else own for at, own in enumerate(idle)])[which]
"""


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


def _value_source(name: str) -> str:
    dtype, _, value = name.partition(":")
    return f"np.array({int(value)}, {dtype!r})" if value else name


def _graph_source(program: Header, inputs: Sequence[str], name: str) -> str:
    functions, lines = [], []
    for at, node in enumerate(program["nodes"]):
        functions.append(op_source(node, f"{node['op']}_{at}"))
        call = f"{node['op']}_{at}({listed(map(_value_source, node['reads']))})"
        results, call = (
            (tupled(node["writes"]), f"jax.tree.leaves({call})") if node["listed"] else (node["writes"][0], call)
        )
        lines.append(f"{results} = {call}")
    if program["loop"]:
        count, carried = program["loop"]
        lines = [
            f"def body(_, {carried}):",
            *(f"    {line}" for line in lines),
            f"    return {program['outputs'][0]}\n",
        ]
        lines.append(f"return [lax.fori_loop(0, {count}, body, {carried})]")
    else:
        lines.append(f"return [{listed(program['outputs'])}]")
    return "\n\n".join([*functions, f"def {name}({listed(inputs)}):\n" + "".join(f"    {line}\n" for line in lines)])


def op_source(request: Header, name: str = "op") -> str:
    from jax import lax

    op, operands, variadic = request["op"], request["operands"], request.get("variadic", {})
    if "program" in request:
        return _graph_source(request["program"], operands, name)
    head = f"def {name}({listed(operands)}):\n"
    head += "".join(f"    {group} = {tupled(names)}\n" for group, names in variadic.items())
    expression = request.get("jax")
    for function in re.findall(r"\blax\.(\w+)", expression) if expression else [op]:
        if not hasattr(lax, function):
            raise Unsupported(f"this JAX has no lax.{function}")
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


def script(request: Header, jit: str) -> str:
    """`jit` is the source of the function that compiles a program."""
    kind, inputs = request["transform"]["kind"], request["inputs"]
    source = op_source(request) + "\n\n"
    if not inputs and not request.get("prefixed"):  # A helper that works on shapes, and has nothing to compile.
        return f"{source}def run():\n    return [np.array(op())]\n"
    if kind == "eager":
        call = f"op({listed(inputs)})"
    elif kind == "donated":
        # `device_put` may borrow NumPy's memory, which cannot be donated, and `jnp.array` compiles once for each shape.
        source += "copied = jax.jit(lambda *inputs: [jnp.copy(x) for x in inputs])\n"
        source += f"compiled = jax.jit(op, donate_argnums=range({len(inputs)}))\n\n\n"
        call = f"compiled(*copied({listed(inputs)}))"
    elif kind == "constant":
        passed = listed(name for name in inputs if name not in request["transform"]["operands"])
        call = f"{jit}(lambda {passed}: op({listed(inputs)}))({passed})"
    else:
        if kind in ("none", "invalid", "neighbours"):
            source += f"compiled = {jit}(op)\n\n\n"
        else:
            source += f"{program_source(request, 'jax')}\n\ncompiled = {jit}(program)\n\n\n"
        call = f"compiled({listed(inputs)})"
    return f"{source}def run({listed(inputs)}):\n    return jax.tree_util.tree_leaves({call})\n"


def _idle_source(array: Header) -> str:
    shape, dtype = tuple(array["shape"]), array["dtype"]
    return (
        f"np.array({array['values']}, {dtype!r}).reshape({shape})"
        if "values" in array
        else f"np.ones({shape}, {dtype!r})"
    )


def shared_script(request: Header, scripts: Sequence[str], jit: str) -> str:
    """One program of all the scripts, which compile nothing themselves. Its first input says whose the others are."""
    bodies = (textwrap.indent(script.replace("\n\n\n", "\n\n"), "    ") for script in scripts)
    source = "".join(f"def member{at}():\n{body}\n    return run\n\n\n" for at, body in enumerate(bodies))
    idle = "".join(f"    [{listed(map(_idle_source, each['idle']))}],\n" for each in request["programs"])
    return source + _SHARED.format(members=listed(f"member{at}()" for at in range(len(scripts))), idle=idle, jit=jit)
