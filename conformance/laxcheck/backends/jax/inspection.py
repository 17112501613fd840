"""What the spec checker asks JAX: a function's parameters, and its result's type for operands of any size."""

from __future__ import annotations

from laxcheck.backends.base import Unsupported
from laxcheck.backends.jax.lax import op_source
from laxcheck.backends.source.calls import listed
from laxcheck.backends.wire import Header, frozen

KINDS = ("signature", "abstract")

_LAX_SIGNATURE = """\
import inspect


def run():
    return list(inspect.signature(lax.{op}).parameters)
"""
# An initializer is a factory of functions, except for the two that are such functions themselves.
_INITIALIZER_SIGNATURE = """\
import inspect


def run():
    function = jax.nn.initializers.{op}
    parameters = inspect.signature(function).parameters
    if "key" in parameters:
        return list(parameters)
    needed = {{"scale": 1.0, "mode": "fan_in", "distribution": "normal", "value": 0}}
    init = function(**{{name: value for name, value in needed.items() if name in parameters}})
    return [*parameters, *inspect.signature(init).parameters]
"""
_TYPES_AS_TEXT = '    return [f"{x.dtype.name} {list(x.shape)}" for x in jax.tree_util.tree_leaves(types)]\n'


def script(request: Header) -> str:
    from jax import lax

    op, transform = request["op"], frozen(request["transform"])
    if transform["kind"] == "signature":
        if request["group"] == "init":
            return _INITIALIZER_SIGNATURE.format(op=op)
        if request.get("jax") or not hasattr(lax, op):
            raise Unsupported(f"{op} is not a function of jax.lax")
        return _LAX_SIGNATURE.format(op=op)
    if request["group"] == "init":
        raise Unsupported("an initializer has no operands")
    operands = listed(f"jax.ShapeDtypeStruct({shape}, np.dtype({dtype!r}))" for shape, dtype in transform["types"])
    return f"{op_source(request)}\n\ndef run():\n    types = jax.eval_shape(op, {operands})\n{_TYPES_AS_TEXT}"
