"""Conditions on a case, as findings and known-failure rules write them: `dtype=int8`, `k>=17`, `k==length`."""

import operator
import re
from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from types import MappingProxyType
from typing import Final, NamedTuple

from laxspec.vocabulary.features import NO, YES

VALUES: Final = "values"
"""The name under which a condition speaks of the traits of the inputs, such as `ties`."""

_OF_A_FEATURE: Final = re.compile(r"(!?)\s*(\w+)\s*(?:(!?)=(?!=)\s*(.*?))?")
_OF_A_COUNT: Final = re.compile(r"(\w+)\s*(?:%\s*([1-9]\d{0,17})\s*(==?|!=)|(==|[<>]=?))\s*(\d{1,18})")
_OF_TWO_COUNTS: Final = re.compile(r"([^\W\d]\w*)\s*(==|[<>]=?)\s*([^\W\d]\w*)")
_ALONG_AXES: Final = re.compile(r"(some|every)\s*\(\s*(\w+)\s*([=!]=|[<>]=?)\s*(\w+)\s*\)")
_FEEDS: Final = re.compile(r"(\w+)\s*(?:->|→)\s*(\w+)")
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
    per_axis: Mapping[str, Sequence[int]] = MappingProxyType({})
    feeds: Set[tuple[str, str]] = frozenset()
    """Of a program."""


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


class Related(NamedTuple):
    """Two counts, or two sizes along the same axis."""

    name: str
    comparison: str
    other: str
    axes: str = ""
    """For sizes, whether it must hold along `some` axis or along `every` one."""

    def holds(self, facts: Facts) -> bool:
        compare, known = _COMPARISONS[self.comparison], facts.per_axis if self.axes else facts.counts
        if self.name not in known or self.other not in known:
            return False
        if not self.axes:
            return bool(compare(facts.counts[self.name], facts.counts[self.other]))
        along = map(compare, facts.per_axis[self.name], facts.per_axis[self.other])
        return any(along) if self.axes == "some" else all(along)

    def __str__(self) -> str:
        relation = f"{self.name}{self.comparison}{self.other}"
        return f"{self.axes}({relation})" if self.axes else relation


class Feeds(NamedTuple):
    """In a program, a result of one op reaches another op, at once or through others."""

    name: str
    other: str

    def holds(self, facts: Facts) -> bool:
        return (self.name, self.other) in facts.feeds

    def __str__(self) -> str:
        return f"{self.name}->{self.other}"


Condition = Among | Compared | Related | Feeds


@lru_cache(maxsize=1024)
def condition(text: str) -> Condition:
    plain = text.strip().replace("≥", ">=").replace("≤", "<=")
    if match := _OF_A_COUNT.fullmatch(plain):
        return Compared(match[1], match[3] or match[4], int(match[5]), int(match[2] or 0))
    if match := _OF_TWO_COUNTS.fullmatch(plain):
        return Related(match[1], match[2], match[3])
    if match := _ALONG_AXES.fullmatch(plain):
        return Related(match[2], match[3], match[4], match[1])
    if match := _FEEDS.fullmatch(plain):
        return Feeds(match[1], match[2])
    match = _OF_A_FEATURE.fullmatch(plain)
    if not match or (match[1] and match[4] is not None):
        forms = "name, !name, name=a|b, name!=a|b, name>=17, name%8!=0, name<other, some(name<other) or op->op"
        raise ValueError(f"cannot read the feature {text!r}; write {forms}")
    values = (YES,) if match[4] is None else tuple(value.strip() for value in match[4].split("|"))
    return Among(match[2], values, bool(match[1] or match[3]))
