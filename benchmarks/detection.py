"""Measures how many faulty backends laxcheck catches, and whether it fails any that conform.

    python -m benchmarks.detection

The exit code is 1 if there is a false alarm.
"""

import argparse
import json
import os
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from benchmarks import (
    accelerators,
    conforming,
    conforming_combinations,
    conforming_elementwise,
    conforming_kernels,
    scores,
)
from benchmarks.campaign import Campaign, Outcome
from benchmarks.deviation import Deviation, defined_in, ops_to_run
from benchmarks.fault import SETS
from benchmarks.faults import all_faults
from benchmarks.sound.convolution import Conv
from laxcheck.options import Options
from laxcheck.processes import keep_freed_memory
from laxspec.catalogue import PRIMITIVES

GROUPS = tuple(dict.fromkeys(op.group for op in PRIMITIVES.values()))
RUNS = {
    "deep": ("deep", "kernel"),
    "standard": ("standard", "kernel"),
    "narrow": ("standard", "narrow"),
    "compiler": ("standard", "compiler"),
    "quick": ("quick", "kernel"),
}
"""The effort and the kind of backend, longest first."""
Job = tuple[str, int, str]
"""One of RUNS, a seed and a group."""


def all_conforming() -> list[Deviation]:
    modules = (conforming, conforming_kernels, conforming_elementwise, conforming_combinations, accelerators)
    return [each for module in modules for each in defined_in(module)]


def _run(job: Job, names: Sequence[str]) -> dict[str, Outcome]:
    keep_freed_memory()
    run, seed, group = job
    effort, kind = RUNS[run]
    deviations = [each for each in (*all_faults(), *all_conforming()) if each.name in names]
    return Campaign(deviations, kind).run(Options(only=ops_to_run(group, deviations), effort=effort, seed=seed))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m benchmarks.detection", description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("--runs", nargs="+", choices=RUNS, default=["standard", "quick", "compiler", "narrow"], help="for the faults")
    add("--seeds", type=int, default=3, metavar="N", help="how many for the faults (3); 0 leaves them out")
    add("--conforming-runs", nargs="+", choices=RUNS, default=["standard"], help="for the conforming backends")
    add("--conforming-seeds", type=int, default=4, metavar="N", help="how many for those (4); 0 leaves them out")
    add("--first-seed", type=int, default=0, metavar="SEED")
    add("--groups", nargs="+", choices=GROUPS, default=GROUPS)
    add("--set", nargs="+", choices=SETS, default=SETS, help="only these faults")
    add("--named", nargs="+", metavar="NAME", help="only these backends")
    add("-n", "--workers", type=int, default=os.cpu_count() or 1, metavar="N")
    add("--json", type=Path, metavar="FILE", help="also write every figure and failure here")
    return parser


def _outcomes(jobs: dict[Job, list[str]], workers: int) -> scores.Outcomes:
    if workers < 2:
        return {job: _run(job, names) for job, names in jobs.items()}
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # A worker has one core.
    # The longest first, so that the workers end together.
    order = sorted(jobs, key=lambda job: (list(RUNS).index(job[0]), GROUPS.index(job[2])))
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        return dict(zip(order, pool.map(_run, order, map(jobs.get, order))))


def main(arguments: Sequence[str] | None = None) -> int:
    parser, started = _parser(), time.monotonic()
    options = parser.parse_args(arguments)

    def wanted(each: Deviation) -> bool:
        return each.group in options.groups and (not options.named or each.name in options.named)

    if unknown := set(options.named or ()) - {each.name for each in (*all_faults(), *all_conforming())}:
        parser.error(f"no backend is named {min(unknown)}")
    faults = [each for each in all_faults() if options.seeds > 0 and wanted(each) and each.set in options.set]
    jobs: dict[Job, list[str]] = {}
    for deviations, runs, seeds in (
        (faults, options.runs, options.seeds),
        (filter(wanted, all_conforming()), options.conforming_runs, options.conforming_seeds),
    ):
        for each in deviations:
            for job in ((run, options.first_seed + at, each.group) for run in runs for at in range(seeds)):
                if job[0] != "narrow" or each.routine is Conv:
                    jobs.setdefault(job, []).append(each.name)
    if not jobs:
        parser.error("the options leave nothing to run")
    found = scores.figures(_outcomes(jobs, options.workers), faults, options.runs)
    found["seconds"] = round(time.monotonic() - started)
    print(f"{scores.text(found)}\nThe round took {found['seconds']} s.")
    if options.json:
        options.json.parent.mkdir(parents=True, exist_ok=True)
        options.json.write_text(json.dumps(found, indent=1) + "\n")
    return 1 if found["conforming"]["false_alarms"] else 0


if __name__ == "__main__":
    sys.exit(main())
