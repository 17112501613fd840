"""Real JAX, on any of its platforms."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence

from laxcheck.backends.base import ScriptedBackend, Unsupported, loaded_versions
from laxcheck.backends.jax import array, initializers, inspection, lax, transposition
from laxcheck.backends.jax.platforms import open_device, plugin_of
from laxcheck.backends.jax.refusals import is_refusal
from laxcheck.backends.wire import SHARED, Header

Binding = tuple[Callable[[Header, str], str], Sequence[str]]
"""The script for a request, given the source of `jit`; and the transformations that it can write."""

BINDINGS: dict[str, Binding] = {
    "init": (initializers.script, initializers.TRANSFORMS),
    "transpose": (transposition.script, transposition.TRANSFORMS),
    "array": (array.script, array.TRANSFORMS),
}
"""By group, for those whose ops are not functions of `jax.lax`."""

_LAX: Binding = (lax.script, (*lax.TRANSFORMS, "donated", SHARED))
_WIDE_TYPES = frozenset(("float64", "complex128", "int64", "uint64"))


class JaxBackend(ScriptedBackend):
    jit = "jax.jit"

    def __init__(self, platform: str, settings: Header, alone: bool = True) -> None:
        super().__init__()
        self._device = open_device(platform, alone)
        import jax

        self._platform = platform
        self._plugin = plugin_of(self._device)
        self._refuser = "plugin" if self._plugin else self._device.platform
        self._declined = [re.compile(pattern) for pattern in settings.get("unsupported", ())]
        self._x64 = settings.get("x64")
        if self._x64 is None:
            usual = self._device.platform in ("cpu", "gpu")
            self._x64 = bool(jax.config.read("jax_enable_x64")) if "JAX_ENABLE_X64" in os.environ else usual
        exec(JaxBackend.preamble(self), self.namespace)

    def preamble(self) -> str:
        lines = ["import jax", "import jax.numpy as jnp", "import numpy as np", "from jax import lax", ""]
        lines.append(f'jax.config.update("jax_enable_x64", {self._x64})')
        if self._platform:
            lines.append(f'jax.config.update("jax_default_device", jax.devices({self._platform!r})[0])')
        return "\n".join(lines) + "\n"

    def describe(self, ops: Sequence[Header]) -> Header:
        versions = loaded_versions()
        platform = self._device.platform
        return {
            "name": "jax",
            "version": versions["jax"],
            "device": self._device.device_kind,
            "platform": platform,
            "plugin": self._plugin,
            "frontend": "jax",
            "versions": versions,
            "x64": self._x64,
            "profile": "strict" if platform == "cpu" and not self._plugin else "",
            "ops": {op["name"]: list(BINDINGS.get(op["group"], _LAX)[1]) for op in ops},
        }

    def script(self, request: Header) -> str:
        if request["transform"]["kind"] == SHARED:
            scripts = [self._script(each, jit="") for each in request["programs"]]
            return lax.shared_script(request, scripts, self.jit)
        return self._script(request, self.jit)

    def _script(self, request: Header, jit: str) -> str:
        dtypes = initializers.device_dtypes(request) if request["group"] == "init" else request["dtypes"]
        wide = _WIDE_TYPES.intersection(dtypes)
        if wide and not self._x64:
            raise Unsupported(f"{min(wide)} needs x64, which is off")
        missing = [name for name in dtypes if not _has_dtype(name)]
        if missing:
            raise Unsupported(f"this JAX has no {missing[0]}")
        if request["transform"]["kind"] in inspection.KINDS:
            return inspection.script(request)
        return BINDINGS.get(request["group"], _LAX)[0](request, jit)

    def declines(self, error: BaseException) -> bool:
        # What JAX itself raises while tracing is an error, even a NotImplementedError.
        from_runtime = type(error).__name__ in ("JaxRuntimeError", "XlaRuntimeError")
        text = str(error)
        return (from_runtime and is_refusal(text, self._refuser)) or any(p.search(text) for p in self._declined)


def _has_dtype(name: str) -> bool:
    import jax.numpy as jnp

    return name == "bool" or hasattr(jnp, name)
