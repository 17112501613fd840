"""All that a run settles before its first case."""

import os
from collections.abc import Sequence
from functools import cached_property

from laxcheck.cases import Case
from laxcheck.client.backend import ChildBackend
from laxcheck.client.launch import remote_worker_command, worker_command
from laxcheck.findings.known import Known, Layer, load_known
from laxcheck.findings.verdict import Verdict
from laxcheck.judging.trial import Target
from laxcheck.options import Options
from laxcheck.planning.parallel import make_plan_in_parallel
from laxcheck.planning.plan import Plan, make_supplement
from laxcheck.profiles import profile_named
from laxcheck.running.setup import Examiner, emulation_names, make_target
from laxcheck.specs import load_primitives, select
from laxcheck.subset import Subset

_MOST_WORKERS = {"cpu": 8, "gpu": 4}
_MOST_PLANNERS = 3


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Session:
    """Making one checks the options and files. The backend starts when it is first needed."""

    def __init__(self, options: Options, may_fork: bool = False) -> None:
        self.options = options
        self._planners = min(options.workers or _cores(), _MOST_PLANNERS) if may_fork else 1
        self.primitives = load_primitives(options.spec)
        self.selected = select(self.primitives, options.only)
        profile_named(options.profile or "cpu").declaring(options.differences)
        emulation_names(options, self.primitives)
        Subset(options.subset, self.primitives)
        self._layers = load_known(options.known, not options.no_known, self.primitives)
        command = remote_worker_command(options) if options.tx else worker_command(options)
        self.backend = ChildBackend(self.primitives.values(), command, options.timeout)

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.backend.close()

    @cached_property
    def target(self) -> Target:
        return make_target(self.backend, self.options, self.primitives)

    @cached_property
    def layers(self) -> Sequence[Layer]:
        """The known-failure rules that apply to this backend."""
        return [layer for layer in self._layers if layer.rule.applies_to(self.backend.hello)]

    @property
    def known(self) -> list[Known]:
        return [layer.rule for layer in self.layers]

    @cached_property
    def plan(self) -> Plan:
        # A backend that cannot start says so at once, and not after the planning.
        return make_plan_in_parallel(
            self.selected, self.options.effort, self.options.seed, self._planners, lambda: self.target
        )

    @cached_property
    def cases(self) -> Sequence[Case]:
        """This shard's part of the plan and of the supplement."""
        offered = [primitive for primitive in self.selected if primitive.name in self.backend.hello.ops]
        supplement = make_supplement(offered, self.target.subset, self.options.effort, self.options.seed)
        shard, count = self.options.shard_numbers()
        return [*self.plan.cases, *supplement][shard - 1 :: count]

    @property
    def workers(self) -> int:
        """By default one for each core; but a TPU takes one process, and a command may lead to one board."""
        if self.options.workers:
            return self.options.workers
        platform = "gpu" if self.target.profile.name == "gpu" else self.backend.hello.platform or "cpu"
        return min(_cores(), _MOST_WORKERS.get(platform, 1)) if self.backend.hello.scripts else 1

    @cached_property
    def _examiner(self) -> Examiner:
        return Examiner(self.target, self.known)

    def examine(self, case: Case) -> Verdict:
        self.backend.renew_if_worn()
        return self._examiner(case)
