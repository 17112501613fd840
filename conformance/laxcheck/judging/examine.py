"""Runs one case, fill by fill, and gives its verdicts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from laxcheck.cases import Case
from laxcheck.judging.trial import Abandoned, BackendTrial, Exchange, Target
from laxcheck.kinds import Fill, Judgement, judge_for
from laxcheck.kinds.evidence import UlpErrors, Violation
from laxcheck.kinds.values.elementwise import AtArguments
from laxcheck.kinds.values.traits import traits_of
from laxcheck.outcomes import BackendFailure, Outcome, Route
from laxcheck.transforms import PLAIN
from laxspec import Rule
from laxspec.vocabulary.rules import RETURNS


@dataclass
class Failure:
    """How a case failed on one fill."""

    fill: Fill
    check: str
    outcome: Outcome
    rule: Rule
    """The one that the finding cites: that of the transformation, if there is one."""
    message: str
    exchanges: Sequence[Exchange]
    """What was sent; the failure is in the last."""
    violation: Violation | None = None
    details: Sequence[str] = ()
    known_rule: str = ""
    route: Route = "native"
    history: Sequence[Exchange] = ()
    """Earlier calls that it needs."""

    @cached_property
    def traits(self) -> frozenset[str]:
        """Of an elementwise op's inputs, only those of the wrong elements count."""
        if isinstance(evidence := self.violation and self.violation.evidence, AtArguments):
            return traits_of((each[evidence.wrong] for each in evidence.arguments.values()), are_compared=False)
        return traits_in(self.exchanges)

    def broken_rule(self, case: Case) -> str:
        """The most particular of the op's own rules that it breaks."""
        name = self.violation.rule.name if self.violation else ""
        return name if name in case.call.primitive.rules else self.rule.name


def traits_in(exchanges: Iterable[Exchange]) -> frozenset[str]:
    return frozenset().union(*(traits_of(each.inputs, judge_for(each.call).compares) for each in exchanges))


@dataclass
class Examination:
    verdicts: dict[str, Outcome] = field(default_factory=dict)
    route: Route = "native"
    tested: set[str] = field(default_factory=set)
    broken: set[str] = field(default_factory=set)
    reason: str = ""
    error_share: float | None = None
    ulps: list[UlpErrors] = field(default_factory=list)
    """Of a plain call's fills, failing or not."""
    failure: Failure | None = None
    """The first that no known-failure rule excuses, or else the first."""
    failures: list[Failure] = field(default_factory=list)
    """All that are not excused."""
    exchanges: list[Exchange] = field(default_factory=list)
    fills_run: int = 0


def examine(
    target: Target, case: Case, excuse: Callable[[Failure], str] = lambda _: "", thorough: bool = False
) -> Examination:
    """`excuse` gives the id of the known-failure rule for a failure, if there is one.

    The fills go on after a known failure, so that it hides no other. If `thorough`, they do after a new one too, so
    that the run sees all that a rule would have to excuse.
    """
    trial, result, checks = BackendTrial(target, case), Examination(), case.checks
    for fill in case.fills if target.backend.hello.executes else case.fills[:1]:
        trial.exchanges, trial.judgement = [], Judgement()
        failures = _try_fill(trial, fill, checks, result)
        result.exchanges += trial.exchanges
        result.fills_run += 1
        for failure in failures:
            failure.known_rule, failure.route = excuse(failure), trial.route
            result.failures += [] if failure.known_rule else [failure]
            result.failure = result.failures[0] if result.failures else result.failure or failure
        # What is not about values would only happen again.
        if result.reason or any(each.outcome != "wrong" for each in failures) or (result.failures and not thorough):
            break
    if result.reason and not result.failure:
        result.verdicts = dict.fromkeys(checks, "unsupported")
        result.tested, result.broken, result.error_share = set(), set(), None
        result.ulps = []
    elif result.failure:
        result.reason = ""
    result.route = trial.route
    return result


def _try_fill(trial: BackendTrial, fill: Fill, checks: Sequence[str], result: Examination) -> list[Failure]:
    case, reached = trial.case, checks
    cited = case.transform.rule(case.call.primitive)
    try:
        case.transform.run(trial, fill)
    except Abandoned:
        reached = [check for check in checks if check not in ("value", "law")]
        if not trial.target.backend.hello.executes:
            reached = checks = ("shape", "dtype")
            cited = None
    except BackendFailure as stop:
        may_refuse = stop.outcome == "error" and case.kind != "invalid" and not case.call.is_valid
        if stop.outcome == "unsupported" or may_refuse:
            result.reason = stop.message or "no reason given"
            return []
        rule = cited or RETURNS
        result.verdicts = dict.fromkeys(checks, stop.outcome)
        result.tested.add(rule.name)
        result.broken.add(rule.name)
        return [Failure(fill, checks[-1], stop.outcome, rule, stop.message, trial.exchanges, details=stop.details)]
    if not trial.exchanges:
        result.reason = "the derived program is empty, so there is nothing for the backend to run"
        return []
    judgement, violations = trial.judgement, trial.failures()
    result.tested |= judgement.tested | {(cited or RETURNS).name}
    result.broken |= {violation.rule.name for violation in judgement.violations}
    if judgement.error_share is not None and not violations:
        result.error_share = max(result.error_share or 0.0, judgement.error_share)
    if case.kind == PLAIN.kind:
        result.ulps += judgement.ulps
    for check in reached:
        result.verdicts.setdefault(check, "pass")
    failures = []
    for violation in violations:
        check = violation.aspect if violation.aspect in checks else checks[-1]
        result.verdicts[check] = "wrong"
        rule = cited or violation.rule
        result.broken.add(rule.name)
        failures.append(Failure(fill, check, "wrong", rule, violation.message, trial.exchanges, violation))
    return failures
