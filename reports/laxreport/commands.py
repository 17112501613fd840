"""`laxcheck report` and `laxcheck diff`. Each returns its exit code, or raises `ResultError`."""

import re
from pathlib import Path

from rich.console import Console

from laxreport import markdown, matrix, pages, reproducers, tally
from laxreport.changes import changes
from laxreport.files import (
    ResultError,
    read_result,
    result_file,
    write_atomically,
    write_reports,
    write_result,
)
from laxreport.folder import lies_within, remove_earlier_verdict
from laxreport.merge import Source, merge, sort_into_runs
from laxreport.model import Result
from laxreport.screen import heading, say
from laxreport.terminal import print_conformance, print_summary, print_verdict
from laxreport.terminal_diff import print_changes
from laxreport.text import one_line

_FOLDER_NAME = re.compile(r"\w[\w.+-]*", re.ASCII)


def report(paths: list[Path], out: Path, console: Console, every_op: bool = False) -> int:
    """Merge the shards of each run and write its reports; for several runs, write their matrix too."""
    if not paths:
        raise ResultError("Name at least one result.")
    runs = sort_into_runs([Source(result_file(path), read_result(path)) for path in paths])
    # Everything is read before anything is written, as `out` may hold the sources.
    gathered = [reproducers.gather(merge([source.result for source in run]), run) for run in runs]
    results = [result for result, _ in gathered]

    if not any(source.file.parent.resolve() == out.resolve() for run in runs for source in run):
        remove_earlier_verdict(out)
    if len(runs) == 1:
        _write_run(*gathered[0], out, out)
        print_summary(results[0], console, out, every_op)
    else:
        folders = _folder_names(runs, matrix.labels(results), out)
        for (result, files), folder in zip(gathered, folders):
            _write_run(result, files, out / folder, out)
        _write_matrix(matrix.side_by_side(results, folders), out, console)
    return max(3 if tally.missing_shards(result.run) else tally.exit_code(result) for result in results)


def diff(old: Path, new: Path, console: Console) -> int:
    """Print what changed, and return 1 if anything got worse."""
    before, after = (tally.with_counts(read_result(path)) for path in (old, new))
    found = changes(before, after)
    print_changes(found, before, after, console, result_file(new).parent)
    return 1 if found.regressed else 0


def _write_run(result: Result, files: dict[str, bytes], folder: Path, out: Path) -> None:
    for parent in [folder, *((folder / name).parent for name in files)]:
        if not lies_within(parent, out):
            raise ResultError(f"{parent} is a link that leads out of {out}. Remove it, or choose another --out.")
    for name, content in files.items():
        write_atomically(folder / name, content)
    write_result(result, folder)
    write_reports(result, folder)


def _write_matrix(table: matrix.Matrix, out: Path, console: Console) -> None:
    write_atomically(out / "matrix.html", pages.matrix(table))
    write_atomically(out / "matrix.md", markdown.matrix(table))
    for column in table.columns:
        heading(console, one_line(column.label))
        print_conformance(column.figures, console)
        print_verdict(column.result, console)
    say(console)
    for note in table.notes:
        say(console, (one_line(note, 2000), "yellow"))
    say(console, f"Matrix  {out / 'matrix.html'}")


def _folder_names(runs: list[list[Source]], labels: list[str], out: Path) -> list[str]:
    """A result that already has a folder in `out` stays there. The others get one named for their backend."""
    occupied = {source.file.parent.resolve() for run in runs for source in run}
    names: list[str] = []
    for run, label in zip(runs, labels):
        home = run[0].file.parent.resolve()
        at_home = len(run) == 1 and home.parent == out.resolve()
        if at_home and _FOLDER_NAME.fullmatch(home.name) and home.name not in names:
            names.append(home.name)
            continue
        stem = re.sub(r"[^a-z0-9.]+", "-", label.lower())[:60].strip("-.") or "backend"
        name, attempt = stem, 1
        while name in (*names, "matrix.html", "matrix.md") or out.resolve() / name in occupied:
            attempt += 1
            name = f"{stem}-{attempt}"
        names.append(name)
    return names
