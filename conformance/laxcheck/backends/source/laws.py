"""What the scripts that test laws share: each backend's way to say a thing, and outputs that may be exceptions."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from laxcheck.backends.base import Unsupported

JAX_GAVE_UP = '"RuntimeError" in type(error).__name__[1:] and "deleted" not in str(error)'
ADAPTER_GAVE_UP = "isinstance(error, NotImplementedError)"

_SEE = '''def see(action):
    """What an action gives: an array, a text, or the exception that it raises."""
    try:
        value = action()
    except Exception as error:
        if {gave_up}:
            raise
        builtin = next(kind for kind in type(error).__mro__ if kind.__module__ == "builtins")
        return f"raises {{builtin.__name__}}: {{error}}"
    if isinstance(value, np.ndarray):
        return value.copy()
    return value if isinstance(value, str) else repr(value)
'''
_MODULES = ("copy", "operator", "pickle", "re", "types", "weakref")


class Dialect:
    """The source by which one backend says each thing that a script needs."""

    def __init__(self, templates: Mapping[str, str], lacking: Mapping[str, str]) -> None:
        """`lacking` has the reason for each word that the backend does not have."""
        self._templates, self._lacking = templates, lacking

    def require(self, name: str) -> None:
        if name in self._lacking:
            raise Unsupported(self._lacking[name])

    def __call__(self, name: str, *arguments: object) -> str:
        self.require(name)
        return self._templates[name].format(*arguments)


def see_source(gave_up: str) -> str:
    """`gave_up` says of an `error` whether it is the backend's own failure, and so no answer to anything."""
    return _SEE.format(gave_up=gave_up)


def indented(lines: Sequence[str]) -> list[str]:
    return [f"    {line}" if line else "" for line in lines]


def with_helpers(program: str, helpers: Sequence[str]) -> str:
    """A program after those imports, and those of the functions in `helpers`, that it needs."""
    parts = [program]
    for helper in reversed(helpers):
        name = helper[len("def ") : helper.index("(")]
        if any(re.search(rf"(?<![\w.]){name}[()]", part) for part in parts):
            parts.insert(0, helper)
    source = "\n\n".join(parts)
    imports = "".join(f"import {name}\n" for name in _MODULES if re.search(rf"(?<![\w.]){name}\.\w", source))
    return f"{imports}\n\n{source}" if imports else source
