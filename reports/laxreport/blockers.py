"""What a backend lacks, inferred from which cases it declined."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from laxreport.model import OUTSIDE_SUBSET, CaseRecord, Result
from laxreport.tally import common_plan, was_judged
from laxreport.text import listed, one_line

# Even a missing feature gets through now and then, say when the output is empty. It counts as missing
# if its cases are supported this many times more rarely than the op's cases at large.
_RARITY = 20
_FEWEST_CASES_AS_EVIDENCE = 2


@dataclass(frozen=True)
class Blocker:
    kind: Literal["op", "check", "feature", "other"]
    """`other` gathers, by reason, the cases that no single feature explains."""
    name: str
    ops: list[str]
    cases: int
    """A case that needs two missing features counts under both."""
    reason: str

    @property
    def label(self) -> str:
        if self.kind == "op":
            return f"the op {self.name}"
        what = {"check": f"the {self.name} check", "feature": self.name, "other": "other cases"}[self.kind]
        return f"{what} in {listed(self.ops, 2)}"


def blockers(result: Result) -> list[Blocker]:
    """Missing ops, checks and features, those that block the most cases first."""
    supported: defaultdict[str, list[CaseRecord]] = defaultdict(list)
    declined: defaultdict[str, list[CaseRecord]] = defaultdict(list)
    declared: defaultdict[str, list[CaseRecord]] = defaultdict(list)
    for case in common_plan(result):
        if was_judged(case):
            supported[case.op].append(case)
        elif case.route != "supplement" and case.reason.startswith(OUTSIDE_SUBSET):
            # Nothing need be inferred where the backend has said what it lacks.
            for feature in case.reason.removeprefix(OUTSIDE_SUBSET).split(", "):
                declared[feature].append(case)
        elif case.route != "supplement":
            declined[case.op].append(case)

    found = [_blocker("feature", feature, cases, []) for feature, cases in declared.items()]
    partly_taken = {case.op for cases in declared.values() for case in cases}
    partly_taken |= {op for op, search in result.search.ops.items() if search.cases}
    by_check: defaultdict[str, list[CaseRecord]] = defaultdict(list)
    suspects: list[tuple[CaseRecord, set[int]]] = []
    for op, cases in declined.items():
        if not supported[op] and op not in partly_taken:
            found.append(_blocker("op", op, cases, cases))
            continue
        checks = {check for case in supported[op] for check in case.verdicts}
        rest = []
        for case in cases:
            if case.verdicts and checks.isdisjoint(case.verdicts):
                by_check[next(iter(case.verdicts))].append(case)
            else:
                rest.append(case)
        learnt = result.search.ops[op].takes if op in result.search.ops else {}
        missing = _outside(learnt, result.features) or _missing_features(supported[op], rest)
        suspects += [(case, missing.intersection(case.features)) for case in rest]

    found += [_blocker("check", check, cases, cases) for check, cases in by_check.items()]
    found += _explain(suspects, result.features)
    return sorted(found, key=lambda blocker: (blocker.kind == "other", -blocker.cases, blocker.name))


def _outside(takes: dict[str, list[str]], names: list[str]) -> set[int]:
    parts = (name.partition("=") for name in names)
    return {at for at, (name, _, value) in enumerate(parts) if name in takes and (value or "yes") not in takes[name]}


def _missing_features(supported: list[CaseRecord], declined: list[CaseRecord]) -> set[int]:
    if not supported:
        return set()
    taken = Counter(feature for case in supported for feature in case.features)
    refused = Counter(feature for case in declined for feature in case.features)
    usual = len(supported) / (len(supported) + len(declined))
    return {f for f, count in refused.items() if taken[f] / (taken[f] + count) <= usual / _RARITY}


def _name(feature: str) -> str:
    return feature.partition("=")[0]


def _explain(suspects: list[tuple[CaseRecord, set[int]]], names: list[str]) -> list[Blocker]:
    """Pick features greedily, so that one that merely comes along with a missing one is not blamed."""
    chosen: set[int] = set()
    unexplained = suspects
    # All values of one name count together: each missing dtype is rare, yet between them they explain the most.
    while counts := Counter(_name(names[feature]) for _, features in unexplained for feature in features):
        name = min(counts, key=lambda candidate: (-counts[candidate], candidate))
        if counts[name] < _FEWEST_CASES_AS_EVIDENCE:
            break
        chosen |= {feature for _, features in unexplained for feature in features if _name(names[feature]) == name}
        unexplained = [(case, features) for case, features in unexplained if not features & chosen]

    found = []
    for feature in chosen:
        blocked = [case for case, features in suspects if feature in features]
        # Only a case that lacks nothing else is sure to give this feature as its reason.
        alone = [case for case, features in suspects if features & chosen == {feature}]
        found.append(_blocker("feature", names[feature], blocked, alone))

    by_reason: defaultdict[str, list[CaseRecord]] = defaultdict(list)
    for case, _ in unexplained:
        by_reason[case.reason].append(case)
    return found + [_blocker("other", reason, cases, cases) for reason, cases in by_reason.items()]


def _blocker(
    kind: Literal["op", "check", "feature", "other"],
    name: str,
    cases: list[CaseRecord],
    witnesses: list[CaseRecord],
) -> Blocker:
    reasons = _commonest_first(case.reason for case in witnesses if case.reason)
    ops = _commonest_first(case.op for case in cases)
    return Blocker(kind, name, ops, len(cases), one_line(reasons[0], 160) if reasons else "")


def _commonest_first(words: Iterable[str]) -> list[str]:
    counts = Counter(words)
    return sorted(counts, key=lambda word: (-counts[word], word))
