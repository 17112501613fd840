"""An adapter's initializers: `NAME(seed, p)` returns one array (docs/initializers.md)."""

from __future__ import annotations

from typing import Any

from laxcheck.backends.adapter.functions import function_name
from laxcheck.backends.source.calls import parameters_source
from laxcheck.backends.wire import Header

_RUN = """

def run(key):
    # Each is copied at once, in case the backend fills one buffer again and again.
    arrays = [np.array(results(adapter.{op}({seed}, p))[0]) for high, low in key.tolist()]
    stack = np.stack(arrays) if arrays else np.empty((0, *p.shape), p.dtype)
    return [stack, np.full(len(key), {threefry})]
"""


def transforms(adapter: Any, op: Header) -> list[str] | None:
    if not function_name(adapter, op["name"]):
        return None
    return ["invalid"] if getattr(adapter, "REJECTS_INVALID_CALLS", False) else []


def script(adapter: Any, request: Header) -> str:
    threefry = bool(getattr(adapter, "THREEFRY_KEYS", False))
    # Many generators take 32 bits of seed, or drop the rest. The low words of a case's keys all differ.
    seed = "high << 32 | low" if threefry else "low"
    params = request["params"]
    of_one_array = {**params, "out_shape": params["out_shape"] and params["shape"]}
    return parameters_source({"params": of_one_array}) + _RUN.format(
        op=function_name(adapter, request["op"]), seed=seed, threefry=threefry
    )
