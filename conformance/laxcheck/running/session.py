"""All that a run settles before its first case."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from laxcheck.cases import Case
from laxcheck.client.child import ChildBackend
from laxcheck.client.launch import remote_worker_command, worker_command
from laxcheck.client.limits import Limits
from laxcheck.client.process import Process
from laxcheck.findings.examples import try_example
from laxcheck.findings.known import Known, Layer, load_known
from laxcheck.judging.trial import Target
from laxcheck.options import Options
from laxcheck.profiles import profile_named
from laxcheck.programs import PROGRAMS
from laxcheck.running.runner import Runner
from laxcheck.running.schedule import time_limit
from laxcheck.running.setup import Examiner, emulation_names, make_target
from laxcheck.search.lengths import total_length, usual_lengths
from laxcheck.specs import load_primitives, select, with_programs
from laxcheck.subset import Subset
from laxcheck.workloads import Workload
from laxcheck.workloads.model import model_workload, trace_model
from laxcheck.workloads.typed import read_cases
from laxreport.model import ExampleState
from laxspec import Primitive

_MOST_WORKERS = {"cpu": 8, "gpu": 4}


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Session:
    """Making one checks the options and files. The backend starts when it is first needed."""

    def __init__(self, options: Options, started: Process | None = None) -> None:
        self.options = options
        self.primitives = with_programs(load_primitives(options.spec))
        is_generated = options.only or not (options.model or options.cases)
        self.selected = select(self.primitives, options.only) if is_generated else []
        """The ops whose cases are generated."""
        profile_named(options.profile or "cpu").declaring(options.differences)
        emulation_names(options, self.primitives)
        Subset(options.subset, self.primitives)
        self._layers = load_known(options.known, not options.no_known, self.primitives)
        self._store = TemporaryDirectory(prefix="laxcheck-") if options.model or options.cases else None
        command = remote_worker_command(options) if options.tx else worker_command(options)
        self.backend = ChildBackend(self.primitives.values(), command, Limits(options), started)

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.backend.close()

    @cached_property
    def workloads(self) -> list[Workload]:
        return list(self._read_workloads(Path(self._store.name))) if self._store else []

    def _read_workloads(self, store: Path) -> Iterator[Workload]:
        options = self.options
        for file in dict.fromkeys(options.cases):
            yield read_cases(Path(file), self.primitives, store, options)
        if options.model:
            trace = trace_model(options.model, options.spec, store)
            takes_programs = PROGRAMS in self.backend.hello.ops
            yield model_workload(options.model, trace, self.primitives, store, options.seed, takes_programs)

    @cached_property
    def listed_cases(self) -> list[Case]:
        """Those of the workloads."""
        return list({id: case for each in self.workloads for id, case in each.cases.items()}.values())

    @property
    def concerned(self) -> list[Primitive]:
        """The ops that have any cases."""
        names = {case.op for case in self.listed_cases} | {op.name for op in self.selected}
        return [op for name, op in self.primitives.items() if name in names]

    @cached_property
    def target(self) -> Target:
        return make_target(self.backend, self.options, self.primitives)

    @cached_property
    def layers(self) -> Sequence[Layer]:
        """The known-failure rules that apply to this backend."""
        return [layer for layer in self._layers if layer.rule.applies_to(self.backend.hello)]

    @cached_property
    def examples(self) -> dict[str, ExampleState]:
        """By the id of each rule for a group of ops that is run."""
        groups = {op.group for op in self.concerned}
        rules = (rule for _, rule in self.layers if any(self.primitives[op].group in groups for op in rule.op))
        return {rule.id: try_example(self.target, rule, self.primitives) for rule in rules}

    @property
    def known(self) -> list[Known]:
        return [rule for _, rule in self.layers if self.examples.get(rule.id) != "passes"]

    @cached_property
    def search_lengths(self) -> dict[str, float]:
        """By op. They give its share of the search, whatever the length of that."""
        return usual_lengths(self.selected, self.backend.hello, self.options.effort)

    @property
    def search_length(self) -> int:
        return total_length(self.search_lengths, self.options.search_cases)

    @property
    def quick_search_length(self) -> int:
        """This shard's share of a quick run's search."""
        usual = total_length(usual_lengths(self.selected, self.backend.hello, "quick"), None)
        return min(usual, self.search_length) // self.options.shard_numbers()[1]

    @property
    def search_seconds(self) -> float | None:
        """The time limit of the search, if it has one."""
        if self.backend.hello.is_compiler or self.options.search_cases is not None:
            return None
        return time_limit(self.search_length)

    @property
    def workers_by_host(self) -> list[int]:
        """By default one for each core; but a TPU takes one process, and a command may lead to one board."""
        if self.options.tx:
            return [int(n) if (n := spec.partition("*")[0]).isdigit() else 1 for spec in self.options.tx]
        if self.options.workers:
            return [self.options.workers]
        platform = "gpu" if self.target.profile.name == "gpu" else self.backend.hello.platform or "cpu"
        return [min(_cores(), _MOST_WORKERS.get(platform, 1)) if self.backend.hello.scripts else 1]

    @property
    def workers(self) -> int:
        return sum(self.workers_by_host)

    def runner(self, search_lengths: Mapping[str, float]) -> Runner:
        """One that works in this process."""
        return Runner(self.target, Examiner(self.target, self.known), self.primitives, self.options, search_lengths)
