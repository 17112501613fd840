"""Measures whether `--model` catches the faults that a bundled model's calls trigger, and names their layers.

python -m benchmarks.models
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.campaign import TriggerWatcher, same
from benchmarks.deviation import target_for, target_with
from benchmarks.fault import Fault
from benchmarks.faults import all_faults
from laxcheck.cases import Case
from laxcheck.judging.examine import examine
from laxcheck.judging.trial import BackendTrial, Target
from laxcheck.kinds import Random, judge_for
from laxcheck.outcomes import BackendFailure
from laxcheck.processes import keep_freed_memory
from laxcheck.tracing.loading import BUNDLED
from laxcheck.transforms import PLAIN
from laxcheck.workloads.model import model_workload, trace_model
from laxcheck.workloads.workload import Workload
from laxref.dtypes import Array, narrow
from laxspec.catalogue import PRIMITIVES


class Score(NamedTuple):
    """Sets of layers, by position."""

    fault: str
    harmed: set[int]
    """Those whose result it changes on normally distributed values, which are none of laxcheck's fills."""
    named: set[int]


def _on_normal_values(target: Target, case: Case) -> list[Array] | None:
    source, judge = np.random.default_rng(0), judge_for(case.call)
    inputs = {
        name: judge.restrict(name, narrow(np.asarray(source.normal(size=each.shape)), each.dtype), Random(0))
        for name, each in case.call.operands.items()
    }
    try:
        return BackendTrial(target, case).send(case.call, PLAIN, inputs)
    except BackendFailure:
        return None


@np.errstate(all="ignore")
def scores(workload: Workload, faults: Sequence[Fault]) -> Iterator[Score]:
    watcher, layers = TriggerWatcher(), defaultdict[str, set[int]](set)
    for at, layer in enumerate(workload.record.layers):
        for id in (id for call in layer.calls for id in call.cases):
            layers[id].add(at)
    sound, found = target_for(watcher, "strict"), {each: Score(each.name, set(), set()) for each in faults}
    # Each keeps its own memory, as some faults need earlier calls.
    in_use, under_test = ({each: target_with([each]) for each in faults} for _ in range(2))
    for id, case in workload.cases.items():
        watcher.watched, watcher.departed = [each for each in faults if each.group == case.call.primitive.group], set()
        right = _on_normal_values(sound, case)
        for each in watcher.departed:
            if not same(right, _on_normal_values(in_use[each], case)):
                found[each].harmed.update(layers[id])
        if failure := examine(sound, case).failure:
            raise SystemExit(f"a false alarm on {case.call}: {failure.message}")
        for each in watcher.departed:
            found[each].named.update(layers[id] if examine(under_test[each], case).failure else ())
    return (each for each in found.values() if each.harmed)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.models", description=__doc__.partition("\n")[0])
    parser.add_argument("--models", nargs="+", choices=BUNDLED, default=BUNDLED)
    parser.add_argument("--seed", type=int, default=0)
    options, found = parser.parse_args(), list[Score]()
    keep_freed_memory()
    for name in options.models:
        with tempfile.TemporaryDirectory() as folder:
            trace = trace_model(name, [], Path(folder))
            workload = model_workload(name, trace, PRIMITIVES, Path(folder), options.seed, in_pieces=False)
            for each in scores(workload, all_faults()):
                found.append(each)
                counts = f"harms {len(each.harmed)} layers, of which {len(each.harmed & each.named)} are named"
                print(f"{name:<14}{each.fault:<52}{counts}", flush=True)
    caught = [each for each in found if each.named & each.harmed]
    print(
        f"caught {len(caught)} of {len(found)}, "
        f"{sum(each.harmed <= each.named for each in caught)} of them in every layer that they harm"
    )


if __name__ == "__main__":
    main()
