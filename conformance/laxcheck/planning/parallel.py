"""Plans several ops at once. Each op's cases depend on nothing but its spec, the effort and the seed."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Sequence
from typing import Any

from laxcheck.cases import Case
from laxcheck.planning.cover import Coverage
from laxcheck.planning.plan import Plan, assemble, make_plan, plan_op
from laxcheck.processes import die_with_parent
from laxspec import Call, Primitive

# Specs hold lambdas and cannot be pickled, so the children inherit them, and send back calls without them.
_inherited: list[Primitive] = []


def _start(primitives: Sequence[Primitive]) -> None:
    _inherited[:] = primitives
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    die_with_parent()


def _plan_one(index: int, effort: str, seed: int) -> tuple[list[Any], Coverage]:
    cases, coverage = plan_op(_inherited[index], effort, seed)
    return [(each.call.operands, each.call.params, each.transform, each.fills, each.picks) for each in cases], coverage


def make_plan_in_parallel(
    primitives: Sequence[Primitive], effort: str, seed: int, processes: int, meanwhile: Callable[[], object] = object
) -> Plan:
    """The same plan as `make_plan` gives. An exception from `meanwhile` ends the planning."""
    if min(processes, len(primitives)) < 2 or sys.platform != "linux":  # Elsewhere it is not safe to fork.
        meanwhile()
        return make_plan(primitives, effort, seed)
    with multiprocessing.get_context("fork").Pool(processes, _start, [primitives]) as pool:
        pending = pool.starmap_async(_plan_one, [(at, effort, seed) for at in range(len(primitives))], chunksize=1)
        meanwhile()
        parts = pending.get()
    return assemble(
        {
            primitive.name: (
                [Case(Call(primitive, operands, params), *rest) for operands, params, *rest in rows],
                coverage,
            )
            for primitive, (rows, coverage) in zip(primitives, parts)
        }
    )
