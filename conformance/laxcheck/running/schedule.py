"""A run as a list of tasks for its workers: pieces of the common plan, and then stretches of the search."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil
from typing import Final, Literal

import msgspec

from laxcheck.cases import Case
from laxcheck.planning.plan import EFFORTS, EVERYDAY, REJECTS, parts_of, shares_of
from laxcheck.search.hazards import Hazard
from laxspec import Primitive

# Each worker that has a piece of a part draws the whole part, so pieces are as long as the workers allow.
_PROGRAMS_PER_PIECE_AND_WORKER: Final = 1000
_SHORTEST_STRETCH: Final = 8
_STRETCHES_PER_DOUBLING: Final = 48
_FIRST_ROUND: Final = 48
_GROWTH_OF_ROUNDS: Final = 3
_SECONDS_PER_CASE: Final = 0.02
_LEAST_SECONDS: Final = 30


class Piece(msgspec.Struct, tag=True):
    """Every `step`th case of one part of an op's plan."""

    op: str
    part: str
    start: int
    step: int
    portion: Literal["all", "quick", "rest"] = "all"
    """`quick` is as many of its cases as a quick run has, and `rest` the others."""


class Stretch(msgspec.Struct, tag=True):
    """The search's cases from `start` to before `stop`."""

    start: int
    stop: int
    opens_a_round: bool
    """If so, it waits for all earlier tasks, so that it knows the same hazards however many workers there are."""


class Listed(msgspec.Struct, tag=True):
    """Some cases of the workloads, each by its position among them all, as `Case.to_text` gives it."""

    cases: dict[int, str]


Task = Piece | Listed | Stretch


def listed(cases: Sequence[Case], positions: Iterable[int]) -> list[Listed]:
    """The cases of one program stay together, so that it is compiled once."""
    programs: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for at in positions:
        programs[cases[at].program_id][at] = cases[at].to_text()
    return list(map(Listed, programs.values()))


def pieces(primitives: Sequence[Primitive], effort: str, workers: int) -> list[Piece]:
    """Everyday calls come first and invalid ones last. `workers` is how many may share one part."""
    found = []
    for primitive in primitives:
        shares = shares_of(primitive)
        for part in parts_of(primitive, effort):
            programs = primitive.programs * EFFORTS[effort] * shares.get(part, 0.2)
            count = min(ceil(programs * workers / _PROGRAMS_PER_PIECE_AND_WORKER), workers)
            found += [Piece(primitive.name, part, start, count) for start in range(count)]
    return sorted(found, key=lambda piece: (piece.part != EVERYDAY, piece.part == REJECTS, piece.part))


def quick_share_first(plan: Sequence[Piece]) -> list[Piece]:
    """For a run with a time budget, so that it soon has some of every op and check."""
    first = [Piece(piece.op, piece.part, 0, 1, "quick") for piece in plan if piece.start == 0]
    return [*first, *(msgspec.structs.replace(piece, portion="rest") for piece in plan)]


def stretches(length: int) -> list[Stretch]:
    """A shorter search has the same ones up to its end."""
    found, start, next_round = [], 0, _FIRST_ROUND
    while start < length:
        stop = start + max(start // _STRETCHES_PER_DOUBLING, _SHORTEST_STRETCH)
        found.append(Stretch(start, min(stop, length), start >= next_round))
        next_round *= _GROWTH_OF_ROUNDS if start >= next_round else 1
        start = stop
    return found


def time_limit(length: int) -> float:
    """For the search of a kernel, some of which are far too slow for the usual length."""
    return max(round(length * _SECONDS_PER_CASE, -1), _LEAST_SECONDS)


class Guidance(msgspec.Struct):
    """What the workers are told as the run goes on."""

    open: int = 0
    """The tasks before this one may start."""
    final: bool = False
    """Whether the others are left out."""
    hazards: Mapping[str, list[Hazard]] = {}


class Conductor:
    """Opens the tasks in order, so that the cases which ran are the first ones, wherever the search is stopped."""

    def __init__(
        self,
        tasks: Sequence[Task],
        workers: int,
        seconds: float | None,
        hazards: Callable[[], Mapping[str, list[Hazard]]],
    ) -> None:
        """`seconds` is the time limit of the search. `hazards` gives those that the run has met so far."""
        self.tasks, self.seconds, self._hazards = tasks, seconds, hazards
        self._ahead = 2 * workers  # xdist hands a worker two tasks at a time.
        self._pieces = sum(not isinstance(task, Stretch) for task in tasks)
        self._finished, self._search_began = 0, 0.0
        self.guidance = Guidance()
        self._advance()

    def finished_one(self) -> None:
        self._finished += 1
        self._advance()

    def _advance(self) -> None:
        guidance = self.guidance
        if self._finished <= self._pieces:
            self._search_began = time.monotonic()
        if self.seconds and guidance.open < len(self.tasks):
            guidance.final |= time.monotonic() - self._search_began > self.seconds
        while not guidance.final and guidance.open < min(self._finished + self._ahead, len(self.tasks)):
            task = self.tasks[guidance.open]
            if isinstance(task, Stretch) and task.opens_a_round:
                if self._finished < guidance.open:
                    return
                guidance.hazards = self._hazards()
            guidance.open += 1

    @property
    def is_over(self) -> bool:
        return self._finished >= (self.guidance.open if self.guidance.final else len(self.tasks))

    @property
    def length(self) -> int:
        """Of the search, or of as much of it as the time limit left."""
        tasks = self.tasks[: self.guidance.open] if self.guidance.final else self.tasks
        return next((task.stop for task in reversed(tasks) if isinstance(task, Stretch)), 0)
