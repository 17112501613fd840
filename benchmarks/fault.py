"""What a fault is. benchmarks/faults/__init__.py says how to add one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from benchmarks.deviation import Deviation
from benchmarks.sound.programs import GENERIC
from benchmarks.sound.routine import Routine, Usage
from laxspec.catalogue import PRIMITIVES

SETS = ("early", "late", "reported", "lax", "blind")
BUG_CLASSES = (
    "combination",
    "transformation",
    "values",
    "precision",
    "empty or invalid",
    "kernel choice",
    "long axis",
    "model-sized",
    "context",
    "state",
    "host memory",
    "unusual dtype",
    "distribution",
)


@dataclass(frozen=True, eq=False, kw_only=True)
class Fault(Deviation):
    bug_class: str
    witness: Sequence[Routine]
    """Calls to make in order, of which the last goes wrong."""
    source: str
    """The report that it is modelled on, if there is one in particular."""
    late: bool
    """Whether it was written after the generators were tuned, and so measures them fairly."""

    @property
    def set(self) -> str:
        """Which of SETS it is scored in: the package that it is in, if that is one of them."""
        packages = self.effect.__module__.split(".")[:-1]
        return next((each for each in SETS if each in packages), "late" if self.late else "early")


def fault(
    bug_class: str,
    when: Callable[[Any], object],
    witness: Routine | Sequence[Routine],
    source: str = "",
    profile: str = "cpu",
    *,
    late: bool = False,
    ops: Sequence[str] = (),
) -> Callable[[Callable[..., Any]], Fault]:
    """Makes a function the effect of a fault, in the routine that the witness is an instance of.

    If the witness's op has no routine of its own, the fault is in that op alone, or in `ops`, which must include it.
    """
    if bug_class not in BUG_CLASSES:
        raise ValueError(f"{bug_class!r} is not among {BUG_CLASSES}")
    calls = [witness] if isinstance(witness, Routine) else list(witness)
    last = calls[-1]
    op = getattr(last, "op", None)
    if ops and (op not in ops or any(each not in GENERIC or PRIMITIVES[each].group != last.group for each in ops)):
        raise ValueError(f"{ops} must be ops of one group that have no routine of their own, the witness's among them")
    where = {
        "ops": tuple(ops) or ((op,) if op in GENERIC else ()),
        "routine": last.of if isinstance(last, Usage) else type(last),
        "group": last.group,
        "on_empty": bool(last.empty),
    }
    return lambda effect: Fault(
        effect=effect, when=when, bug_class=bug_class, witness=calls, source=source, profile=profile, late=late, **where
    )
