"""The source of typed scalars (docs/initializers.md)."""

from __future__ import annotations

from laxcheck.backends.wire import Header


def typed_scalars(request: Header, to_device: str) -> dict[str, str]:
    """By parameter, and empty under any other transformation. `to_device` names the function that moves an array."""
    transform = request["transform"]
    if transform["kind"] != "typed_scalars":
        return {}
    kind = "ml_dtypes.bfloat16" if transform["dtype"] == "bfloat16" else f"np.{transform['dtype']}"
    array = f"np.array({{!r}}, {kind})"
    template = {"numpy": f"{kind}({{!r}})", "0-d": array, "device": f"{to_device}({array})"}[transform["form"]]
    return {name: template.format(request["params"][name]) for name in transform["parameters"]}
