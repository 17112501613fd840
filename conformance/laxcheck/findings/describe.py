"""A failure as a person reads it."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from laxcheck.judging.trial import Exchange
from laxcheck.kinds.evidence import Evidence
from laxref.dtypes import Array, format_of
from laxreport.model import Difference
from laxspec.vocabulary.programs import program_of

_LONGEST_LISTING: Final = 24
_SHOWN: Final = 8
_PICTURE: Final = (32, 64)
_WIDTH: Final = 100


def _number(value: complex, digits: int) -> str:
    if isinstance(value, int):
        return str(int(value))
    if isinstance(value, complex):
        return f"{value.real:.{digits}g}{value.imag:+.{digits}g}j"
    return "-nan" if value != value and np.signbit(value) else f"{value:.{digits}g}"


@np.errstate(invalid="ignore")
def _python_values(array: Array) -> Array:
    """In a type whose `tolist` gives Python's own numbers."""
    if array.dtype.kind in "biucU" or array.dtype == np.float64:
        return array
    return array.astype(np.float64 if array.dtype.kind == "f" or format_of(array.dtype).inexact else np.int64)


def _listing(values: object) -> str:
    if isinstance(values, list):
        return f"[{', '.join(map(_listing, values))}]"
    return _number(values, 4) if isinstance(values, int | float | complex) else str(values)


def _array_text(array: Array) -> str:
    shape, values = ", ".join(map(str, array.shape)), _python_values(array)
    if not array.size or (array.size > 1 and (values == 1).all()):
        return f"{'ones' if array.size else 'empty'}({shape}) {array.dtype.name}"
    if array.size <= _LONGEST_LISTING:
        return f"{_listing(values.tolist())} {array.dtype.name}"
    return f"{array.dtype.name}[{shape}] starting {_listing(values.ravel()[:6].tolist())[:-1]}, ...]"


def _wrapped(parts: Sequence[str]) -> list[str]:
    lines: list[str] = []
    for part in parts:
        if lines and len(lines[-1]) + len(part) < _WIDTH:
            lines[-1] += f"   {part}"
        else:
            lines.append(part[: 4 * _WIDTH])
    return lines


def call_lines(exchanges: Sequence[Exchange]) -> list[str]:
    """The inputs, the parameters that are not JAX's defaults, and what was done with the call."""
    if not exchanges:
        return []
    *earlier, (call, transform, request, inputs, _) = exchanges
    lines = _wrapped([f"{name} = {_array_text(array)}" for name, array in zip(request["inputs"], inputs)])
    program = program_of(call)
    lines += program.listing() if program else _wrapped([f"{name} = {value!r}" for name, value in call.stated.items()])
    lines += _wrapped(transform.description())
    for other in earlier:
        changed = [f"{name} = {value!r}" for name, value in other.call.params.items() if call.params.get(name) != value]
        lines.append(f"after a call with {', '.join(changed) or 'the same parameters'}")
    return lines


def comparison_lines(evidence: Evidence) -> list[str]:
    """Expected beside actual values, in the row of the first wrong element."""
    got, expected, wrong = np.asarray(evidence.got), np.asarray(evidence.expected), evidence.wrong
    lines = [f"with {line}" for line in evidence.prelude.splitlines()]
    if got.dtype.kind == "U" or got.shape != expected.shape:
        texts = [str(array.tolist())[: 3 * _WIDTH] for array in (expected, got)]
        return [*lines, evidence.expression, f"  expected {texts[0]}", f"  got      {texts[1]}"]
    tolerance = np.broadcast_to(evidence.tolerance, got.shape)
    name, first = evidence.expression, 0
    if got.ndim:
        index = np.argwhere(wrong)[0].tolist() if wrong.any() else [0] * got.ndim
        # Along the last axis that has something to show.
        axis = next((axis for axis in reversed(range(got.ndim)) if got.shape[axis] > 1), got.ndim - 1)
        start = max(min(index[axis] - _SHOWN // 2, got.shape[axis] - _SHOWN), 0)
        span = ":" if got.shape[axis] <= _SHOWN else f"{start}:{start + _SHOWN}"
        row = (*index[:axis], slice(start, start + _SHOWN), *index[axis + 1 :])
        got, expected, tolerance, first = got[row], expected[row], tolerance[row], index[axis] - start
        place = ", ".join(span if at == axis else str(position) for at, position in enumerate(index))
        name = f"({name})[{place}]" if " " in name and not name.endswith(")") else f"{name}[{place}]"
    columns = [_python_values(np.ravel(array)).tolist() for array in (expected, got)]
    digits = next((n for n in (6, 9) if _number(columns[0][first], n) != _number(columns[1][first], n)), 17)
    cells = [[_number(value, digits) for value in column] for column in columns]
    cells[0] = ["any" if free else cell for cell, free in zip(cells[0], np.isinf(np.ravel(tolerance)))]
    widths = [max(map(len, pair)) for pair in zip(*cells)]
    shown = [", ".join(cell.rjust(width) for cell, width in zip(column, widths)) for column in cells]
    shown = [f"[{text}]" if got.ndim else text for text in shown]
    allowed = float(np.ravel(tolerance)[first])
    margin = f"  within {allowed:.3g}" if 0 < allowed < np.inf else ""
    return [*lines, name, f"  expected {shown[0]}{margin}", f"  got      {shown[1]}"]


def difference(evidence: Evidence) -> Difference | None:
    wrong = evidence.wrong
    if wrong.size < 2:
        return None
    cells = wrong.reshape(-1, wrong.shape[-1])
    for axis, most in enumerate(_PICTURE):
        starts = np.unique(np.arange(most) * cells.shape[axis] // most)
        cells = np.logical_or.reduceat(cells, starts, axis)
    picture = ["".join("#" if cell else "." for cell in row) for row in cells]
    return Difference(shape=list(wrong.shape), wrong=int(wrong.sum()), picture=picture)
