"""The specs of a run: those that ship with laxcheck, and the user's own."""

import runpy
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from laxcheck.errors import UsageError, unknown
from laxcheck.kinds.registry import handler_of
from laxcheck.programs import PROGRAMS, programs_of
from laxspec import Either, Primitive
from laxspec.catalogue import PRIMITIVES


def load_primitives(files: Sequence[str] = ()) -> dict[str, Primitive]:
    """Every `Primitive` at the top level of the files joins the catalogue, or replaces the one of its name."""
    primitives = dict(PRIMITIVES)
    for file in files:
        if not Path(file).is_file():
            raise UsageError(f"the spec file {file} does not exist")
        try:
            defined = runpy.run_path(file).values()
        except Exception as error:
            lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
            raise UsageError(f"{file}{f':{lines[-1]}' if lines else ''}: {type(error).__name__}: {error}") from None
        found = [value for value in defined if isinstance(value, Primitive) and value not in PRIMITIVES.values()]
        if not found:
            raise UsageError(f"{file} defines no laxspec.Primitive")
        # A contract gives way to its sampled form.
        for primitive in {each.name: each for each in sorted(found, key=_is_sampled)}.values():
            _require_usable(primitive, file)
            primitives[primitive.name] = replace(primitive, prefixed=False) if primitive.prefixed else primitive
    return primitives


def with_programs(primitives: Mapping[str, Primitive]) -> dict[str, Primitive]:
    """The ops of a run. A user's op that is called `programs` keeps that name."""
    return {**primitives, PROGRAMS: primitives.get(PROGRAMS) or programs_of(primitives)}


def _is_sampled(primitive: Primitive) -> bool:
    return primitive.arguments is not Primitive.arguments


def _require_usable(primitive: Primitive, file: str) -> None:
    if not _is_sampled(primitive):
        raise UsageError(f"{file}: {primitive.name} has no sampling: give it `variables` and `arguments`")
    value = primitive.value
    values = [value.usual, *(each.value for each in value.cases)] if isinstance(value, Either) else [value]
    for rule in (*values, primitive.gradient, *(each.domain for each in primitive.operands.values())):
        if rule is not None:
            handler_of(rule)


def select(primitives: Mapping[str, Primitive], only: Sequence[str]) -> list[Primitive]:
    """Those that `only` names, by group or by op. Where a name is both, it is the group, and `lax.NAME` the op."""
    groups = dict.fromkeys(primitive.group for primitive in primitives.values())
    for name in only:
        if name not in groups and name.removeprefix("lax.") not in primitives:
            raise UsageError(unknown("group or op", name, {**groups, **primitives}))
    ops = {name.removeprefix("lax.") for name in only if name not in groups}
    return [each for each in primitives.values() if not only or each.group in only or each.name in ops]
