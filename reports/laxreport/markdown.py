"""report.md, for a CI job summary, and matrix.md, for a README."""

import html
import re
from collections.abc import Iterable, Sequence

from laxreport import layers, search, summary, tally, ulps
from laxreport.blockers import blockers
from laxreport.grid import Cell, Group, checks_of, grid, is_large, op_names
from laxreport.matrix import Matrix
from laxreport.model import Finding, Result, Workload
from laxreport.text import counted, duration, is_web_link, listed, one_line, printable

# A job summary on GitHub may not pass 1 MiB.
_FINDINGS_SHOWN = 25
_LINES_PER_BLOCK = 40
_LINE_LENGTH = 200
_BLOCKERS_SHOWN = 8
_GROUPS_AS_COLUMNS = 6
_ULP_ROWS = 10
_LAYERS_SHOWN = 200

_ICONS = {"passed": "✅", "failed": "❌", "partial": "⚠️", "empty": "⚠️"}
_ICONS |= {"conforms": "✅", "compiles": "🔧", "fails": "❌", "unsupported": "⚠️"}
# An underscore inside a word is harmless, and ops' names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]<>|~&#$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")


def report(result: Result) -> str:
    groups = grid(result)
    figures = summary.figures(groups)
    return _document(
        _opening(result, figures),
        _new_findings(result),
        *(_layers(workload, result) for workload in result.workloads),
        _figures(figures),
        _grid(groups),
        _known_rules(result),
        _optional_rules(result),
        _ulps(result),
        _declared(result),
        _blockers(result),
        _search(result),
        _setting(result),
    )


def matrix(matrix: Matrix) -> str:
    across = list(matrix.groups) if len(matrix.groups) <= _GROUPS_AS_COLUMNS else []
    rows = []
    for column in matrix.columns:
        rows.append(
            [
                f"[{_text(column.label)}]({column.folder}/report.html)",
                column.verdict.title if column.verdict.kind == "passed" else f"**{column.verdict.title}**",
                f"{_ICONS[column.figures.state]} {column.figures.by_op}",
                _text(column.figures.support.as_support),
                *(_matrix_cell(column.by_group.get(group)) for group in across),
            ]
        )
    headers = ["Backend", "Anything new?", "Conformance", "Support", *map(_text, across)]
    tables = [_table(headers, rows)]
    if matrix.groups and not across:
        down = [[_text(name), *(_matrix_cell(c.by_group.get(name)) for c in matrix.columns)] for name in matrix.groups]
        tables.append(_table(["Group", *(_text(column.label) for column in matrix.columns)], down))
    legend = (
        "An op fails if any of its cases does, even one that is a known failure. "
        "Support is the share of the common plan's cases that run natively."
    )
    return _document([*tables, legend], [f"> {_text(note)}" for note in matrix.notes])


def _matrix_cell(figures: summary.Figures | None) -> str:
    if figures is None:
        return "not run"
    if figures.state == "unsupported":
        return "not supported"
    total, ops = sum(map(len, figures.ops.values())), figures.ops[figures.state]
    verb = figures.state if len(ops) == 1 else figures.state.removesuffix("s")
    which = "" if total == 1 else f"{_text(ops[0])} " if len(ops) == 1 else f"{len(ops)} of {total} "
    return f"{_ICONS[figures.state]} {which}{verb}{', **new**' if figures.failed else ''}"


def _opening(result: Result, figures: summary.Figures) -> list[str]:
    failing = f" Failing: {listed(figures.ops['fails'], 12)}." if figures.ops["fails"] else ""
    verdict = summary.verdict(result)
    backend, run = result.backend, result.run
    where = f" on {backend.device}" if backend.device else ""
    return [
        f"## laxcheck: {_text(summary.backend_title(backend) + where)}",
        *(f"**{_text(f'{each.name}: {layers.answer(each)}.')}**" for each in result.workloads),
        f"{_ICONS[verdict.kind]} **{verdict.title}.** {_text(verdict.detail)}",
        *(f"> {_text(gap)}" for gap in verdict.gaps),
        f"{_ICONS[figures.state]} **Conformance:** {_text(f'{figures.by_op}.{failing}')}",
        _text(
            f"Profile {run.profile.name}, seed {run.seed}, {run.effort} effort, "
            f"{counted(tally.case_count(result), 'case')} in {duration(run.seconds)}."
        ),
    ]


def _layers(workload: Workload, result: Result) -> list[str]:
    noun = layers.NOUNS[workload.kind]
    first = sorted(range(len(workload.layers)), key=lambda at: list(layers.WORDS).index(workload.layers[at].state))
    rows = [
        [
            layers.title(each),
            layers.WORDS[each.state],
            listed(layers.ops_of(each), 4),
            "; ".join(layers.remarks(each, result)),
        ]
        for each in (workload.layers[at] for at in sorted(first[:_LAYERS_SHOWN]))
    ]
    needs = [[each.op, each.reason, f"{each.layers:,}"] for each in layers.needs(workload, result)[:_LAYERS_SHOWN]]

    def table(headers: list[str], cells: list[list[str]]) -> str:
        return _table(headers, [list(map(_text, row)) for row in cells])

    return [
        *(
            ["### What to build next", table(["Op", "What the backend said", f"{noun.capitalize()}s"], needs)]
            if needs
            else []
        ),
        f"### {noun.capitalize()}s of {_text(workload.name)}",
        table([noun.capitalize(), "State", "Ops", "Remarks"], rows),
        *([f"{len(first) - _LAYERS_SHOWN:,} more are in report.html."] if first[_LAYERS_SHOWN:] else []),
    ]


def _figures(figures: summary.Figures) -> list[str]:
    conformance, support = figures.conformance, figures.support
    rows = [
        ["Verdicts", f"**{_text(conformance.percent)}**", f"{conformance} pass"],
        ["Support", f"**{_text(support.as_support)}**", f"{support} cases of the common plan run natively"],
        *([route.capitalize(), "passes are counted apart", str(cell)] for route, cell in figures.apart.items()),
    ]
    return ["### Figures", _table(["Figure", "Share", "Count"], rows)]


def _new_findings(result: Result) -> list[str]:
    findings = summary.new_findings(result)
    if not findings:
        return []
    rules = {rule.id: rule.text for rule in result.rules}
    blocks = ["### New findings"]
    for finding in findings[:_FINDINGS_SHOWN]:
        blocks += _finding(finding, rules.get(finding.rule, ""))
    if rest := findings[_FINDINGS_SHOWN:]:
        blocks.append(f"report.html has {counted(len(rest), 'more new finding')}.")
    return blocks


def _finding(finding: Finding, rule_text: str) -> list[str]:
    lines = [
        *filter(None, [finding.where]),
        finding.message,
        *finding.call,
        *finding.comparison,
        *(f"note: {note}" for note in finding.notes),
    ]
    blocks = [f"#### {_text(summary.headline(finding))}", _code_block(lines)]
    if finding.rule:
        blocks.append(f"Rule {_text(finding.rule)}{': ' if rule_text else ''}{_text(rule_text)}")
    if finding.reproducer:
        blocks.append(f"Reproducer: {_text(finding.reproducer)}")
    return blocks


def _grid(groups: list[Group]) -> list[str]:
    legend = "Counts are verdicts: ✓ native passes, (in brackets) passes counted apart, n/a unsupported."
    blocks = ["### Ops and checks", legend] if groups else []
    supported = [group for group in groups if group.rows]
    if is_large(groups):
        blocks.append(_table_of_groups(supported))
        for group in supported:
            blocks += _folded(f"{group.name}: {summary.figures([group]).by_op}", _table_of_ops(group))
    else:
        blocks += map(_table_of_ops, supported)
    if missing := summary.missing_in_brief(groups):
        blocks.append(f"Not supported: {'; '.join(map(_text, missing.split('; ')))}.")
    return blocks


def _table_of_groups(groups: list[Group]) -> str:
    checks = checks_of(row for group in groups for row in group.rows)
    rows = []
    for group in groups:
        figures = summary.figures([group])
        failing = [f"**{_text(op)}**" for op in op_names(group.rows_of("failed"))]
        failing += map(_text, op_names(group.rows_of("known")))
        state = f"{_ICONS[figures.state]} {figures.in_brief}{': ' if failing else ''}{listed(failing, 8)}"
        totals = (_cell(cell, route == "native") for cell, route in map(group.total, checks))
        rows.append([_text(group.name), state, *totals])
    return _table(["Group", "Conformance (new failures in bold)", *map(_text, checks)], rows, numbers_from=2)


def _table_of_ops(group: Group) -> str:
    checks = group.checks
    rows = [
        [
            _text(row.op) if row.route == "native" else f"↳ *{row.route}*",
            f"{_ICONS[row.conformance]} {row.conformance}" if row.route == "native" else "",
            *(_cell(row.cells.get(check), row.route == "native") for check in checks),
        ]
        for row in group.rows
    ]
    return _table([_text(group.name), "Conformance", *map(_text, checks)], rows, numbers_from=2)


def _cell(cell: Cell | None, native: bool) -> str:
    if cell is None:
        return ""
    parts = [f"❌ **{cell.failed:,} new**"] if cell.failed else []
    if cell.known:
        parts.append(f"⚠️ {cell.known:,} known")
    if cell.passed:
        parts.append(f"{cell.passed:,} ✓" if native else f"*({cell.passed:,})*")
    if cell.unsupported:
        parts.append(f"{cell.unsupported:,} n/a")
    return ", ".join(parts)


def _known_rules(result: Result) -> list[str]:
    rows = [
        [
            f"[{_text(rule.id)}]({rule.link})" if is_web_link(rule.link) else _text(rule.id),
            f"**{summary.known_rule_state(rule)}**" if rule.stale else summary.known_rule_state(rule),
            _text(rule.reason),
        ]
        for rule in sorted(result.known_rules, key=lambda rule: -rule.hidden)
    ]
    return _section("Known failures", ["Rule", "In this run", "Reason"], rows)


def _optional_rules(result: Result) -> list[str]:
    rows = [
        [_text(use.rule.id), str(use), "yes" if use.rule.claimed else "no"]
        for use in summary.optional_rules_in_brief(result)
    ]
    return _section("Optional rules", ["Rule", "In this run", "Claimed by the profile"], rows)


def _ulps(result: Result) -> list[str]:
    rows = [[_text(each.op), "❌ " * each.is_past + _text(str(each))] for each in ulps.worst_first(result)]
    headers, rest = ["Op", "Worst error"], rows[_ULP_ROWS:]
    more = _folded(counted(len(rest), "more op"), _table(headers, rest)) if rest else []
    return [*_section("Worst errors in ULP", headers, rows[:_ULP_ROWS]), *more]


def _declared(result: Result) -> list[str]:
    backend = result.backend
    rows = [[_text(name), _text(value)] for name, value in backend.differences.items()]
    rows += [[_text(name), _text(f"only {listed(values)}")] for name, values in backend.subset.items()]
    return _section("Declared by the backend", ["Difference", "Value"], rows)


def _blockers(result: Result) -> list[str]:
    found = [blocker for blocker in blockers(result) if blocker.kind != "op"][:_BLOCKERS_SHOWN]
    rows = [[_text(blocker.label), f"{blocker.cases:,}", _text(blocker.reason)] for blocker in found]
    return _section("What blocks the most cases", ["Missing", "Cases", "Reason given"], rows)


def _search(result: Result) -> list[str]:
    blocks = [_text(sentence) for sentence in search.sentences(result)]
    if lines := search.subset_source(result):
        blocks += [_text(search.how_to_declare(result)), _code_block(lines, line_length=4000, most_lines=len(lines))]
    return ["### The search", *blocks] if blocks else []


def _setting(result: Result) -> list[str]:
    run = result.run
    versions = ", ".join(f"{name} {version}" for name, version in result.backend.versions.items())
    facts = f"laxcheck {run.laxcheck}, plan {run.plan_digest}, started {run.started}."
    return [
        "### Repeat this run",
        _code_block([run.command], line_length=4000),
        _text(f"{facts} The backend ran with {versions}." if versions else facts),
    ]


def _section(title: str, headers: list[str], rows: list[list[str]]) -> list[str]:
    return [f"### {title}", _table(headers, rows)] if rows else []


def _folded(title: str, *blocks: str) -> list[str]:
    """The title is HTML, in which a backslash escapes nothing."""
    return [f"<details><summary>{html.escape(one_line(title))}</summary>", *blocks, "</details>"]


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]], numbers_from: int | None = None) -> str:
    rulers = ["---" if numbers_from is None or n < numbers_from else "--:" for n in range(len(headers))]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [headers, rulers, *rows])


def _text(words: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(words))


def _code_block(paragraphs: list[str], line_length: int = _LINE_LENGTH, most_lines: int = _LINES_PER_BLOCK) -> str:
    lines = printable("\n".join(filter(None, paragraphs))).split("\n")
    if len(lines) > most_lines:
        lines[most_lines:] = ["..."]
    body = "\n".join(line if len(line) <= line_length else line[:line_length] + "..." for line in lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}text\n{body}\n{fence}"


def _document(*sections: list[str]) -> str:
    return "\n\n".join(block for section in sections for block in section) + "\n"
