"""The results of a round, as figures and as text."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from benchmarks.campaign import SOUND, Outcome
from benchmarks.fault import BUG_CLASSES, Fault
from benchmarks.sound.backend import NARROW_TYPES, as_narrow

_FIRST_GROUPS = ("conv", "topk", "init", "array", "transpose")
Outcomes = Mapping[tuple[str, int, str], Mapping[str, Outcome]]
"""By run, seed and group; then by backend."""


def _trials(outcomes: Outcomes, name: str, run: str) -> dict[int, Outcome]:
    return {seed: found[name] for (at, seed, _), found in sorted(outcomes.items()) if at == run and name in found}


def _rate(trials: Sequence[Mapping[int, Outcome]]) -> dict[str, Any]:
    caught = [bool(outcome.failure) for each in trials for outcome in each.values()]
    return {"faults": len(trials), "trials": len(caught), "caught": sum(caught)}


def _can_be_shown(fault: Fault, trials: Mapping[int, Outcome]) -> bool:
    """On the narrow kernel. It errs towards yes: it is enough that the trigger holds for some call of that kernel."""
    witness = fault.witness[-1]
    forms = (as_narrow(witness, dtype) for dtype in NARROW_TYPES)
    return any(outcome.reached for outcome in trials.values()) or any(form and fault.fires(form) for form in forms)


def _detection(outcomes: Outcomes, faults: Sequence[Fault], run: str) -> dict[str, Any]:
    trials = {each: _trials(outcomes, each.name, run) for each in faults}
    faults = [each for each in faults if trials[each] and (run != "narrow" or _can_be_shown(each, trials[each]))]

    def by(kind: Callable[[Fault], str]) -> dict[str, Any]:
        return {key: _rate([trials[each] for each in faults if kind(each) == key]) for key in map(kind, faults)}

    classes = by(lambda each: each.bug_class)
    return {
        "all": _rate([trials[each] for each in faults]),
        "original": _rate([trials[each] for each in faults if each.group in _FIRST_GROUPS and each.set != "reported"]),
        "sets": by(lambda each: each.set),
        "groups": by(lambda each: each.group),
        "classes": {name: classes[name] for name in BUG_CLASSES if name in classes},
        "faults": {
            each.name: {
                "set": each.set,
                "missed_on": [seed for seed, outcome in trials[each].items() if not outcome.failure],
                "seeds": {seed: asdict(outcome) for seed, outcome in trials[each].items()},
            }
            for each in faults
        },
    }


def figures(outcomes: Outcomes, faults: Sequence[Fault], runs: Sequence[str]) -> dict[str, Any]:
    faulty = {each.name for each in faults}
    lawful = [
        {"backend": name, "run": run, "seed": seed, **asdict(outcome)}
        for (run, seed, _), found in sorted(outcomes.items())
        for name, outcome in found.items()
        if name not in faulty
    ]
    differing: dict[str, int] = {}
    for run in lawful:
        differing[run["backend"]] = differing.get(run["backend"], 0) + run["reached"]
    return {
        "detection": {run: _detection(outcomes, faults, run) for run in runs if faults},
        "conforming": {
            "sound_cases": differing.pop(SOUND, 0),
            "differing_cases": differing,
            "seeds": sorted({run["seed"] for run in lawful if run["backend"] != SOUND}),
            "false_alarms": [run for run in lawful if run["failure"]],
        },
    }


def _table(detection: Mapping[str, Any]) -> Iterator[str]:
    def cell(rate: Mapping[str, int] | None) -> str:
        return f"{rate['caught'] / rate['trials']:.1%} of {rate['faults']:<3}" if rate and rate["trials"] else ""

    def row(label: str, rates: Iterable[Mapping[str, int] | None]) -> str:
        return f"{label:<22}" + "".join(f"{cell(rate):>16}" for rate in rates)

    columns = list(detection.values())
    yield f"{'Caught':<22}" + "".join(f"{run:>16}" for run in detection)
    yield row("all", (column["all"] for column in columns))
    yield row("the first five groups", (column["original"] for column in columns))
    for part in ("sets", "groups", "classes"):
        yield ""
        for key in dict.fromkeys(key for column in columns for key in column[part]):
            yield row(f"  {key}", (column[part].get(key) for column in columns))


def _misses(run: str, faults: Mapping[str, Any]) -> Iterator[str]:
    yield f"\nMissed in the {run} run: {sum(bool(each['missed_on']) for each in faults.values())}"
    for name, each in faults.items():
        if seeds := each["missed_on"]:
            reached = sum(each["seeds"][seed]["reached"] for seed in seeds)
            why = f"triggered in {reached} cases" if reached else "never triggered"
            yield f"  {name:<48}{each['set']:<6} seeds {', '.join(map(str, seeds))}: {why}"


def text(found: Mapping[str, Any]) -> str:
    detection, conforming = found["detection"], found["conforming"]
    lines = list(_table(detection)) if detection else []
    for run, each in detection.items():
        lines += _misses(run, each["faults"])
    differing, alarms = conforming["differing_cases"], conforming["false_alarms"]
    lines.append(f"\nFalse alarms: {len(alarms)}. The sound backend ran {conforming['sound_cases']} cases.")
    if differing:
        lines.append(
            f"{len(differing)} conforming backends differed from it in {sum(differing.values())} cases "
            f"over {len(conforming['seeds'])} seeds."
        )
    lines += (f"  {run['backend']}, {run['run']}, seed {run['seed']}: {run['failure']}" for run in alarms)
    lines += (f"  {name} never differed" for name, count in differing.items() if not count)
    return "\n".join(lines).strip()
