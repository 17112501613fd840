"""`laxcheck spec list`, `show` and `check`."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

from laxcheck.client.backend import Backend
from laxcheck.client.child import ChildBackend
from laxcheck.client.launch import worker_command
from laxcheck.client.limits import Limits
from laxcheck.errors import UsageError, unknown
from laxcheck.options import Options
from laxcheck.picks import seeded
from laxcheck.planning.pool import draw_pool
from laxcheck.specification.against_jax import check_abstract, check_signature, why_not_compared
from laxcheck.specification.census import census
from laxcheck.specification.describe import describe, page
from laxcheck.specification.soundness import CHECKS
from laxcheck.specs import load_primitives, select, with_programs
from laxspec import Primitive

_DRAWS_PER_PROGRAM: Final = 3
_FEWEST_DRAWS: Final = 100
_SHOWN_PER_CHECK: Final = 3


def list_ops(files: Sequence[str], as_json: bool) -> str:
    primitives = load_primitives(files)
    if as_json:
        return json.dumps([describe(primitive) for primitive in primitives.values()], indent=2)
    ops = with_programs(primitives)
    width = max(map(len, ops))
    lines = (f"{each.group:<12} {each.name:<{width}}  {each.summary}" for each in ops.values())
    return "\n".join([*lines, "", census(primitives)])


def show_op(op: str, files: Sequence[str], as_json: bool) -> str:
    primitives = with_programs(load_primitives(files))
    if op not in primitives:
        raise UsageError(unknown("op", op, primitives))
    return json.dumps(describe(primitives[op]), indent=2) if as_json else page(primitives[op]).rstrip()


def _guarded(check: Callable[[], Iterator[str]]) -> list[str]:
    """A formula that raises is a problem of the spec like any other."""
    found: list[str] = []
    try:
        found.extend(check())
    except Exception as error:
        found.append(f"{type(error).__name__}: {error}")
    return found


def problems_of(primitive: Primitive, jax: Backend | None, seed: int = 0) -> dict[str, list[str]]:
    """By check, for those that find any."""
    count = max(_DRAWS_PER_PROGRAM * primitive.programs, _FEWEST_DRAWS)
    try:
        pool = draw_pool(primitive, count, seeded(seed, primitive.name, "spec"), deep=False)
    except Exception as error:
        return {"variables": [f"{type(error).__name__}: {error}"]}
    checks = {name: partial(check, primitive, pool) for name, check in CHECKS.items()}
    if jax:
        checks["signature"] = partial(check_signature, jax, primitive)
        checks["abstract evaluation"] = partial(check_abstract, jax, primitive, pool)
    return {name: found for name, check in checks.items() if (found := _guarded(check))}


def check_specs(only: Sequence[str], files: Sequence[str], python: str | None, seed: int) -> int:
    primitives = load_primitives(files)
    selected = select(primitives, [name.strip() for entry in only for name in entry.split(",")])
    options = Options(python=python, x64=True)
    jax = ChildBackend(primitives.values(), worker_command(options), Limits(options))
    unsound = 0
    try:
        print(f"Checking {len(selected)} specs, with JAX {jax.hello.version}")
        for primitive in selected:
            problems = problems_of(primitive, jax, seed)
            unsound += bool(problems)
            print(f"{'FAIL' if problems else 'ok  '}  {primitive.name}", flush=True)
            if reason := why_not_compared(jax, primitive):
                print(f"      not compared with JAX: {reason}")
            for check, found in problems.items():
                more = [f"and {len(found) - _SHOWN_PER_CHECK} more"] if found[_SHOWN_PER_CHECK:] else []
                print("".join(f"      {check}: {line:.700}\n" for line in [*found[:_SHOWN_PER_CHECK], *more]), end="")
    finally:
        jax.close()
    print(f"{unsound} of {len(selected)} specs have problems." if unsound else f"All {len(selected)} specs are sound.")
    return int(unsound > 0)
