"""Counts derived from a result's cases, and the exit code that follows from them."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from laxreport import layers
from laxreport.model import (
    FAILURES,
    OUTCOMES,
    ROUTES,
    CaseRecord,
    Conformance,
    Counted,
    Counts,
    KnownRule,
    Result,
    Run,
    Tally,
)

STOPPED_AT_FIRST_FAILURE: Final = "stopped at the first failure"
TIME_BUDGET_SPENT: Final = "its time budget was spent"
TIME_BUDGET_TOO_SMALL: Final = "its time budget ran out before it had done as much as a quick run"
_QUICK_RUNS_IN: Final = {"standard": 10, "deep": 100}


def only_counted(result: Result) -> Iterator[tuple[str, Counted]]:
    """The cases of the search that are not listed, each lot with its op."""
    return ((op, lot) for op, search in result.search.ops.items() for lot in search.counted)


def lots(result: Result) -> Iterator[tuple[str, Counted]]:
    """All the cases of a run, listed or not."""
    excuses = {finding.id: finding.known_rule or finding.id for finding in result.findings if finding.known}
    for case in result.cases:
        known_rule = excuses.get(case.finding, "")
        yield case.op, Counted(verdicts=case.verdicts, route=case.route, known_rule=known_rule, cases=1)
    yield from only_counted(result)


def common_plan(result: Result) -> list[CaseRecord]:
    return [case for case in result.cases if case.position is None]


def case_count(result: Result) -> int:
    return len(result.cases) + sum(lot.cases for _, lot in only_counted(result))


def unlisted_new_failures(result: Result) -> int:
    """Those that belong to no finding."""
    owners = {finding.id for finding in result.findings}
    failing = (lot for _, lot in only_counted(result) if has_failed(lot))
    return sum(lot.cases for lot in failing if not lot.known_rule and lot.finding not in owners)


def judged_anything(result: Result) -> bool:
    return any(was_judged(lot) for _, lot in lots(result))


def named_ops(result: Result) -> list[str]:
    """Those that `--only` gave by their own name, and not by their group."""
    ops = {op for members in result.groups.values() for op in members}
    names = (name.removeprefix("lax.") for name in result.run.only if name not in result.groups)
    return [name for name in dict.fromkeys(names) if name in ops]


def named_but_not_judged(result: Result) -> list[str]:
    judged = {op for op, lot in lots(result) if was_judged(lot)}
    return [op for op in named_ops(result) if op not in judged]


def conformance(result: Result) -> dict[str, Conformance]:
    found: dict[str, Conformance] = {}
    at_best: Conformance = "conforms" if result.backend.executes else "compiles"
    for op, lot in lots(result):
        if has_failed(lot):
            found[op] = "fails"
        elif found.get(op, "unsupported") == "unsupported":
            found[op] = at_best if was_judged(lot) else "unsupported"
    return found


def with_counts(result: Result) -> Result:
    """A copy of the result with every count worked out afresh from its cases."""
    tallies = {route: Tally(totals=_zeros(), ops={}) for route in ROUTES}
    for op, lot in lots(result):
        tally = tallies[lot.route]
        checks = tally.ops.setdefault(op, {})
        for check, outcome in lot.verdicts.items():
            if check not in checks:
                checks[check] = _zeros()
            checks[check][outcome] += lot.cases
            tally.totals[outcome] += lot.cases

    cases_of = Counter(case.finding for case in result.cases if case.finding)
    excused = {finding.known_rule: finding.id for finding in result.findings if finding.known}
    for _, lot in only_counted(result):
        cases_of[excused.get(lot.known_rule, "") if lot.known_rule else lot.finding] += lot.cases
    result = replace(result, workloads=layers.judged(result))
    findings = [replace(each, cases=cases_of[each.id], where=layers.where(each, result)) for each in result.findings]
    hidden: Counter[str] = Counter()
    for finding in findings:
        if finding.known:
            hidden[finding.known_rule] += finding.cases

    return replace(
        result,
        conformance=conformance(result),
        totals=tallies["native"].totals,
        ops=tallies["native"].ops,
        derived=tallies["derived"],
        emulated=tallies["emulated"],
        supplement=tallies["supplement"],
        findings=findings,
        known_rules=[_with_hidden(rule, hidden[rule.id], result.run) for rule in result.known_rules],
    )


def exit_code(result: Result) -> int:
    """0 if nothing new was found, 1 if something was, 3 if the run was cut short or judged too little."""
    if result.run.cut_short.startswith(STOPPED_AT_FIRST_FAILURE):
        return 1
    if stopped_too_soon(result) or named_but_not_judged(result):
        return 3
    return 1 if fails(result) else 0 if judged_anything(result) and not layers.unsupported(result) else 3


def stopped_too_soon(result: Result) -> bool:
    """To reach a time budget is how such a run is meant to end, once it has done as much as a quick one."""
    run = result.run
    reasons = {re.sub(r" \(shard [\d, ]+\)", "", reason) for reason in run.cut_short.split("; ") if reason}
    if reasons != {TIME_BUDGET_SPENT}:
        return bool(reasons)
    # A result from before there was a search does not say whether its budget was enough.
    return not result.search.ops and len(result.cases) * _QUICK_RUNS_IN.get(run.effort, 1) < run.planned


def fails(result: Result) -> bool:
    return has_new_failures(result) or (result.run.strict and any(rule.stale for rule in result.known_rules))


def has_new_failures(result: Result) -> bool:
    """Whether anything is wrong that no known-failure rule excuses."""
    new = any(not finding.known for finding in result.findings)
    return new or bool(failures_without_finding(result) or unlisted_new_failures(result))


def failures_without_finding(result: Result) -> list[CaseRecord]:
    """Failing cases that were never given a cause, as in a run that was killed."""
    findings = {finding.id for finding in result.findings}
    return [case for case in result.cases if case.finding not in findings and has_failed(case)]


def was_judged(case: CaseRecord | Counted) -> bool:
    return any(outcome != "unsupported" for outcome in case.verdicts.values())


def has_failed(case: CaseRecord | Counted) -> bool:
    return any(outcome in FAILURES for outcome in case.verdicts.values())


def missing_shards(run: Run) -> list[int]:
    return sorted(set(range(1, run.shard_count + 1)) - set(run.shards))


def _with_hidden(rule: KnownRule, hidden: int, run: Run) -> KnownRule:
    # A rule's failing cases may all lie in the part of the plan that a lesser run leaves out.
    whole = not run.cut_short and not missing_shards(run) and run.effort != "quick"
    is_unused = whole and not rule.flaky and rule.matched >= 1 and hidden == 0
    stale = rule.example == "passes" if rule.example else is_unused
    return replace(rule, hidden=hidden, stale=stale)


def _zeros() -> Counts:
    return dict.fromkeys(OUTCOMES, 0)
