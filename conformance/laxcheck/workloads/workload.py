"""The layers of a model or the entries of a file, and the cases that check them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Final

from laxcheck.cases import Case
from laxcheck.kinds import Fill, judge_for
from laxcheck.kinds.given import GIVEN, Given
from laxcheck.picks import Recording, at_random, seeded
from laxcheck.planning.plan import case_of
from laxcheck.planning.pool import Candidate
from laxcheck.resizing import Surroundings
from laxcheck.transforms import LARGEST_TO_TRANSFORM, PLAIN, checks_of, draw_transform
from laxreport import model
from laxspec import Call

_DRAWS: Final = 200
_OF_EACH_KIND: Final = {"quick": 1, "standard": 3, "deep": 12}


@dataclass
class Workload:
    record: model.Workload
    cases: dict[str, Case] = field(default_factory=dict)
    """By id, in the order in which they run."""

    def add(self, cases: Iterable[Case]) -> list[str]:
        """Returns their ids."""
        return [self.cases.setdefault(case.id, case).id for case in cases]


def plain_case(call: Call, seed: int) -> Case:
    return case_of(Candidate(call, PLAIN, {}), seed)


def given_cases(call: Call, given: Given) -> list[Case]:
    return [Case(call, PLAIN, (Fill(GIVEN, 0),), given=given)] if given else []


def _smaller(call: Call) -> Iterator[Call]:
    """The call itself, and then ever smaller ones."""
    yield call
    while half := Surroundings(call).halved():
        yield (call := half)


def transformed_cases(call: Call, effort: str, seed: int) -> list[Case]:
    """Some of each kind of transformation. One that the reference cannot afford gets a smaller call."""
    found: dict[str, dict[str, Case]] = {}
    affordable = (each for each in _smaller(call) if judge_for(each).cost() <= LARGEST_TO_TRANSFORM)
    sizes = list(islice(affordable, 0, 9, 4)) if judge_for(call).cost() > _DRAWS**2 else [call]
    for check in checks_of(call.primitive):
        for own in sizes:
            source, earlier = seeded(seed, check, str(own)), set(found)
            for _ in range(_DRAWS):
                pick = Recording(at_random(source))
                if (transform := draw_transform(check, own, pick)) and transform.kind not in earlier:
                    cases = found.setdefault(transform.kind, {})
                    if len(cases) < _OF_EACH_KIND[effort]:
                        case = case_of(Candidate(own, transform, pick.picks), seed)
                        cases[case.id] = case
    return [case for cases in found.values() for case in cases.values()]


def briefly(case: Case) -> Case:
    kinds = judge_for(case.call).brief_fills()
    return replace(case, fills=tuple(fill for fill in case.fills if fill.kind in kinds) or case.fills)
