"""Time and memory: `nox -s speed`, or `python -m benchmarks.speed [NAME ...]`. docs/performance.md has the method."""

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np
import psutil
from numpy.lib.stride_tricks import sliding_window_view

import laxref
from laxcheck.findings.causes import CaseRun
from laxcheck.findings.triage import Triage
from laxcheck.options import Options
from laxcheck.planning.plan import plan_op
from laxcheck.running.session import Session
from laxcheck.running.setup import Examiner
from laxreport.files import read_result

LAXCHECK = [sys.executable, "-m", "laxcheck"]
MEGABYTE = 2**20
FIRST_FIVE = ("--only", "conv,topk,init,array,transpose")
ON_THE_KERNEL = ("--backend", str(Path(__file__).with_name("logged_kernel.py")), "--only", "conv_general_dilated")


def seconds(function):
    started = time.perf_counter()
    function()
    return time.perf_counter() - started


def help_time(_):
    times = [seconds(lambda: subprocess.check_output([*LAXCHECK, "--help"])) for _ in range(11)]
    print(f"laxcheck --help: {statistics.median(times):.2f} s")


def reference(_):
    random = np.random.default_rng(0)
    x, w = random.normal(size=(1, 56, 56, 64)).astype("f4"), random.normal(size=(3, 3, 64, 64)).astype("f4")

    def bare():
        """In float64, as the reference is, and with the channels innermost, which copies fastest."""
        padded = np.pad(x.astype("f8"), [(0, 0), (1, 1), (1, 1), (0, 0)])
        windows = sliding_window_view(padded, (3, 3), (1, 2)).transpose(0, 1, 2, 4, 5, 3)
        return (windows.reshape(-1, 576) @ w.astype("f8").reshape(576, 64)).astype("f4").reshape(1, 56, 56, 64)

    def ours():
        return laxref.conv_general_dilated(x, w, (1, 1), "SAME", dimension_numbers=("NHWC", "HWIO", "NHWC"))

    np.testing.assert_allclose(ours(), bare(), rtol=1e-6)
    bare_time, our_time = np.median([(seconds(bare), seconds(ours)) for _ in range(31)], axis=0)
    print(f"reference: {1000 * our_time:.1f} ms, bare: {1000 * bare_time:.1f} ms, ratio {our_time / bare_time:.2f}")


def kernel_run(effort):
    with tempfile.TemporaryDirectory() as folder:
        started = time.time()
        subprocess.check_output([*LAXCHECK, "run", *ON_THE_KERNEL, "--effort", effort], cwd=folder)
        wall = time.time() - started
        calls = [line.split(" ", 2) for log in Path(folder).glob("*.calls") for line in log.read_text().splitlines()]
    programs = Counter(dtype for dtype, _ in {(dtype, program) for _, dtype, program in calls})
    shares = ", ".join(f"{dtype} {count / programs.total():.0%}" for dtype, count in sorted(programs.items()))
    print(f"NCHW kernel, {effort} effort: {programs.total():,} distinct programs in {wall:.1f} s ({shares})")
    print(f"  first call after {min(float(at) for at, _, _ in calls) - started:.1f} s")


def watched_run(*arguments):
    """Samples every process of a run. A worker's time is the backend's, and that of the others laxcheck's."""
    cpu, memory = defaultdict(dict), defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, open(f"{folder}/log", "w+") as log:
        started, environment = time.monotonic(), os.environ | {"JAX_ENABLE_COMPILATION_CACHE": "false"}
        run = psutil.Popen([*LAXCHECK, "run", *arguments], cwd=folder, env=environment, stdout=log)
        while run.poll() is None:
            with contextlib.suppress(psutil.Error):
                for process in (run, *run.children(recursive=True)):
                    if command := process.cmdline():  # That of a process on its way out is empty.
                        owner = "backend" if any("laxcheck/backends/" in part for part in command) else "laxcheck"
                        cpu[process.pid] = owner, sum(process.cpu_times()[:2])
                        memory[owner].append((time.monotonic() - started, process.memory_info().rss / MEGABYTE))
            time.sleep(0.25)
        wall, result = time.monotonic() - started, read_result(f"{folder}/laxcheck-out")
        size = Path(folder, "laxcheck-out", "result.json").stat().st_size
        if run.returncode:
            log.seek(0)
            print(log.read())
    total = sum(spent for _, spent in cpu.values())
    ours = sum(spent for owner, spent in cpu.values() if owner == "laxcheck")
    print(f"laxcheck run {' '.join(arguments)}: exit {run.returncode}, {wall:.0f} s")
    print(f"  {result.run.planned:,} cases of the plan and {result.search.length:,} of the search")
    known = {each.known_rule for each in result.findings if each.known}
    print(f"  {len(known)} known bugs met; result.json has {size / 1024:,.0f} kB")
    print(f"  {total:.0f} CPU-seconds, {ours / total:.0%} of them not the backend's")
    for owner, samples in memory.items():
        peaks = [max((size for at, size in samples if int(4 * at / wall) == part), default=0) for part in range(4)]
        print(f"  largest {owner} process in each quarter of the run: {', '.join(f'{peak:.0f}' for peak in peaks)} MB")


def shrinking(_):
    """JAX's own bugs, with the known failures dropped."""
    with Session(Options(only=["conv_general_dilated", "top_k"], effort="quick", no_known=True)) as session:
        examine = Examiner(session.target, [])
        observations = [CaseRun(case, examine(case)) for op in session.selected for case in plan_op(op, "quick", 0)]
        marks, times = [], defaultdict(list)
        triage = Triage(session.target, [], observations, session.primitives)
        triage.investigate(lambda text: marks.append((text.split()[0], time.monotonic())))
        for (step, start), (_, end) in pairwise([*marks, ("", time.monotonic())]):
            times[step].append(end - start)
    for step, each in times.items():
        print(f"{step} a failure: median {np.median(each):.1f} s, at most {max(each):.1f} s ({len(each)})")


def model_memory(_):
    for name in ("short", "long"):
        watched_run("--model", f"{Path(__file__).with_name('large_layers.py')}:{name}", "-n", "1")


MEASURES = {
    "help": help_time,
    "reference": reference,
    "kernel": lambda _: (kernel_run("quick"), kernel_run("standard")),
    "quick": lambda _: watched_run(*FIRST_FIVE, "--effort", "quick"),
    "standard": lambda _: watched_run(*FIRST_FIVE),
    "memory": lambda _: watched_run(*ON_THE_KERNEL, "--search-cases", "108000"),
    "model": model_memory,
    "shrinking": shrinking,
    "deep": lambda options: watched_run("--effort", "deep", "--time-budget", str(options.deep_seconds)),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(MEASURES)}; by default all but deep")
    parser.add_argument("--deep-seconds", type=int, default=1800)
    options = parser.parse_args()
    if not set(options.names) <= MEASURES.keys():
        parser.error(f"choose from {', '.join(MEASURES)}")
    for name in options.names or list(MEASURES)[:-1]:
        MEASURES[name](options)
