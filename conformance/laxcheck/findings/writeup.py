"""From one failure to a finding with its reproducer."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from laxcheck.cases import Case, program_json
from laxcheck.findings.describe import call_lines, comparison_lines, difference
from laxcheck.findings.reproducer import write_reproducer
from laxcheck.judging.examine import Failure
from laxcheck.judging.trial import Exchange, Target
from laxcheck.kinds import Fill, judge_for
from laxcheck.kinds.evidence import Judgement
from laxcheck.transforms import PLAIN
from laxreport.model import Finding, Outcome


class Writeup(msgspec.Struct):
    """A finding that has no id yet, and the texts of its files by their suffix."""

    finding: Finding
    files: dict[str, str]
    is_shared: bool = False
    """Whether the failure needs other calls in its program, which the reproducer has."""


def _blame_one_call(target: Target, failure: Failure) -> Failure | None:
    """Of the plain calls that a derived program was made of, the first whose own result is wrong."""
    if failure.violation is None or failure.violation.aspect != "value":
        return replace(failure, exchanges=failure.exchanges[-1:])
    for exchange in failure.exchanges:
        judgement = Judgement()
        judge_for(exchange.call, target.profile).judge(failure.fill, exchange.inputs, exchange.outputs, judgement)
        for violation in judgement.violations:
            if target.profile.claims(violation.rule):
                return replace(failure, exchanges=[exchange], violation=violation, message=violation.message)
    return None


def _is_rewritten(case: Case, last: Exchange) -> bool:
    if case.kind == "sequence":
        return last.call.primitive is not case.call.primitive or last.call.operands != case.call.operands
    # By value: the shrinker may have met this failure through an equal case.
    if program_json(last.call, PLAIN) != program_json(case.call, PLAIN):
        return True
    return last.transform == PLAIN and case.kind not in ("none", "eager")


def write_up(
    target: Target, case: Case, failure: Failure, reproducer: bool = True, fills: Sequence[Fill] = ()
) -> Writeup:
    """`fills` are those to store, if more than the one that failed."""
    notes = []
    if (
        failure.exchanges
        and not failure.history
        and (failure.route == "emulated" or _is_rewritten(case, failure.exchanges[-1]))
    ):
        blamed = _blame_one_call(target, failure)
        if blamed:
            op = blamed.exchanges[0].call.primitive.name
            notes.append(f"laxcheck put this case together from plain calls of {op}. Shown is the one that failed.")
        elif failure.violation:
            notes.append("laxcheck put this case together from plain calls, each of which is within its own bound.")
            blamed = replace(failure, violation=replace(failure.violation, evidence=None))
        failure = blamed or failure
    evidence = failure.violation.evidence if failure.violation else None
    if failure.violation and failure.violation.rule is not failure.rule:
        notes.append(f"It breaks {failure.violation.rule.name}: {failure.violation.rule.text}")
    placing = case.memory.description(failure.exchanges[-1].request["inputs"]) if case.memory else []
    finding = Finding(
        id="",
        group=case.call.primitive.group,
        op=case.op,
        check=failure.check,
        rule=f"{case.op}/{failure.rule.name}",
        outcome=failure.outcome,
        message=failure.message,
        known=bool(failure.known_rule),
        known_rule=failure.known_rule,
        case=replace(case, fills=tuple(fills or [failure.fill])).to_json(),
        reproducer="",
        call=[*call_lines(failure.exchanges), *placing],
        comparison=comparison_lines(evidence) if evidence else list(failure.details),
        difference=difference(evidence) if evidence else None,
        route=failure.route,
        notes=notes,
    )
    hello = target.backend.hello
    title = [
        f"{finding.rule}: {failure.rule.text}",
        f"{hello.name} {hello.version}, {failure.outcome}: {(failure.message.splitlines() or [''])[0][:200]}",
    ]
    script = write_reproducer(target.backend, failure, title) if reproducer else None
    return Writeup(finding, {".py": script.text, **script.attachments} if script else {})


def bare_writeup(case: Case, fill: Fill, outcome: Outcome, rule: str) -> Writeup:
    """For a failure of which nothing was kept but the case."""
    finding = Finding(
        id="",
        group=case.call.primitive.group,
        op=case.op,
        check=case.checks[-1],
        rule=f"{case.op}/{rule}",
        outcome=outcome,
        message="There was no time to look into it. `laxcheck replay` shows how it fails.",
        known=False,
        case=replace(case, fills=(fill,)).to_json(),
        reproducer="",
        call=[str(case.call), *case.transform.description()],
    )
    return Writeup(finding, {})
