"""Candidates for a plan: many independent draws, and further draws that are aimed at some features."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log
from typing import Any, Final

from laxcheck.kinds import judge_for
from laxcheck.picks import Avoided, Recording, at_random
from laxcheck.transforms import PLAIN, Transform, draw_transform
from laxspec import Call, Primitive
from laxspec.vocabulary.domains import Pick

# Hypothesis takes as long to start on an input as to draw a call from it.
_CALLS_PER_INPUT: Final = 16
_BYTES_PER_INPUT: Final = 8192
# By whether the run is deep. One case past this would cost as much as hundreds.
_LARGEST: Final = {False: 2**20, True: 2**23}
# A pick counts as a cause of a feature if chance alone is about e to the minus this as likely to show it so often.
_LEAST_SURPRISE: Final = 4


@dataclass(eq=False)
class Candidate:
    call: Call
    transform: Transform
    picks: Mapping[str, Any]

    @cached_property
    def features(self) -> Mapping[str, str]:
        if self.transform == PLAIN:
            return self.call.features
        return {**self.transform.features(self.call), **self.call.features}

    @cached_property
    def degenerate(self) -> bool:
        return self.transform.is_degenerate(self.call)

    @cached_property
    def price(self) -> float:
        return self.transform.price(self.call)

    @cached_property
    def cost(self) -> int:
        """About how many elements the reference has to handle."""
        return judge_for(self.call).cost()


def draw_candidate(primitive: Primitive, check: str, pick: Pick, deep: bool = False) -> Candidate | None:
    recording = Recording(pick)
    call = primitive.draw(recording, deep)
    affordable = judge_for(call).cost() <= _LARGEST[deep]
    transform = draw_transform(check, call, recording) if affordable else None
    return Candidate(call, transform, recording.picks) if transform else None


def draw_pool(
    primitive: Primitive, count: int, source: random.Random, deep: bool, avoiding: Avoided | None = None
) -> list[Candidate]:
    """Plain calls from Hypothesis. Under `@given` most draws are near copies; fed random bytes, none is."""
    # Slow to import, and a run's first cases do without it.
    import hypothesis
    from hypothesis import strategies as st

    from laxcheck.strategies import picking_with

    pool = []

    @st.composite
    def candidates(draw: st.DrawFn) -> None:
        # Kept here, not in the test, so that Hypothesis has no large argument to describe.
        for _ in range(min(count, _CALLS_PER_INPUT)):
            pool.append(draw_candidate(primitive, "", picking_with(draw, avoiding), deep))

    @hypothesis.settings(database=None, deadline=None, verbosity=hypothesis.Verbosity.quiet)
    @hypothesis.given(candidates())
    def drawing(_: None) -> None:
        """Hypothesis needs a test to draw for."""

    fuzz = drawing.hypothesis.fuzz_one_input  # type: ignore[attr-defined]
    for _ in range(0, count, _CALLS_PER_INPUT):
        fuzz(source.getrandbits(8 * _BYTES_PER_INPUT).to_bytes(_BYTES_PER_INPUT, "little"))
    return [candidate for candidate in pool[:count] if candidate]


def transformed(pool: Iterable[Candidate], check: str, source: random.Random) -> list[Candidate]:
    """The calls of a pool that `check` applies to, each with a transformation."""
    found = []
    for plain in pool:
        recording = Recording(at_random(source))
        if transform := draw_transform(check, plain.call, recording):
            found.append(Candidate(plain.call, transform, {**plain.picks, **recording.picks}))
    return found


class PickStatistics:
    """Learns from a pool which values of the variables go with a feature, to aim draws at it."""

    def __init__(self, pool: Sequence[Candidate]) -> None:
        self._size = len(pool)
        self._rows: dict[tuple[str, Any], int] = {}
        counts: Counter[tuple[str, Any]] = Counter()
        for row, candidate in enumerate(pool):
            bit = 1 << row
            for pick in candidate.picks.items():
                self._rows[pick] = self._rows.get(pick, 0) | bit
            counts.update(candidate.picks.items())
        self._counts = counts

    def correlated(self, picks: Mapping[str, Any], mask: int) -> dict[str, tuple[float, Any]]:
        """Those of a candidate's picks that go with its feature far more often than chance would have it.

        `mask` has a bit for each row of the pool with the feature. Each pick comes with its log-likelihood ratio.
        """
        found = {}
        for label, value in picks.items():
            seen = (self._rows[label, value] & mask).bit_count()
            expected = mask.bit_count() * self._counts[label, value] / self._size
            if (surprise := seen * log(seen / expected) - seen + expected) > _LEAST_SURPRISE and seen > expected:
                found[label] = surprise, value
        return found
