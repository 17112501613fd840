"""Drafts known-failure rules from a run's findings, for a person to give reasons to."""

import json
from collections.abc import Iterator
from typing import Final

from packaging.version import InvalidVersion, Version

from laxcheck.toml_files import toml_text
from laxreport.messages import message_pattern
from laxreport.model import Finding, Result, Scope

_LONGEST_EXAMPLE: Final = 4000
_HEADER = """\
# Drafted by laxcheck. Confirm each bug, check that its rule is no wider than it is, and give it a reason:
# the file is refused until every rule has one.
format = 1
"""


def _scope_of_an_older(finding: Finding, result: Result) -> Scope:
    """From a result that has no scopes."""
    cases = [case for case in result.cases if case.finding == finding.id]
    broken = (result.rules[at] for case in cases for at in case.broken)
    rules = {rule.id.partition("/")[2] for rule in broken if rule.claimed and finding.outcome == "wrong"}
    own = {rule.id.partition("/")[2] for rule in result.rules if rule.id.startswith(f"{finding.op}/")}
    message = message_pattern(finding.message) if finding.outcome == "error" else ""
    return Scope(op=[finding.op], rule=sorted(rules & own), features=finding.shared, message=message)


def _rules(finding: Finding, result: Result) -> Iterator[str]:
    backend, scopes = result.backend, finding.scopes or [_scope_of_an_older(finding, result)]
    comment = " ".join(f"{finding.cases} cases: {finding.message}".split())[:100]
    for number, scope in enumerate(scopes, 1):
        keys = {
            "id": f"{finding.op}-{finding.id}{f'-{number}' if number > 1 else ''}",
            "reason": "",
            "op": scope.op if scope.op[1:] else "".join(scope.op),
            "check": scope.check,
            "outcome": finding.outcome,
            "rule": scope.rule,
            "features": scope.features,
            "message": scope.message,
            "flaky": scope.flaky,
            "intermittent": scope.intermittent,
            "backend": backend.name,
            "platform": backend.platform,
            "plugin": backend.plugin,
            "versions": {backend.name: f"=={backend.version}"} if _is_version(backend.version) else {},
        }
        lines = [f"{key} = {toml_text(value)}" for key, value in keys.items() if value or key == "reason"]
        yield "\n".join(
            [f"\n# {''.join(filter(str.isprintable, comment))}", "[[known]]", *lines, *_example(finding), ""]
        )


def _example(finding: Finding) -> list[str]:
    # In a literal string, whose double quotes need no escape.
    text = json.dumps(finding.case).replace("'", "\\u0027")
    return [f"example = '{text}'"] if finding.is_steady and len(text) <= _LONGEST_EXAMPLE else []


def _is_version(text: str) -> bool:
    try:
        return bool(Version(text))
    except InvalidVersion:
        return False


def draft(result: Result) -> str:
    return _HEADER + "".join(rule for each in result.findings if not each.known for rule in _rules(each, result))
