"""A cause: the features that a failure needs, learnt from its shrunk case and from the rest of the run."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from laxcheck.cases import Case, digest
from laxcheck.findings.verdict import Symptom, Verdict
from laxcheck.findings.views import View, views_of, vocabulary
from laxcheck.findings.writeup import Writeup
from laxcheck.judging.examine import Failure
from laxcheck.kinds import judge_for
from laxspec.vocabulary.features import YES

# A feature value joins a cause if at least this share of the cases that it would bring in have the symptom.
_CONVINCING: Final = 0.75
# Fewer may well have failed for another cause. They join this one if they shrink to it.
_FEWEST_WITNESSES: Final = 3
_ANY_FILL: Final = "any"


def _fill_class(case: Case, kind: str) -> str:
    """Ordinary values are no feature of a failure."""
    if case.kind == "invalid":
        return _ANY_FILL
    judge = judge_for(case.call)
    return _ANY_FILL if kind in (*judge.ordinary_fills(), judge.fills()[0]) else kind


def failing_views(case: Case, fill: str | None) -> list[View]:
    extra = {"fill": _fill_class(case, fill)} if fill else {}
    return [View(op, {**features, **extra}) for op, features in views_of(case)]


@dataclass(eq=False)
class CaseRun:
    """A case that ran."""

    case: Case
    verdict: Verdict
    cause: "Cause | None" = None
    position: int | None = None
    """In the search. None in the common plan."""
    is_sample: bool = True
    """False if it was kept only because it failed, and so says nothing of how often cases like it do."""

    @cached_property
    def views(self) -> Sequence[View]:
        return failing_views(self.case, self.verdict.fill[0] if self.verdict.fill else None)


def essentials(case: Case, failure: Failure) -> dict[str, str]:
    """The features of a shrunk case that are not plain: those that shrinking could not get rid of."""
    plain = {name: values[0] for name, values in vocabulary(case.call.primitive).items()} | {"fill": _ANY_FILL}
    features = failing_views(case, failure.fill.kind)[0].features
    return {name: value for name, value in features.items() if value != plain[name]}


@dataclass(eq=False)
class Cause:
    op: str
    symptom: Symptom
    writeup: Writeup
    needs: dict[str, set[str]] = field(default_factory=dict)
    """For some features, the values that the failure has been seen with."""
    core: Mapping[str, str] = field(default_factory=dict)
    """The features that the shrunk case needed, before the run showed some of them not to matter."""
    members: list[CaseRun] = field(default_factory=list)

    @property
    def id(self) -> str:
        if self.symptom.known_rule:
            return digest(self.symptom.known_rule, 6)
        # From the shrunk case alone: what the rest of the run adds to the needs differs between shards.
        shrunk = [self.writeup.finding.check, sorted(self.core), sorted(self.needs.get("fill", ()))]
        return digest([self.op, self.symptom.outcome, self.symptom.detail, shrunk], 6)

    def covers(self, views: Iterable[View], ignoring: str = "") -> list[Mapping[str, str]]:
        """The features of those views that meet the needs. A case that passed did so on every fill."""
        needs = [(name, values) for name, values in self.needs.items() if name != ignoring]
        return [
            features
            for op, features in views
            if op == self.op
            and all(features.get(name) in values or (name == "fill" and name not in features) for name, values in needs)
        ]

    def explains(self, symptom: Symptom | None, views: Iterable[View]) -> bool:
        if symptom != self.symptom:
            return False
        # An error's message identifies it better than any features.
        return symptom.outcome == "error" or bool(self.covers(views))

    def admit(self, features: Mapping[str, str]) -> None:
        """Widens the needs to take in a failure that is known to have this cause."""
        self.needs = {name: values | {features[name]} for name, values in self.needs.items() if name in features}

    def generalise(self, case_runs: Sequence[CaseRun]) -> None:
        """Adds the feature values, and drops the features, that the run shows to make no difference."""
        evidence = [each for each in case_runs if each.cause in (None, self) and each.case.kind != "invalid"]
        changed = self.symptom.outcome != "error"
        while changed:
            changed = False
            for name in list(self.needs):
                changed |= self._widen(name, evidence)

    def _widen(self, name: str, evidence: Sequence[CaseRun]) -> bool:
        outcomes: dict[str, list[bool]] = {}
        for each in evidence:
            failed = each.verdict.symptom == self.symptom
            if (failed or (not each.verdict.symptom and not each.case.degenerate)) and not self.covers(each.views):
                for value in {features.get(name, "") for features in self.covers(each.views, ignoring=name)}:
                    outcomes.setdefault(value, []).append(failed)
        if name == "fill":  # Which fills passed is not recorded, so only shrinking can tell.
            return False
        convincing = {
            value
            for value, failed in outcomes.items()
            if sum(failed) >= max(_CONVINCING * len(failed), _FEWEST_WITNESSES)
        }
        if convincing and len(convincing) == len(outcomes) and (convincing & {"", self._plain(name)}):
            del self.needs[name]
        else:
            self.needs[name] |= convincing
        return bool(convincing)

    def _plain(self, name: str) -> str:
        return _ANY_FILL if name == "fill" else vocabulary(self.members[0].case.call.primitive).get(name, ("",))[0]

    def shared(self) -> list[str]:
        """Of the features that it needs, those that no member has plain, as known-failure rules write them."""
        if not self.members:
            return []
        order = vocabulary(self.members[0].case.call.primitive)

        def fit(features: Mapping[str, str]) -> tuple[int, int]:
            unusual = sum(features.get(name, "") not in ("", self._plain(name)) for name in self.needs)
            return unusual, sum(features.get(name) in values for name, values in self.needs.items())

        # For each member, the one of its calls that is most like the shrunk case.
        calls = [max((f for op, f in each.views if op == self.op), key=fit, default={}) for each in self.members]
        found = []
        for name in self.needs:
            seen, plain = {features.get(name, "") for features in calls}, self._plain(name)
            # The shrunk case is the one that is shown, and may have a value that no member has.
            seen |= {self.core[name]} if name in self.core else set()
            if seen.isdisjoint(("", _ANY_FILL, plain)):
                listed = [value for value in order[name] if value in seen] or sorted(seen)
                every = len(listed) == len(order[name]) - 1 > 2
                found.append(name if listed == [YES] else f"{name}!={plain}" if every else f"{name}={'|'.join(listed)}")
        return found
