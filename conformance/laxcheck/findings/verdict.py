"""What is kept of a case once it has run. It travels between processes as JSON."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Final

import msgspec

from laxcheck.cases import Case
from laxcheck.findings.writeup import Writeup
from laxcheck.judging.examine import Failure
from laxreport.messages import message_pattern
from laxreport.model import Outcome, Route, UlpCurve
from laxspec.vocabulary.programs import is_program

# As Abseil, C's assert and LLVM print them. An allocator's complaint is left out, as it varies for one bug.
_FAILED_ASSERTION: Final = re.compile(r"Check failed: .*|Assertion .* failed|LLVM ERROR: .*")


class Symptom(msgspec.Struct, frozen=True):
    """How a failure looks."""

    outcome: Outcome
    detail: str
    """For a wrong result, whether its shape, dtype or value; for an error, a pattern of its message."""
    known_rule: str
    assertion: str = ""
    """For a crash, a pattern of the assertion that failed."""

    @property
    def message(self) -> str:
        return self.detail if self.outcome == "error" else self.assertion


def symptom_of(case: Case, failure: Failure) -> Symptom:
    if failure.known_rule:
        return Symptom("wrong", "", failure.known_rule)
    if failure.outcome == "error":
        return Symptom("error", message_pattern(failure.message), "")
    aspect = failure.violation.aspect if failure.violation else ""
    assertions = _FAILED_ASSERTION.findall("\n".join(failure.details)) if failure.outcome == "crash" else []
    detail = failure.rule.name if case.kind == "invalid" else aspect
    return Symptom(failure.outcome, detail, "", message_pattern(assertions[-1]) if assertions else "")


class Failed(msgspec.Struct, frozen=True):
    """How a case failed on one fill."""

    fill: tuple[str, int]
    symptom: Symptom
    rules: frozenset[str]
    """Those that a wrong result breaks."""
    traits: frozenset[str]


def failed_fills(case: Case, failures: Iterable[Failure]) -> list[Failed]:
    """Of those fills that failed alike, only the first."""
    found: dict[object, Failed] = {}
    for fill, of_fill in groupby(failures, lambda failure: failure.fill):
        own: Sequence[Failure] = list(of_fill)
        rules = frozenset(
            each.broken_rule(case) for each in own if each.violation and not is_program(case.call.primitive)
        )
        # Each broken rule has wrong elements of its own, and a drafted rule must excuse them all.
        traits = frozenset[str]() if own[0].known_rule else own[0].traits.intersection(*(each.traits for each in own))
        failed = Failed(fill, symptom_of(case, own[0]), rules, traits)
        found.setdefault((failed.symptom, failed.rules, failed.traits), failed)
    return list(found.values())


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
    failed: list[Failed] = []
    """All that no rule excuses, or else the first."""
    writeup: Writeup | None = None
    """Only for the first few failures with each symptom."""
    preceding: list[str] = []
    """With the writeup of a new failure: the cases that its worker ran last, since it may depend on them."""
    is_hazard: bool = False
    """Whether it cost a worker: by a crash, a hang, or an error that ruined it."""
    given_up: str = ""
    """Why the case was not run."""
    ulps: dict[str, UlpCurve] = {}
    """By dtype."""

    @property
    def symptom(self) -> Symptom | None:
        return self.failed[0].symptom if self.failed else None
