"""What a result amounts to, in the words and figures that every report uses."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from msgspec.structs import replace

from laxreport import layers, tally
from laxreport.grid import Cell, Group, Row, op_names, status_of, verdicts_of
from laxreport.model import Backend, Conformance, Finding, KnownRule, Result, Route, RuleInfo
from laxreport.text import counted, listed, percent

NOTHING_EXECUTED: Final = "Nothing was executed: programs were only compiled, and no value was checked."
OTHER_ROUTES: Final[dict[Route, str]] = {
    "derived": "gradients and batching that laxcheck reduced to the backend's forward kernel",
    "emulated": "features that laxcheck supplied around the backend's kernel",
    "supplement": "extra cases inside the subset that the backend declares",
}
_FEW_NAMES: Final = 8
_WORDINGS: Final = (
    (r"(\w+)%(\d+)=0", r"\1 is a multiple of \2"),
    (r"(\w+)%(\d+)!=0", r"\1 is not a multiple of \2"),
    (r"(\w+)<=0", r"\1 is 0"),
    (r"(\w+)==(\w+)", r"\1 is \2"),
    (r"(\w+)>=(\w+)", r"\1 ≥ \2"),
    (r"(\w+)<=(\w+)", r"\1 ≤ \2"),
    (r"(\w+)([<>])(\w+)", r"\1 \2 \3"),
    (r"values=ties", "there are ties"),
    (r"values=nonfinite", "some value is NaN or infinite"),
    (r"values=nan", "some value is NaN"),
    (r"values=infinity", "some value is infinite"),
    (r"values=negative_zero", "some value is -0.0"),
    (r"values=(\w+)", r"some value is \1"),
    (r"!not_(\w+)", r"\1"),
    (r"!(\w+)", r"not \1"),
)
_VERBS: Final[dict[Conformance, tuple[str, str]]] = {
    "fails": ("fails", "fail"),
    "conforms": ("conforms", "conform"),
    "compiles": ("compiles", "compile"),
    "unsupported": ("is not supported", "are not supported"),
}


def _ops_that(state: Conformance, ops: list[str]) -> str:
    return f"{counted(len(ops), 'op')} {_VERBS[state][len(ops) != 1]}"


@dataclass(frozen=True)
class Share:
    part: int
    whole: int

    @property
    def percent(self) -> str:
        return percent(self.part, self.whole)

    @property
    def as_support(self) -> str:
        """Never "100%", which beside a failure would be read as a score."""
        return "full" if 0 < self.part == self.whole else self.percent

    def __str__(self) -> str:
        return f"{self.part:,} of {self.whole:,}"


@dataclass(frozen=True)
class Figures:
    """Conformance and support, and the verdicts that count towards neither."""

    native: Cell
    support: Share
    """The cases that ran natively, of those in the common plan."""
    apart: dict[Route, Cell]
    ops: dict[Conformance, list[str]]

    @property
    def counted(self) -> Cell:
        """A pass counts only if it is native, but a failure on any route."""
        return Cell(self.native.passed, self.failed, self.known)

    @property
    def conformance(self) -> Share:
        return Share(self.counted.passed, self.counted.judged)

    @property
    def state(self) -> Conformance:
        return next((state for state in _VERBS if self.ops[state]), "unsupported")

    @property
    def title(self) -> str:
        """Such as `2 ops fail`."""
        return _ops_that(self.state, self.ops[self.state]) if self.state != "unsupported" else "No op is supported"

    @property
    def by_op(self) -> str:
        """Such as `2 ops fail, 9 ops conform, 1 op is not supported`."""
        return ", ".join(_ops_that(state, ops) for state, ops in self.ops.items() if ops) or "no op ran"

    @property
    def in_brief(self) -> str:
        """Such as `2 of 85 fail` or `13 conform`."""
        count, total = len(self.ops[self.state]), sum(map(len, self.ops.values()))
        if self.state == "unsupported":
            return "not supported"
        which = "" if total == 1 else f"{count} " if count == total else f"{count} of {total} "
        return which + _VERBS[self.state][count != 1]

    @property
    def failed(self) -> int:
        return self.native.failed + sum(cell.failed for cell in self.apart.values())

    @property
    def known(self) -> int:
        return self.native.known + sum(cell.known for cell in self.apart.values())


@dataclass(frozen=True)
class Headline:
    """The gate: is there anything new?"""

    kind: Literal["passed", "failed", "partial", "empty"]
    title: str
    detail: str
    gaps: list[str]
    """Why the run is partial. Empty if it is whole."""


@dataclass(frozen=True)
class RuleUse:
    rule: RuleInfo
    tested: int
    broken: int
    excused: int
    """How many of the cases that broke it are known failures."""

    @property
    def fails(self) -> bool:
        return bool(self.broken) and self.rule.claimed

    def __str__(self) -> str:
        if self.broken:
            return f"not held in {self.broken:,} of {counted(max(self.tested, self.broken), 'case')}"
        return f"held in {counted(self.tested, 'case')}" if self.tested else "not tested"


def figures(groups: Iterable[Group]) -> Figures:
    return figures_of_rows([row for group in groups for row in group.rows + group.missing])


def figures_of_rows(rows: list[Row]) -> Figures:
    ran_natively = sum(row.common_cases - row.unsupported_cases for row in rows if row.route == "native")
    common_plan = sum(row.common_cases for row in rows if row.route != "supplement")
    apart = {route: cell for route in OTHER_ROUTES if (cell := verdicts_of(rows, route)).total}
    new = {row.op for row in rows if status_of([row]) == "failed"}
    new_first = sorted(rows, key=lambda row: row.op not in new)
    ops = {state: op_names(row for row in new_first if row.conformance == state) for state in _VERBS}
    return Figures(verdicts_of(rows, "native"), Share(ran_natively, common_plan), apart, ops)


def missing_in_brief(groups: Sequence[Group]) -> str:
    """The ops that are not supported: by name if they are few, or else by group."""
    names = op_names(row for group in groups for row in group.missing)
    if len(names) <= _FEW_NAMES:
        return ", ".join(names)
    whole = [group.name for group in groups if not group.rows]
    parts = [
        listed(own) if len(own) <= 2 else f"{len(own)} ops of {group.name}"
        for group in groups
        if group.rows and (own := op_names(group.missing))
    ]
    return "; ".join([*parts, *([f"all of {listed(whole)}"] if whole else [])])


def verdict(result: Result) -> Headline:
    gaps = gaps_in(result)
    detail = _findings_in_brief(result)
    if not result.backend.executes:
        detail += f" {NOTHING_EXECUTED}"
    if result.run.only:
        detail += f" Only {listed(result.run.only, 8)} selected."
    if tally.fails(result):
        title = "New failures" if tally.has_new_failures(result) else "Stale rules"
        return Headline("failed", f"{title}, partial run" if gaps else title, detail, gaps)
    if not (tally.judged_anything(result) or result.run.cut_short or tally.missing_shards(result.run)):
        detail = "Every case is unsupported." if result.cases else "The run has no cases."
        return Headline("empty", "Nothing judged", detail, gaps)
    return Headline("partial", "Partial run", detail, gaps) if gaps else Headline("passed", "Nothing new", detail, gaps)


def gaps_in(result: Result) -> list[str]:
    """A sentence for each way in which the result falls short of its plan."""
    run, gaps = result.run, []
    if missing := tally.missing_shards(run):
        numbers = listed([str(shard) for shard in missing], 8)
        subject, verb = ("Shard", "is") if len(missing) == 1 else ("Shards", "are")
        gaps.append(f"{subject} {numbers} of {run.shard_count} {verb} missing from this result.")
    if run.cut_short:
        gaps.append(f"The run was cut short: {run.cut_short.rstrip('.')}.")
    if (ran := len(tally.common_plan(result))) < run.planned:
        gaps.append(f"Only {ran:,} of {counted(run.planned, 'planned case')} ran.")
    if run.not_reached:
        gaps.append(f"Not reached: {_not_reached(run.not_reached)}.")
    for op in tally.named_but_not_judged(result):
        near = result.backend.near_names.get(op)
        hint = f" The backend has {near}: is that meant to be {op}?" if near else ""
        gaps.append(f"Nothing ran of {op}, which was asked for by name.{hint}")
    for workload in result.workloads:
        if count := sum(layer.state == "unsupported" for layer in workload.layers):
            gaps.append(f"{counted(count, layers.NOUNS[workload.kind])} of {workload.name} did not run.")
    return gaps


def _not_reached(parts: dict[str, list[str]]) -> str:
    ops: dict[tuple[str, ...], list[str]] = {}
    for op, names in parts.items():
        ops.setdefault(tuple(names), []).append(op)
    phrases = [f"{listed(names)} of {listed(members, 3)}" for names, members in ops.items()]
    rest = sum(map(len, list(ops.values())[3:]))
    return "; ".join([*phrases[:3], *([f"parts of {counted(rest, 'more op')}"] if rest else [])])


def backend_title(backend: Backend) -> str:
    return f"{backend.name} {backend.version}".strip()


def new_findings(result: Result) -> list[Finding]:
    """Those with the most cases first."""
    return sorted((f for f in result.findings if not f.known), key=lambda finding: -finding.cases)


def known_findings(result: Result) -> list[Finding]:
    return sorted((f for f in result.findings if f.known), key=lambda finding: -finding.cases)


def in_words(condition: str) -> str:
    """Such as `k ≥ 17`, from a condition as a known-failure rule writes it."""
    if match := re.fullmatch(r"(some|every)\((.+)\)", condition):
        return f"{in_words(match[2]).replace('!=', ' ≠ ')} on {match[1]} axis"
    for pattern, words in _WORDINGS:
        if match := re.fullmatch(pattern, condition):
            return match.expand(words)
    return condition


def extent(finding: Finding) -> str:
    """Such as `41 cases, all with negative_padding and stride=1`."""
    parts = [counted(finding.cases, "case")] if finding.cases else []
    if finding.shared and finding.tried:
        parts.append(f"only when {listed([in_words(each) for each in finding.shared])}")
    elif finding.shared:
        parts.append(f"{'all with' if finding.cases > 1 else 'with'} {listed(finding.shared)}")
    if finding.route != "native":
        parts.append(finding.route)
    return ", ".join(parts)


def headline(finding: Finding) -> str:
    """Such as `WRONG  top_k/value  (3 cases, all with ties)`."""
    words = f"{finding.outcome.upper()}  {finding.op}/{finding.check}"
    return f"{words}  ({scope})" if (scope := extent(finding)) else words


def known_rule_state(rule: KnownRule) -> str:
    if rule.example == "passes":
        return "stale: its example passes, so it excuses nothing"
    if rule.stale:
        return f"stale: matches {counted(rule.matched, 'case')}, none failing"
    return f"hides {counted(rule.hidden, 'case')}{', flaky' if rule.flaky else ''}"


def rule_uses(result: Result) -> list[RuleUse]:
    tested = Counter(position for case in result.cases if tally.was_judged(case) for position in case.rules)
    broken = Counter(position for case in result.cases for position in case.broken)
    known = {finding.id for finding in result.findings if finding.known}
    excused = Counter(position for case in result.cases if case.finding in known for position in case.broken)
    positions = {rule.id: position for position, rule in enumerate(result.rules)}
    for op, search in result.search.ops.items():
        for name, counts in search.rules.items():
            for counter, count in zip((tested, broken, excused), counts):
                counter[positions.get(f"{op}/{name}", -1)] += count
    return [RuleUse(rule, tested[at], broken[at], excused[at]) for at, rule in enumerate(result.rules)]


def optional_rule_uses(result: Result) -> list[RuleUse]:
    return [use for use in rule_uses(result) if use.rule.optional and (use.tested or use.broken)]


def optional_rules_in_brief(result: Result) -> list[RuleUse]:
    """Those that did not hold come first. If there are many, a rule that held in several ops is listed once."""
    uses = sorted(optional_rule_uses(result), key=lambda use: not use.broken)
    if len(uses) <= _FEW_NAMES:
        return uses
    alike: dict[tuple[str, bool, bool], list[RuleUse]] = {}
    for use in uses:
        name = use.rule.id if use.broken else use.rule.id.partition("/")[2]
        alike.setdefault((name, bool(use.broken), use.rule.claimed), []).append(use)
    return [
        RuleUse(replace(own[0].rule, id=f"{name} ({len(own)} ops)"), sum(use.tested for use in own), 0, 0)
        if own[1:]
        else own[0]
        for (name, _, _), own in alike.items()
    ]


def _findings_in_brief(result: Result) -> str:
    def with_cases(findings: list[Finding], noun: str) -> str:
        return f"{counted(len(findings), noun)} in {counted(sum(f.cases for f in findings), 'case')}."

    new, known = new_findings(result), known_findings(result)
    sentences = [with_cases(new, "new finding")] if new else []
    if unexplained := tally.failures_without_finding(result):
        sentences.append(f"{counted(len(unexplained), 'failing case')} with no finding recorded.")
    if unlisted := tally.unlisted_new_failures(result):
        sentences.append(f"{counted(unlisted, 'more failing case')} of the search, counted but not listed.")
    sentences = sentences or ["No new findings."]
    if known:
        sentences.append(with_cases(known, "known finding"))
    if stale := sum(rule.stale for rule in result.known_rules):
        strictly = ", which --strict does not allow" if result.run.strict else ""
        sentences.append(f"{counted(stale, 'stale known-failure rule')}{strictly}.")
    return " ".join(sentences)
