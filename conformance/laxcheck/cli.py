"""The command line. Each command imports what it needs when it runs, so that `--help` is quick."""

import io
import os
import shlex
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from laxcheck import __version__
from laxcheck.errors import StartError, UsageError

if TYPE_CHECKING:
    from rich.console import Console

_STYLE: dict[str, Any] = {
    "no_args_is_help": True,
    "rich_markup_mode": None,
    "pretty_exceptions_enable": False,
}
app = typer.Typer(add_completion=False, context_settings={"help_option_names": ["-h", "--help"]}, **_STYLE)
spec_app = typer.Typer(help="List, show or check the specs.", **_STYLE)
app.add_typer(spec_app, name="spec")

Backend = Annotated[
    str | None,
    Option(
        "--backend",  # Typer 0.27 would otherwise spell it as its metavar.
        metavar="BACKEND",
        help="jax (the default), jax:PLATFORM, torch, mlx, onnxruntime, iree, compile:h100, FILE.py, MODULE:OBJECT "
        "or cmd:COMMAND.",
    ),
]
Python = Annotated[str | None, Option(metavar="EXE", help="Run the backend in this Python, which needs no laxcheck.")]
Profile = Annotated[str | None, Option(metavar="NAME", help="cpu, strict, gpu or tpu. Default: from the device.")]
Timeout = Annotated[float | None, Option(metavar="SECONDS", help="How long one call may take. Default: 30.")]
CompileTimeout = Annotated[
    float | None,
    Option(metavar="SECONDS", help="The same for a new program on a GPU or TPU. Default: 300, or a given --timeout."),
]
X64 = Annotated[bool | None, Option("--x64/--no-x64", help="JAX's 64-bit types. Default: on for CPU and GPU.")]
Emulate = Annotated[
    list[str] | None,
    Option(metavar="NAMES", help="Emulate around the kernel: layout, padding, lhs_dilation, batch_groups or all."),
]
Specs = Annotated[list[str] | None, Option("--spec", metavar="FILE.py", help="Also load the specs in this file.")]
Only = Annotated[
    list[str] | None,
    Option(metavar="GROUP_OR_OP,...", help="Groups or ops, as `laxcheck spec list` shows them."),
]
EveryOp = Annotated[bool, Option("--every-op", help="Print a line for each op, however many there are.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]


def _console() -> "Console":
    from rich.console import Console

    return Console()


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"laxcheck {__version__}")
        raise typer.Exit


@app.callback()
def laxcheck(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Checks whether a backend computes JAX's primitives correctly.

    Exit codes: 0 no new finding; 1 new findings; 2 a wrong call or file;
    3 could not start, cut short, or nothing judged of an op that was named, or at all.
    """


@app.command()
def run(
    backend: Backend = None,
    python: Python = None,
    only: Only = None,
    model: Annotated[
        str | None,
        Option(metavar="FILE.py:NAME", help="Check the calls of a model, or of a bundled one: resnet50, ..."),
    ] = None,
    cases: Annotated[
        list[str] | None, Option(metavar="FILE", help="Check the calls in a TOML or JSON file. May be repeated.")
    ] = None,
    effort: Annotated[str | None, Option(metavar="quick|standard|deep", help="Default: standard.")] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Another seed gives other cases. Default: 0.")] = None,
    workers: Annotated[int | None, Option("--workers", "-n", metavar="N", help="Default: one for each core.")] = None,
    shard: Annotated[str | None, Option(metavar="I/N", help="Run the Ith of N parts of the cases.")] = None,
    profile: Profile = None,
    known: Annotated[list[str] | None, Option(metavar="FILE", help="A known-failure file. May be repeated.")] = None,
    no_known: Annotated[bool, Option("--no-known", help="Drop the known failures that ship with laxcheck.")] = False,
    strict: Annotated[bool, Option("--strict", help="Fail if a known-failure rule is stale.")] = False,
    timeout: Timeout = None,
    compile_timeout: CompileTimeout = None,
    time_budget: Annotated[float | None, Option(metavar="SECONDS", help="Start no case after this long.")] = None,
    exitfirst: Annotated[bool, Option("--exitfirst", "-x", help="Stop at the first new failure.")] = False,
    no_shrink: Annotated[bool, Option("--no-shrink", help="Report failures as they were found.")] = False,
    out: Annotated[str | None, Option(metavar="DIR", help="Where the results go. Default: laxcheck-out.")] = None,
    x64: X64 = None,
    emulate: Emulate = None,
    spec: Specs = None,
    tx: Annotated[list[str] | None, Option(metavar="GATEWAY", help="An xdist ssh gateway. May be repeated.")] = None,
    search_cases: Annotated[
        int | None, Option(metavar="N", help="The length of the search; 0 turns it off. Default: by the effort.")
    ] = None,
    every_op: EveryOp = False,
    no_sharing: Annotated[bool, Option("--no-sharing", help="Compile each case as a program of its own.")] = False,
) -> None:
    """Check a backend, and write the result and its reports."""
    flags = {
        "no_known": no_known,
        "strict": strict,
        "exitfirst": exitfirst,
        "no_shrink": no_shrink,
        "every_op": every_op,
        "no_sharing": no_sharing,
    }
    given = {name: value for name, value in locals().items() if name != "flags"}
    from laxcheck.client.launch import head_start
    from laxcheck.options import load_options
    from laxcheck.processes import NO_SPINNING
    from laxreport.folder import remove_earlier_verdict

    options = load_options(given | {name: value or None for name, value in flags.items()})
    remove_earlier_verdict(Path(options.out))
    os.environ.update(NO_SPINNING | os.environ)  # NumPy reads it when it is imported.
    started = head_start(options)
    from laxcheck.running.run import run

    raise typer.Exit(run(options, shlex.join(["laxcheck", *sys.argv[1:]]), _console(), started))


@app.command()
def replay(
    source: Annotated[Path, Argument(help="A result, its folder, or a JSON file with one case.")] = Path(
        "laxcheck-out"
    ),
    ids: Annotated[list[str] | None, Argument(help="The findings to replay. Default: all.")] = None,
    backend: Backend = None,
    python: Python = None,
    profile: Profile = None,
    timeout: Timeout = None,
    compile_timeout: CompileTimeout = None,
    x64: X64 = None,
    emulate: Emulate = None,
    spec: Specs = None,
) -> None:
    """Run the cases of findings again, to see whether they still fail."""
    given = {name: value for name, value in locals().items() if name not in ("source", "ids")}
    from laxcheck.running.replay import replay

    raise typer.Exit(replay(source, ids or [], given, _console()))


@app.command()
def report(
    results: Annotated[list[Path], Argument(help="Results, or their folders.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where the reports go.")] = Path("laxcheck-report"),
    every_op: EveryOp = False,
) -> None:
    """Merge the shards of a run, and lay different backends side by side."""
    from laxreport.commands import report

    raise typer.Exit(report(results, out, _console(), every_op))


@app.command()
def diff(old: Path, new: Path) -> None:
    """Show what changed between two results, and exit with 1 on a regression."""
    from laxreport.commands import diff

    raise typer.Exit(diff(old, new, _console()))


@app.command()
def draft_known(
    result: Annotated[Path, Argument(help="A result, or its folder.")] = Path("laxcheck-out"),
) -> None:
    """Print known-failure rules for a run's new findings, for you to give reasons to."""
    from laxcheck.findings.draft import draft
    from laxreport.files import read_result

    print(draft(read_result(result)), end="")


@app.command()
def save_cases(
    result: Annotated[Path, Argument(help="A result, or its folder.")] = Path("laxcheck-out"),
    ids: Annotated[list[str] | None, Argument(help="The findings to save. Default: all new ones.")] = None,
) -> None:
    """Print findings as entries of a TOML file for `run --cases`."""
    from laxcheck.workloads.saving import saved_cases
    from laxreport.files import read_result

    print(saved_cases(read_result(result), ids or []), end="")


@app.command()
def new_adapter(file: Annotated[Path, Argument(help="The file to write.")] = Path("adapter.py")) -> None:
    """Write an adapter that runs at once, for you to put your kernels into."""
    from laxcheck.new_adapter import write_adapter

    write_adapter(file)
    print(f"Wrote {file}. Try it:\n  laxcheck run --backend {shlex.quote(str(file))} --effort quick")


@spec_app.command("list")
def spec_list(spec: Specs = None, as_json: AsJson = False) -> None:
    """List the ops, and the primitives of the installed JAX that have no spec."""
    from laxcheck.specification.commands import list_ops

    print(list_ops(spec or [], as_json))


@spec_app.command("show")
def spec_show(op: str, spec: Specs = None, as_json: AsJson = False) -> None:
    """Print the spec of an op."""
    from laxcheck.specification.commands import show_op

    print(show_op(op, spec or [], as_json))


@spec_app.command("check")
def spec_check(
    only: Only = None,
    spec: Specs = None,
    python: Python = None,
    seed: Annotated[int, Option(metavar="N", help="Another seed gives other cases.")] = 0,
) -> None:
    """Check the specs against themselves, the reference and JAX's abstract evaluation."""
    from laxcheck.specification.commands import check_specs

    raise typer.Exit(check_specs(only or [], spec or [], python, seed))


def main() -> None:
    # A CI job that is cancelled leaves a partial result, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A backend's text may not fit the locale.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="laxcheck")
    except Exception as error:
        from laxreport.files import ResultError

        if not isinstance(error, UsageError | ResultError | StartError | OSError):
            # A bug of laxcheck's own must not exit with 1, which blames the backend.
            sys.excepthook(type(error), error, error.__traceback__)
            sys.exit(3)
        text = "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in str(error))
        print(f"laxcheck: {text}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError | ResultError) else 3)
    except SystemExit as stop:
        # Typer turns Ctrl-C into 130.
        sys.exit(3 if stop.code == 130 else stop.code)
