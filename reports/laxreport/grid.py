"""The grid of ops against checks."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Final, Literal

from laxreport.model import CHECKS, ROUTES, Conformance, Outcome, Result, Route
from laxreport.tally import common_plan, conformance, lots, was_judged

Status = Literal["failed", "known", "passed", "unsupported"]
STATUSES: Final[tuple[Status, ...]] = ("failed", "known", "passed", "unsupported")
"""The gravest first."""
FEW_OPS: Final = 24
"""Up to so many supported ops, a report shows them all. Above that it starts from a line for each group."""


@dataclass
class Cell:
    """Verdicts, with the failures split into new and known."""

    passed: int = 0
    failed: int = 0
    known: int = 0
    unsupported: int = 0

    def add(self, outcome: Outcome, known: bool, count: int = 1) -> None:
        if outcome == "pass":
            self.passed += count
        elif outcome == "unsupported":
            self.unsupported += count
        elif known:
            self.known += count
        else:
            self.failed += count

    @property
    def judged(self) -> int:
        return self.passed + self.failed + self.known

    @property
    def total(self) -> int:
        return self.judged + self.unsupported

    @property
    def status(self) -> Status:
        """The gravest kind of verdict that the cell holds."""
        if self.failed:
            return "failed"
        if self.known:
            return "known"
        return "passed" if self.passed else "unsupported"

    def __str__(self) -> str:
        parts = {
            "passed": self.passed,
            "failed": self.failed,
            "known to fail": self.known,
            "unsupported": self.unsupported,
        }
        return ", ".join(f"{count:,} {words}" for words, count in parts.items() if count)


@dataclass
class Row:
    """The cases of one op that took one route."""

    op: str
    route: Route
    conformance: Conformance
    """That of the op, on all routes."""
    cells: dict[str, Cell] = field(default_factory=dict)
    cases: int = 0
    unsupported_cases: int = 0
    common_cases: int = 0
    """Those of the common plan, which has all the unsupported ones."""


@dataclass
class Group:
    name: str
    rows: list[Row]
    """Each op that was judged has a native row, if only an empty one, and then its other routes."""
    missing: list[Row]
    """The rows of ops of which no case at all is supported."""

    @property
    def checks(self) -> list[str]:
        return checks_of(self.rows)

    @property
    def status(self) -> Status:
        return status_of(self.rows)

    def rows_of(self, *statuses: Status) -> list[Row]:
        """Those of the ops that have one of these statuses."""
        return [row for row in self.rows if status_of(each for each in self.rows if each.op == row.op) in statuses]

    def total(self, check: str) -> tuple[Cell, Route]:
        """The native verdicts and the failures of every route. If no such verdict was judged, another route's."""
        routes = [replace(row, cells={check: row.cells[check]}) for row in self.rows if check in row.cells]
        cells = {route: verdicts_of(routes, route) for route in ROUTES}
        failed, known = sum(cell.failed for cell in cells.values()), sum(cell.known for cell in cells.values())
        cells["native"] = replace(cells["native"], failed=failed, known=known)
        route = next((route for route in ROUTES if cells[route].judged), ROUTES[0])
        return cells[route], route


def status_of(rows: Iterable[Row]) -> Status:
    return min((cell.status for row in rows for cell in row.cells.values()), key=STATUSES.index, default=STATUSES[-1])


def is_large(groups: Iterable[Group]) -> bool:
    return len(op_names(row for group in groups for row in group.rows)) > FEW_OPS


def grid(result: Result) -> list[Group]:
    """Groups and their ops with new failures come first, then those with known ones, each in the spec's order."""
    rows: defaultdict[str, dict[Route, Row]] = defaultdict(dict)
    states = conformance(result)
    for op, lot in lots(result):
        row = rows[op].setdefault(lot.route, Row(op, lot.route, states[op]))
        row.cases += lot.cases
        row.unsupported_cases += 0 if was_judged(lot) else lot.cases
        for check, outcome in lot.verdicts.items():
            row.cells.setdefault(check, Cell()).add(outcome, bool(lot.known_rule), lot.cases)
    for case in common_plan(result):
        rows[case.op][case.route].common_cases += 1

    groups = []
    for name, ops in ops_by_group(result).items():
        group = Group(name, rows=[], missing=[])
        for op in sorted(ops, key=lambda op: STATUSES.index(status_of(rows[op].values()))):
            rows[op].setdefault("native", Row(op, "native", states[op]))
            of_op = [rows[op][route] for route in ROUTES if route in rows[op]]
            (group.missing if states[op] == "unsupported" else group.rows).extend(of_op)
        groups.append(group)
    return sorted(groups, key=lambda group: STATUSES.index(group.status))


def ops_by_group(result: Result) -> dict[str, list[str]]:
    """The ops that have cases, in the spec's order. Those of no group come last, as `other`."""
    unplaced = dict.fromkeys(op for op, _ in lots(result))
    groups: dict[str, list[str]] = {}
    for name, ops in [*result.groups.items(), ("other", list(unplaced))]:
        for op in ops:
            if op in unplaced:
                del unplaced[op]
                groups.setdefault(name, []).append(op)
    return groups


def checks_of(rows: Iterable[Row]) -> list[str]:
    present = {check for row in rows for check in row.cells}
    return [check for check in CHECKS if check in present] + sorted(present.difference(CHECKS))


def op_names(rows: Iterable[Row]) -> list[str]:
    return list(dict.fromkeys(row.op for row in rows))


def verdicts_of(rows: Iterable[Row], route: Route) -> Cell:
    """The sum of the cells of those rows that took the route."""
    cells = [cell for row in rows if row.route == route for cell in row.cells.values()]
    return Cell(
        passed=sum(cell.passed for cell in cells),
        failed=sum(cell.failed for cell in cells),
        known=sum(cell.known for cell in cells),
        unsupported=sum(cell.unsupported for cell in cells),
    )
