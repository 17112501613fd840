"""What a run keeps of its verdicts: the common plan, some failures, and counts. It does not grow with the search."""

import json
from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Final

from laxcheck.cases import case_from_json
from laxcheck.findings.causes import CaseRun, Cause
from laxcheck.findings.verdict import Symptom
from laxcheck.planning.cover import Coverage
from laxcheck.planning.plan import EVERYDAY, PAIRS
from laxcheck.running.runner import Batch, Declined, Ran
from laxcheck.running.schedule import Listed, Piece, Stretch, Task
from laxcheck.search.hazards import Hazard, hazards
from laxreport import model, ulps
from laxreport.rounding import binned
from laxspec import Primitive
from laxspec.vocabulary.features import labels

_LISTED_PER_SYMPTOM: Final = 50
# A drafted rule must excuse every failure of the run, so triage sees far more of the new ones than are listed.
_KEPT_PER_SYMPTOM: Final = 3000
_MOST_DECLINED: Final = 600
_MOST_REASONS: Final = 8
_PART_NAMES: Final = {EVERYDAY: "everyday calls", PAIRS: "pairs of features"}


_Lot = tuple[tuple[tuple[str, model.Outcome], ...], model.Route, str]


def _lot_of(ran: Ran) -> _Lot:
    verdict = ran.verdict
    return tuple(verdict.verdicts.items()), verdict.route, verdict.symptom.known_rule if verdict.symptom else ""


@dataclass
class _Counts:
    """Of some cases of one op's search."""

    verdicts: Counter[_Lot] = field(default_factory=Counter)
    features: Counter[tuple[str, bool]] = field(default_factory=Counter)
    rules: Counter[tuple[str, str]] = field(default_factory=Counter)
    errors: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, ran: Ran) -> None:
        verdict, lot = ran.verdict, _lot_of(ran)
        known_rule = lot[2]
        self.verdicts[lot] += 1
        self.features.update((label, bool(verdict.symptom)) for label in labels(ran.features))
        self.rules.update((rule, "tested") for rule in verdict.tested)
        self.rules.update((rule, "broken") for rule in verdict.broken)
        self.rules.update((rule, "excused") for rule in verdict.broken if known_rule)
        if verdict.error_share is not None:
            self.errors[ran.features.get("dtype", "other"), binned(verdict.error_share)] += 1

    def record(self, listed: "_Counts", explained: Counter[tuple[_Lot, str]]) -> model.OpSearch:
        """Of the cases that are not among `listed`. `explained` counts those of them that belong to each finding."""
        verdicts, features = self.verdicts - listed.verdicts, self.features - listed.features
        rules, record = self.rules - listed.rules, model.OpSearch(cases=self.verdicts.total())
        for (lot, _), cases in explained.items():
            verdicts -= Counter({lot: cases})
        lots = explained + Counter({(lot, ""): cases for lot, cases in verdicts.items()})
        for ((outcomes, route, known_rule), finding), cases in sorted(lots.items()):
            record.counted.append(
                model.Counted(verdicts=dict(outcomes), route=route, known_rule=known_rule, finding=finding, cases=cases)
            )
        for label, _ in sorted(features):
            record.features[label] = features[label, False], features[label, True]
        for rule, _ in sorted(rules):
            record.rules[rule] = rules[rule, "tested"], rules[rule, "broken"], rules[rule, "excused"]
        for (dtype, share), cases in sorted((self.errors - listed.errors).items()):
            record.error_shares.setdefault(dtype, {})[share] = cases
        return record


@dataclass
class _Failures:
    """The positions of those failures with one op and symptom that are kept, whatever order they come in."""

    first: list[int] = field(default_factory=list)
    first_with: dict[tuple[str, str], int] = field(default_factory=dict)
    """A rare bug would drown in a common one, were it not for some feature that the common one never has."""

    def admit(self, ran: Ran) -> bool:
        insort(self.first, ran.position)
        del self.first[_LISTED_PER_SYMPTOM if ran.verdict.failed[0].symptom.known_rule else _KEPT_PER_SYMPTOM :]
        new = [value for value in ran.features.items() if ran.position < self.first_with.get(value, ran.position + 1)]
        self.first_with |= dict.fromkeys(new, ran.position)
        return bool(new) or ran.position <= self.first[-1]


def _by_reason(declined: Iterable[Declined]) -> dict[str, str]:
    ids: defaultdict[str, list[str]] = defaultdict(list)
    for each in declined:
        ids[each.reason if each.reason in ids or len(ids) < _MOST_REASONS else "other reasons"].append(each.id)
    return {reason: " ".join(own) for reason, own in ids.items()}


class Ledger:
    def __init__(self, primitives: Mapping[str, Primitive], tasks: Sequence[Task]) -> None:
        self._primitives, self._tasks = primitives, tasks
        self._first_piece: dict[tuple[str, str], int] = {}
        for number, task in enumerate(tasks):
            if isinstance(task, Piece):
                self._first_piece.setdefault((task.op, task.part), number)
        self._kept: dict[tuple[int, int], tuple[Ran, CaseRun]] = {}
        self._failures: defaultdict[tuple[str, Symptom], _Failures] = defaultdict(_Failures)
        self._counts: defaultdict[str, _Counts] = defaultdict(_Counts)
        self._not_found: Counter[str] = Counter()
        self._learnt: dict[str, dict[str, list[str]]] = {}
        self._taken: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
        self._coverage: dict[tuple[str, str], Coverage] = {}
        self._hazards: dict[str, list[Hazard]] = {}
        self._declined: defaultdict[str, list[Declined]] = defaultdict(list)
        self._reached: set[tuple[str, str]] = set()
        self._quick_pieces_left = sum(isinstance(task, Piece) and task.portion == "quick" for task in tasks)
        self._judged_beyond_those = 0
        self.matched: Counter[str] = Counter()
        """By known-failure rule, how many cases it describes."""
        self.ulps: dict[str, dict[str, model.UlpCurve]] = {}
        self.given_up: dict[str, None] = {}
        self.planned = sum(len(task.cases) for task in tasks if isinstance(task, Listed))
        self.done = self.failing = 0
        self._listed_left = self.planned

    def add(self, batch: Batch) -> None:
        task = self._tasks[batch.task]
        self.planned += batch.planned
        self.done += len(batch.ran) + len(batch.not_found)
        self.given_up |= dict.fromkeys(batch.given_up)
        self._not_found.update(batch.not_found)
        self._learnt |= batch.learnt
        for each in batch.declined:
            self._declined[each.op].append(each)
        self._listed_left -= len(batch.ran) if isinstance(task, Listed) else 0
        is_quick = isinstance(task, Piece) and task.portion == "quick"
        self._quick_pieces_left -= is_quick and batch.last
        self._judged_beyond_those += 0 if is_quick else sum(not ran.verdict.reason for ran in batch.ran)
        if isinstance(task, Piece) and (batch.ran or (batch.last and not is_quick and not batch.given_up)):
            self._reached.add((task.op, task.part))
        if isinstance(task, Piece) and batch.coverage:
            self._coverage[task.op, task.part] = batch.coverage
        for ran in batch.ran:
            symptom, searched = ran.verdict.symptom, isinstance(task, Stretch)
            self.failing += bool(symptom and not symptom.known_rule)
            # A user's few calls cannot show that a bug is gone.
            self.matched.update(() if isinstance(task, Listed) and not symptom else ran.verdict.concerned)
            ulps.add_to(self.ulps, ran.op, ran.verdict.ulps)
            ran.verdict.ulps = {}  # The verdict may be kept to the end of the run.
            if ran.verdict.route == "native" and not (ran.verdict.reason or ran.degenerate):
                self._taken[ran.op].update(ran.features.items())
            if searched:
                self._counts[ran.op].add(ran)
            if (searched and symptom and self._failures[ran.op, symptom].admit(ran)) or ran.is_sample:
                case = case_from_json(json.loads(ran.case), self._primitives)
                case = replace(case, origin=case.call) if isinstance(task, Listed) else case
                case_run = CaseRun(case, ran.verdict, None, ran.position if searched else None, ran.is_sample)
                ran.case = ""
                self._kept[self._order_of(task), ran.position] = ran, case_run

    def _order_of(self, task: Task) -> int:
        """A user's cases come first, then each part of the plan, and then the search."""
        if isinstance(task, Piece):
            return self._first_piece[task.op, task.part]
        return -1 if isinstance(task, Listed) else len(self._tasks)

    def _in_order(self, unlisted: bool = False) -> list[tuple[Ran, CaseRun]]:
        most = _KEPT_PER_SYMPTOM if unlisted else _LISTED_PER_SYMPTOM
        wanted = {at for each in self._failures.values() for at in (*each.first[:most], *each.first_with.values())}
        return [kept for _, kept in sorted(self._kept.items()) if kept[0].is_sample or kept[0].position in wanted]

    def case_runs(self, unlisted: bool = False) -> list[CaseRun]:
        """The common plan, the start of each op's search, and the failures that are listed, or all that are kept."""
        return [case_run for _, case_run in self._in_order(unlisted)]

    def has_done_a_quick_run(self, search_length: int) -> bool:
        """Whether it has as many cases of each part of the plan, and then as many more as that run's search."""
        return not (self._quick_pieces_left or self._listed_left) and self._judged_beyond_those >= search_length

    def not_reached(self, searched: Iterable[str]) -> dict[str, list[str]]:
        found: defaultdict[str, list[str]] = defaultdict(list)
        for op, part in self._first_piece:
            if (op, part) not in self._reached:
                found[op].append(_PART_NAMES.get(part, part))
        for op in searched:
            if not (self._counts[op].verdicts or self._not_found[op]):
                found[op].append("search")
        return dict(found)

    def hazards(self) -> dict[str, list[Hazard]]:
        failing: defaultdict[str, list[dict[str, str]]] = defaultdict(list)
        passing: defaultdict[str, list[dict[str, str]]] = defaultdict(list)
        for ran, _ in self._in_order():
            if not ran.verdict.reason and "rejects" not in ran.verdict.verdicts:
                (failing if ran.verdict.is_hazard else passing)[ran.op].append(ran.features)
        self._hazards = {op: found for op in failing if (found := hazards(failing[op], passing[op]))}
        return self._hazards

    def coverage(self) -> dict[str, model.Coverage]:
        parts: defaultdict[str, list[Coverage]] = defaultdict(list)
        for (op, _), coverage in sorted(self._coverage.items()):
            parts[op].append(coverage)
        return {op: model.Coverage(**dict(zip(Coverage._fields, map(sum, zip(*each))))) for op, each in parts.items()}

    def searches(
        self, ops: Iterable[str], native: Iterable[str], ids: Mapping[Cause | None, str]
    ) -> dict[str, model.OpSearch]:
        """`native` are the ops that the backend has itself, and so can declare a subset of. `ids` are the findings'."""
        listed: defaultdict[str, _Counts] = defaultdict(_Counts)
        passed: defaultdict[str, list[str]] = defaultdict(list)
        for ran, case_run in self._in_order():
            if case_run.position is not None and ran.verdict.symptom:
                listed[ran.op].add(ran)
            elif case_run.position is not None:
                passed[ran.op].append(ran.verdict.id)
        explained: defaultdict[str, Counter[tuple[_Lot, str]]] = defaultdict(Counter)
        shown = set(self.case_runs())
        for ran, case_run in self._in_order(unlisted=True):
            if case_run not in shown and case_run.cause in ids:
                explained[ran.op][_lot_of(ran), ids[case_run.cause]] += 1
        found = {}
        for op in ops:
            found[op] = record = self._counts[op].record(listed[op], explained[op])
            record.not_found, record.passed = self._not_found[op], " ".join(passed[op])
            record.declined = _by_reason(sorted(self._declined[op])[:_MOST_DECLINED])
            record.avoided = [[f"{name}={value}" for name, value in each.items()] for each in self._hazards.get(op, ())]
            record.takes = self._takes(op) if op in native else {}
        return found

    def _takes(self, op: str) -> dict[str, list[str]]:
        """What was learnt, and whatever else the backend went on to take."""
        features, learnt = self._primitives[op].features, self._learnt.get(op, {})
        takes = {
            name: [value for value in features[name].values if value in values or (name, value) in self._taken[op]]
            for name, values in learnt.items()
        }
        return {name: values for name, values in takes.items() if len(values) < len(features[name].values)}
