"""The source of a program around `op`, in terms of JAX's jvp, vjp and vmap or of functions like them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from laxcheck.backends.wire import Header, frozen

DIFFERENTIAL = ("jvp", "vjp", "jvp_of_vjp", "vjp_of_vjp")


def listed(names: Iterable[str]) -> str:
    return ", ".join(names)


def tupled(names: Iterable[str]) -> str:
    names = list(names)
    return f"({listed(names)}{',' if len(names) == 1 else ''})"


def call_source(function: str, positional: Iterable[str], keywords: Mapping[str, str], indent: int = 4) -> str:
    """A call on one line if it is short, else with a line for each argument."""
    arguments = [*positional, *(f"{name}={value}" for name, value in keywords.items())]
    if len(function) + len(listed(arguments)) < 84:
        return f"{function}({listed(arguments)})"
    margin = " " * indent
    return f"{function}(\n" + "".join(f"{margin}    {argument},\n" for argument in arguments) + f"{margin})"


def _in_some(function: str, arguments: Sequence[str], varied: Sequence[str]) -> str:
    """`function` as a function of some of its arguments."""
    return function if varied == arguments else f"lambda {listed(varied)}: {function}({listed(arguments)})"


def cotangent_names(request: Header) -> list[str]:
    return [f"cotangent{index}" for index in request.get("differentiated", [""])]


def program_source(request: Header, library: str) -> str:
    """Defines `program(*inputs)` from `op(*operands)`. `library` is where jvp, vjp and vmap are found."""
    transform, operands = request["transform"], request["operands"]
    if transform["kind"] == "vmap":
        return f"program = {library}.vmap(op, in_axes={frozen(transform['axes'])!r})\n"
    if transform["kind"] not in DIFFERENTIAL:
        return "program = op\n"
    if "differentiated" not in request:
        return _derivative_source(request, library, "op")
    chosen = tupled(f"out[{index}]" for index in request["differentiated"])
    return (
        f"def differentiated({listed(operands)}):\n    out = op({listed(operands)})\n"
        f"    out = out if isinstance(out, (tuple, list)) else [out]\n    return {chosen}\n\n\n"
    ) + _derivative_source(request, library, "differentiated")


def _derivative_source(request: Header, library: str, op: str) -> str:
    """Unless the request says which results are differentiated, the first is, and a second is passed through."""
    kind, varied = request["transform"]["kind"], request["transform"]["operands"]
    operands, inputs, several = request["operands"], request["inputs"], "differentiated" in request
    function, cotangents = _in_some(op, operands, varied), cotangent_names(request)
    aux, has_aux = (", aux", ", has_aux=True") if request["results"] > 1 and not several else ("", "")
    head = f"def program({listed(inputs)}):\n"
    if kind == "jvp":
        call = f"{library}.jvp({function}, {tupled(varied)}, {tupled(inputs[len(operands) :])}{has_aux})"
        return f"{head}    _, tangent{aux} = {call}\n    return [{'*' * several}tangent{aux}]\n"
    vjp = f"    _, pullback{aux} = {library}.vjp({function}, {listed(varied)}{has_aux})\n"
    gradients = f"pullback({tupled(cotangents) if several else 'cotangent'})"
    if kind == "vjp":
        return f"{head}{vjp}    return [*{gradients}{aux}]\n"
    arguments, primals = [*operands, *cotangents], [*varied, *cotangents]
    source = f"def gradients({listed(arguments)}):\n{vjp}    return tuple({gradients}){aux}\n\n\n{head}"
    function, seeds = _in_some("gradients", arguments, primals), tupled(inputs[len(arguments) :])
    if kind == "jvp_of_vjp":
        call = f"{library}.jvp({function}, {tupled(primals)}, {seeds}{has_aux})"
        return f"{source}    _, tangents{aux} = {call}\n    return [*tangents{aux}]\n"
    call = f"{library}.vjp({function}, {listed(primals)}{has_aux})"
    return f"{source}    _, pullback{aux} = {call}\n    return [*pullback({seeds}){aux}]\n"


def parameters_source(request: Header, written: Mapping[str, str] | None = None) -> str:
    """Defines the `p` that an adapter gets. `written` has the source of any field that is not plain data."""

    def source(name: str, value: Any) -> str:
        if isinstance(value, dict):
            return f"record({listed(f'{key}={source(key, item)}' for key, item in value.items())})"
        return f"np.dtype({value!r})" if value and name.endswith(("dtype", "element_type")) else repr(value)

    fields = {name: source(name, value) for name, value in frozen(request["params"]).items()}
    return f"p = {call_source('record', [], {**fields, **(written or {})}, indent=0)}\n"
