"""`laxcheck save-cases`: findings as entries of a file for `--cases`."""

from collections.abc import Iterator, Sequence
from typing import Any

from laxcheck.errors import UsageError, unknown
from laxcheck.toml_files import toml_text
from laxcheck.workloads.typed import NULL, PINNING
from laxreport.model import Finding, Result
from laxreport.summary import headline
from laxspec.catalogue import PRIMITIVES


def _without_nulls(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return list(map(_without_nulls, value))
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items()}
    return NULL if value is None else value


def _keys(finding: Finding) -> Iterator[tuple[str, Any]]:
    case, op = finding.case, PRIMITIVES.get(finding.op)
    yield from (("name", f"{finding.op}-{finding.id}"), ("op", case["op"]))
    operands: dict[str, Any] = {}
    for name, tensor in case["operands"].items():
        text, values = f"{tensor['dtype']}{list(tensor['shape'])}", case.get("values", {}).get(name)
        written = {"type": text, "packed": values} if values else text
        group = stem if f"{(stem := name.rstrip('0123456789'))}0" in case["operands"] else name
        operands[group] = written if group == name else [*operands.get(group, ()), written]
    yield from operands.items()
    defaults = op.defaults if op else {}
    for name, value in case["params"].items():
        if name not in defaults or _without_nulls(defaults[name]) != _without_nulls(value):
            yield name, value
    yield from ((key, case[key]) for key in PINNING if key in case and case[key] != {"kind": "none"})


def saved_cases(result: Result, ids: Sequence[str]) -> str:
    """Of the new findings, or of those that are named."""
    findings = {finding.id: finding for finding in result.findings}
    for id in ids:
        if id not in findings:
            raise UsageError(unknown("finding", id, findings))
    entries = []
    for finding in [findings[id] for id in ids] or [each for each in result.findings if not each.known]:
        try:
            lines = [f"{toml_text(key, as_key=True)} = {toml_text(_without_nulls(v))}" for key, v in _keys(finding)]
        except (AttributeError, LookupError, TypeError):
            raise UsageError(f"the case of finding {finding.id} is malformed") from None
        comment = "".join(filter(str.isprintable, " ".join(headline(finding).split())))
        entries.append("\n".join(["", f"# {comment}", "[[case]]", *lines, ""]))
    return "".join(entries)
