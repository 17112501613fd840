"""Variants: causes whose conditions differ in one thing, and which are therefore reported as one bug.

One list of conditions cannot say "exact recall, or many rows". Each variant keeps its own, and so its own drafted rule.
"""

from collections.abc import Sequence
from typing import Final

from laxcheck.findings.conditions import VALUES, Compared, Condition

_NEIGHBOUR: Final = "before"
# These come with one another.
_OF_A_TRANSFORM: Final = frozenset({"transform", "operands", "mapped_size", "mapped_axis", _NEIGHBOUR, "after"})
# What a neighbour can do to the operand that it hands on.
_OF_AN_OPERAND: Final = frozenset({VALUES, "view"})


def _weaker(first: Condition, second: Condition) -> Condition | None:
    """The one that the other implies, if they are equal or are like bounds."""
    if isinstance(first, Compared) and isinstance(second, Compared) and first[:2] == second[:2]:
        if first.comparison == ">=":
            return min(first, second)
        if first.comparison == "<=":
            return max(first, second)
    return first if first == second else None


def implied_by_both(first: Sequence[Condition], second: Sequence[Condition]) -> list[Condition]:
    """What holds under either."""
    return [found for mine in first for theirs in second if (found := _weaker(mine, theirs))]


def _own(conditions: Sequence[Condition], others: Sequence[Condition]) -> set[str]:
    """The names of those that the others lack."""
    return {each.name for each in conditions if not implied_by_both([each], others)}


def is_behind_a_neighbour(variant: Sequence[Condition], main: Sequence[Condition]) -> bool:
    """Whether a neighbour stands in for a condition on the operand, as when padding makes ties."""
    own, lacking = _own(variant, main), _own(main, variant)
    return _NEIGHBOUR in own and own <= _OF_A_TRANSFORM and len(lacking) == 1 and lacking <= _OF_AN_OPERAND


def are_variants(first: Sequence[Condition], second: Sequence[Condition]) -> bool:
    """The more they differ, the more must be the very same, since two bugs may well share a condition."""
    if is_behind_a_neighbour(first, second) or is_behind_a_neighbour(second, first):
        return True
    things = [
        len({"transform" if name in _OF_A_TRANSFORM else name for name in own})
        for own in (_own(first, second), _own(second, first))
    ]
    return max(things) <= 1 and len(set(first) & set(second)) > sum(things)
