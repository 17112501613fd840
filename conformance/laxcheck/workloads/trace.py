"""What the tracer tells of a model."""

from typing import Any

import msgspec

from laxspec import Tensor


class Equation(msgspec.Struct, kw_only=True, omit_defaults=True):
    layer: int
    op: str
    text: str
    operands: dict[str, Tensor] = {}
    params: dict[str, Any] = {}
    unspecified: str = ""
    """Why no spec covers it, if none does."""
    reads: list[int] = []
    """The number of the value that each operand is. Empty if they are not the equation's own."""
    writes: list[int] = []
    scalars: dict[str, float] = {}
    """The operands that are constants of the program."""
    given: dict[str, str] = {}
    """For the operands whose values are known, the names of their files."""


class Trace(msgspec.Struct):
    layers: list[tuple[str, str]] = []
    """The scope and the source line of each."""
    equations: list[Equation] = []
    error: str = ""
