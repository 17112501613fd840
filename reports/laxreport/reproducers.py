"""Carrying reproducers over to a merged result. The paths that a result names are not trusted."""

import re
from pathlib import Path

from msgspec.structs import replace

from laxreport.files import read_bytes
from laxreport.folder import REPRODUCERS, files_of
from laxreport.merge import Source, best_example
from laxreport.model import Finding, Result


def gather(merged: Result, sources: list[Source]) -> tuple[Result, dict[str, bytes]]:
    """The result with paths that are safe to write to, and the content that belongs at each."""
    versions: dict[str, list[tuple[Finding, Path]]] = {}
    for source in sources:
        for finding in source.result.findings:
            versions.setdefault(finding.id, []).append((finding, source.file.parent))

    files: dict[str, bytes] = {}
    findings = []
    for finding in merged.findings:
        best = best_example(version for version, _ in versions[finding.id])
        folder = next(folder for version, folder in versions[finding.id] if version is best)
        # CI often passes on result.json alone, so files may be missing.
        contents = {name: read_bytes(file) for name, file in files_of(best, folder).items()}
        script = finding.reproducer_text.encode() or contents.get(finding.reproducer)
        reproducer = _place(f"{finding.id}.py", script, files) if script else ""
        attachments = [_place(name, contents[name], files) for name in finding.attachments if contents.get(name)]
        findings.append(replace(finding, reproducer=reproducer, attachments=attachments))
    return replace(merged, findings=findings), files


def _place(name: str, content: bytes, files: dict[str, bytes]) -> str:
    tail = re.sub(r"[^\w.-]", "_", re.split(r"[/\\]", name)[-1], flags=re.ASCII)[-80:].lstrip(".-")
    path = f"{REPRODUCERS}/{tail or 'file'}"
    attempt = 1
    while files.setdefault(path, content) != content:
        attempt += 1
        path = f"{REPRODUCERS}/{attempt}-{tail}"
    return path
