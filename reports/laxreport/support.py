"""Support by dtype and by feature."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from laxreport.grid import ops_by_group
from laxreport.model import CaseRecord, Result
from laxreport.summary import Share
from laxreport.tally import common_plan, lots, was_judged

_DTYPE_FAMILIES = ("bool", "int", "uint", "float8", "bfloat", "float", "complex")


@dataclass(frozen=True)
class OpSupport:
    op: str
    overall: Share
    features: dict[str, dict[str, Share]]
    """By feature, then by value. A feature that simply holds has the value `yes`."""


@dataclass(frozen=True)
class Support:
    """Each share is the cases that ran natively, of those that have the feature."""

    by_dtype: dict[str, dict[str, Share]]
    """By dtype, then by group."""
    by_group: dict[str, list[OpSupport]]


def support(result: Result) -> Support:
    # A missing op or check says nothing about the features that its cases happen to have.
    native_checks = {
        (op, check)
        for op, lot in lots(result)
        if lot.route in ("native", "supplement") and was_judged(lot)
        for check in lot.verdicts
    }
    cases: defaultdict[str, list[CaseRecord]] = defaultdict(list)
    for case in common_plan(result):
        if case.route != "supplement" and any((case.op, check) in native_checks for check in case.verdicts):
            cases[case.op].append(case)

    by_dtype: dict[str, dict[str, Share]] = {}
    by_group: dict[str, list[OpSupport]] = {}
    for group, ops in ops_by_group(result).items():
        for op in filter(cases.get, ops):
            overall = Share(sum(map(_ran_natively, cases[op])), len(cases[op]))
            by_group.setdefault(group, []).append(OpSupport(op, overall, _shares(cases[op], result.features)))
        of_group = _shares([case for op in ops for case in cases[op]], result.features)
        for dtype, share in of_group.get("dtype", {}).items():
            by_dtype.setdefault(dtype, {})[group] = share
    return Support({dtype: by_dtype[dtype] for dtype in sorted(by_dtype, key=dtype_order)}, by_group)


def dtype_order(dtype: str) -> tuple[int, list[str]]:
    """From booleans to complex numbers, and from narrow to wide."""
    ranks = (rank for rank, family in enumerate(_DTYPE_FAMILIES) if dtype.startswith(family))
    return next(ranks, len(_DTYPE_FAMILIES)), _natural(dtype)


def _shares(cases: list[CaseRecord], names: list[str]) -> dict[str, dict[str, Share]]:
    present = Counter(position for case in cases for position in case.features)
    native = Counter(position for case in filter(_ran_natively, cases) for position in case.features)
    shares: dict[str, dict[str, Share]] = {}
    for position in sorted(present, key=lambda position: _natural(names[position])):
        name, _, value = names[position].partition("=")
        shares.setdefault(name, {})[value or "yes"] = Share(native[position], present[position])
    return shares


def _ran_natively(case: CaseRecord) -> bool:
    return case.route == "native" and was_judged(case)


def _natural(name: str) -> list[str]:
    """A key under which `8..16` comes before `17+`."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]
