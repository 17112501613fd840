"""Real JAX, on any of its platforms."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from typing import Any

from laxcheck.backends.base import CannotStart, ScriptedBackend, Unsupported, loaded_versions
from laxcheck.backends.jax import array, initializers, inspection, lax, transposition
from laxcheck.backends.wire import Header

Binding = tuple[Callable[[Header, str], str], Sequence[str]]
"""The script for a request, given the source of `jit`; and the transformations that it can write."""

BINDINGS: dict[str, Binding] = {
    "init": (initializers.script, initializers.TRANSFORMS),
    "transpose": (transposition.script, transposition.TRANSFORMS),
    "array": (array.script, array.TRANSFORMS),
}
"""By group, for those whose ops are not functions of `jax.lax`."""

_LAX: Binding = (lax.script, lax.TRANSFORMS)
_WIDE_TYPES = frozenset(("float64", "complex128", "int64", "uint64"))
_TWO_CPU_DEVICES = "--xla_force_host_platform_device_count=2"
_PROFILES = {"cpu": "strict", "gpu": "gpu", "cuda": "gpu", "rocm": "gpu", "tpu": "tpu"}


class JaxBackend(ScriptedBackend):
    jit = "jax.jit"

    def __init__(self, platform: str, settings: Header) -> None:
        super().__init__()
        # Several workers may share a GPU.
        os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
        if "device_count" not in os.environ.get("XLA_FLAGS", ""):
            os.environ["XLA_FLAGS"] = f"{os.environ.get('XLA_FLAGS', '')} {_TWO_CPU_DEVICES}".strip()
        try:
            import jax
        except ImportError as error:
            raise CannotStart(f"JAX cannot be imported: {error}") from None
        try:
            self._device = jax.devices(platform or None)[0]
        except (RuntimeError, AssertionError) as error:
            raise CannotStart(f"JAX has no device on {platform or 'its default platform'}: {error}") from None
        self._platform = platform
        self._plugin = _plugin_of(self._device)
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
        built_in_cpu = platform == "cpu" and not self._plugin
        return {
            "name": "jax",
            "version": versions["jax"],
            "device": self._device.device_kind,
            "platform": platform,
            "plugin": self._plugin,
            "frontend": "jax",
            "versions": versions,
            "x64": self._x64,
            "profile": _PROFILES.get(platform, "cpu") if built_in_cpu or platform != "cpu" else "cpu",
            "ops": {op["name"]: list(BINDINGS.get(op["group"], _LAX)[1]) for op in ops},
        }

    def script(self, request: Header) -> str:
        dtypes = initializers.device_dtypes(request) if request["group"] == "init" else request["dtypes"]
        wide = _WIDE_TYPES.intersection(dtypes)
        if wide and not self._x64:
            raise Unsupported(f"{min(wide)} needs x64, which is off")
        missing = [name for name in dtypes if not _has_dtype(name)]
        if missing:
            raise Unsupported(f"this JAX has no {missing[0]}")
        if request["transform"]["kind"] in inspection.KINDS:
            return inspection.script(request)
        return BINDINGS.get(request["group"], _LAX)[0](request, self.jit)

    def declines(self, error: BaseException) -> bool:
        # What JAX itself raises while tracing is an error, even a NotImplementedError.
        from_runtime = type(error).__name__ in ("JaxRuntimeError", "XlaRuntimeError")
        text = str(error)
        # JAX brings the custom calls of its own platforms, but a plugin has only those that it implements.
        lacking = ("UNIMPLEMENTED", "NOT_FOUND: No FFI handler registered") if self._plugin else ("UNIMPLEMENTED",)
        return (from_runtime and text.startswith(lacking)) or any(p.search(text) for p in self._declined)


def _has_dtype(name: str) -> bool:
    import jax.numpy as jnp

    return name == "bool" or hasattr(jnp, name)


def _plugin_of(device: Any) -> str:
    """The name that the device's PJRT plugin was registered under. Empty for JAX's own platforms."""
    from jax._src import xla_bridge  # Old releases have no public name for it.

    # A plugin may call its platform "cpu" too, so only the client tells them apart.
    clients = xla_bridge.backends().items()
    name = next((name for name, client in clients if client is device.client), "")
    return "" if name in _PROFILES else str(name)
