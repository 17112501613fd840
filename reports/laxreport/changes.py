"""What changed from one result to another.

A finding's id can shift between runs, but a case's id follows from its content. So findings are
compared through their cases.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Final, Literal

from laxreport.messages import message_pattern
from laxreport.model import FAILURES, CaseRecord, Finding, Outcome, Result

Fate = Literal["pass", "fail alike", "fail otherwise", "unsupported", "not run"]
"""How a verdict that fails in one result stands in the other."""
_TOO_MANY_FOR_CHANCE: Final = 10


@dataclass(frozen=True)
class Traced:
    """A finding of one result, and how its cases stand in the other."""

    finding: Finding
    fates: Counter[Fate]

    def is_among(self, ids: set[str]) -> bool:
        """Whether the other result, whose findings have these ids, has this bug too."""
        alike, otherwise = self.fates["fail alike"], self.fates["fail otherwise"]
        return alike >= otherwise and bool(alike or self.finding.id in ids)


@dataclass(frozen=True)
class Loss:
    """Cases that passed and that the backend no longer takes, for one reason."""

    reason: str
    ops: list[str]
    ids: list[str]
    cases: int


@dataclass
class Changes:
    common_cases: int
    new: list[Traced] = field(default_factory=list)
    spread: list[Traced] = field(default_factory=list)
    """Findings that were there before, and now also fail cases that passed."""
    excused: list[Traced] = field(default_factory=list)
    """Findings that would be new or have spread, but for a known-failure rule."""
    fixed: list[Traced] = field(default_factory=list)
    unconfirmed: list[Traced] = field(default_factory=list)
    """Findings that are gone, but whose cases did not all run and pass."""
    remaining: int = 0
    unexplained: list[str] = field(default_factory=list)
    """Cases that passed and now fail with no finding recorded."""
    losses: list[Loss] = field(default_factory=list)
    gained: int = 0
    """How many cases were unsupported and now pass."""

    @property
    def regressed(self) -> bool:
        return bool(self.new or self.spread or self.unexplained or self.losses)


def changes(old: Result, new: Result) -> Changes:
    before, after = _Failures(old), _Failures(new)
    pairs = [(before.cases[key], case) for key, case in after.cases.items() if key in before.cases]
    found = Changes(common_cases=len(pairs), losses=_losses(pairs) + _losses_in_search(old, new))
    old_ids, new_ids = {f.id for f in old.findings}, {f.id for f in new.findings}

    for traced in _trace(after, before, forwards=False):
        seen_before = traced.is_among(old_ids)
        if seen_before and not traced.fates["pass"]:
            found.remaining += 1
        elif traced.finding.known:
            found.excused.append(traced)
        else:
            (found.spread if seen_before else found.new).append(traced)

    for traced in _trace(before, after, forwards=True):
        if not traced.is_among(new_ids):
            (found.fixed if set(traced.fates) == {"pass"} else found.unconfirmed).append(traced)

    for was, now in pairs:
        outcomes_before, outcomes_now = set(was.verdicts.values()), set(now.verdicts.values())
        found.gained += outcomes_before == {"unsupported"} and outcomes_now == {"pass"}
        if outcomes_before == {"pass"} and outcomes_now & set(FAILURES) and now.finding not in new_ids:
            found.unexplained.append(now.id)
    return found


class _Failures:
    """How the cases of one result failed."""

    def __init__(self, result: Result) -> None:
        self.result = result
        self.cases = {_key(case): case for case in result.cases}
        self._findings = {finding.id: finding for finding in result.findings}
        self.is_thorough = any(finding.scopes for finding in result.findings)
        """Older releases stopped a case at the first fill that failed, and so list fewer of its broken rules."""

    def broken(self, case: CaseRecord) -> set[str]:
        return {self.result.rules[at].id for at in case.broken if self.result.rules[at].claimed}

    def errors(self, case: CaseRecord) -> list[str]:
        """Patterns of the messages that its finding has had."""
        finding = self._findings.get(case.finding)
        if not finding or finding.outcome != "error" or finding.known:
            return []
        return [message_pattern(finding.message), *(scope.message for scope in finding.scopes)]


def _is_same_symptom(old: _Failures, was: CaseRecord, new: _Failures, now: CaseRecord) -> bool:
    """A case that now breaks fewer rules than it did has no new bug."""
    errors, broken = (old.errors(was), new.errors(now)), (old.broken(was), new.broken(now))
    if all(errors):
        return any(one[0] in each for one, other in (errors, errors[::-1]) for each in other)
    if not all(broken):
        return True
    return broken[1] <= broken[0] if old.is_thorough else not broken[1].isdisjoint(broken[0])


def _key(case: CaseRecord) -> tuple[str, bool]:
    return case.id, case.route == "supplement"


def _trace(own: _Failures, others: _Failures, forwards: bool) -> list[Traced]:
    fates: defaultdict[str, Counter[Fate]] = defaultdict(Counter)
    searched: defaultdict[str, Counter[Fate]] = defaultdict(Counter)
    for case in own.result.cases:
        failures = {check: outcome for check, outcome in case.verdicts.items() if outcome in FAILURES}
        if not failures:
            continue
        other = others.cases.get(_key(case))
        fate = _fate(failures, other)
        if other and fate == "fail alike":
            in_order = (own, case, others, other) if forwards else (others, other, own, case)
            fate = fate if _is_same_symptom(*in_order) else "fail otherwise"
        # To route around a kernel's bug is not to fix it.
        if forwards and fate == "pass" and other is not None and _left_native_route(case, other):
            fate = "unsupported"
        # A search lists only its failures, so nothing is known of a case that the other result lacks.
        (searched if fate == "not run" and case.position is not None else fates)[case.finding][fate] += 1
    return [Traced(finding, fates[finding.id] or searched[finding.id]) for finding in own.result.findings]


def _fate(failures: dict[str, Outcome], other: CaseRecord | None) -> Fate:
    if other is None:
        return "not run"
    outcomes = [other.verdicts.get(check) for check in failures]
    if any(outcome == failure for outcome, failure in zip(outcomes, failures.values())):
        return "fail alike"
    if all(outcome == "pass" for outcome in outcomes):
        return "pass"
    if any(outcome in FAILURES for outcome in other.verdicts.values()):
        return "fail otherwise"
    return "unsupported" if "unsupported" in other.verdicts.values() else "not run"


def _left_native_route(was: CaseRecord, now: CaseRecord) -> bool:
    return was.route == "native" and now.route != "native"


def _losses(pairs: list[tuple[CaseRecord, CaseRecord]]) -> list[Loss]:
    lost: defaultdict[str, list[CaseRecord]] = defaultdict(list)
    for was, now in pairs:
        passed = [check for check, outcome in was.verdicts.items() if outcome == "pass"]
        if any(now.verdicts.get(check) == "unsupported" for check in passed):
            lost[now.reason].append(now)
        elif passed and _left_native_route(was, now):
            lost[f"no longer native, but {now.route}"].append(now)
    losses = [
        Loss(reason, list(dict.fromkeys(case.op for case in cases)), [case.id for case in cases], len(cases))
        for reason, cases in lost.items()
    ]
    return sorted(losses, key=lambda loss: -loss.cases)


def _losses_in_search(old: Result, new: Result) -> list[Loss]:
    """The common plan has few calls that a narrow backend takes, and the search goes round what it declines."""
    losses = []
    for op, now in new.search.ops.items():
        if was := old.search.ops.get(op):
            passed = set(was.passed.split())
            for reason, declined in now.declined.items():
                if ids := [id for id in declined.split() if id in passed]:
                    losses.append(Loss(reason, [op], ids, len(ids)))
            for label, (cases, _) in was.features.items():
                # Two searches of one backend differ in what they come across by chance.
                expected = cases * (now.cases + now.not_found) / max(was.cases, 1)
                if min(cases, expected) >= _TOO_MANY_FOR_CHANCE and _is_ruled_out(label, op, new):
                    losses.append(Loss(f"the search no longer finds {label}", [op], [], cases))
    return losses


def _is_ruled_out(label: str, op: str, result: Result) -> bool:
    name, _, value = label.partition("=")
    search, declared = result.search.ops[op], result.backend.subset
    limits = (search.takes.get(name), declared.get(f"{op}.{name}", declared.get(name)))
    return label not in search.features and any(each and (value or "yes") not in each for each in limits)
