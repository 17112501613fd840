"""A cause: one bug, with the failures that it explains and the calls that it shows on."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

import numpy as np

from laxcheck.cases import Case, digest
from laxcheck.findings.conditions import Among, Condition, Facts
from laxcheck.findings.region import Region, Sighting
from laxcheck.findings.variants import are_variants, implied_by_both, is_behind_a_neighbour
from laxcheck.findings.verdict import Failed, Symptom, Verdict
from laxcheck.findings.views import NOTHING_TO_COMPUTE, views_of
from laxcheck.findings.writeup import Writeup
from laxcheck.judging.examine import Failure
from laxreport.model import Scope
from laxreport.summary import in_words
from laxreport.text import listed
from laxspec.vocabulary.features import YES

# A bug that breaks more, as when an array arrives wrong, breaks whichever rule a case tries.
_MOST_RULES: Final = 8
_FEWEST_COUNTED: Final = 5
# Two causes are two bugs if the shares of their failures that are left 0 differ by more than this.
_GAP_IN_ZEROS: Final = 0.6
# Failures that need earlier calls belong to a cause if its conditions hold for more than this share of them.
_SHARE_INSIDE: Final = 0.8
_SOME_NEED_HISTORY: Final = "Some of its cases do not fail when run on their own: it depends on earlier calls."
_NOT_EMPTY: Final = Among(NOTHING_TO_COMPUTE, (YES,), negated=True)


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
    def views(self) -> Sequence[Facts]:
        return views_of(self.case)


@dataclass(eq=False)
class Witness:
    """One way in which a case of the run failed."""

    run: CaseRun
    failed: Failed
    cause: "Cause | None" = None

    @property
    def group(self) -> str:
        return self.run.case.call.primitive.group

    @cached_property
    def sighting(self) -> Sighting:
        return Sighting.of(self.run.views, self.failed.traits)


@dataclass(eq=False)
class Cause:
    symptoms: list[Symptom]
    """Several only for an error whose message varies."""
    writeup: Writeup
    region: Region | None = None
    """None if nothing was tried, or if it depends on earlier calls."""
    common: Sequence[Condition] = ()
    """Without a region: what its failures have in common."""
    first_rules: frozenset[str] = frozenset()
    """Those that the shrunk failure broke."""
    breaches: list[tuple[frozenset[str], Sighting]] = field(default_factory=list)
    """The rules that each failure in its region broke."""
    rules: set[str] = field(default_factory=set)
    needs_history: bool = False
    members: list[Witness] = field(default_factory=list)
    left_zero: Counter[bool] = field(default_factory=Counter)
    """How many of the wrong results that were looked at had 0 in each wrong element, and how many had not."""
    variants: list["Cause"] = field(default_factory=list)
    """Those that are reported with it. Their members are its own too."""

    @property
    def symptom(self) -> Symptom:
        return self.symptoms[0]

    @property
    def group(self) -> str:
        return self.writeup.finding.group

    @property
    def id(self) -> str:
        if self.symptom.known_rule:
            return digest(self.symptom.known_rule, 6)
        # Without the cuts and the values of the conditions, which differ between shards.
        names = sorted({each.name for each in self.region.conditions_without_cuts}) if self.region else []
        finding = self.writeup.finding
        return digest(
            [finding.op, self.symptom.outcome, self.symptom.message or self.symptom.detail, finding.rule, names], 6
        )

    def explains(self, failed: Failed, sighting: Sighting) -> bool:
        if not (self.region and failed.symptom in self.symptoms):
            return False
        # An error's message identifies it better than any features.
        return failed.symptom.outcome == "error" or (failed.rules <= self.rules and self.region.covers(sighting))

    def is_part_of(self, other: "Cause") -> bool:
        """Whether it has all of the other's conditions, and only failures that the other explains."""
        if other is self or not (self.region and other.region) or self.symptom.outcome == "error":
            return False
        has_its_conditions = set(other.region.conditions) <= set(self.region.conditions)
        return has_its_conditions and all(other.explains(each.failed, each.sighting) for each in self.members)

    def is_unlike(self, rules: frozenset[str], sighting: Sighting) -> bool:
        """Whether a failure breaks only other rules, on a call that this bug is not known to reach."""
        assert self.region
        view = self.region.nearest(sighting)
        return bool(rules and rules.isdisjoint(self.first_rules) and self.region.broken(view))

    def count_zeros(self, failure: Failure) -> None:
        evidence = failure.violation and failure.violation.evidence
        if evidence and self.symptom.detail == "value" and evidence.wrong.shape == np.shape(evidence.got):
            self.left_zero[not np.asarray(evidence.got)[evidence.wrong].any()] += 1

    def looks_unlike(self, other: "Cause") -> bool:
        """Whether one leaves elements unwritten, and the other miscomputes them."""
        # One bug looks different through another op or a gradient.
        seen_through = {(each.writeup.finding.op, each.writeup.finding.check == "gradient") for each in (self, other)}
        if len(seen_through) > 1 or min(self.left_zero.total(), other.left_zero.total()) < _FEWEST_COUNTED:
            return False
        mine, theirs = (each.left_zero[True] / each.left_zero.total() for each in (self, other))
        return abs(mine - theirs) > _GAP_IN_ZEROS

    def is_variant_of(self, other: "Cause") -> bool:
        if not (other.region and self.symptom.outcome == other.symptom.outcome != "error"):
            return False
        if self.needs_history and self.symptom == other.symptom:
            # A case that is put together from several calls makes the earlier ones itself, and so seems to need none.
            inside = sum(other.region.covers(each.sighting) for each in self.members)
            return inside > _SHARE_INSIDE * len(self.members)
        return bool(
            self.region
            and self.symptom.message == other.symptom.message
            and self.region.ops.keys() & other.region.ops.keys()
            and not self.looks_unlike(other)
            and are_variants(self.conditions, other.conditions)
        )

    def add_variant(self, other: "Cause") -> None:
        self.variants.append(other)
        self.members += other.members
        for witness in other.members:
            witness.cause = self

    def finding_notes(self) -> list[str]:
        """Its write-up's, and what sets its variants apart."""

        def own(cause: Cause) -> str:
            return listed([in_words(str(each)) for each in cause.conditions if str(each) not in self.shared()])

        notes = list(self.writeup.finding.notes)
        if others := " or when ".join(filter(None, (own(each) for each in self.variants if each.region))):
            first = f"It shows when {own(self)}, and also" if own(self) else "It also shows"
            notes.append(f"{first} when {others}. That may be another bug.")
        return [*notes, *([_SOME_NEED_HISTORY] if any(each.needs_history for each in self.variants) else [])]

    def note(self, rules: frozenset[str], sighting: Sighting) -> None:
        self.breaches.append((rules, sighting))
        self.rules |= rules

    def disown_the_rules_of(self, others: Sequence["Cause"]) -> None:
        """A call that has two bugs breaks the rules of both, and a rule for one must not excuse the other's."""
        alike = [(each.first_rules, each.region) for each in others if each.region and each.symptom == self.symptom]
        self.rules = set(self.first_rules)
        for rules, sighting in self.breaches:
            if not rules <= self.rules:
                self.rules |= rules.difference(*(theirs for theirs, region in alike if region.covers(sighting)))

    def take(self, witnesses: Iterable[Witness]) -> None:
        witnesses = list(witnesses)
        self._enlist(witnesses)
        if self.region:
            self.breaches += [(witness.failed.rules, witness.sighting) for witness in witnesses]
            self.region.add_failing(*(witness.sighting for witness in witnesses))

    def absorb(self, other: "Cause") -> None:
        assert self.region and other.region
        self.region = self.region.joined(other.region)
        self.symptoms += [each for each in other.symptoms if each not in self.symptoms]
        self.breaches += other.breaches
        self.rules |= other.rules
        self.left_zero += other.left_zero
        self._enlist(other.members)

    def _enlist(self, witnesses: Sequence[Witness]) -> None:
        self.members += witnesses
        for witness in witnesses:
            witness.cause = self
            self.rules |= witness.failed.rules

    @property
    def conditions(self) -> Sequence[Condition]:
        return self.region.conditions if self.region else self.common

    def shared(self) -> list[str]:
        found = self.conditions
        for each in self.variants:
            if each.region and not is_behind_a_neighbour(each.conditions, self.conditions):
                found = implied_by_both(found, each.conditions)
        return list(map(str, found))

    def _conditions_by_op(self) -> list[tuple[str, Sequence[Condition]]]:
        if not (region := self.region):
            return [(op, self.common) for op in ops_behind(self.members)]
        own = ((op, region.conditions_of(op)) for op in region.ops)
        return [*own, *((op, region.conditions_of_wrapper(op)) for op in region.wrappers)]

    def scopes(self) -> list[Scope]:
        """The known-failure rules that would excuse all of its failures, and little else."""
        if self.symptom.known_rule:
            return []
        ops: dict[tuple[str, ...], list[str]] = {}
        # An empty call takes another path, so a wrong value there is another bug.
        spares_empty_calls = (
            self.region
            and self.symptom.detail == "value"
            and self.writeup.finding.check != "law"
            and all(_NOT_EMPTY.holds(each.views[0]) for each in self.region.failing)
        )
        for op, conditions in self._conditions_by_op():
            ops.setdefault(tuple(map(str, [*conditions, *([_NOT_EMPTY] if spares_empty_calls else [])])), []).append(op)
        invalid = any(each.run.case.kind == "invalid" for each in self.members)
        own = [
            Scope(
                op=names,
                check=["rejects"] if invalid and all(each.run.case.kind == "invalid" for each in self.members) else [],
                rule=sorted(self.rules) if len(self.rules) <= _MOST_RULES else [],
                features=list(features),
                message="|".join(each.message for each in self.symptoms if each.message),
                flaky=self.needs_history
                or not any(view.op in names for each in self.members for view in each.run.views),
                intermittent=self.needs_history,
            )
            for features, names in ops.items()
        ]
        return [*own, *(scope for each in self.variants for scope in each.scopes())]


def ops_behind(witnesses: Iterable[Witness]) -> list[str]:
    """The fewest that all the failures reach: a wrapper's is put down to the op that it wraps, if that fails too."""
    ops: list[str] = []
    for each in sorted(witnesses, key=lambda each: bool(each.run.case.call.primitive.lowering)):
        ops += [] if any(view.op in ops for view in each.run.views) else [each.run.case.op]
    return ops


def in_common(
    witnesses: Sequence[Witness], is_worth_saying: Callable[[Among, Sequence[Condition]], bool]
) -> list[Condition]:
    """Features of the first failure that some one call of each of the others has too. Each adds to those before it."""
    ops = ops_behind(witnesses)
    if len(ops) > 1:
        return []
    calls = [[view for view in each.run.views if view.op in ops] for each in witnesses]
    found: list[Condition] = []
    for name, value in calls[0][0].features.items():
        wanted = Among(name, (value,))
        is_shared = name != NOTHING_TO_COMPUTE and all(any(map(wanted.holds, views)) for views in calls)
        if is_shared and is_worth_saying(wanted, found):
            calls = [list(filter(wanted.holds, views)) for views in calls]
            found.append(wanted)
    return found
