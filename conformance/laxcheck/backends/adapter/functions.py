"""An adapter's functions of arrays, with their own rules for gradients and vmap (docs/adapters.md)."""

from __future__ import annotations

import inspect
from collections.abc import Sequence
from typing import Any

from laxcheck.backends.source.calls import cotangent_names, listed, parameters_source, program_source, tupled
from laxcheck.backends.wire import Header, frozen

_NEEDS = {
    "jvp": ["jvp"],
    "vjp": ["vjp"],
    "vmap": ["vmap"],
    "jvp_of_vjp": ["jvp", "vjp"],
    "vjp_of_vjp": ["vjp"],
}


def function_name(adapter: Any, op: str, prefixed: bool = False) -> str | None:
    """What the adapter calls its function for an op. A plain name wins: `lax_top_k` may be JAX's, imported."""
    names = [f"lax_{op}"] if prefixed else [op, f"lax_{op}"]
    return next((name for name in names if callable(getattr(adapter, name, None))), None)


def transforms(adapter: Any, op: Header) -> list[str] | None:
    name, prefixed = op["name"], op.get("prefixed", False)
    if not function_name(adapter, name, prefixed):
        return None
    native = [
        kind
        for kind, needs in _NEEDS.items()
        if function_name(adapter, f"{name}_{kind}", prefixed) or all(callable(getattr(adapter, n, None)) for n in needs)
    ]
    return [*native, "invalid"] if getattr(adapter, "REJECTS_INVALID_CALLS", False) else native


def _call(adapter: Any, name: Any, operands: Sequence[str], **further: str) -> str:
    """`further` follows the operands: by position, or by name where the function is written `f(*operands, p)`."""
    try:
        parameters = list(inspect.signature(getattr(adapter, name)).parameters.values())
    except ValueError:  # A function of a C extension.
        parameters = []
    by_name = {each.name for each in parameters if each.kind is each.KEYWORD_ONLY and each.default is each.empty}
    return f"adapter.{name}({listed([*operands, *(f'{k}={v}' if k in by_name else v for k, v in further.items())])})"


def script(adapter: Any, request: Header) -> str:
    op, transform, operands, inputs = (request[key] for key in ("op", "transform", "operands", "inputs"))
    kind, prefixed = transform["kind"], request.get("prefixed", False)
    source, function = parameters_source(request) + "\n\n", function_name(adapter, op, prefixed)
    passed = [f"adapter.from_numpy({name})" if hasattr(adapter, "from_numpy") else name for name in inputs]
    head = f"def run({listed(inputs)}):\n"
    if kind in ("none", "invalid"):
        call = _call(adapter, function, passed, p="p")
        return f"{source}{head}    return {f'results({call})' if inputs else f'[np.array({call})]'}\n"
    if rule := function_name(adapter, f"{op}_{kind}", prefixed):
        return f"{source}{head}    return {_own_rule(adapter, rule, request, dict(zip(inputs, passed)))}\n"
    source += f"def op({listed(operands)}):\n    return {_call(adapter, function, operands, p='p')}\n\n\n"
    return f"{source}{program_source(request, 'adapter')}\n\n{head}    return results(program({listed(passed)}))\n"


def _own_rule(adapter: Any, rule: str, request: Header, passed: dict[str, str]) -> str:
    """Calls a hand-written rule: OP_jvp, OP_vjp or OP_vmap."""
    transform, names, results = request["transform"], request["operands"], range(request["results"])
    kind, several = transform["kind"], request.get("differentiated")
    unasked: list[int] = []
    if kind == "vmap":
        further = {"axes": repr(frozen(transform["axes"]))}
    elif kind == "jvp":
        further = {"tangents": tupled(passed.get(f"d_{name}", "None") for name in names)}
        unasked = [index for index in results if several and index not in several]
    elif kind == "vjp":
        every = tupled(passed.get(f"cotangent{index}", "None") for index in results)
        further = {"cotangent": every if several else passed[cotangent_names(request)[0]]}
        unasked = [index for index, name in enumerate(names) if name not in transform["operands"]]
    else:
        further = {name: source for name, source in passed.items() if name not in names}
    call = _call(adapter, rule, [passed[name] for name in names], **further, p="p")
    return f"results({call}, without={unasked})" if unasked else f"results({call})"
