"""What is kept of a case once it has run. It travels between processes as JSON."""

import re

import msgspec

from laxcheck.cases import Case
from laxcheck.findings.writeup import Writeup
from laxcheck.judging.examine import Failure
from laxreport.model import Outcome, Route


class Symptom(msgspec.Struct, frozen=True):
    """Failures can have one cause only if they have one symptom."""

    outcome: Outcome
    detail: str
    """For a wrong result, whether its shape, dtype or value; for an error, its message without the particulars."""
    known_rule: str


def symptom_of(case: Case, failure: Failure) -> Symptom:
    if failure.known_rule:
        return Symptom("wrong", "", failure.known_rule)
    if case.kind == "invalid":
        detail = failure.rule.name
    elif failure.violation:
        # Laws are independent of each other; value rules are degrees of the same thing.
        is_law = case.call.primitive.value.check == "law" and failure.violation.aspect == "value"
        detail = failure.violation.rule.name if is_law else failure.violation.aspect
    elif failure.outcome == "error":
        words = re.sub(r"0x[0-9a-f]+|\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|\S*\d\S*", " ", failure.message.split("\n")[0])
        detail = " ".join(re.findall(r"[^\W\d]+", words)[:8])
    else:
        detail = ""
    return Symptom(failure.outcome, detail, "")


class Verdict(msgspec.Struct, omit_defaults=True):
    id: str
    verdicts: dict[str, Outcome] = {}
    route: Route = "native"
    tested: list[str] = []
    broken: list[str] = []
    reason: str = ""
    error_share: float | None = None
    concerned: list[str] = []
    """The known-failure rules that describe the case."""
    symptom: Symptom | None = None
    fill: tuple[str, int] | None = None
    """The one that failed."""
    writeup: Writeup | None = None
    """Only for the first few failures with each symptom."""
    given_up: str = ""
    """Why the case was not run."""
