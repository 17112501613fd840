"""What a run prints when it ends."""

import shlex
import textwrap
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console

from laxreport import search, summary, tally, ulps
from laxreport.blockers import blockers
from laxreport.grid import Cell, Group, Row, checks_of, grid, is_large, op_names
from laxreport.model import Finding, Result, Route, RuleInfo
from laxreport.screen import Span, heading, say
from laxreport.terminal_layers import print_answer, print_layers, print_needs
from laxreport.text import counted, duration, listed, one_line

_WIDEST = 100
_FINDINGS_IN_FULL = 20
_BLOCKERS_SHOWN = 5
_MESSAGE_LINES = 4
_FAILING_OPS_PER_GROUP = 10
_RULES_WITH_REASONS = 12
_DECLARED_SHOWN = 12
_SUBSET_LINES = 60
_ULP_LINES = 5
_VERDICT_STYLES = {
    "passed": "bold green",
    "failed": "bold red",
    "partial": "bold yellow",
    "empty": "bold yellow",
}
_CONFORMANCE_STYLES = {"fails": "bold red", "conforms": "green", "compiles": "cyan", "unsupported": "dim"}

_Line = list[tuple[str, str]]


@dataclass(frozen=True)
class _Layout:
    gap: int
    failed: str
    known: str
    headers: dict[str, str]


_LAYOUTS = (
    _Layout(2, " FAIL", " known", {}),
    _Layout(1, " FAIL", " known", {}),
    _Layout(
        1, "F", "k", {"rejects": "rej", "gradient": "grad", "batching": "batch", "context": "ctx", "conforms": "ok"}
    ),
)


def print_summary(result: Result, console: Console, folder: Path, every_op: bool = False) -> None:
    groups = grid(result)
    in_brief = is_large(groups) and not every_op
    _print_setting(result, console)
    for workload in result.workloads:
        print_answer(workload, console)
        print_layers(workload, result, console, every_op)
    if result.workloads and not result.run.only:
        return _print_the_rest_of_a_workload(result, console, folder)
    _print_grid(groups, console, in_brief, every_op)
    _print_new_findings(result, console, folder)
    for workload in result.workloads:
        print_needs(workload, result, console)
    _print_known_rules(result, console, in_brief)
    _print_optional_rules(result, console, in_brief)
    _print_ulps(result, console, in_brief)
    _print_differences(result, console, in_brief)
    _print_blockers(result, console)
    _print_search(result, console, in_brief)
    figures = summary.figures(groups)
    _print_figures(figures, console)
    say(console, "Report       ", str(folder / "report.html"))
    say(console)
    print_conformance(figures, console)
    print_verdict(result, console)


def _print_the_rest_of_a_workload(result: Result, console: Console, folder: Path) -> None:
    """A few calls of an op say little of whether it conforms, so there is no table of ops."""
    _print_new_findings(result, console, folder)
    if any(rule.hidden for rule in result.known_rules):
        _print_known_rules(result, console, in_brief=False)
    for workload in result.workloads:
        print_needs(workload, result, console)
    say(console)
    say(console, "Report   ", str(folder / "report.html"))
    for workload in result.workloads:
        print_answer(workload, console)
    print_verdict(result, console)


def print_conformance(figures: summary.Figures, console: Console) -> None:
    failing = f" Failing: {one_line(listed(figures.ops['fails'], 6))}." if figures.ops["fails"] else ""
    say(console, "Conformance  ", (f"{figures.by_op}.", _CONFORMANCE_STYLES[figures.state]), failing)


def print_verdict(result: Result, console: Console) -> None:
    verdict = summary.verdict(result)
    words = " ".join(one_line(sentence) for sentence in [verdict.detail, *verdict.gaps])
    say(console, (verdict.title.upper(), _VERDICT_STYLES[verdict.kind]), "  ", words)


def print_finding(finding: Finding, rules: list[RuleInfo], console: Console, folder: Path | None) -> None:
    """Without a folder, the line that runs the reproducer is left out."""
    say(console, (summary.headline(finding), "bold yellow" if finding.known else "bold red"))
    message = finding.message.splitlines()
    if len(message) > _MESSAGE_LINES + 1:  # A compiler's diagnostics would push the call off the screen.
        message[_MESSAGE_LINES:] = [f"... and {len(message) - _MESSAGE_LINES} more lines, in the report"]
    for line in [finding.where, *message, *finding.call, *finding.comparison]:
        if line:
            say(console, line, indent=2)
    if finding.rule:
        text = next((f": {rule.text}" for rule in rules if rule.id == finding.rule), "")
        say(console, (f"rule {finding.rule}{text}", "dim"), indent=2)
    for note in finding.notes:
        say(console, (f"note: {note}", "dim"), indent=2)
    if finding.known:
        say(console, (f"known failure {finding.known_rule}", "yellow"), indent=2)
    if folder is not None and finding.reproducer:
        say(console, (f"python {shlex.quote(str(folder / finding.reproducer))}", "cyan"), indent=2)


def _print_setting(result: Result, console: Console) -> None:
    backend, run = result.backend, result.run
    where = f" on {one_line(backend.device)}" if backend.device else ""
    plugin = f" ({one_line(backend.plugin)})" if backend.plugin else ""
    x64 = "" if backend.x64 else ", without 64-bit types"
    say(console, "Backend  ", (one_line(summary.backend_title(backend)), "bold"), where, plugin, x64)
    allowed = f": {run.profile.summary}" if run.profile.summary else ""
    say(console, "Profile  ", one_line(run.profile.name + allowed))
    facts = [f"seed {run.seed}", f"{run.effort} effort"]
    if run.shard_count > 1:
        numbers = listed([str(shard) for shard in run.shards], 8)
        facts.append(f"shard{'s' * (len(run.shards) > 1)} {numbers} of {run.shard_count}")
    facts.append(f"{counted(tally.case_count(result), 'case')} in {duration(run.seconds)}")
    say(console, "Run      ", ", ".join(facts))


def _print_grid(groups: list[Group], console: Console, in_brief: bool, every_op: bool) -> None:
    width = min(console.width, _WIDEST) if console.is_terminal else _WIDEST
    supported = [group for group in groups if group.rows]
    for layout in _LAYOUTS:
        tables = [_table_of_groups(supported, layout, width)] if in_brief else [_table(g, layout) for g in supported]
        if all(sum(len(words) for words, _ in line) <= width for table in tables for line in table):
            break
    for table in tables:
        say(console)
        for line in table:
            say(console, *line)
    if missing := op_names(row for group in groups for row in group.missing):
        say(console)
        names = ", ".join(missing) if every_op else summary.missing_in_brief(groups)
        for line in _wrapped(f"not supported: {names}", "dim", width, indent=0):
            say(console, *line)
    if not supported:
        return
    say(console)
    failed, known = f"N{layout.failed}", f"N{layout.known}"
    legend = f"N: passes. {failed}: new failures. {known}: known failures."
    unsupported = any(row.unsupported_cases for group in groups for row in group.rows)
    say(console, (legend + " n/a: unsupported cases." * unsupported, "dim"))
    if in_brief:
        apart = any(group.total(check)[1] != "native" for group in supported for check in group.checks)
        say(console, ("(N): passes that are not native. " * apart + "--every-op gives each op a line.", "dim"))


def _wrapped(text: str, style: str, width: int, indent: int) -> list[_Line]:
    first, later = " " * indent, " " * (indent + 2)
    lines = textwrap.wrap(text, width, initial_indent=first, subsequent_indent=later, break_long_words=False)
    return [[(words, style)] for words in lines]


def _table(group: Group, layout: _Layout) -> list[_Line]:
    checks = group.checks
    with_unsupported = any(row.unsupported_cases for row in group.rows)
    headers = [layout.headers.get(check, check) for check in checks] + ["n/a"] * with_unsupported
    lines = [[(f"[{one_line(group.name)}]", "bold"), *((one_line(header), "bold") for header in ["", *headers])]]
    for row in group.rows:
        state = layout.headers.get(row.conformance, row.conformance) if row.route == "native" else ""
        line = [_row_name(row), (state, _CONFORMANCE_STYLES[row.conformance])]
        line += (_cell(row.cells.get(check), row.route, layout) for check in checks)
        if with_unsupported:
            line.append((str(row.unsupported_cases or ""), "dim"))
        lines.append(line)
    return _aligned(lines, layout)


def _table_of_groups(groups: list[Group], layout: _Layout, width: int) -> list[_Line]:
    """A line for each group, and under it the ops that fail."""
    checks = checks_of(row for group in groups for row in group.rows)
    with_unsupported = any(row.unsupported_cases for group in groups for row in group.rows)
    headers = [layout.headers.get(check, check) for check in checks] + ["n/a"] * with_unsupported
    name_width = max(len(one_line(group.name)) for group in groups) + 2 + layout.gap

    def line(name: str, style: str, of: Group) -> _Line:
        cells = [_total(of, check, layout) for check in checks]
        unsupported = sum(row.unsupported_cases for row in of.rows)
        return [(name, style), *cells, *[(str(unsupported or ""), "dim")] * with_unsupported]

    lines: list[_Line] = [[("", ""), *((one_line(header), "bold") for header in headers)]]
    below: dict[int, list[_Line]] = {}
    for group in groups:
        figures = summary.figures([group])
        name = f"[{one_line(group.name)}]".ljust(name_width) + figures.in_brief
        lines.append(line(name, "yellow" if group.status == "known" else _CONFORMANCE_STYLES[figures.state], group))
        new = op_names(group.rows_of("failed"))
        for op in new[:_FAILING_OPS_PER_GROUP]:
            lines.append(line(f"  {one_line(op)}", "red", Group(op, [row for row in group.rows if row.op == op], [])))
        notes = below[len(lines) - 1] = []
        if rest := new[_FAILING_OPS_PER_GROUP:]:
            notes += _wrapped(f"new failures also in: {', '.join(rest)}", "red", width, indent=2)
        if known := op_names(group.rows_of("known")):
            notes += _wrapped(f"known to fail: {', '.join(known)}", "yellow", width, indent=2)
    return [each for at, aligned in enumerate(_aligned(lines, layout)) for each in (aligned, *below.get(at, ()))]


def _aligned(lines: list[_Line], layout: _Layout) -> list[_Line]:
    widths = [max(len(words) for words, _ in column) for column in zip(*lines)]
    return [
        [
            (words.rjust(width + layout.gap) if column else words.ljust(width), style)
            for column, ((words, style), width) in enumerate(zip(line, widths))
        ]
        for line in lines
    ]


def _row_name(row: Row) -> tuple[str, str]:
    return (one_line(row.op), "") if row.route == "native" else (f"  {row.route}", "blue")


def _total(group: Group, check: str, layout: _Layout) -> tuple[str, str]:
    cell, route = group.total(check)
    words, style = _cell(cell if cell.total else None, route, layout)
    return words if route == "native" else f"({words})", style


def _cell(cell: Cell | None, route: Route, layout: _Layout) -> tuple[str, str]:
    if cell is None:
        return "", ""
    return {
        "failed": (f"{cell.failed}{layout.failed}", "bold red"),
        "known": (f"{cell.known}{layout.known}", "yellow"),
        "passed": (str(cell.passed), "green" if route == "native" else "blue"),
        "unsupported": ("n/a", "dim"),
    }[cell.status]


def _print_new_findings(result: Result, console: Console, folder: Path) -> None:
    findings = summary.new_findings(result)
    for finding in findings[:_FINDINGS_IN_FULL]:
        say(console)
        print_finding(finding, result.rules, console, folder)
    if rest := findings[_FINDINGS_IN_FULL:]:
        heading(console, f"{counted(len(rest), 'more new finding')}, shown in full in the report")
        for finding in rest:
            say(console, (summary.headline(finding), "red"), indent=2)


def _print_known_rules(result: Result, console: Console, in_brief: bool) -> None:
    rules = [rule for rule in result.known_rules if rule.hidden or rule.stale]
    idle = len(result.known_rules) - len(rules)
    if result.known_rules:
        heading(console, "Known failures")
    for rule in sorted(rules, key=lambda rule: -rule.hidden):
        state = (summary.known_rule_state(rule), "bold red" if rule.stale else "yellow")
        say(console, one_line(rule.id), "  ", state, indent=2)
        advice = f"Remove it from {rule.file} if the bug is fixed." if rule.stale else rule.reason
        advice += " If it is not, draft the rule again." if rule.example == "passes" else ""
        if rule.stale or not in_brief or len(rules) <= _RULES_WITH_REASONS:
            say(console, (one_line(advice), "dim"), indent=4)
    if idle:
        say(console, (f"{counted(idle, 'other rule' if rules else 'rule')} hid nothing.", "dim"), indent=2)


def _print_optional_rules(result: Result, console: Console, in_brief: bool) -> None:
    uses = summary.optional_rules_in_brief(result) if in_brief else summary.optional_rule_uses(result)
    if uses:
        heading(console, "Optional rules")
    width = max((len(use.rule.id) for use in uses), default=0)
    for use in uses:
        state = (str(use), "yellow" if use.broken else "green")
        claim = ", claimed by the profile" if use.rule.claimed and use.broken else ""
        say(console, use.rule.id.ljust(width + 2), state, claim, indent=2)


def _print_ulps(result: Result, console: Console, in_brief: bool) -> None:
    ops = ulps.worst_first(result)
    shown = ops[:_ULP_LINES] if in_brief else ops
    if shown:
        heading(console, "Worst errors in ULP")
    width = max((len(one_line(each.op)) for each in shown), default=0)
    for each in shown:
        say(console, one_line(each.op).ljust(width + 2), (one_line(str(each)), "red" * each.is_past), indent=2)
    if rest := ops[len(shown) :]:
        past = sum(each.is_past for each in rest)
        words = f"{counted(len(rest), 'more op')} in the report, {past or 'none'} past the bound."
        say(console, (words, "dim"), indent=2)


def _print_differences(result: Result, console: Console, in_brief: bool) -> None:
    backend = result.backend
    if backend.differences or backend.subset:
        heading(console, "Declared by the backend")
    for name, value in backend.differences.items():
        say(console, one_line(f"{name}: {value}"), indent=2)
    shown = list(backend.subset.items())[: _DECLARED_SHOWN if in_brief else None]
    for name, values in shown:
        say(console, one_line(f"{name}: only {listed(values)}"), indent=2)
    if rest := len(backend.subset) - len(shown):
        say(console, (f"{rest:,} more in the report.", "dim"), indent=2)


def _print_blockers(result: Result, console: Console) -> None:
    found = blockers(result)
    if not found:
        return
    heading(console, "What blocks the most cases")
    # Missing ops go on one line, or a backend with one kernel would hear of nothing else.
    ops = [blocker for blocker in found if blocker.kind == "op"]
    for blocker in [blocker for blocker in found if blocker.kind != "op"][:_BLOCKERS_SHOWN]:
        reason: Span = (f"  ({blocker.reason})", "dim") if blocker.reason else ""
        say(console, f"{blocker.cases:7,}  ", one_line(blocker.label), reason)
    if ops:
        names = listed([blocker.name for blocker in ops], 3)
        total = sum(blocker.cases for blocker in ops)
        say(console, f"{total:7,}  ", one_line(f"{counted(len(ops), 'missing op')}: {names}"))


def _print_search(result: Result, console: Console, in_brief: bool) -> None:
    if sentences := search.sentences(result):
        heading(console, "The search")
    for sentence in sentences:
        say(console, one_line(sentence), indent=2)
    lines = search.subset_source(result)
    if in_brief and len(lines) > _SUBSET_LINES:
        say(console, f"The report has the subset that it learnt, as {len(lines):,} lines to paste.", indent=2)
    elif lines:
        say(console, search.how_to_declare(result), indent=2)
        say(console)
        for line in lines:
            say(console, (line, "cyan"))


def _print_figures(figures: summary.Figures, console: Console) -> None:
    conformance, support = figures.conformance, figures.support
    say(console)
    say(console, "Verdicts     ", (conformance.percent, "bold"), f"  {conformance} pass")
    say(console, "Support      ", (support.as_support, "bold"), f"  {support} cases of the common plan run natively")
    for route, cell in figures.apart.items():
        say(console, f"{route.capitalize():13}", f"{cell} (passes are counted apart)")
