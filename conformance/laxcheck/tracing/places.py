"""Where in a model an equation comes from."""

import os
import sysconfig
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, Final, NamedTuple

import jax

_OWN: Final = Path(__file__).parent
_MODELS: Final = _OWN / "models"
_JAX: Final = Path(jax.__file__).parent
_STANDARD: Final = Path(sysconfig.get_path("stdlib"))


@cache
def _owner(file: str) -> str:
    """`user`, `library` for a package such as Flax, or nothing for JAX, Python and laxcheck."""
    path = Path(file)
    if path.is_relative_to(_MODELS):
        return "user"
    if file.startswith("<") or path.is_relative_to(_JAX) or path.is_relative_to(_OWN):
        return ""
    if {"site-packages", "dist-packages"}.intersection(path.parts):
        return "library"
    return "" if path.is_relative_to(_STANDARD) else "user"


def is_users(file: str) -> bool:
    return _owner(file) == "user"


def _shown(file: str) -> str:
    path = Path(file)
    if path.is_relative_to(_MODELS):
        return path.name
    if _owner(file) == "library":
        return file.rpartition("-packages" + os.sep)[2]
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


class Place(NamedTuple):
    scopes: tuple[str, ...] = ()
    is_backward: bool = False
    lines: tuple[tuple[str, int], ...] = ()
    """Of the calls that led to it, the innermost first."""

    def inside(self, equation: Any) -> "Place":
        """That of an equation of a jaxpr that stands at this place."""
        stack, traceback = equation.source_info.name_stack.stack, equation.source_info.traceback
        scopes = [each.name for each in stack if type(each).__name__ == "Scope"]
        is_backward = any(type(each).__name__ == "Transform" and each.name == "transpose" for each in stack)
        # JAX traces a jitted function once, so what lies outside of it is the place of its first call.
        frames = takewhile(
            lambda frame: not frame.function_name.startswith("trace_to_jaxpr"), traceback.frames if traceback else ()
        )
        lines = [(frame.file_name, frame.line_num) for frame in frames if _owner(frame.file_name)]
        return Place((*self.scopes, *scopes), self.is_backward or is_backward, (*lines, *self.lines))

    @property
    def name(self) -> str:
        return f"{'/'.join(self.scopes)}{' (backward)' * self.is_backward}".strip()

    @property
    def own_lines(self) -> tuple[tuple[str, int], ...]:
        """Those in the user's files, if there are any."""
        return tuple(line for line in self.lines if is_users(line[0])) or self.lines

    @property
    def source(self) -> str:
        return "".join(f"{_shown(file)}:{line}" for file, line in self.own_lines[:1])
