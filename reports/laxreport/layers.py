"""What became of the layers of a model, or of the cases that a person typed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from msgspec.structs import replace

from laxreport.model import FAILURES, CaseRecord, Finding, Layer, LayerCall, LayerState, Result, Workload
from laxreport.text import counted, listed, one_line

WORDS: Final[dict[LayerState, str]] = {
    "wrong": "wrong",
    "unsupported": "unsupported",
    "unchecked": "not reached",
    "unspecified": "not specified",
    "compiles": "compiled only",
    "right": "right",
}
"""The gravest first."""
NOUNS: Final = {"model": "layer", "cases": "case"}


class Need(NamedTuple):
    """Something that the backend lacks."""

    op: str
    reason: str
    layers: int
    example: str


def _has_failed(case: CaseRecord) -> bool:
    return any(outcome in FAILURES for outcome in case.verdicts.values())


def _state(call: LayerCall, cases: Mapping[str, CaseRecord], executes: bool) -> LayerState:
    own = [cases[id] for id in call.cases if id in cases]
    if any(map(_has_failed, own)):
        return "wrong"
    if not call.cases:
        return "unspecified"
    # The first is the call itself. A kernel need not take a context or a gradient to be right.
    if (plain := cases.get(call.cases[0])) and set(plain.verdicts.values()) == {"unsupported"}:
        return "unsupported"
    return "unchecked" if len(own) < len(call.cases) else "right" if executes else "compiles"


def judged(result: Result) -> list[Workload]:
    """With the state and the findings of each layer worked out from the cases."""
    cases = {case.id: case for case in result.cases}

    def of(layer: Layer) -> Layer:
        calls = [replace(call, state=_state(call, cases, result.backend.executes)) for call in layer.calls]
        own = (cases.get(id) for id in (*(id for call in calls for id in call.cases), *layer.pieces))
        failing = [case for case in own if case and _has_failed(case)]
        states = {call.state for call in calls} | ({"wrong"} if failing else set())
        states |= {"unchecked" for id in layer.pieces if id not in cases}
        findings = list(dict.fromkeys(case.finding for case in failing if case.finding))
        state = next((each for each in WORDS if each in states), "unspecified")
        return replace(layer, calls=calls, state=state, findings=findings)

    return [replace(workload, layers=list(map(of, workload.layers))) for workload in result.workloads]


def state_of(workload: Workload) -> LayerState:
    return next((state for state in WORDS if any(each.state == state for each in workload.layers)), "unspecified")


def answer(workload: Workload) -> str:
    """Such as `runs, except for 2 of 53 layers: 2 wrong`."""
    counts, total = Counter(layer.state for layer in workload.layers), len(workload.layers)
    noun, rest = NOUNS[workload.kind], total - counts["right"]
    parts = ", ".join(
        f"{counts[state]:,} {word}" for state, word in WORDS.items() if counts[state] and state != "right"
    )
    if not rest:
        everything = f"all {total:,} {noun}s are" if total > 1 else f"its one {noun} is"
        return f"{'runs: ' * (workload.kind == 'model')}{everything} right" if total else f"has no {noun}s to check"
    if workload.kind == "cases":
        return f"{counts['right']:,} of {counted(total, noun)} right; {parts}"
    if counts["wrong"] or counts["unsupported"]:
        lead = "runs, except for" if counts["right"] else "does not run:"
        return f"{lead} {rest:,} of {counted(total, noun)} ({parts})"
    return f"is right in {counts['right']:,} of {counted(total, noun)}; the others were not checked ({parts})"


def title(layer: Layer) -> str:
    return f"{layer.name} ({layer.source})" if layer.name and layer.source else layer.name or layer.source


def ops_of(layer: Layer) -> list[str]:
    """Those that give the layer its state."""
    guilty = [call.op for call in layer.calls if call.state == layer.state]
    return list(dict.fromkeys(guilty or (call.op for call in layer.calls)))


def remarks(layer: Layer, result: Result) -> list[str]:
    known = {each.id: each.known_rule for each in result.findings if each.known}
    found = [f"known failure {known[id]}" if id in known else f"finding {id}" for id in layer.findings]
    if layer.state == "unsupported":
        reasons = {case.id: case.reason for case in result.cases if case.reason}
        found += [reasons[call.cases[0]] for call in layer.calls if call.state == "unsupported"]
    return list(dict.fromkeys([*found, *(call.note for call in layer.calls if call.note)]))


def needs(workload: Workload, result: Result) -> list[Need]:
    """What to build next: that which the most layers wait for comes first."""
    reasons = {case.id: one_line(case.reason, 120) for case in result.cases}
    waiting: defaultdict[tuple[str, str], dict[int, str]] = defaultdict(dict)
    for at, layer in enumerate(workload.layers):
        for call in (call for call in layer.calls if call.state == "unsupported"):
            waiting[call.op, reasons[call.cases[0]]].setdefault(at, call.text)
    found = (Need(op, reason, len(own), own[min(own)]) for (op, reason), own in waiting.items())
    return sorted(found, key=lambda need: -need.layers)


def layers_with(finding: Finding, result: Result) -> Iterator[Layer]:
    return (layer for each in result.workloads for layer in each.layers if finding.id in layer.findings)


def where(finding: Finding, result: Result) -> str:
    """Such as `in block1/conv (model.py:12) and 3 more`, or nothing."""
    titles = [title(layer) for layer in layers_with(finding, result)]
    return f"in {listed(titles, 3)}" if titles else ""


def unsupported(result: Result) -> int:
    return sum(layer.state == "unsupported" for each in result.workloads for layer in each.layers)
