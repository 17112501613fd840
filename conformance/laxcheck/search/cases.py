"""The cases of one op's search. Each follows from the seed, its index and what the backend declines."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, repeat
from typing import Final, NamedTuple

from laxcheck.cases import Case
from laxcheck.cases.memory import draw_memory
from laxcheck.judging.trial import Target
from laxcheck.kinds import judge_for
from laxcheck.picks import Avoided, Recording, at_random, preferring, seeded
from laxcheck.planning.everyday import as_it_is, with_something_unusual
from laxcheck.planning.plan import case_of, shares_of
from laxcheck.planning.pool import Candidate, draw_candidate, draw_pool, transformed
from laxcheck.search.hazards import Hazard
from laxcheck.search.learning import learn
from laxcheck.search.steering import is_inside, steer
from laxcheck.transforms import PLAIN
from laxspec import Primitive
from laxspec.sampling.programs import avoided_at
from laxspec.vocabulary.programs import is_program
from laxspec.vocabulary.rewrites import Takes

_TRIES: Final = 30
_DRAWS_PER_TRY: Final = 40
# To learn takes a compiler a hundred programs, so that waits until it has declined this many in a row.
_TRIES_BEFORE_LEARNING: Final = 6
_EVERY_NTH_IS_OUTSIDE: Final = 8
_MOST_DTYPES_IN_TURN: Final = 6
_CHEAP: Final = 0.35
# A compiler goes wrong between ops, and its few programs should each test more than the call.
_FOR_A_COMPILER: Final = {"": 0.5, "context": 1.5}
# This share of an op's programs opens a compiler's search: plain calls, which are the cheapest, and none everyday,
# as the common plan has those. A quick search is little else.
_OPENING: Final = 0.1
# An everyday call past this cost is taken the more seldom the larger it is: it has no threshold to cross.
_USUAL_COST: Final = 2**15
# The same goes for any call of a kernel past this cost, which takes as long as a dozen others.
_LARGE_COST: Final = 2**18
_SHARE_WITH_MEMORY: Final = 0.35
_EVERY_NTH_IS_ON_THE_TOUR: Final = 8
_DRAWS_ON_THE_TOUR: Final = 12


class _Region(NamedTuple):
    takes: Takes
    avoided: Avoided


class Search:
    def __init__(self, target: Target, primitive: Primitive, effort: str, seed: int) -> None:
        self._target, self._primitive, self._seed, self._deep = target, primitive, seed, effort == "deep"
        self._hello = target.backend.hello
        factors = _FOR_A_COMPILER if self._hello.is_compiler else {}
        self._shares = {check: share * factors.get(check, 1) for check, share in shares_of(primitive).items()}
        self.learnt: Takes = {}
        """Empty until the backend has been found to decline something."""

    @cached_property
    def _declared(self) -> _Region:
        takes = self._target.subset.of(self._primitive)
        return _Region(takes, steer(self._primitive, takes))

    @cached_property
    def _learnt(self) -> _Region | None:
        takes = learn(self._target, self._primitive)
        if takes is None or takes == self._declared.takes:
            return None if takes is None else self._declared
        self.learnt = takes
        return _Region(takes, steer(self._primitive, takes))

    def tries(self, index: int, hazards: Sequence[Hazard] = ()) -> Iterator[Case]:
        """The first of these that the backend takes is case number `index`."""
        source = seeded(self._seed, self._primitive.name, "search", index)
        # What was learnt may be too narrow, so now and then a call outside it is tried, and ever more seldom.
        is_outside = index % (_EVERY_NTH_IS_OUTSIDE * (1 + index // 1000)) == 1
        blind = _TRIES_BEFORE_LEARNING if self._hello.is_compiler else int(is_outside)
        for is_blind in chain(repeat(True, blind), repeat(False, _TRIES)):
            region = self._declared if is_blind else self._learnt
            draws = chain(self._tour(index, region, source), self._draws(index, region, source)) if region else ()
            for forms in draws:
                cases = (self._case(form, index, source) for form in forms[: 1 if is_blind else None])
                safe = (case for case in cases if not any(each.items() <= case.features.items() for each in hazards))
                if first := next(safe, None):
                    yield from chain([first], safe)
                    break
            else:
                return

    def _tour(self, index: int, region: _Region, source: random.Random) -> Iterator[list[Candidate]]:
        """A kernel gets each everyday call or sweep under each check once, as chance alone would leave some out."""
        primitive, checks = self._primitive, sorted(self._shares, key=lambda check: check != "gradient")
        turn, rest = divmod(index, _EVERY_NTH_IS_ON_THE_TOUR)
        # The sweeps of an elementwise op are there for their values, and cross no size.
        sweeps = () if primitive.group == "elementwise" else primitive.sweeps
        calls = primitive.everyday.calls if primitive.everyday else sweeps
        if self._hello.is_compiler or rest or turn >= len(calls) * len(checks):
            return
        check, pick = checks[turn // len(calls)], as_it_is(calls[turn % len(calls)], source, region.avoided)
        drawn = filter(None, (draw_candidate(primitive, "", pick) for _ in range(_DRAWS_ON_THE_TOUR)))
        inside = sorted((each for each in drawn if is_inside(each.call, region.takes)), key=lambda each: each.cost)
        if forms := self._runnable(inside, check, source):
            # If the backend declines the transformation, the call itself ends the turn.
            yield [forms[0], inside[0]]

    def _runnable(self, calls: Sequence[Candidate], check: str, source: random.Random) -> list[Candidate]:
        offered = self._hello.ops.get(self._primitive.name, ())
        return [each for each in transformed(calls, check, source) if each.transform.may_run(offered)]

    def _draws(self, index: int, region: _Region, source: random.Random) -> Iterator[list[Candidate]]:
        """Calls inside the region, each in the forms that are worth a try."""
        primitive, everyday, dtypes = self._primitive, self._primitive.everyday, list(region.takes.get("dtype", ()))
        # A backend's few dtypes matter alike, however seldom the spec draws some of them.
        in_turn = dtypes[index // 2 % len(dtypes)] if 0 < len(dtypes) <= _MOST_DTYPES_IN_TURN and index % 2 else None
        is_opening = self._hello.is_compiler and index < max(primitive.programs * _OPENING, primitive.least_searched)
        avoided = {**region.avoided, **avoided_at(index)} if is_program(primitive) else region.avoided
        for draws in range(_DRAWS_PER_TRY * (4 if region.takes else 1)):
            is_everyday = bool(everyday and not is_opening and source.random() < everyday.share)
            plain = self._plain(is_everyday, in_turn if draws < _DRAWS_PER_TRY else None, avoided, source)
            if not plain or (is_everyday and source.random() * plain.cost > _USUAL_COST):
                continue
            if is_inside(plain.call, region.takes):
                yield self._forms(plain, "" if is_opening else self._check(source), source)

    def _plain(self, is_everyday: bool, dtype: str | None, avoided: Avoided, source: random.Random) -> Candidate | None:
        primitive = self._primitive
        # To start Hypothesis takes longer than to draw a single call, but is little beside a program.
        if is_program(primitive):
            return next(iter(draw_pool(primitive, 1, source, self._deep, avoided)), None)
        pick = with_something_unusual(primitive, source, avoided) if is_everyday else at_random(source, avoided)
        return draw_candidate(primitive, "", preferring({"dtype": dtype}, pick) if dtype else pick, self._deep)

    def _forms(self, plain: Candidate, check: str, source: random.Random) -> list[Candidate]:
        forms = self._runnable([plain], check, source)
        if self._hello.is_compiler:
            return [each for each in forms if self._is_worth_compiling(each, source)]
        # A draw costs a kernel's run as much as a case, so a call that it cannot transform is run as it is.
        forms += [plain] if check else []
        luck = 0 if self._deep else source.random() * plain.cost
        return [each for each in forms if luck * (1 if each.transform == PLAIN else 2) < _LARGE_COST]

    def _check(self, source: random.Random) -> str:
        left = source.random() * sum(self._shares.values())
        return next((check for check, share in self._shares.items() if (left := left - share) < 0), "")

    @staticmethod
    def _is_worth_compiling(candidate: Candidate, source: random.Random) -> bool:
        """Favours what compiles fast."""
        return candidate.degenerate or source.random() ** 2 * candidate.price < _CHEAP

    def _case(self, candidate: Candidate, index: int, source: random.Random) -> Case:
        case = case_of(candidate, self._seed, index)
        # What is derived reaches the kernel as plain calls, which have the other fills in their own cases.
        is_derived = case.kind != "none" and case.kind not in self._hello.ops.get(case.op, ())
        further = int(judge_for(case.call).further_fills() / (3 if is_derived else 1) + source.random())
        if not self._hello.is_compiler and len(case.fills) > 1 + further:
            # A new call costs a kernel no more than new values do, and finds more.
            first, *others = case.fills
            start = int(source.random() * len(others))
            case = replace(case, fills=(first, *(others * 2)[start : start + further]))
        if self._hello.memory and source.random() < _SHARE_WITH_MEMORY:
            recording = Recording(at_random(source))
            if memory := draw_memory(case.call, case.transform, self._hello.memory == "views", recording):
                case = replace(case, picks={**case.picks, **recording.picks}).in_memory(memory)
        return case
