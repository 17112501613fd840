"""Builds the result of a run from its verdicts and causes, and writes its files."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from laxcheck.cases.memory import MEMORY_FEATURES
from laxcheck.client.backend import Hello
from laxcheck.findings.causes import CaseRun, Cause
from laxcheck.findings.known import Layer
from laxcheck.judging.trial import Target
from laxcheck.running.ledger import Ledger
from laxcheck.transforms import transform_vocabulary
from laxreport import model
from laxreport.files import write_atomically
from laxreport.folder import REPRODUCERS
from laxreport.tally import named_but_not_judged, with_counts
from laxspec import Primitive
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.features import labels

_LONGEST_INLINE_REPRODUCER: Final = 40_000


def backend_record(target: Target) -> model.Backend:
    hello = target.backend.hello
    copied = ("name", "version", "device", "platform", "plugin", "versions", "x64", "executes")
    declared = {"subset": target.subset.entries, "differences": dict(target.profile.differences)}
    return model.Backend(**{name: getattr(hello, name) for name in copied}, **declared)  # type: ignore[arg-type]


def _near_names(ops: Sequence[str], hello: Hello) -> dict[str, str]:
    """A worker of the protocol may list an op under a name that laxcheck does not know."""
    others = {
        name.lower().removeprefix("lax_"): name
        for name in (*hello.functions, *hello.ops)
        if name.removeprefix("lax_") not in PRIMITIVES
    }
    return {op: others[near] for op in ops if op not in hello.ops for near in get_close_matches(op, others, 1, 0.7)}


def rule_records(primitives: Sequence[Primitive], target: Target) -> list[model.RuleInfo]:
    return [
        model.RuleInfo(
            id=f"{primitive.name}/{rule.name}",
            text=rule.text,
            source=rule.source,
            optional=rule.optional,
            claimed=target.profile.claims(rule),
        )
        for primitive in primitives
        for rule in primitive.rules.values()
    ]


def _without_spare_pieces(
    workload: model.Workload, cases: Sequence[model.CaseRecord], findings: Sequence[model.Finding]
) -> model.Workload:
    """A piece that fails says nothing against a layer whose ops it has been cut down to do without."""
    needed = {each.id: {node[0] for node in each.case["params"].get("nodes", ())} or {each.op} for each in findings}
    ops = {case.id: needed[case.finding] for case in cases if case.finding}

    def of(layer: model.Layer) -> model.Layer:
        own = {call.op for call in layer.calls}
        return replace(layer, pieces=[id for id in layer.pieces if id not in ops or ops[id] & own])

    return replace(workload, layers=list(map(of, workload.layers)))


class Recorder:
    def __init__(
        self,
        folder: Path,
        target: Target,
        primitives: Sequence[Primitive],
        layers: Sequence[Layer],
        workloads: Sequence[model.Workload] = (),
        examples: Mapping[str, model.ExampleState] | None = None,
    ) -> None:
        self._workloads, self._examples = workloads, examples or {}
        self._folder, self._target, self._primitives, self._layers = folder, target, primitives, layers
        self._rules = rule_records(primitives, target)
        self._rule_numbers = {rule.id: number for number, rule in enumerate(self._rules)}
        self._features: dict[str, int] = {}
        self._records: dict[str, model.CaseRecord] = {}
        self._written: dict[str, str] = {}

    def _record(self, case_run: CaseRun) -> model.CaseRecord:
        case, verdict = case_run.case, case_run.verdict

        def numbers(names: Sequence[str]) -> list[int]:
            # A lowered call can break a rule of the primitive that it was lowered to.
            ids = (f"{case.op}/{name}" for name in names)
            return [self._rule_numbers[id] for id in ids if id in self._rule_numbers]

        if case.id not in self._records:
            self._records[case.id] = model.CaseRecord(
                id=case.id,
                op=case.op,
                verdicts=verdict.verdicts,
                route=verdict.route,
                position=case_run.position,
                features=[self._features.setdefault(name, len(self._features)) for name in labels(case.features)],
                rules=numbers(verdict.tested),
                broken=numbers(verdict.broken),
                reason=verdict.reason,
                error_share=None if verdict.error_share is None else float(f"{verdict.error_share:.3g}"),
            )
        return self._records[case.id]

    def _finding(self, cause: Cause, id: str) -> model.Finding:
        """Writes its files too."""
        paths = {f"{REPRODUCERS}/{id}{suffix}": text for suffix, text in cause.writeup.files.items()}
        for path, text in paths.items():
            if self._written.get(path) != text:
                (self._folder / REPRODUCERS).mkdir(exist_ok=True)
                write_atomically(self._folder / path, text)
                self._written[path] = text
        script = cause.writeup.files.get(".py", "")
        return replace(
            cause.writeup.finding,
            id=id,
            shared=cause.shared(),
            notes=cause.finding_notes(),
            tried=bool(cause.region),
            scopes=cause.scopes(),
            reproducer=f"{REPRODUCERS}/{id}.py" if script else "",
            reproducer_text=script if len(script) <= _LONGEST_INLINE_REPRODUCER else "",
            attachments=[path for path in paths if not path.endswith(".py")],
        )

    def result(
        self, run: model.Run, search: model.Search, searched: Iterable[str], ledger: Ledger, causes: Sequence[Cause]
    ) -> model.Result:
        ids: dict[Cause | None, str] = {}
        for cause in causes:
            id = cause.id
            ids[cause] = id if id not in ids.values() else f"{id}-{len(ids)}"
        findings = sorted((self._finding(cause, ids[cause]) for cause in causes), key=lambda finding: finding.known)
        self._remove_superseded(findings)
        listed = (each for each in ledger.case_runs() if each.position is None or each.verdict.symptom)
        cases = [replace(self._record(each), finding=ids.get(each.cause, "")) for each in listed]
        matched = ledger.matched
        selected = {primitive.name for primitive in self._primitives}
        known = [
            model.KnownRule(
                id=rule.id,
                reason=rule.reason,
                file=file,
                link=rule.link,
                flaky=rule.flaky,
                matched=matched[rule.id],
                example=self._examples.get(rule.id, ""),
            )
            for file, rule in self._layers
            if matched[rule.id] or self._examples.get(rule.id) or selected.intersection(rule.op)
        ]
        groups: dict[str, list[str]] = {}
        plain: set[str] = set()
        for primitive in self._primitives:
            groups.setdefault(primitive.group, []).append(primitive.name)
            values = {name: feature.values for name, feature in primitive.features.items()} | MEMORY_FEATURES
            plain.update(labels({name: each[0] for name, each in (values | transform_vocabulary(primitive)).items()}))
        result = model.Result(
            backend=backend_record(self._target),
            run=run,
            findings=findings,
            known_rules=known,
            groups=groups,
            coverage=ledger.coverage(),
            ulps={op: dict(sorted(curves.items())) for op, curves in sorted(ledger.ulps.items())},
            search=replace(search, ops=ledger.searches(searched, self._target.backend.hello.ops, ids)),
            rules=self._rules,
            features=list(self._features),
            plain_features=[number for name, number in self._features.items() if name in plain],
            workloads=[_without_spare_pieces(each, cases, findings) for each in self._workloads],
            cases=cases,
        )
        result.backend.near_names = _near_names(named_but_not_judged(result), self._target.backend.hello)
        return with_counts(result)

    def _remove_superseded(self, findings: Sequence[model.Finding]) -> None:
        """The files that this run wrote for a finding that has since been shrunk or regrouped."""
        current = {path for finding in findings for path in (finding.reproducer, *finding.attachments)}
        for path in self._written.keys() - current:
            (self._folder / path).unlink(missing_ok=True)
            del self._written[path]
