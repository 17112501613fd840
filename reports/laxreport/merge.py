"""Sorting results into runs, and making one result of the shards of a run."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from laxreport import tally, ulps
from laxreport.files import ResultError
from laxreport.model import Counted, Finding, KnownRule, Layer, OpSearch, Result, Run, Search, UlpCurve, Workload
from laxreport.summary import backend_title
from laxreport.text import one_line

_SHARD_OPTION = re.compile(r" --shard[ =]\d+/\d+")


@dataclass(frozen=True)
class Source:
    """A result and the file that it was read from."""

    file: Path
    result: Result


def sort_into_runs(sources: list[Source]) -> list[list[Source]]:
    """The shards of each run, in order. Refuses a repeated shard, and shards that do not fit together."""
    by_backend: defaultdict[Hashable, dict[Hashable, list[Source]]] = defaultdict(dict)
    for source in sources:
        run = source.result.run
        plan = (run.plan_digest, run.seed, run.shard_count)
        by_backend[_identity(source.result)].setdefault(plan, []).append(source)

    runs = []
    for by_plan in by_backend.values():
        for shards in by_plan.values():
            _refuse_repeats(shards)
        _refuse_misfits(list(by_plan.values()))
        runs += [sorted(shards, key=lambda s: min(s.result.run.shards)) for shards in by_plan.values()]
    return runs


def merge(shards: list[Result]) -> Result:
    """One result that holds the cases of all the shards, counted afresh."""
    features = _positions(name for shard in shards for name in shard.features)
    rules = {rule.id: rule for shard in shards for rule in shard.rules}
    rule_positions = _positions(rules)
    cases, plain = [], set()
    for shard in shards:
        to_feature = [features[name] for name in shard.features]
        to_rule = [rule_positions[rule.id] for rule in shard.rules]
        plain |= {to_feature[position] for position in shard.plain_features}
        cases += [
            replace(
                case,
                features=[to_feature[position] for position in case.features],
                rules=[to_rule[position] for position in case.rules],
                broken=[to_rule[position] for position in case.broken],
            )
            for case in shard.cases
        ]

    groups: dict[str, list[str]] = {}
    curves: dict[str, dict[str, UlpCurve]] = {}
    for shard in shards:
        for name, ops in shard.groups.items():
            groups[name] = list(dict.fromkeys(groups.get(name, []) + ops))
        for op, of_op in shard.ulps.items():
            ulps.add_to(curves, op, of_op)

    merged = Result(
        backend=shards[0].backend,
        run=_merge_runs([shard.run for shard in shards]),
        findings=_merge_findings(finding for shard in shards for finding in shard.findings),
        known_rules=_merge_known_rules(rule for shard in shards for rule in shard.known_rules),
        groups=groups,
        coverage={op: coverage for shard in shards for op, coverage in shard.coverage.items()},
        ulps=curves,
        rules=list(rules.values()),
        features=list(features),
        plain_features=sorted(plain),
        search=_merge_searches([shard.search for shard in shards]),
        workloads=_merge_workloads(shards),
        cases=cases,
    )
    return tally.with_counts(merged)


def _merge_workloads(shards: list[Result]) -> list[Workload]:
    """A shard that has cut a failing piece down has taken it from the layers that it does not need."""

    def of(versions: tuple[Layer, ...]) -> Layer:
        return replace(versions[0], pieces=[id for id in versions[0].pieces if all(id in v.pieces for v in versions)])

    return [
        replace(versions[0], layers=list(map(of, zip(*(each.layers for each in versions)))))
        for versions in zip(*(shard.workloads for shard in shards))
    ]


def best_example(versions: Iterable[Finding]) -> Finding:
    """Of the shards' findings with one id, the one whose case and reproducer the merged finding takes."""
    return min(versions, key=lambda finding: (finding.known, not finding.reproducer, not finding.shrunk))


def _identity(result: Result) -> Hashable:
    backend = result.backend
    # The machines that share a run may differ in a patch release; two whole runs that differ so are two runs.
    versions = sorted(backend.versions.items()) if result.run.shard_count == 1 else []
    where = (backend.device, backend.platform, backend.plugin, backend.x64)
    return (backend.name, backend.version, *where, result.run.profile.name, *versions)


def _refuse_repeats(shards: list[Source]) -> None:
    holders: dict[int, Path] = {}
    for source in shards:
        run = source.result.run
        for number in run.shards:
            if number in holders:
                what = f"shard {number} of {run.shard_count}" if run.shard_count > 1 else "the same run"
                raise ResultError(
                    f"{holders[number]} and {source.file} both hold {what} for "
                    f"{one_line(backend_title(source.result.backend))}. Leave out the repeated one."
                )
            holders[number] = source.file


def _refuse_misfits(runs: list[list[Source]]) -> None:
    """Incomplete runs of one backend were surely meant to be shards of a single run."""
    incomplete = [
        shards[0]
        for shards in runs
        if sum(len(source.result.run.shards) for source in shards) < shards[0].result.run.shard_count
    ]
    if len(incomplete) < 2:
        return
    first, second = incomplete[0].result.run, incomplete[1].result.run
    if first.seed != second.seed:
        why = f"their seeds are {first.seed} and {second.seed}"
    elif first.shard_count != second.shard_count:
        why = f"one is of {first.shard_count} shards and the other of {second.shard_count}"
    else:
        why = (
            f"their plans are {one_line(first.plan_digest)} and {one_line(second.plan_digest)}. "
            "Give every shard the same options and the same versions of laxcheck and its dependencies"
        )
    raise ResultError(f"{incomplete[0].file} and {incomplete[1].file} are not shards of one run: {why}.")


def _merge_runs(runs: list[Run]) -> Run:
    if len(runs) == 1:
        return runs[0]
    stops = [f"{run.cut_short} (shard {', '.join(map(str, run.shards))})" for run in runs if run.cut_short]
    # The first reason decides the exit code, and any other is graver than a stop that was asked for.
    asked_for = (tally.TIME_BUDGET_SPENT, tally.STOPPED_AT_FIRST_FAILURE)
    stops.sort(key=lambda reason: [reason.startswith(each) for each in asked_for])
    return replace(
        runs[0],
        command=_SHARD_OPTION.sub("", runs[0].command),
        planned=sum(run.planned for run in runs),
        shards=sorted(number for run in runs for number in run.shards),
        started=min(run.started for run in runs),
        seconds=sum(run.seconds for run in runs),
        cut_short="; ".join(stops),
        not_reached={
            op: parts
            for op, first in runs[0].not_reached.items()
            if (parts := [part for part in first if all(part in run.not_reached.get(op, ()) for run in runs)])
        },
        strict=any(run.strict for run in runs),
    )


def _merge_searches(searches: list[Search]) -> Search:
    """A time limit may stop each shard at another length. The longest has all their cases."""
    ops = dict.fromkeys(op for search in searches for op in search.ops)
    return replace(
        searches[0],
        length=max(search.length for search in searches),
        stopped_after=next((search.stopped_after for search in searches if search.stopped_after), None),
        ops={op: _merge_op_searches([search.ops[op] for search in searches if op in search.ops]) for op in ops},
    )


def _merge_op_searches(parts: list[OpSearch]) -> OpSearch:
    def added(tables: list[dict[str, Any]]) -> dict[str, Any]:
        keys = sorted({key for table in tables for key in table})
        return {key: tuple(map(sum, zip(*(table[key] for table in tables if key in table)))) for key in keys}

    lots: Counter[tuple[Any, ...]] = Counter()
    shares: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for part in parts:
        for lot in part.counted:
            lots[tuple(lot.verdicts.items()), lot.route, lot.known_rule, lot.finding] += lot.cases
        for dtype, counts in part.error_shares.items():
            shares[dtype].update(counts)
    learnt = [part.takes for part in parts if part.takes] or [{}]
    return OpSearch(
        cases=sum(part.cases for part in parts),
        not_found=sum(part.not_found for part in parts),
        takes={
            name: list(dict.fromkeys(value for takes in learnt for value in takes[name]))
            for name in learnt[0]
            if all(name in takes for takes in learnt)
        },
        avoided=[list(each) for each in dict.fromkeys(tuple(each) for part in parts for each in part.avoided)],
        passed=" ".join(part.passed for part in parts if part.passed),
        declined={
            reason: " ".join(part.declined[reason] for part in parts if reason in part.declined)
            for reason in dict.fromkeys(reason for part in parts for reason in part.declined)
        },
        counted=[
            Counted(verdicts=dict(verdicts), route=route, known_rule=known_rule, finding=finding, cases=cases)
            for (verdicts, route, known_rule, finding), cases in sorted(lots.items())
        ],
        features=added([part.features for part in parts]),
        rules=added([part.rules for part in parts]),
        error_shares={dtype: dict(counts) for dtype, counts in shares.items()},
    )


def _merge_findings(findings: Iterable[Finding]) -> list[Finding]:
    by_id: defaultdict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        by_id[finding.id].append(finding)
    merged = []
    for versions in by_id.values():
        best = best_example(versions)
        shared = [name for name in best.shared if all(name in version.shared for version in versions)]
        scopes = [scope for version in versions for scope in version.scopes]
        distinct = [scope for at, scope in enumerate(scopes) if scope not in scopes[:at]]
        merged.append(replace(best, shared=shared, scopes=distinct))
    return merged


def _merge_known_rules(rules: Iterable[KnownRule]) -> list[KnownRule]:
    merged: dict[str, KnownRule] = {}
    for rule in rules:
        earlier = merged.get(rule.id, replace(rule, matched=0))
        # A shard in which the example passed has excused nothing, and the report must say why.
        example = rule.example if rule.example == "passes" else earlier.example
        merged[rule.id] = replace(earlier, matched=earlier.matched + rule.matched, example=example)
    return list(merged.values())


def _positions(names: Iterable[str]) -> dict[str, int]:
    return {name: position for position, name in enumerate(dict.fromkeys(names))}
