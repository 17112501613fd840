"""Known failures: rules that excuse the failures of one bug (docs/known-failures.md)."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cache, partial
from itertools import product
from pathlib import Path
from typing import Final, NamedTuple

import msgspec
import numpy as np
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import InvalidVersion, Version

from laxcheck.cases import Case
from laxcheck.cases.reading import read_case
from laxcheck.client.backend import Hello
from laxcheck.errors import BadField, unknown
from laxcheck.findings import elements
from laxcheck.findings.conditions import VALUES, Compared, Facts, Feeds, Related, condition
from laxcheck.findings.history import goes_away
from laxcheck.findings.views import comparable, count_names, ops_in, vocabulary
from laxcheck.judging.examine import Examination, Failure, examine
from laxcheck.judging.trial import Target
from laxcheck.kinds import Fill, judge_for
from laxcheck.kinds.values.elementwise import AtArguments
from laxcheck.kinds.values.traits import TRAITS
from laxcheck.toml_files import TomlFile
from laxref.dtypes import Array
from laxreport.model import CHECKS, FAILURES
from laxspec import Linear, Primitive
from laxspec.catalogue import PRIMITIVES
from laxspec.vocabulary.features import NO
from laxspec.vocabulary.programs import Program, is_program, program_of

FORMAT: Final = 1
BUNDLED: Final = Path(__file__).parent.parent / "known"
_LISTS: Final = ("op", "check", "outcome", "rule", "features", "where", "backend", "frontend", "platform", "plugin")


class Known(msgspec.Struct, kw_only=True, omit_defaults=True):
    """Every key that is given must match. A list matches if any of its entries does; `features` if all do."""

    id: str = ""
    reason: str
    link: str = ""
    op: list[str]
    check: list[str] = []
    outcome: list[str] = []
    rule: list[str] = []
    features: list[str] = []
    where: list[str] = []
    message: str = ""
    example: str = ""
    backend: list[str] = []
    frontend: list[str] = []
    platform: list[str] = []
    plugin: list[str] = []
    versions: dict[str, str] = {}
    flaky: bool = False
    intermittent: bool = False
    restart: bool = False

    def applies_to(self, hello: Hello) -> bool:
        actual = (hello.name, hello.frontend, hello.platform, hello.plugin)
        wanted = (self.backend, self.frontend, self.platform, self.plugin)
        versions = {hello.name: hello.version, **hello.versions}
        return all(not names or name in names for name, names in zip(actual, wanted)) and all(
            _within(versions.get(package, ""), specifier) for package, specifier in self.versions.items()
        )

    def can_show_on(self, hello: Hello) -> bool:
        """A wrong value cannot where nothing is executed."""
        return hello.executes or bool(self.outcome and "wrong" not in self.outcome)

    def describes(self, case: Case, fills: Iterable[str], traits: Callable[[], Set[str]] | None = None) -> bool:
        """Whether the case, on any of these fills, has the op and the features of this rule.

        `traits` gives those of its inputs. Without it, any will do.
        """
        if not (case.op in self.op or case.kind == "neighbours" or _reaches_other_ops(case.call.primitive)):
            return False
        conditions = [condition(text) for text in self.features]
        of_fill = [each for each in conditions if each.name == "fill"]
        if of_fill and not any(all(each.holds(Facts("", {"fill": fill}, {})) for each in of_fill) for fill in fills):
            return False
        others = [each for each in conditions if each.name not in ("fill", VALUES)]
        return any(view.op in self.op and all(each.holds(view) for each in others) for view in ops_in(case)) and (
            not traits or all(each.holds(Facts("", {}, {}, traits())) for each in conditions if each.name == VALUES)
        )

    def concerns(self, case: Case) -> bool:
        """Whether the case could fail in the way that this rule excuses."""
        checked = not self.check or any(check in self.check for check in case.checks)
        invalid_by_accident = case.kind == "invalid" and "rejects" not in self.check and not self.features
        return checked and not invalid_by_accident and self.describes(case, (fill.kind for fill in case.fills))

    def excuses(self, case: Case, failure: Failure) -> bool:
        """With `where`, it excuses only those of the wrong elements."""
        broken = {failure.rule.name, *([failure.violation.rule.name] if failure.violation else [])}
        # A program does not show which rule an op broke, but tests no optional one.
        if program := program_of(case.call):
            ops = (node.call.primitive for node in program.nodes)
            broken |= {name for op in ops for name, rule in op.rules.items() if not rule.optional}
        return (
            (not self.check or failure.check in self.check)
            and (not self.outcome or failure.outcome in self.outcome)
            and (not self.rule or any(name.rpartition("/")[2] in broken for name in self.rule))
            and bool(re.search(self.message, "\n".join([failure.message, *failure.details])))
            and self.describes(case, [failure.fill.kind], lambda: failure.traits)
        )


def _reaches_other_ops(op: Primitive) -> bool:
    """Whether it, or its gradient, may come down to a call of another op."""
    return bool(op.lowering or is_program(op) or (isinstance(op.gradient, Linear) and op.gradient.transposes))


def _within(version: str, specifier: str) -> bool:
    try:
        return SpecifierSet(specifier).contains(Version(version), prereleases=True)
    except InvalidVersion:
        return False


class Layer(NamedTuple):
    file: str
    rule: Known


def excuse(
    rules: Iterable[Known], case: Case, failure: Failure, is_intermittent: Callable[[], bool] = lambda: True
) -> str:
    """The id of the first rule that excuses a failure, or nothing. Rules with `where` may share its elements."""
    partial_rules = []
    for rule in rules:
        if rule.excuses(case, failure) and (not rule.intermittent or is_intermittent()):
            if not rule.where:
                return rule.id
            partial_rules.append(rule)
    if partial_rules and failure.violation and program_of(case.call):
        return next((rule.id for rule in partial_rules if _is_met_in_a_program(rule, case, failure.fill)), "")
    evidence = failure.violation and failure.violation.evidence
    if not partial_rules or not isinstance(evidence, AtArguments):
        return ""
    values, none = elements.wrong_elements(evidence), np.zeros(evidence.wrong.sum(), bool)
    covered = np.array(
        [np.any([none | elements.holds(text, values) for text in rule.where], 0) for rule in partial_rules]
    )
    return partial_rules[covered.sum(1).argmax()].id if covered.any(0).all() else ""


def _is_met_in_a_program(rule: Known, case: Case, fill: Fill) -> bool:
    """Whether some op of it has elements that `where` speaks of. What the backend made of those is not seen."""
    judge = judge_for(case.call)
    program: Program = case.call["program"]
    met: list[bool] = []

    def apply(at: int, operands: list[Array]) -> list[Array]:
        call = program.nodes[at].call
        results = call.reference(operands)
        if call.primitive.name in rule.op:
            met.extend(elements.is_met(text, dict(zip(call.operands, operands)), results[0]) for text in rule.where)
        return results

    with np.errstate(all="ignore"):
        program.run(judge.inputs(fill if fill.kind in judge.fills() else fill._replace(kind=judge.fills()[0])), apply)
    return any(met)


def examine_knowing(
    target: Target,
    case: Case,
    rules: Sequence[Known],
    is_passed_over: Callable[[Failure], bool] = lambda _: False,
    thorough: bool = False,
) -> Examination:
    """Examines a case with these failures excused, and leaves no worker behind that one of them may have damaged."""
    is_intermittent = cache(partial(goes_away, target, case))

    def excused(failure: Failure) -> str:
        found = excuse(rules, case, failure, partial(is_intermittent, failure.fill, failure.outcome))
        return found or "other" * is_passed_over(failure)

    result = examine(target, case, excused, thorough)
    # A program may turn out to be beyond judging after it has run.
    if (result.exchanges or not result.reason) and any(rule.restart and rule.concerns(case) for rule in rules):
        target.backend.close()
    return result


def load_known(files: Sequence[str], bundled: bool, primitives: Mapping[str, Primitive]) -> list[Layer]:
    """The rules of all files. One with the id of a rule in an earlier file replaces it."""
    layers = [
        Layer(f"laxcheck/known/{path.name}", _without_replaced_ops(rule, primitives))
        for path in sorted(BUNDLED.glob("*.toml"))
        if bundled
        for rule in _read(TomlFile(path), None)
    ]
    layers += [Layer(file, rule) for file in files for rule in _read(TomlFile(Path(file)), primitives)]
    return list({layer.rule.id: layer for layer in layers if layer.rule.op}.values())


def _without_replaced_ops(rule: Known, primitives: Mapping[str, Primitive]) -> Known:
    """A user's spec replaces a built-in op along with its known failures, which speak of other features."""
    return msgspec.structs.replace(
        rule,
        op=[
            op
            for op in rule.op
            if op in primitives and (primitives[op] is PRIMITIVES.get(op) or is_program(primitives[op]))
        ],
    )


def _read(file: TomlFile, primitives: Mapping[str, Primitive] | None) -> list[Known]:
    """Without `primitives`, names are not checked. For the bundled files a test does that, and no run waits for it."""
    for key in file.data.keys() - {"format", "known"}:
        hint = "it belongs under a [[known]] line" if key in Known.__struct_fields__ else ""
        raise file.error(f"{key}: {hint}" if hint else unknown("key", key, ("format", "known")), key)
    if file.data.get("format", FORMAT) != FORMAT:
        raise file.error(f"this laxcheck reads format = {FORMAT}, not format = {file.data['format']!r}", "format")
    tables = file.data.get("known", [])
    if not isinstance(tables, list):
        raise file.error("each rule starts with [[known]], in double brackets", "known")
    rules: dict[str, Known] = {}
    start = 0
    for number, table in enumerate(tables, 1):
        start = file.line_of(r"^\s*\[\[\s*known\s*\]\]", start + 1)
        if isinstance(table, dict):
            table |= {key: [table[key]] for key in _LISTS if isinstance(table.get(key), str)}
        rule = file.convert(table, Known, start)
        rule.id = rule.id or f"{file.path.stem}-{number}"
        if rule.id in rules:
            raise file.error(f"two rules have the id {rule.id!r}", "id", start)
        for key, value, problem in _mistakes(rule, primitives) if primitives else ():
            raise file.error(problem, key, start, value)
        rules[rule.id] = rule
    return list(rules.values())


def _mistakes(rule: Known, primitives: Mapping[str, Primitive]) -> Iterable[tuple[str, str, str]]:
    """The key, the value and the problem. Only the first may be asked for, as the later ones rely on it."""
    if not rule.reason.strip():
        yield "reason", "", "this rule needs a reason"
    if not rule.op:
        yield "op", "", "this rule needs an op"
    for key, valid in (("op", primitives), ("check", CHECKS), ("outcome", FAILURES)):
        yield from ((key, name, unknown(key, name, valid)) for name in getattr(rule, key) if name not in valid)
    ops = [primitives[op] for op in rule.op]
    names = [name for op in ops for short in op.rules for name in (short, f"{op.name}/{short}")]
    # A case of another op that reaches these breaks a rule of its own.
    reaching = filter(_reaches_other_ops, primitives.values())
    others = {name for op in reaching if any(op.group == own.group for own in ops) for name in op.rules}
    yield from (("rule", name, unknown("rule", name, names)) for name in rule.rule if name not in {*names, *others})
    for text in rule.features:
        if problem := _feature_mistake(text, ops):
            yield "features", text, problem
    for text, op in product(rule.where, ops):
        if problem := _where_mistake(text, op):
            yield "where", text, problem
    try:
        if rule.example:
            read_example(rule.example, primitives)
    except BadField as error:
        yield "example", "", f"example: {error}"
    try:
        re.compile(rule.message)
    except re.error as error:
        yield "message", "", f"message is not a regular expression: {error}"
    for specifier in rule.versions.values():
        try:
            SpecifierSet(specifier)
        except InvalidSpecifier:
            yield (
                "versions",
                specifier,
                f"{specifier!r} is not a range of versions, such as '==1.2' or '>=1.0,<2'",
            )


def read_example(text: str, primitives: Mapping[str, Primitive]) -> Case:
    """Raises BadField."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadField("the case", f"it is not JSON: {error}") from None
    return read_case(data, primitives)


def _where_mistake(text: str, op: Primitive) -> str:
    if not getattr(op.value, "pointwise", False):
        return f"where is for elementwise ops, and {op.name} is not one"
    try:
        elements.holds(text, dict.fromkeys([*op.simplest.operands, *elements.NAMES], np.ones(1)))
    except ValueError as error:
        return str(error)
    return ""


def _feature_mistake(text: str, ops: Sequence[Primitive]) -> str:
    try:
        wanted = condition(text)
    except ValueError as error:
        return str(error)
    name = wanted.name
    if isinstance(wanted, Feeds):
        if not all(map(is_program, ops)):
            return f'{text} needs op = "programs"'
        members = [each.removesuffix("_ops") for each in ops[0].measures]
        return next((unknown("op", each, members) for each in wanted if each not in members), "")
    if isinstance(wanted, Related):
        sizes = dict.fromkeys(name for op in ops for name in comparable(op, wanted))
        if wanted.axes and not sizes:
            return f"{ops[0].name} has no sizes along an axis"
        kind = "size along an axis" if wanted.axes else "count"
        if not wanted.axes and name not in sizes and any(name in vocabulary(op) for op in ops):
            return f"{name} is no count: write {name}={wanted.other}"
        return next((unknown(kind, each, sizes) for each in (name, wanted.other) if each not in sizes), "")
    if isinstance(wanted, Compared):
        counts = dict.fromkeys(name for op in ops for name in count_names(op))
        return "" if name in counts else unknown("count", name, counts)
    vocabularies = [{**vocabulary(op), VALUES: TRAITS} for op in ops]
    names = dict.fromkeys(name for each in vocabularies for name in each)
    if name not in names:
        is_count = any(name in count_names(op) for op in ops)
        return f"{name} is a count: write {name}==2 or {name}>=2" if is_count else unknown("feature", name, names)
    valid = dict.fromkeys(value for each in vocabularies for value in each.get(name, ()) if value)
    if "=" not in text and NO not in valid:
        return f"{name} needs a value: {', '.join(valid)}"
    return next((unknown(f"value of {name}", value, valid) for value in wanted.values if value not in valid), "")
