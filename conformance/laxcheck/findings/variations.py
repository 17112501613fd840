"""Cases that differ from a given one in a single choice, or in a few."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Final

from laxcheck.cases import Case
from laxcheck.cases.memory import draw_memory
from laxcheck.kinds import judge_for
from laxcheck.kinds.given import Given
from laxcheck.picks import Recording, at_random, preferring, replaying, seeded
from laxcheck.resizing import surroundings
from laxcheck.transforms import checks_of, draw_transform
from laxspec import Call, Choice, Primitive
from laxspec.vocabulary.primitive import is_sound
from laxspec.vocabulary.programs import is_program

_MOST_VALUES: Final = 32
_MOST_VALUES_OF_A_FOLLOWER: Final = 6
_LEAST_OF_A_SIZE: Final = 8
_CHOICES_REDRAWN: Final = 6
_TRANSFORMS_DRAWN, _TRANSFORMS_TRIED = 12, 2
_AFFORDABLE: Final = 2**16


@dataclass(frozen=True)
class Recipe:
    """The choices that make a case."""

    primitive: Primitive
    check: str
    picks: Mapping[str, Any]
    views: bool = False
    """Whether its operands may be views, if `picks` has their place in memory at all."""
    forced: str = ""
    """The label of a size that is taken as it is, even if the spec would not draw it."""
    given: Given = field(default_factory=dict)
    origin: Call | None = None

    @classmethod
    def of(cls, case: Case) -> "Recipe":
        views = bool(case.memory and case.memory.view != "contiguous")
        return cls(case.call.primitive, case.transform.check, case.picks, views, given=case.given, origin=case.origin)

    def draw(self) -> tuple[Case | None, Mapping[str, Choice]]:
        """The case, without fills, and what each choice was made from. None if the transformation does not fit."""
        usual = replaying(self.picks)
        pick = Recording(lambda label, choice: self.picks[label] if label == self.forced else usual(label, choice))
        call = surroundings(self.origin).draw(pick) if self.origin else self.primitive.draw(pick, deep=True)
        if not call or (self.forced and not call.is_valid) or not (transform := draw_transform(self.check, call, pick)):
            return None, pick.choices
        is_placed = any(label.startswith("memory.") for label in self.picks)
        memory = draw_memory(call, transform, self.views, pick) if is_placed else None
        return Case(call, transform, (), pick.picks, memory, self.given, self.origin), pick.choices

    def but(self, label: str, value: Any) -> "Recipe":
        return replace(self, picks={**self.picks, label: value})


def variable(case: Case) -> Case:
    """With the picks that shrinking and varying need, if it is a program or came from outside."""
    if not (case.origin or is_program(case.call.primitive)):
        return case
    if case.kind == "invalid" or not case.call.operands or case.call.primitive.value.check == "law":
        return replace(case, picks={})
    own = {label: value for label, value in case.picks.items() if label.startswith("transform.")}
    return replace(case, picks=own | surroundings(case.call).picks, origin=case.call)


def cases_like(case: Case, call: Call) -> list[Case]:
    """Another call under the same kind of transformation, if it is valid. They lack fills and picks."""
    if not is_sound(call) or case.transform.check not in ("", *checks_of(call.primitive)):
        return []
    source, found = seeded(str(call)), {}
    for _ in range(_TRANSFORMS_DRAWN if case.transform.check else 1):
        pick = Recording(preferring({"transform.kind": case.kind}, at_random(source)))
        if (transform := draw_transform(case.transform.check, call, pick)) and transform.kind == case.kind:
            found[transform] = Case(call, transform, (), pick.picks, origin=call)
    return sorted(found.values(), key=lambda each: each.transform != case.transform)[:_TRANSFORMS_TRIED]


def simpler_cases(case: Case) -> Iterator[Case]:
    """Programs with an op left out, or the one op that is left."""
    return (each for call in judge_for(case.call).simpler_calls() for each in cases_like(case, call))


class Variations:
    def __init__(self, case: Case) -> None:
        self._case, self._recipe = case, Recipe.of(case)
        self._choices = self._recipe.draw()[1]
        self._most = max(_AFFORDABLE, 3 * judge_for(case.call).cost())

    def _is_worth_a_try(self, case: Case) -> bool:
        # An empty call passes whatever the bug is.
        return case.degenerate <= self._case.degenerate and judge_for(case.call).cost() <= self._most

    @property
    def sizes(self) -> dict[str, int]:
        """The choices that may be any number, as against one of a few axes or counts."""
        return {
            label: self._case.picks[label]
            for label, choice in self._choices.items()
            if all(type(value) is int for value in choice.values)
            and max(choice.values) >= _LEAST_OF_A_SIZE
            and not label.startswith(("memory.", "transform."))
            and label in self._case.picks
        }

    def with_size(self, label: str, size: int) -> Case | None:
        drawn = self._choices[label].values
        # A law's program may grow with its sizes, as when it returns each row.
        if size < min(drawn) or (size > max(drawn) and self._recipe.primitive.value.check == "law"):
            return None
        try:
            case = replace(self._recipe.but(label, size), forced=label).draw()[0]
        except (ArithmeticError, LookupError, TypeError, ValueError):  # A sampling is written for what it draws.
            return None
        return case if case and self._is_worth_a_try(case) else None

    def of_op(self, primitive: Primitive) -> Case | None:
        """The most similar call of another op."""
        if self._recipe.origin or self._recipe.check not in ("", *checks_of(primitive)):
            return None
        case = replace(self._recipe, primitive=primitive).draw()[0]
        return case if case and self._is_worth_a_try(case) else None

    def at_random(self, source: random.Random, choices: int = _CHOICES_REDRAWN) -> Case | None:
        """With a few of its choices drawn again."""
        recipe, pick, labels = self._recipe, at_random(source), list(self._choices)
        for _ in range(choices):
            label = labels[int(source.random() * len(labels))]
            recipe = recipe.but(label, pick(label, self._choices[label]))
        case = recipe.draw()[0]
        return case if case and self._is_worth_a_try(case) else None

    def __iter__(self) -> Iterator[Case]:
        """Each other value of each choice but the sizes, and of the choices that such a value brings with it."""
        recipe, sizes = self._recipe, self.sizes
        yield from map(variable, simpler_cases(self._case))
        recipes = [
            replace(recipe, check=check) for check in ("", *checks_of(recipe.primitive)) if check != recipe.check
        ]
        if self._case.memory:
            unplaced = {label: value for label, value in recipe.picks.items() if not label.startswith("memory.")}
            recipes.append(replace(recipe, picks=unplaced))
        for label, choice in self._choices.items():
            others = [] if label in sizes else [value for value in choice.values if value != recipe.picks.get(label)]
            recipes += [recipe.but(label, value) for value in others[:_MOST_VALUES]]
        for each in recipes:
            case, choices = each.draw()
            followers = [
                each.but(label, value).draw()[0]
                for label, choice in choices.items()
                if label not in self._choices
                or len(self._choices[label].values) == 1
                or (label == "transform.kind" and each.check != recipe.check)
                for value in choice.values[1 : 1 + _MOST_VALUES_OF_A_FOLLOWER]
            ]
            yield from (found for found in (case, *followers) if found and self._is_worth_a_try(found))
