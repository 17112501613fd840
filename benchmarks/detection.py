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

from benchmarks import accelerators, conforming, conforming_kernels, scores
from benchmarks.campaign import Outcome, try_all
from benchmarks.deviation import Deviation, defined_in
from benchmarks.faults import all_faults
from laxcheck.planning.plan import EFFORTS, make_plan
from laxcheck.specs import select
from laxspec.catalogue import PRIMITIVES

GROUPS = ("conv", "topk", "init", "array", "transpose", "elementwise", "reduction", "dot", "indexing", "sorting")
Job = tuple[str, int, str]
"""An effort, a seed and a group: one plan."""

# A worker has one core, and glibc would otherwise hand every large temporary array back to the system.
_WORKER_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_TRIM_THRESHOLD_": str(2**27),
    "MALLOC_MMAP_THRESHOLD_": str(2**27),
}


def all_conforming() -> list[Deviation]:
    return [*defined_in(conforming), *defined_in(conforming_kernels), *defined_in(accelerators)]


def _run(job: Job, names: Sequence[str]) -> dict[str, Outcome]:
    effort, seed, group = job
    deviations = [each for each in (*all_faults(), *all_conforming()) if each.name in names]
    return try_all(deviations, make_plan(select(PRIMITIVES, [group]), effort, seed).cases)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m benchmarks.detection", description=__doc__.partition("\n")[0])
    add = parser.add_argument
    add("--effort", nargs="+", choices=EFFORTS, default=["standard", "quick"], help="for the faults")
    add("--seeds", type=int, default=3, metavar="N", help="how many for the faults (3); 0 leaves them out")
    add("--conforming-effort", nargs="+", choices=EFFORTS, default=["quick"], help="for the conforming backends")
    add("--conforming-seeds", type=int, default=10, metavar="N", help="how many for those (10); 0 leaves them out")
    add("--first-seed", type=int, default=0, metavar="SEED")
    add("--groups", nargs="+", choices=GROUPS, default=GROUPS)
    add("--set", choices=("early", "late"), help="only these faults")
    add("--named", nargs="+", metavar="NAME", help="only these backends")
    add("-n", "--workers", type=int, default=os.cpu_count() or 1, metavar="N")
    add("--json", type=Path, metavar="FILE", help="also write every figure and failure here")
    return parser


def _outcomes(jobs: dict[Job, list[str]], workers: int) -> scores.Outcomes:
    if workers < 2:
        return {job: _run(job, names) for job, names in jobs.items()}
    for name, value in _WORKER_ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    # The longest first, so that the workers end together.
    order = sorted(jobs, key=lambda job: (-EFFORTS[job[0]], GROUPS.index(job[2])))
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        return dict(zip(order, pool.map(_run, order, map(jobs.get, order))))


def main(arguments: Sequence[str] | None = None) -> int:
    parser, started = _parser(), time.monotonic()
    options = parser.parse_args(arguments)

    def wanted(each: Deviation) -> bool:
        return each.group in options.groups and (not options.named or each.name in options.named)

    if unknown := set(options.named or ()) - {each.name for each in (*all_faults(), *all_conforming())}:
        parser.error(f"no backend is named {min(unknown)}")
    faults = [each for each in all_faults() if options.seeds > 0 and wanted(each) and options.set in (None, each.set)]
    jobs: dict[Job, list[str]] = {}
    for deviations, efforts, seeds in (
        (faults, options.effort, options.seeds),
        (filter(wanted, all_conforming()), options.conforming_effort, options.conforming_seeds),
    ):
        for each in deviations:
            for job in ((effort, options.first_seed + at, each.group) for effort in efforts for at in range(seeds)):
                jobs.setdefault(job, []).append(each.name)
    if not jobs:
        parser.error("the options leave nothing to run")
    found = scores.figures(_outcomes(jobs, options.workers), faults, options.effort)
    found["seconds"] = round(time.monotonic() - started)
    print(f"{scores.text(found)}\nThe round took {found['seconds']} s.")
    if options.json:
        options.json.parent.mkdir(parents=True, exist_ok=True)
        options.json.write_text(json.dumps(found, indent=1) + "\n")
    return 1 if found["conforming"]["false_alarms"] else 0


if __name__ == "__main__":
    sys.exit(main())
