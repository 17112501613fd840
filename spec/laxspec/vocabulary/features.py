"""Features: named facts about a case, for coverage, support tables, known failures and findings."""

import itertools
from bisect import bisect_right
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from laxspec.vocabulary.formulas import Formula, evaluate

YES, NO = "yes", "no"


@dataclass(frozen=True)
class Feature:
    """A fact with a few values. The first is the plain one, which the simplest case has."""

    text: str
    values: tuple[str, ...]
    formula: Formula[Any]
    name_of: Callable[[Any], str] = str
    paired: bool = True
    """Whether the plan covers it together with every other feature, or only on its own."""
    classes: Mapping[str, str] | None = None
    """Values that stand in for one another in a pair, such as the float8 types."""
    counts: bool = False
    """Whether the formula gives a count, of which the values are ranges."""

    def of(self, scope: Mapping[str, Any]) -> str:
        return self.name_of(evaluate(self.formula, scope))


def fact(text: str, formula: Formula[Any]) -> Feature:
    """A feature that holds or does not. It is written as its bare name."""
    return Feature(text, (NO, YES), formula, lambda holds: YES if holds else NO)


def category(text: str, values: Sequence[Hashable], formula: Formula[Any]) -> Feature:
    """A feature whose formula returns one of `values`."""
    return Feature(text, tuple(map(str, values)), formula)


def scale(text: str, starts: Sequence[int], formula: Formula[int]) -> Feature:
    """A count in ranges: starts (1, 2, 8) give `1`, `2..7` and `8+`. A count below the first joins it."""
    names = [str(low) if end == low + 1 else f"{low}..{end - 1}" for low, end in itertools.pairwise(starts)]
    names.append(f"{starts[-1]}+")
    return Feature(text, tuple(names), formula, lambda n: names[max(bisect_right(starts, n) - 1, 0)], counts=True)


def detail(feature: Feature) -> Feature:
    """A feature that narrows known failures and subsets, but that the plan does not pair with others."""
    return replace(feature, paired=False)


def labels(features: Mapping[str, str]) -> list[str]:
    """Features as people write them: `stride=2`, or `negative_padding` for a fact that holds."""
    return [name if value == YES else f"{name}={value}" for name, value in features.items() if value != NO]
