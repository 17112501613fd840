"""python -m scripts.jax_harnesses [--only GROUP,...] [--stride N]"""

import argparse
import sys
import warnings
import zlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Final

import jax
import numpy as np

from .explanations import explanation_of
from .verdicts import verdicts_of

Tally = Counter[tuple[str, str]]
"""The calls of one op, by outcome and reason."""

_OUTCOMES: Final = ("agrees", "disagrees", "outside")
_UNEXPLAINED: Final = "UNEXPLAINED"
# JAX keeps every program that it compiles.
_HARNESSES_PER_CLEARING: Final = 1000


def _chosen() -> Sequence[Any]:
    parser = argparse.ArgumentParser(description="Judges the calls of JAX's test harnesses by laxcheck's specs.")
    parser.add_argument("--only", metavar="GROUP,...", help="groups of harnesses, such as scatter_add")
    parser.add_argument("--stride", metavar="N", type=int, default=1, help="take every Nth harness of each group")
    options = parser.parse_args()
    if options.stride < 1:
        parser.error("--stride must be 1 or more")
    # Which types have harnesses is decided when they are imported.
    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_enable_x64", True)
    groups = defaultdict(list)
    for harness in import_module("jax._src.internal_test_util.test_harnesses").all_harnesses:
        groups[harness.group_name].append(harness)
    names = options.only.split(",") if options.only else list(groups)
    if unknown := [name for name in names if name not in groups]:
        parser.error(f"there is no group {unknown[0]!r}, only {', '.join(sorted(groups))}")
    return [harness for name in names for harness in groups[name][:: options.stride]]


def _run(harness: Any, tallies: Mapping[str, Tally]) -> str:
    """Counts its calls, and says what became of it."""
    if not harness.filter("cpu"):
        return "are marked by JAX as not implemented on the CPU"
    # By name, so that a harness gets the same values in any selection.
    random = np.random.RandomState(zlib.crc32(harness.fullname.encode()))
    try:
        verdicts = verdicts_of(harness.dyn_fun, harness.dyn_args_maker(random))
    except Exception as error:
        print(f"{_UNEXPLAINED} {harness.fullname}\n  {type(error).__name__}: {str(error)[:300]}", flush=True)
        return _UNEXPLAINED
    for verdict in verdicts:
        reason = verdict.reason
        if verdict.outcome == "disagrees" and (reason := explanation_of(verdict) or _UNEXPLAINED) == _UNEXPLAINED:
            print(f"{reason} {harness.fullname}\n  {verdict.call}\n  {verdict.reason}: {verdict.detail}", flush=True)
        tallies[verdict.op][verdict.outcome, reason] += 1
    return "call a specified primitive" if verdicts else "call no specified primitive"


def _row(label: str, tally: Tally) -> str:
    counts = (sum(count for (own, _), count in tally.items() if own == outcome) for outcome in _OUTCOMES)
    return f"{label:28}" + "".join(f"{count:10}" for count in counts)


def main() -> int:
    harnesses = _chosen()
    warnings.filterwarnings("ignore", category=np.exceptions.ComplexWarning)
    tallies: defaultdict[str, Tally] = defaultdict(Counter)
    fates: Counter[str] = Counter()
    for number, harness in enumerate(harnesses, 1):
        fates[_run(harness, tallies)] += 1
        if number % _HARNESSES_PER_CLEARING == 0:
            print(f"{number} of {len(harnesses)}", file=sys.stderr)
            jax.clear_caches()
    print(f"{'':28}{'agree':>10}{'disagree':>10}{'outside':>10}")
    for op, tally in sorted(tallies.items()):
        print(_row(op, tally))
        for (outcome, reason), count in sorted(tally.items()):
            if reason:
                print(f"    {count} {outcome}: {reason}")
    total: Tally = sum(tallies.values(), Counter())
    print(_row(f"{len(tallies)} ops", total))
    raised = fates.pop(_UNEXPLAINED, 0)
    print(f"\nOf {len(harnesses)} harnesses of JAX {jax.__version__}:")
    for fate, count in [*fates.most_common(), ("raised an exception", raised)]:
        print(f"{count:6} {fate}")
    return int(bool(raised or total["disagrees", _UNEXPLAINED]))


if __name__ == "__main__":
    sys.exit(main())
