"""The JAX binding of linear_call and custom_transpose."""

from __future__ import annotations

import importlib

from laxcheck.backends.base import Unsupported
from laxcheck.backends.source.laws import JAX_GAVE_UP, Dialect
from laxcheck.backends.source.transposition import linear_script
from laxcheck.backends.wire import Header

TRANSFORMS: tuple[str, ...] = ()

_MODULES = {"linear_call": "jax.custom_derivatives", "custom_transpose": "jax.custom_transpose"}
_DIFFERENTIABLE_SINCE = (0, 6, 0)
_TEMPLATES = {
    **{name: name for name in _MODULES},
    **{name: f"jax.{name}" for name in ("linear_transpose", "jvp", "vjp", "vmap", "checkpoint", "custom_jvp")},
    **{name: f"lax.{name}" for name in ("cond", "scan", "while_loop")},
    "abstract": "jax.core.ShapedArray({}, np.dtype({}))",
    "broadcast": "jnp.broadcast_to({}, {})",
    "array": "jnp.asarray({})",
    "read": "np.asarray({})",
}


def script(request: Header, jit: str) -> str:
    import jax

    op = request["op"]
    try:
        getattr(importlib.import_module(_MODULES[op]), op)
    except (ImportError, AttributeError):
        raise Unsupported(f"this JAX has no {op}") from None
    differentiated = any(step[0] in ("jvp", "vjp") for step in request["params"]["steps"])
    if differentiated and op == "linear_call" and jax.__version_info__ < _DIFFERENTIABLE_SINCE:
        raise Unsupported("linear_call of this JAX cannot be differentiated")
    # Only the outermost function can be handed to another compiler.
    dialect = Dialect({**_TEMPLATES, "jit": "jax.jit", "compile": jit}, {})
    return linear_script(request, dialect, JAX_GAVE_UP, f"from {_MODULES[op]} import {op}\n\n\n")
