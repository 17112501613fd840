"""An adapter's own transposition and transformations, under JAX's names (docs/transposition.md)."""

from __future__ import annotations

from typing import Any

from laxcheck.backends.adapter.functions import function_name
from laxcheck.backends.source.laws import ADAPTER_GAVE_UP, Dialect
from laxcheck.backends.source.transposition import linear_script
from laxcheck.backends.wire import Header

_FUNCTIONS = (
    *("linear_call", "custom_transpose", "linear_transpose", "jit", "jvp", "vjp", "vmap"),
    *("checkpoint", "custom_jvp", "cond", "scan", "while_loop"),
)
# For each word, the adapter's attribute and how it is used.
_HOOKS = {**{name: (name, "") for name in _FUNCTIONS}, "compile": ("jit", ""), "abstract": ("shaped_array", "({}, {})")}


def transforms(adapter: Any, op: Header) -> list[str] | None:
    return [] if function_name(adapter, op["name"]) else None


def script(adapter: Any, request: Header) -> str:
    hooks = {word: (function_name(adapter, name) or name, usage) for word, (name, usage) in _HOOKS.items()}
    templates = {word: f"adapter.{name}{usage}" for word, (name, usage) in hooks.items()}
    templates["array"] = "adapter.from_numpy({})" if hasattr(adapter, "from_numpy") else "{}"
    templates["broadcast"] = "adapter.broadcast_to({}, {})" if hasattr(adapter, "broadcast_to") else "{} * full({}, 1)"
    templates["read"] = "np.asarray(adapter.to_numpy({}))" if hasattr(adapter, "to_numpy") else "np.asarray({})"
    lacking = {word: f"the adapter has no {name}" for word, (name, _) in hooks.items() if not hasattr(adapter, name)}
    return linear_script(request, Dialect(templates, lacking), ADAPTER_GAVE_UP)
