"""What a worker does with a task: it draws the cases, runs them, and reports as it goes."""

import json
import time
import zlib
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Final, NamedTuple

import msgspec

from laxcheck.cases import Case, case_from_json
from laxcheck.errors import StartError
from laxcheck.findings.verdict import Verdict
from laxcheck.judging.trial import Target
from laxcheck.options import Options
from laxcheck.planning.cover import Coverage
from laxcheck.planning.plan import draw_part, parts_of
from laxcheck.running.schedule import Guidance, Listed, Piece, Stretch, Task
from laxcheck.running.setup import GAVE_UP, Examiner, own_failure
from laxcheck.running.sharing import Sharing
from laxcheck.search.cases import Search
from laxcheck.search.lengths import turns
from laxspec import Primitive

SAMPLE: Final = 300
"""So many of the first cases of each op's search are kept whole, to tell what a failure needs."""
_SECONDS_BETWEEN_BATCHES: Final = 0.2


class Ran(msgspec.Struct, omit_defaults=True):
    op: str
    verdict: Verdict
    features: dict[str, str]
    position: int
    """In the search, or in its part of the plan."""
    is_sample: bool = True
    degenerate: bool = False
    case: str = ""
    """As JSON with its picks, unless it will only be counted."""

    @classmethod
    def of(cls, case: Case, verdict: Verdict, position: int, is_sample: bool) -> "Ran":
        stored = case.to_text() if is_sample or verdict.symptom else ""
        degenerate = case.kind == "invalid" or case.degenerate
        return cls(case.op, verdict, case.features, position, is_sample, degenerate, stored)


class Declined(NamedTuple):
    op: str
    turn: int
    """In the op's own search."""
    id: str
    reason: str


class Batch(msgspec.Struct, omit_defaults=True):
    task: int
    ran: list[Ran] = []
    planned: int = 0
    """In the first batch of a piece, how many cases it has."""
    coverage: Coverage | None = None
    not_found: list[str] = []
    """The op of each place in the search for which the backend took no call."""
    declined: list[Declined] = []
    learnt: dict[str, dict[str, list[str]]] = {}
    given_up: list[str] = []
    last: bool = False


def in_shard(options: Options, op: str, part: str, cases: int) -> range:
    """Each part starts at another shard, or the first would get more than its share."""
    shard, count = options.shard_numbers()
    return range((shard + zlib.crc32(f"{op} {part}".encode())) % count, cases, count)


class Runner:
    def __init__(
        self,
        target: Target,
        examine: Examiner,
        primitives: Mapping[str, Primitive],
        options: Options,
        lengths: Mapping[str, float],
    ) -> None:
        self._examine, self._primitives, self._options = examine, primitives, options
        self._sharing = Sharing(target, examine, not options.no_sharing)
        self._searches = {op: Search(target, primitives[op], options.effort, options.seed) for op in lengths}
        self._turns, self._position = turns(lengths), 0
        self._batch = Batch(0)

    def run(self, number: int, task: Task, guidance: Guidance) -> Iterator[Batch]:
        """Tasks must come in their order, though some may go to other workers."""
        self._batch, sent = Batch(number), time.monotonic()
        try:
            for urgent in self._run_task(task, guidance):
                if urgent or time.monotonic() - sent > _SECONDS_BETWEEN_BATCHES:
                    yield self._batch
                    self._batch, sent = Batch(number), time.monotonic()
        except StartError as error:
            self._batch.given_up.append(f"{GAVE_UP}: {error}")
        except Exception as error:  # A spec's sampling may raise anything.
            self._batch.given_up.append(own_failure("while drawing cases", error))
        self._batch.last = True
        yield self._batch

    def _run_task(self, task: Task, guidance: Guidance) -> Iterator[bool]:
        """After each case, yields whether its verdict must be sent at once."""
        if isinstance(task, Listed):
            return self._run_listed(task)
        return self._run_piece(task) if isinstance(task, Piece) else self._run_stretch(task, guidance)

    def _run_listed(self, task: Listed) -> Iterator[bool]:
        for position, text in task.cases.items():
            case = case_from_json(json.loads(text), self._primitives)
            yield self._note(case, self._examine(case), position, True)

    def _run_piece(self, piece: Piece) -> Iterator[bool]:
        options, primitive = self._options, self._primitives[piece.op]
        cases, self._batch.coverage = draw_part(primitive, piece.part, options.effort, options.seed)
        positions = list(in_shard(options, piece.op, piece.part, len(cases)))
        if piece.portion != "all":
            is_quick = piece.part in parts_of(primitive, "quick")
            count = len(draw_part(primitive, piece.part, "quick", options.seed).cases) if is_quick else 0
            spread = {turn * len(cases) // count for turn in range(count)}
            positions = [at for at in positions if (at in spread) == (piece.portion == "quick")]
        positions = positions[piece.start :: piece.step]
        self._batch.planned = len(positions)
        for position, verdict in self._sharing.verdicts({at: cases[at] for at in positions}):
            yield self._note(cases[position], verdict, position, True)

    def _run_stretch(self, stretch: Stretch, guidance: Guidance) -> Iterator[bool]:
        shard, count = self._options.shard_numbers()
        own = islice(self._turns, stretch.start - self._position, stretch.stop - self._position)
        self._position = stretch.stop
        for position, (op, index) in enumerate(list(own), stretch.start):
            # Not simply every nth: ops and dtypes take turns, and each shard should have some of all.
            if (index + index // count + zlib.crc32(op.encode())) % count != shard - 1:
                continue
            if reason := self._examine.given_up_on(op):
                self._batch.given_up.append(reason)
                continue
            search = self._searches[op]
            for case in search.tries(index, guidance.hazards.get(op, ())):
                if not (verdict := self._examine(case)).reason:
                    break
                if index < SAMPLE:
                    self._batch.declined.append(Declined(op, index, case.id, verdict.reason))
            else:
                self._batch.not_found.append(op)
                yield False
                continue
            if search.learnt:
                self._batch.learnt[op] = {name: list(values) for name, values in search.learnt.items()}
            yield self._note(case, verdict, position, index < SAMPLE)

    def _note(self, case: Case, verdict: Verdict, position: int, is_sample: bool) -> bool:
        if verdict.given_up:
            self._batch.given_up.append(verdict.given_up)
            return True
        self._batch.ran.append(Ran.of(case, verdict, position, is_sample))
        return bool(verdict.writeup)
