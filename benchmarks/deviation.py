"""A backend that is the sound one, except for one routine under one condition."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from benchmarks.sound.backend import Kind, RoutineBackend
from benchmarks.sound.generic import Generic
from benchmarks.sound.programs import GENERIC
from benchmarks.sound.routine import Routine, Run
from laxcheck.judging.trial import Target
from laxcheck.profiles import PROFILES
from laxcheck.subset import Subset
from laxspec.catalogue import PRIMITIVES


@dataclass(frozen=True, eq=False, kw_only=True)
class Deviation:
    effect: Callable[..., Any]
    """Takes the routine and returns its result. A parameter named `memory` gets a dict that is kept between calls."""
    when: Callable[[Any], object]
    """Must depend on the routine alone: cases in which it never holds are not run again for this deviation."""
    routine: type[Routine]
    group: str
    ops: Collection[str] = ()
    """For the routines that many ops share, those in which it applies."""
    profile: str = "cpu"
    differences: Mapping[str, str] = field(default_factory=dict)
    on_empty: bool = False
    """Whether it applies to calls without elements, for which most effects would need a special case."""

    @property
    def name(self) -> str:
        return self.effect.__name__

    def fires(self, routine: Routine) -> bool:
        applies = type(routine) is self.routine and (not self.ops or routine.op in self.ops)
        return applies and (self.on_empty or not routine.empty) and bool(self.when(routine))

    def target(self, profile: str | None = None, kind: Kind = "kernel") -> Target:
        """A fresh backend, judged under its own profile or another."""
        return target_for(runner(self), profile or self.profile, self.differences, kind)


def runner(*deviations: Deviation) -> Run:
    """Runs routines as the first deviation that fires would, or else soundly. Its memory starts empty."""
    effects = [
        partial(each.effect, memory={}) if "memory" in inspect.signature(each.effect).parameters else each.effect
        for each in deviations
    ]

    def run(routine: Routine) -> Any:
        for deviation, effect in zip(deviations, effects):
            if deviation.fires(routine):
                return effect(routine)
        return routine.compute(run)

    return run


def target_for(run: Run, profile: str, differences: Mapping[str, str] | None = None, kind: Kind = "kernel") -> Target:
    return Target(RoutineBackend(run, kind), PROFILES[profile].declaring(differences or {}), Subset({}, PRIMITIVES))


class _Restartable(RoutineBackend):
    def __init__(self, deviations: Sequence[Deviation]) -> None:
        super().__init__(lambda routine: self._current(routine))
        self._deviations = deviations
        self.close()

    def close(self) -> None:
        self._current = runner(*self._deviations)


def target_with(deviations: Sequence[Deviation]) -> Target:
    """A kernel with all of these. Like a worker, it loses its memory when it is closed."""
    profile = PROFILES[deviations[0].profile if deviations else "cpu"]
    return Target(_Restartable(deviations), profile, Subset({}, PRIMITIVES))


def variant(routine: type[Routine], when: Callable[[Any], object] = lambda _: True, **settings: Any) -> Callable:
    """Makes a function the effect of a backend that differs but conforms. A routine that groups share needs `group`."""
    settings.setdefault("group", routine.group)
    return lambda effect: Deviation(effect=effect, when=when, routine=routine, **settings)


def variant_of(*ops: str, when: Callable[[Any], object] = lambda _: True, routine: type[Routine] = Generic) -> Callable:
    """Likewise, for some ops of one group that have no routine of their own."""
    (group,) = {PRIMITIVES[op].group for op in ops}
    return variant(routine, when, ops=ops, group=group)


def ops_to_run(group: str, deviations: Sequence[Deviation]) -> list[str]:
    """For `--only`: the ops of a group that have routines of their own, and those that a deviation names."""
    named = {op for each in deviations for op in each.ops}
    ops = (name for name, op in PRIMITIVES.items() if op.group == group and (name in named or name not in GENERIC))
    return [f"lax.{name}" for name in ops]


def defined_in(module: Any) -> list[Deviation]:
    found = (value for value in vars(module).values() if isinstance(value, Deviation))
    return [each for each in found if each.effect.__module__ == module.__name__]
