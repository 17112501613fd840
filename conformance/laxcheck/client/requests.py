"""The header of a `run` request (docs/protocol.md)."""

import re
from collections.abc import Sequence
from typing import Any, Final

import msgspec

from laxcheck.backends.wire import Header
from laxcheck.cases import program_json
from laxcheck.kinds.gradients.base import has_several_derivatives, inexact_results, returns_a_list
from laxcheck.transforms import PLAIN, Transform
from laxcheck.transforms.calls import Invalid
from laxcheck.transforms.gradient import Differentiated
from laxspec import ALL_DTYPES, Call
from laxspec.vocabulary.programs import Program

_DTYPE_NAME: Final = re.compile(f'"({"|".join(ALL_DTYPES)})"')


def _plain_data(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {name: _plain_data(item) for name, item in value._asdict().items()}
    return value


def _program(program: Program) -> Header:
    nodes = [
        request_for(call, PLAIN, list(call.operands))
        | {"reads": reads, "writes": writes, "listed": returns_a_list(call)}
        for (call, reads), writes in zip(program.nodes, program.writes)
    ]
    return {"nodes": nodes, "outputs": program.outputs, "loop": program.loop}


def request_for(call: Call, transform: Transform, inputs: Sequence[str]) -> Header:
    primitive, valid = call.primitive, not isinstance(transform, Invalid)
    results = call.results if valid else None
    try:
        params = {name: _plain_data(value) for name, value in call.resolved.items()}
        expression = call.ask(primitive.jax) if callable(primitive.jax) else primitive.jax
    except (ArithmeticError, LookupError, TypeError, ValueError):
        if valid:
            raise
        # Too malformed to resolve: only a backend that takes the caller's own form can be asked.
        params, expression = None, "None" if primitive.jax else ""
    if params is not None and primitive.shape:
        params["out_shape"] = [int(size) for size in results[0].shape] if results else None
        params["out_dtype"] = results[0].dtype if results else None
    several = isinstance(transform, Differentiated) and has_several_derivatives(call)
    optional = {
        "jax": expression,
        "prefixed": primitive.prefixed,
        "variadic": {name: call.groups[name] for name in primitive.variadic},
        "classes": {name: [own.jax_class, *own.fields] for name, own in primitive.parameters.items() if own.jax_class},
        "program": _program(program) if (program := transform.program(call) if valid else None) else None,
        "differentiated": inexact_results(call) if several else None,
    }
    return {
        "type": "run",
        "op": primitive.name,
        "group": primitive.group,
        "operands": list(call.operands),
        "inputs": list(inputs),
        "results": len(results) if results else 1,
        "params": params,
        "stated": call.stated,
        "transform": transform.to_json(),
        "dtypes": sorted(set(_DTYPE_NAME.findall(msgspec.json.encode(program_json(call, transform)).decode()))),
        **{key: value for key, value in optional.items() if value},
    }
