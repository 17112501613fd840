"""An adapter's initializers: `NAME(seed, p)` returns one array (docs/initializers.md)."""

from __future__ import annotations

from typing import Any

import numpy as np

from laxcheck.backends.adapter.functions import function_name
from laxcheck.backends.base import Unsupported
from laxcheck.backends.source.calls import parameters_source
from laxcheck.backends.source.scalars import typed_scalars
from laxcheck.backends.wire import Header

_OFFERS = {
    "invalid": "REJECTS_INVALID_CALLS",
    "default_dtype": "INITIALIZER_DEFAULT_DTYPE",
    "typed_scalars": "INITIALIZER_TYPED_SCALARS",
}
_RUN = """

def run(key):
    # Each is copied at once, in case the backend fills one buffer again and again.
    arrays = [np.array(results(adapter.{op}({seed}, p))[0]) for high, low in key.tolist()]
    stack = np.stack(arrays) if arrays else np.empty((0, *p.shape), p.dtype)
    return [stack, np.full(len(key), {threefry})]
"""


def _is_set(value: Any) -> bool:
    return isinstance(value, np.dtype) or bool(value)  # A dtype is false in NumPy 1.


def transforms(adapter: Any, op: Header) -> list[str] | None:
    if not function_name(adapter, op["name"]):
        return None
    return [kind for kind, attribute in _OFFERS.items() if _is_set(getattr(adapter, attribute, None))]


def _reworded(adapter: Any, request: Header) -> dict[str, str]:
    """The fields of `p` that the transformation writes in its own way."""
    transform = request["transform"]
    if transform["kind"] == "default_dtype":
        default = np.dtype(adapter.INITIALIZER_DEFAULT_DTYPE).name
        if transform["passed"] == "only-to-call":
            raise Unsupported("an adapter has no factory")
        if request["params"]["dtype"] != default:
            raise Unsupported(f"the adapter's default dtype is {default}")
        return {"dtype": "None", "out_dtype": "None"}
    if transform.get("form") == "device" and not hasattr(adapter, "from_numpy"):
        raise Unsupported("the adapter has no from_numpy")
    return typed_scalars(request, "adapter.from_numpy")


def script(adapter: Any, request: Header) -> str:
    threefry = bool(getattr(adapter, "THREEFRY_KEYS", False))
    # Many generators take 32 bits of seed, or drop the rest. The low words of a case's keys all differ.
    seed = "high << 32 | low" if threefry else "low"
    params = request["params"]
    of_one_array = {**params, "out_shape": params["out_shape"] and params["shape"]}
    return parameters_source({"params": of_one_array}, _reworded(adapter, request)) + _RUN.format(
        op=function_name(adapter, request["op"]), seed=seed, threefry=threefry
    )
