"""What `laxcheck diff` prints."""

from pathlib import Path

from rich.console import Console

from laxreport import summary
from laxreport.changes import Changes, Fate, Traced
from laxreport.model import Result
from laxreport.screen import heading, say
from laxreport.terminal import print_finding
from laxreport.text import counted, listed, one_line

_LOSSES_SHOWN = 20
_BEFORE: dict[Fate, str] = {
    "pass": "passed",
    "fail alike": "failed",
    "fail otherwise": "failed in another way",
    "unsupported": "unsupported",
    "not run": "did not run",
}
_NOW: dict[Fate, str] = {**_BEFORE, "unsupported": "unsupported or no longer native"}


def print_changes(changes: Changes, old: Result, new: Result, console: Console, folder: Path) -> None:
    """`folder` is that of the new result."""
    for age, result in (("Old", old), ("New", new)):
        backend, run = result.backend, result.run
        setting = f"on {backend.device}, profile {run.profile.name}, seed {run.seed}, {run.effort} effort"
        say(console, f"{age}  ", (one_line(summary.backend_title(backend)), "bold"), " ", one_line(setting))
    caveats = _caveats(changes, old, new)
    for caveat in caveats:
        say(console, (one_line(caveat), "yellow"))

    for title, findings in (("New findings", changes.new), ("Findings that spread", changes.spread)):
        if findings:
            heading(console, title)
        for traced in findings:
            say(console)
            print_finding(traced.finding, new.rules, console, folder)
            say(console, f"before: {_fates(traced, _BEFORE)}", indent=2)
    if changes.unexplained:
        heading(console, "From pass to failure, with no finding recorded")
        say(console, listed(changes.unexplained, 10), indent=2)
    _print_losses(changes, console)
    _print_in_brief("New, but excused as known", changes.excused, "before", _BEFORE, console)
    _print_in_brief("Fixed", changes.fixed, "now", _NOW, console)
    _print_in_brief("Gone, but not shown to be fixed", changes.unconfirmed, "now", _NOW, console)

    say(console)
    if changes.regressed:
        say(console, ("REGRESSION", "bold red"), "  ", _in_brief(changes))
    else:
        title = "NO REGRESSION in what could be compared" if caveats else "NO REGRESSION"
        say(console, (title, "bold yellow" if caveats else "bold green"), "  ", _in_brief(changes))


def _caveats(changes: Changes, old: Result, new: Result) -> list[str]:
    caveats = []
    if old.run.plan_digest != new.run.plan_digest:
        caveats.append(
            f"The plans differ ({old.run.plan_digest[:12]} and {new.run.plan_digest[:12]}), with "
            f"{counted(changes.common_cases, 'case')} in common. Other findings are matched by id alone."
        )
    if old.run.profile.name != new.run.profile.name:
        caveats.append("The profiles differ, so the same output can get another verdict.")
    for age, result in (("old", old), ("new", new)):
        if gaps := summary.gaps_in(result):
            caveats.append(f"The {age} run is partial. {' '.join(gaps)}")
    return caveats


def _print_losses(changes: Changes, console: Console) -> None:
    if changes.losses:
        heading(console, "From pass to unsupported")
    for loss in changes.losses[:_LOSSES_SHOWN]:
        reason = f": {one_line(loss.reason, 160)}" if loss.reason else ""
        say(console, (one_line(f"{counted(loss.cases, 'case')} of {listed(loss.ops, 3)}"), "red"), reason, indent=2)
        if loss.ids:
            say(console, (one_line(listed(loss.ids, 4)), "dim"), indent=4)
    if rest := changes.losses[_LOSSES_SHOWN:]:
        say(console, f"and {counted(sum(loss.cases for loss in rest), 'more case')}", indent=2)


def _print_in_brief(title: str, findings: list[Traced], when: str, words: dict[Fate, str], console: Console) -> None:
    if findings:
        heading(console, title)
    for traced in findings:
        say(console, summary.headline(traced.finding), indent=2)
        say(console, (f"{when}: {_fates(traced, words)}", "dim"), indent=4)


def _fates(traced: Traced, words: dict[Fate, str]) -> str:
    parts = [f"{counted(count, 'case')} {words[fate]}" for fate, count in traced.fates.most_common()]
    return ", ".join(parts) or "no case recorded"


def _in_brief(changes: Changes) -> str:
    lost = sum(loss.cases for loss in changes.losses)
    parts = [counted(len(changes.new), "new finding"), f"{len(changes.fixed):,} fixed"]
    for count, words in (
        (len(changes.spread), f"{len(changes.spread):,} spread"),
        (changes.remaining, f"{changes.remaining:,} still there"),
        (len(changes.unconfirmed), f"{len(changes.unconfirmed):,} gone but not shown to be fixed"),
        (len(changes.unexplained), f"{counted(len(changes.unexplained), 'case')} from pass to failure"),
        (lost, f"{counted(lost, 'case')} from pass to unsupported"),
        (changes.gained, f"{counted(changes.gained, 'case')} from unsupported to pass"),
    ):
        if count:
            parts.append(words)
    return ", ".join(parts) + "."
