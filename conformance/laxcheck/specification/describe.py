"""A spec as plain data, and as a page of Markdown."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from laxcheck.findings.views import count_names
from laxspec import Choice, Operand, Primitive, Rule
from laxspec.vocabulary.features import NO, YES
from laxspec.vocabulary.formulas import needs


def _rule(primitive: Primitive, rule: Rule) -> dict[str, Any]:
    return {"id": f"{primitive.name}/{rule.name}", "text": rule.text, "source": rule.source, "optional": rule.optional}


def _variable(entry: Any) -> dict[str, Any]:
    if callable(entry):
        return {"depends_on": list(needs(entry))}
    return {"values": [repr(value) for value in (entry.values if isinstance(entry, Choice) else [entry])]}


def _operand(operand: Operand) -> str:
    kind = "One or more arrays." if operand.variadic else "An array."
    return " ".join(filter(None, [kind, operand.text, operand.domain.text if operand.domain else ""]))


def _parameters(primitive: Primitive) -> dict[str, str]:
    return {name: f"{each.text[:1].upper()}{each.text[1:]}." for name, each in primitive.parameters.items()}


def describe(primitive: Primitive) -> dict[str, Any]:
    call, constraints = primitive.simplest, {rule.name for rule in primitive.constraints}
    return {
        "name": primitive.name,
        "group": primitive.group,
        "summary": primitive.summary,
        "operands": list(call.groups),
        "parameters": list(call.params),
        "defaults": {name: repr(value) for name, value in primitive.defaults.items()},
        "inputs": {**{name: _operand(primitive.operand(name)) for name in call.groups}, **_parameters(primitive)},
        "excluded": list(primitive.excluded),
        "constraints": [_rule(primitive, rule) for rule in primitive.constraints],
        "rules": [_rule(primitive, rule) for rule in primitive.rules.values() if rule.name not in constraints],
        "freedoms": [{"name": freedom.name, "text": freedom.text} for freedom in primitive.freedoms],
        "features": {
            name: {"text": feature.text, "values": list(feature.values), "paired": feature.paired}
            for name, feature in primitive.features.items()
        },
        "counts": list(count_names(primitive)),
        "per_axis": list(primitive.per_axis),
        "variables": {name: _variable(entry) for name, entry in primitive.variables.domains.items()},
    }


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [head, ["---"] * len(head), *([cell.replace("|", "\\|") for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _rules(rules: Sequence[Mapping[str, Any]]) -> str:
    rows = (
        [f"`{rule['id'].partition('/')[2]}`", "*Optional.* " * rule["optional"] + rule["text"], rule["source"]]
        for rule in rules
    )
    return table(["Name", "Rule", "Source"], rows)


def _code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def page(primitive: Primitive) -> str:
    spec = describe(primitive)
    defaults = spec["defaults"]
    parameters = [f"{name}={defaults[name]}" if name in defaults else name for name in spec["parameters"]]
    sections = [f"# {spec['name']}", spec["summary"], f"`{spec['name']}({', '.join(spec['operands'] + parameters)})`"]
    if spec["excluded"]:
        sections.append(f"Not covered: {_code(spec['excluded'])}.")
    if spec["inputs"]:
        sections += ["## Inputs", table(["Name", "Value"], ([f"`{k}`", text] for k, text in spec["inputs"].items()))]
    if spec["constraints"]:
        sections += ["## Valid calls", _rules(spec["constraints"])]
    sections += ["## Rules", _rules(spec["rules"])]
    if spec["freedoms"]:
        sections += ["## Left unspecified", "\n".join(f"- {freedom['text']}" for freedom in spec["freedoms"])]
    rows = (
        [f"`{name}`", feature["text"], "" if feature["values"] == [NO, YES] else _code(feature["values"])]
        for name, feature in spec["features"].items()
    )
    sections += ["## Features", table(["Name", "Meaning", "Values"], rows)]
    sections.append(f"Counts that a known-failure rule can bound: {_code(spec['counts'])}.")
    if spec["per_axis"]:
        sections.append(f"Sizes that it can compare along an axis: {_code(spec['per_axis'])}.")
    return "\n\n".join(sections) + "\n"
