"""Measures what laxcheck makes of the faults that it catches: their findings, drafted rules and reproducers.

python -m benchmarks.findings
"""

import argparse
import contextlib
import io
import os
import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, islice, repeat
from multiprocessing import get_context
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest import mock

from benchmarks.detection import GROUPS
from benchmarks.deviation import ops_to_run, target_with
from benchmarks.fault import SETS, Fault
from benchmarks.faults import all_faults
from benchmarks.recorded_run import RecordedRun
from laxcheck.backends import wire
from laxcheck.findings.draft import draft
from laxcheck.findings.known import Known, excuse, load_known
from laxcheck.options import Options
from laxcheck.processes import keep_freed_memory
from laxreport.model import Result
from laxreport.summary import headline
from laxspec.catalogue import PRIMITIVES

MEASURES = (
    "one finding for one fault",
    "two findings for two faults",
    "the draft is green on the same seed",
    "the draft is green on another seed",
    "the draft hides no other fault",
    "the reproducers fail",
    "the reproducers pass without the fault",
)
ONE, TWO, SAME_SEED, OTHER_SEED, HIDES_NONE, FAIL, PASS = MEASURES


class Mark(NamedTuple):
    measure: str
    subject: str
    met: bool
    remarks: Sequence[str] = ()


def drafted_rules(result: Result, folder: Path) -> list[Known]:
    file = folder / "known.toml"
    file.write_text(draft(result).replace('reason = ""', 'reason = "Planted."'), encoding="utf-8")
    return [layer.rule for layer in load_known([str(file)], False, PRIMITIVES)]


def passes(script: Path, faults: Sequence[Fault]) -> bool:
    """Runs a reproducer, with the backend in this process in place of the command that it starts."""
    backend, replies = target_with(faults).backend, bytearray()

    def write(message: bytes) -> None:
        replies.extend(wire.encode(*backend._exchange(*wire.decode(io.BytesIO(message).read))))

    def read(count: int) -> bytes:
        data, replies[:count] = bytes(replies[:count]), b""
        return data

    worker = SimpleNamespace(stdin=SimpleNamespace(write=write, flush=lambda: None), stdout=SimpleNamespace(read=read))
    with mock.patch("subprocess.Popen", return_value=worker), contextlib.redirect_stdout(io.StringIO()):
        try:
            exec(script.read_text(encoding="utf-8"), {})
        except SystemExit as stop:
            return not stop.code
        except RuntimeError:
            return False
    return True


def _marks(group: str, options: argparse.Namespace, folder: Path) -> Iterator[Mark]:
    faults = [each for each in all_faults() if each.group == group and each.set in options.set]
    if not faults:
        return
    only = ops_to_run(group, faults)
    run, other = (RecordedRun(faults, Options(only=only, effort=options.effort, seed=options.seed + n)) for n in (0, 1))
    failures = {each: found for each in faults if (found := list(run.failures(each)))}
    failing = {each: {case.id for case, _ in found} for each, found in failures.items()}
    for fault in (each for each in failures if not options.named or each.name in options.named):
        result = run.result([fault], folder)
        found, rules = [headline(each) for each in result.findings], drafted_rules(result, folder)
        yield Mark(ONE, fault.name, len(found) == 1, found)
        yield Mark(SAME_SEED, fault.name, run.is_green(fault, rules), found)
        yield Mark(OTHER_SEED, fault.name, other.is_green(fault, rules), found)
        # A fault that fails only where this one does, and breaks the same rules, cannot be told from it.
        hidden = [
            each.name
            for each, own in failures.items()
            if not failing[each] <= run.triggering(fault)
            and all(excuse(rules, *failure) for failure in own)
            and run.is_green(each, rules)
        ]
        yield Mark(HIDES_NONE, fault.name, not hidden, [*found, f"hides {', '.join(hidden)}"])
        scripts = [each.reproducer and folder / each.reproducer for each in result.findings]
        yield Mark(FAIL, fault.name, all(script and not passes(script, [fault]) for script in scripts), found)
        yield Mark(PASS, fault.name, all(script and passes(script, []) for script in scripts), found)

    def are_apart(first: Fault, second: Fault) -> bool:
        """Each fails somewhere that the other does not reach."""
        return bool(failing[first] - run.triggering(second) and failing[second] - run.triggering(first))

    pairs = [pair for pair in combinations(failures, 2) if are_apart(*pair) and len({f.profile for f in pair}) == 1]
    random.Random(options.seed).shuffle(pairs)
    everywhere = sum(each.set in options.set for each in all_faults())
    for pair in islice(pairs, -(-options.pairs * len(faults) // everywhere)):
        found = [headline(each) for each in run.result(pair, folder).findings]
        yield Mark(TWO, " + ".join(each.name for each in pair), len(found) == 2, found)


def _measure(group: str, options: argparse.Namespace) -> list[Mark]:
    keep_freed_memory()
    marks = []
    with tempfile.TemporaryDirectory() as folder:
        for mark in _marks(group, options, Path(folder)):
            marks.append(mark)
            if not mark.met or (options.verbose and mark.measure in (ONE, TWO)):
                print(
                    "\n    ".join([f"{'' if mark.met else 'not '}{mark.measure}: {mark.subject}", *mark.remarks]),
                    flush=True,
                )
    return marks


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.findings", description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("--effort", choices=("quick", "standard"), default="standard")
    add("--seed", type=int, default=0, help="the other seed is the next")
    add("--groups", nargs="+", choices=GROUPS, default=GROUPS)
    add("--set", nargs="+", choices=SETS, default=SETS, help="only these faults")
    add("--named", nargs="+", metavar="NAME", help="only these faults, but in any pair")
    add("--pairs", type=int, default=50, metavar="N", help="at least so many, each of two faults of one group (50)")
    add("-v", "--verbose", action="store_true", help="print all findings")
    add("-n", "--workers", type=int, default=os.cpu_count() or 1, metavar="N")
    options = parser.parse_args(arguments)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # A worker has one core.
    with ProcessPoolExecutor(options.workers, get_context("spawn")) as pool:
        marks = [mark for found in pool.map(_measure, options.groups, repeat(options)) for mark in found]
    met, tried = Counter(mark.measure for mark in marks if mark.met), Counter(mark.measure for mark in marks)
    for measure in filter(tried.get, MEASURES):
        print(f"{measure:<42}{met[measure] / tried[measure]:>7.1%} of {tried[measure]}")


if __name__ == "__main__":
    main()
