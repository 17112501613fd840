"""A compiler: an adapter whose `run_stablehlo(text, inputs)` gets the programs that JAX lowers (docs/adapters.md)."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from laxcheck.backends.adapter.backend import declarations
from laxcheck.backends.base import Unsupported
from laxcheck.backends.jax.backend import JaxBackend
from laxcheck.backends.wire import Array, Header

_JIT = """

def through_stablehlo(function):
    def compiled(*arguments):
        lowered = jax.jit(function, keep_unused=True).lower(*arguments)
        inputs = [np.asarray(x) for x in jax.tree_util.tree_leaves(arguments)]
        outputs = adapter.run_stablehlo(lowered.as_text(), inputs)
        several = isinstance(outputs, (tuple, list))
        return jax.tree_util.tree_unflatten(lowered.out_tree, map(np.asarray, outputs if several else [outputs]))

    return compiled
"""
# JAX answers these itself, so they would say nothing about the compiler.
_UNCOMPILED_TRANSFORMS = ("invalid", "eager", "donated")
_UNCOMPILED_GROUPS = ("array",)


class _Lowered(BaseException):
    """Stops a script at its first program, whose text is the argument."""


class StablehloBackend(JaxBackend):
    jit = "through_stablehlo"

    def __init__(self, adapter: Any, name: str, loading: str, settings: Header) -> None:
        """`loading` is source that binds `adapter` in a reproducer."""
        # An adapter that has imported JAX may well run its programs on one of JAX's other platforms.
        super().__init__("cpu", settings, alone="jax" not in sys.modules)
        self._adapter, self._name, self._loading = adapter, name, loading
        self._reached = self._lowering_only = False
        self.namespace["adapter"] = SimpleNamespace(run_stablehlo=self._hand_over)
        exec(_JIT, self.namespace)

    def _hand_over(self, text: str, inputs: Sequence[Array]) -> Any:
        if self._lowering_only:
            raise _Lowered(text)
        self._reached = True
        return self._adapter.run_stablehlo(text, inputs)

    def preamble(self) -> str:
        return f"{self._loading}\n{super().preamble()}{_JIT}"

    def describe(self, ops: Sequence[Header]) -> Header:
        of_jax = super().describe([op for op in ops if op["group"] not in _UNCOMPILED_GROUPS])
        return {
            **{key: of_jax[key] for key in ("frontend", "versions", "x64")},
            **declarations(self._adapter, self._name),
            "ops": {
                op: [kind for kind in kinds if kind not in _UNCOMPILED_TRANSFORMS]
                for op, kinds in of_jax["ops"].items()
            },
        }

    def run(self, request: Header, inputs: Sequence[Array]) -> list[Array]:
        self._reached = False
        try:
            outputs = super().run(request, inputs)
        except Exception as error:
            if self._reached or isinstance(error, Unsupported):
                raise
            raise Unsupported(f"JAX cannot lower it: {type(error).__name__}: {error}") from None
        if not self._reached:
            raise Unsupported("JAX answers it without a compiler")
        return outputs

    def attachments(self, request: Header, inputs: Sequence[Array]) -> dict[str, str]:
        # The compiler stays out of it: this program may be one that crashes it.
        self._lowering_only = True
        try:
            with contextlib.suppress(Exception):
                super().run(request, inputs)
        except _Lowered as lowered:
            return {".mlir": str(lowered)}
        finally:
            self._lowering_only = False
        return {}

    def declines(self, error: BaseException) -> bool:
        return isinstance(error, NotImplementedError) or super().declines(error)
