"""Conditions on a case, as findings and known-failure rules write them: `dtype=int8`, `k>=17`, `channels%8!=0`."""

import operator
import re
from collections.abc import Mapping, Set
from functools import lru_cache
from typing import Final, NamedTuple

from laxspec.vocabulary.features import NO, YES

VALUES: Final = "values"
"""The name under which a condition speaks of the traits of the inputs, such as `ties`."""

_OF_A_FEATURE: Final = re.compile(r"(!?)\s*(\w+)\s*(?:(!?)=(?!=)\s*(.*?))?")
_OF_A_COUNT: Final = re.compile(r"(\w+)\s*(?:%\s*([1-9]\d{0,17})\s*(==?|!=)|(==|[<>]=?))\s*(\d{1,18})")
_COMPARISONS: Final = {
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Facts(NamedTuple):
    """All that a condition can ask about one call."""

    op: str
    features: Mapping[str, str]
    counts: Mapping[str, int]
    traits: Set[str] = frozenset()


class Among(NamedTuple):
    name: str
    values: tuple[str, ...]
    negated: bool = False

    def holds(self, facts: Facts) -> bool:
        if self.name == VALUES:
            return facts.traits.isdisjoint(self.values) == self.negated
        return (facts.features.get(self.name) in self.values) != self.negated

    def __str__(self) -> str:
        if self.values in ((YES,), (NO,)):
            return self.name if (self.values == (YES,)) != self.negated else f"!{self.name}"
        return f"{self.name}{'!' * self.negated}={'|'.join(self.values)}"


class Compared(NamedTuple):
    name: str
    comparison: str
    number: int
    modulus: int = 0

    def holds(self, facts: Facts) -> bool:
        if (count := facts.counts.get(self.name)) is None:
            return False
        return bool(_COMPARISONS[self.comparison](count % self.modulus if self.modulus else count, self.number))

    def __str__(self) -> str:
        return f"{self.name}{f'%{self.modulus}' if self.modulus else ''}{self.comparison}{self.number}"


Condition = Among | Compared


@lru_cache(maxsize=1024)
def condition(text: str) -> Condition:
    plain = text.strip().replace("≥", ">=").replace("≤", "<=")
    if match := _OF_A_COUNT.fullmatch(plain):
        return Compared(match[1], match[3] or match[4], int(match[5]), int(match[2] or 0))
    match = _OF_A_FEATURE.fullmatch(plain)
    if not match or (match[1] and match[4] is not None):
        raise ValueError(
            f"cannot read the feature {text!r}; write name, !name, name=a|b, name!=a|b, name>=17 or name%8!=0"
        )
    values = (YES,) if match[4] is None else tuple(value.strip() for value in match[4].split("|"))
    return Among(match[2], values, bool(match[1] or match[3]))
