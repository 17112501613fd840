"""An adapter's array type (docs/device-array.md)."""

from __future__ import annotations

from typing import Any

from laxcheck.backends.adapter.functions import function_name
from laxcheck.backends.base import Unsupported
from laxcheck.backends.source.array import array_script
from laxcheck.backends.source.laws import ADAPTER_GAVE_UP, Dialect
from laxcheck.backends.wire import Header

# For each word, the adapter's attribute and how it is used.
_HOOKS = {
    "put": ("array", "({})"),
    "asarray": ("array", "({})"),
    "array": ("array_copy", "({})"),
    "no-alias": ("array_copy", "({})"),
    "dlpack": ("array_from_dlpack", "({})"),
    "list": ("array_from_list", "({0}.tolist(), {0}.dtype)"),
    "scalar": ("array_from_scalar", "({}.item())"),
    "from-cuda": ("array_from_cuda", "({})"),
    "type": ("ARRAY_TYPE", ""),
    "flip": ("array_flip", "({})"),
    "donate": ("array_donate", "({})"),
    "put-on": ("array_move", ""),
    "move": ("array_move", "({}, {})"),
    "placement": ("array_placement", "({})"),
    "device": ("array_placement", "({})"),
    "reassemble": ("array_reassemble", "({})"),
}
_PLACEMENTS = ("default", "second", "sharded", "replicated")
_WAIT = """def wait(x):
    getattr(x, "block_until_ready", lambda: None)()
    return x
"""


def transforms(adapter: Any, op: Header) -> list[str] | None:
    return [] if function_name(adapter, op["name"]) else None


def script(adapter: Any, request: Header) -> str:
    claimed = getattr(adapter, "ARRAY_LAWS", None)
    for law in request["params"]["laws"]:
        if claimed is not None and law not in (*claimed, "transfer"):
            raise Unsupported(f"ARRAY_LAWS does not have {law}")
    hooks = {word: (function_name(adapter, name) or name, usage) for word, (name, usage) in _HOOKS.items()}
    templates = {word: f"adapter.{name}{usage}" for word, (name, usage) in hooks.items()}
    templates["put-on"] += f"({templates['put']}, {{}})"
    templates.update({name: repr(name) for name in _PLACEMENTS}, wait="wait({})")
    templates["read"] = "np.asarray(adapter.to_numpy({}))" if hasattr(adapter, "to_numpy") else "np.asarray({})"
    lacking = {word: f"the adapter has no {name}" for word, (name, _) in hooks.items() if not hasattr(adapter, name)}
    if hasattr(adapter, "array_from_cuda"):
        lacking["no-cuda-interface"] = "the device is not a CPU"
    return array_script(request, Dialect(templates, lacking), ADAPTER_GAVE_UP, [_WAIT])
