"""An adapter: a file, module or object with a function for each primitive that it has (docs/adapters.md)."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import Any

from laxcheck.backends.adapter import array, functions, initializers, memory, transposition
from laxcheck.backends.base import CannotStart, ScriptedBackend, loaded_versions
from laxcheck.backends.source.calls import listed
from laxcheck.backends.wire import Header

Binding = tuple[Callable[[Any, Header], "Sequence[str] | None"], Callable[[Any, Header], str]]
"""The transformations that an adapter has for an op (None if it lacks the op); and the script for a request."""

_DECLARATIONS = ("name", "version", "device", "platform", "plugin", "profile", "subset", "differences")
_HELPERS = """\
import collections
import functools

import ml_dtypes  # teaches NumPy bfloat16
import numpy as np


def record(_type=functools.lru_cache(collections.namedtuple), **fields):
    return _type("Record", tuple(fields))(**fields)


def results(returned, without=()):
    arrays = returned if isinstance(returned, (tuple, list)) else [returned]
    return [getattr(adapter, "to_numpy", np.asarray)(x) for i, x in enumerate(arrays) if i not in without]
"""


BINDINGS: dict[str, Binding] = {
    "init": (initializers.transforms, initializers.script),
    "transpose": (transposition.transforms, transposition.script),
    "array": (array.transforms, array.script),
}
"""By group, for those whose ops are not plain functions of arrays."""

_FUNCTIONS: Binding = (functions.transforms, functions.script)


def declarations(adapter: Any, default_name: str) -> Header:
    """What an adapter says about itself, in its upper-case attributes."""
    declared = {key: getattr(adapter, key.upper()) for key in _DECLARATIONS if hasattr(adapter, key.upper())}
    texts = {key: str(value) for key, value in declared.items() if key not in ("subset", "differences")}
    return {"name": default_name, **declared, **texts}


class AdapterBackend(ScriptedBackend):
    def __init__(self, adapter: Any, name: str, loading: str = "", unsupported: Sequence[str] = ()) -> None:
        """`loading` is source that binds `adapter` in a reproducer. `unsupported` is patterns of error messages."""
        super().__init__()
        self._declined = [re.compile(pattern) for pattern in unsupported]
        self._adapter, self._name, self._loading = adapter, name, loading
        self.namespace.update(adapter=adapter, in_memory=memory.in_memory)
        exec(self._preamble(""), self.namespace)

    @staticmethod
    def _preamble(loading: str) -> str:
        return f"{loading}\n{_HELPERS}"

    def preamble(self) -> str:
        return self._preamble(self._loading)

    def describe(self, ops: Sequence[Header]) -> Header:
        offered = {op["name"]: BINDINGS.get(op["group"], _FUNCTIONS)[0](self._adapter, op) for op in ops}
        names = [name for name in dir(self._adapter) if name[0] != "_" and callable(getattr(self._adapter, name, None))]
        if all(transforms is None for transforms in offered.values()):
            near = ((name, op) for name in names for op in get_close_matches(name.lower(), offered, 1, 0.8))
            hint = next((f"; is {name} meant to be {op}?" for name, op in near if name != op), "")
            raise CannotStart(
                f"the adapter has no function named after a primitive, such as {ops[0]['name']} or lax_add; "
                f"it has {listed(names[:8]) or 'no functions'}{hint}"
            )
        return {
            **declarations(self._adapter, self._name),
            "functions": names,
            "versions": loaded_versions(),
            "compiles": bool(getattr(self._adapter, "COMPILES", False)),
            "memory": "views" if getattr(self._adapter, "TAKES_VIEWS", False) else "guarded",
            "ops": {op: list(transforms) for op, transforms in offered.items() if transforms is not None},
        }

    def script(self, request: Header) -> str:
        source = BINDINGS.get(request["group"], _FUNCTIONS)[1](self._adapter, request)
        placing = listed(f"{key}={value!r}" for key, value in request.get("memory", {}).items())
        return f"{source}\n\nrun = in_memory(run, {placing})\n" if placing else source

    def helpers(self, request: Header) -> str:
        return "\n" + inspect.getsource(memory).partition("\n")[2] if "memory" in request else ""

    def declines(self, error: BaseException) -> bool:
        return isinstance(error, NotImplementedError) or any(each.search(str(error)) for each in self._declined)
