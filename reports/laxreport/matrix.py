"""Several backends side by side."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from laxreport import summary
from laxreport.grid import FEW_OPS, STATUSES, Row, Status, grid, ops_by_group, status_of
from laxreport.model import Result
from laxreport.text import listed

_DISTINCTIONS: tuple[Callable[[Result], str], ...] = (
    lambda result: result.backend.device,
    lambda result: result.backend.platform,
    lambda result: result.backend.plugin,
    lambda result: "x64" if result.backend.x64 else "no x64",
    lambda result: f"{result.run.profile.name} profile",
    lambda result: f"{result.run.effort} effort",
    lambda result: f"seed {result.run.seed}",
)


@dataclass(frozen=True)
class Column:
    label: str
    folder: str
    """Where the backend's own report lies, relative to the matrix. Safe in a URL as it is."""
    result: Result
    verdict: summary.Headline
    figures: summary.Figures
    by_group: dict[str, summary.Figures]
    by_op: dict[str, summary.Figures]


@dataclass(frozen=True)
class Matrix:
    columns: list[Column]
    groups: dict[str, list[str]]
    """Groups and their ops, in the order of their statuses."""
    statuses: dict[str, Status]
    """By op, the gravest on any backend."""
    notes: list[str]
    """What a reader must know before comparing the columns."""

    @property
    def is_large(self) -> bool:
        return sum(status != "unsupported" for status in self.statuses.values()) > FEW_OPS

    def ops_of(self, group: str, *statuses: Status) -> list[str]:
        return [op for op in self.groups[group] if self.statuses[op] in statuses]


def side_by_side(results: list[Result], folders: list[str]) -> Matrix:
    columns = []
    groups: dict[str, list[str]] = {}
    everywhere: defaultdict[str, list[Row]] = defaultdict(list)
    for result, label, folder in zip(results, labels(results), folders):
        of_result = grid(result)
        rows: defaultdict[str, list[Row]] = defaultdict(list)
        for group in of_result:
            for row in group.rows + group.missing:
                rows[row.op].append(row)
                everywhere[row.op].append(row)
        for name, ops in ops_by_group(result).items():
            groups[name] = list(dict.fromkeys(groups.get(name, []) + ops))
        by_group = {group.name: summary.figures([group]) for group in of_result}
        by_op = {op: summary.figures_of_rows(of_op) for op, of_op in rows.items()}
        columns.append(
            Column(label, folder, result, summary.verdict(result), summary.figures(of_result), by_group, by_op)
        )
    statuses = {op: status_of(of_op) for op, of_op in everywhere.items()}
    ranks = {op: STATUSES.index(status) for op, status in statuses.items()}
    groups = {name: sorted(ops, key=ranks.__getitem__) for name, ops in groups.items()}
    groups = dict(sorted(groups.items(), key=lambda item: ranks[item[1][0]]))
    return Matrix(columns, groups, statuses, _notes(columns))


def labels(results: list[Result]) -> list[str]:
    """Each backend's name and version, and as much more as it takes to tell the results apart."""
    names = [summary.backend_title(result.backend) for result in results]
    for distinction in _DISTINCTIONS:
        values: defaultdict[str, set[str]] = defaultdict(set)
        for name, result in zip(names, results):
            values[name].add(distinction(result))
        names = [
            f"{name}, {distinction(result)}" if len(values[name]) > 1 and distinction(result) else name
            for name, result in zip(names, results)
        ]
    repeats = Counter(names)
    return [
        f"{name} ({names[: position + 1].count(name)})" if repeats[name] > 1 else name
        for position, name in enumerate(names)
    ]


def _notes(columns: list[Column]) -> list[str]:
    by_plan: defaultdict[str, list[str]] = defaultdict(list)
    for column in columns:
        by_plan[column.result.run.plan_digest].append(column.label)
    notes = []
    if len(by_plan) > 1:
        plans = "; ".join(f"{digest[:12]} for {listed(names)}" for digest, names in by_plan.items())
        notes.append(f"The plans differ, so these backends did not all run the same cases: {plans}.")
    for column in columns:
        if not column.result.backend.executes:
            notes.append(f"{column.label}: {summary.NOTHING_EXECUTED}")
        if column.verdict.gaps:
            notes.append(f"The run of {column.label} is partial. {' '.join(column.verdict.gaps)}")
    return notes
