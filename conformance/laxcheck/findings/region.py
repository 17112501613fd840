"""Where a bug shows: conditions that hold for all of its failures, and that set apart the near misses which pass."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import gcd, log
from typing import Any, Final, NamedTuple

from laxcheck.findings.conditions import VALUES, Among, Compared, Condition, Facts, Related
from laxcheck.findings.cuts import cuts
from laxcheck.findings.views import ELEMENTS, NOTHING_TO_COMPUTE, comparable, count_names, vocabulary
from laxcheck.kinds.values.traits import TRAITS
from laxspec import Primitive
from laxspec.vocabulary.programs import is_program

_MODULI: Final = tuple(2**power for power in range(1, 17))
PLAIN_KINDS: Final = frozenset({"none", "eager", "constant"})
# Any other view or transformation changes the values or the calls, and so can hide a bug that shows without it.
_UNMASKED: Final = {"view": frozenset({"", "contiguous"}), "transform": PLAIN_KINDS}
# A few odd calls pass whatever the bug is, as when they are all padding. Ruling out fewer than this is no boundary.
_ODD_SHARE: Final = 0.04
_MANY: Final = 10
# Near misses come from a few cases, and those of one case pass for one reason.
_NEAR_MISSES_COUNTED: Final = 4
BY_CHANCE: Final = 1e-5
"""What is less likely than this is taken to have a cause."""


def _is_far_fetched(difference: tuple[str, str]) -> bool:
    """A larger size mostly passes for what else it changes, as when k comes to be the whole row."""
    return difference[1] in ("<=", "%!=") or difference[0] == ELEMENTS


def _far_fetched_difference(condition: Condition) -> tuple[str, str] | None:
    """The one that an upper bound or an avoided multiple was made from."""
    if not isinstance(condition, Compared):
        return None
    kind = f"%{condition.comparison}" if condition.modulus else condition.comparison.replace("==", "<=")
    return (condition.name, kind) if kind in ("<=", "%!=") else None


def _is_lower_bound(condition: Condition) -> bool:
    return isinstance(condition, Compared) and condition.comparison == ">="


def _tidied(conditions: Sequence[Condition]) -> list[Condition]:
    """With `k==3` for `k>=3` and `k<=3`, and without `k>=8` beside `k%8=0`."""
    implied = {
        Compared(each.name, ">=", each.modulus)
        for each in conditions
        if isinstance(each, Compared) and each.modulus and each.comparison == "="
    }

    def merged(each: Condition) -> Condition:
        if not isinstance(each, Compared) or each.modulus:
            return each
        is_pinned = all(each._replace(comparison=bound) in conditions for bound in (">=", "<="))
        return each._replace(comparison="==") if is_pinned else each

    return [each for each in dict.fromkeys(map(merged, conditions)) if each not in implied]


class Usual:
    """The ops, and for each a fair sample of the calls that the backend takes."""

    def __init__(self, primitives: Mapping[str, Primitive], calls: Mapping[str, Sequence[Facts]]) -> None:
        self.primitives, self._calls = primitives, calls
        self._met: dict[tuple[Condition, str], int] = {}

    def share(self, condition: Condition, ops: Sequence[str]) -> float:
        """Of the calls of these ops that meet the condition. It is never 0 or 1."""
        calls = sum(len(self._calls.get(op, ())) for op in ops)
        for op in ops:
            if (condition, op) not in self._met:
                self._met[condition, op] = sum(map(condition.holds, self._calls.get(op, ())))
        # The sample does not record what was in the inputs.
        met = calls // 4 if condition.name == VALUES else sum(self._met[condition, op] for op in ops)
        return (met + 1) / (calls + 2)

    def share_among(self, condition: Condition, op: str, given: Sequence[Condition]) -> float:
        """Likewise, of the calls that meet the given conditions."""
        calls = [each for each in self._calls.get(op, ()) if all(other.holds(each) for other in given)]
        return (sum(map(condition.holds, calls)) + 1) / (len(calls) + 2)


class Sighting(NamedTuple):
    """One case on some values."""

    views: Sequence[Facts]

    @classmethod
    def of(cls, views: Iterable[Facts], traits: Iterable[str]) -> "Sighting":
        return cls([view._replace(traits=frozenset(traits)) for view in views])


class Region:
    def __init__(self, usual: Usual, first: Sighting) -> None:
        self._usual = usual
        self.ops: dict[str, None] = {}
        self.failing: list[Sighting] = [first]
        self.passing: list[Sighting] = []
        self.distant: list[Sighting] = []
        """Passes that differ from any failure in many ways. They suggest no condition, but can bear one out."""
        self._never_failing: dict[str, list[Facts]] = {}
        """By feature, calls that pass with a value of it that no failure has. They need not be near any."""
        self.cuts: list[Condition] = []
        """The conditions that came from a sample of calls, and from no near miss."""
        self._unproven: set[tuple[str, str]] = set()
        self._values: defaultdict[str, set[str]] = defaultdict(set)
        self._counts: defaultdict[str, set[int]] = defaultdict(set)
        self._traits = set(first.views[0].traits)
        self._conditions: list[Condition] | None = None
        self._names: dict[str, list[str]] = {}
        self.wrappers: dict[str, list[Sighting]] = {}
        """Those that fail on many calls where the op that they wrap does not, as if they had a kernel of their own."""
        self._take_in(first.views[0])

    def names(self, op: str) -> list[str]:
        """Of all that a condition can ask about the op, in the order in which a reader would rather have it."""
        if op not in self._names:
            primitive = self._usual.primitives[op]
            own = primitive.features
            setting = [name for name in vocabulary(primitive) if name not in (*own, "fill", NOTHING_TO_COMPUTE)]
            leading = [name for name, feature in own.items() if feature.paired]
            self._names[op] = list(dict.fromkeys([VALUES, *setting, *leading, *own, *count_names(primitive)]))
        return self._names[op]

    def _take_in(self, facts: Facts) -> None:
        if refuted := self._cuts_broken(facts):
            self.cuts, self._conditions = [each for each in self.cuts if each not in refuted], None
        if facts.op not in self.ops or not self._traits <= facts.traits:
            self.ops[facts.op], self._conditions = None, None
            self._traits &= set(facts.traits)
        for name in self.names(facts.op)[1:]:
            seen: set[Any] = self._counts[name] if name in facts.counts else self._values[name]
            if (value := facts.counts.get(name, facts.features.get(name, ""))) not in seen:
                seen.add(value)
                self._conditions = None

    def broken(self, facts: Facts) -> list[Condition]:
        return [each for each in self.conditions if not each.holds(facts) and self._applies(each, facts.op)]

    def _cuts_broken(self, facts: Facts) -> list[Condition]:
        return [each for each in self.cuts if not each.holds(facts) and self._applies(each, facts.op)]

    def _applies(self, condition: Condition, op: str) -> bool:
        """A condition says nothing about an op that lacks its feature."""
        if isinstance(condition, Related):
            return {condition.name, condition.other} <= {*comparable(self._usual.primitives[op], condition)}
        is_count = condition.name in count_names(self._usual.primitives[op])
        return condition.name in self.names(op) and isinstance(condition, Compared) == is_count

    def conditions_of(self, op: str) -> list[Condition]:
        """In terms that a known-failure rule for that op may use."""
        found, known = [], {**vocabulary(self._usual.primitives[op]), VALUES: TRAITS}
        for each in self.conditions:
            if isinstance(each, Among):
                each = each._replace(values=tuple(value for value in each.values if value in known.get(each.name, ())))
            found += [each] if self._applies(each, op) and (not isinstance(each, Among) or each.values) else []
        return found

    def _suspects(self, sighting: Sighting) -> list[Facts]:
        """The views that may be the one that went wrong."""
        own = [view for view in sighting.views if view.op in self.ops]
        return [view for view in own if not self._cuts_broken(view)] or own

    def nearest(self, sighting: Sighting) -> Facts:
        own = self._suspects(sighting)
        return min(own, key=lambda view: len(self.broken(view))) if own else sighting.views[0]

    def covers(self, sighting: Sighting) -> bool:
        return any(view.op in self.ops and not self.broken(view) for view in sighting.views)

    def reached(self) -> set[str]:
        """Its ops, and those that their calls come down to."""
        return {view.op for each in self.failing for view in each.views}

    def fits(self, other: "Region") -> float:
        """The share of its failures that meet the other's conditions, whatever their op."""
        return sum(not other.broken(self.nearest(each)) for each in self.failing) / len(self.failing)

    def add_failing(self, *sightings: Sighting) -> None:
        self.failing += sightings
        for facts in [self.nearest(each) for each in sightings]:
            self._take_in(facts)

    def add_passing(self, *sightings: Sighting) -> None:
        self.passing += sightings
        self._conditions = None

    def add_sample(self, passing: Sequence[Facts], failures: int) -> None:
        """Of random calls that meet the conditions, so many failed. A feature matters if a value passes too often.

        No near miss shows that where the feature cannot change without another.
        """
        rest = self._unexplained(passing)
        while failures >= 3 * _MANY:
            apart: defaultdict[tuple[str, str], list[Facts]] = defaultdict(list)
            for facts in rest:
                for name in self._usual.primitives[facts.op].features:
                    if name not in facts.counts and self.is_new(name, facts):
                        apart[name, facts.features[name]].append(facts)
            (name, _), most = max(apart.items(), key=lambda item: len(item[1]), default=(("", ""), []))
            if not most or (len(rest) / (len(rest) + failures)) ** len(most) >= BY_CHANCE or len(most) < _MANY:
                return
            self._never_failing.setdefault(name, []).extend(most)
            rest, self._conditions = [each for each in rest if each not in most], None

    def _unexplained(self, passing: Iterable[Facts]) -> list[Facts]:
        return [each for each in passing if each.op in self.ops and not (self.broken(each) or self.may_be_masked(each))]

    def possible_cuts(self, passing: Iterable[Facts]) -> list[Condition]:
        first = self.failing[0].views[0]
        failing = [own for each in self.failing if (own := self._suspects(each))]
        inside = [[view for view in own if not self.broken(view)] or own for own in failing]
        own = self._unexplained(each for each in passing if each.op == first.op)
        return cuts(self._usual.primitives[first.op], first, inside, own)

    def add_cut(self, cut: Condition) -> None:
        self.cuts, self._conditions = [*self.cuts, cut], None

    def drop_the_unproven(self, passed: Sequence[Facts]) -> None:
        """Keeps an upper bound or an avoided multiple only if too many calls pass beyond it for that to be chance.

        Large calls are dear, so few get tried, and a bug is seldom cured by size. `passed` are calls of the run.
        """
        near, distant = ([self.nearest(each) for each in found] for found in (self.passing, self.distant))

        def breaking(conditions: list[Condition], calls: Iterable[Facts]) -> int:
            return sum(each.op in self.ops and self.broken(each) == conditions for each in calls)

        def chance(condition: Condition) -> float:
            beyond = min(breaking([condition], near), _NEAR_MISSES_COUNTED) + breaking([condition], [*distant, *passed])
            return float(((inside + 1) / (inside + len(self.failing) + 2)) ** beyond)

        inside = breaking([], [*near, *distant])
        # One at a time, since two bounds on related sizes take each other's evidence.
        while doubts := [
            (chance(each), key) for each in self.conditions_without_cuts if (key := _far_fetched_difference(each))
        ]:
            likelihood, difference = max(doubts)
            if likelihood < BY_CHANCE:
                return
            self._unproven.add(difference)
            self._conditions = None

    def refit(self) -> None:
        """Chooses again which view of each failure is the one that went wrong, those with the fewest views first.

        The first choice was made when little was known, and a wrong one drops a condition for good.
        """
        first, *others = self.failing
        self._values.clear()
        self._counts.clear()
        self._conditions, self.wrappers = None, {}
        self._take_in(first.views[0])
        direct = [each for each in others if each.views[0].op in self.ops]
        for each in sorted(direct, key=lambda each: len(each.views)):
            self._take_in(self._likeliest(each))
        outside: defaultdict[str, list[Sighting]] = defaultdict(list)
        for each in (each for each in others if each.views[0].op not in self.ops and not self.covers(each)):
            outside[each.views[0].op].append(each)
        for op, own in outside.items():
            if len(own) >= _MANY and len(direct) >= 3 * _MANY:
                self.wrappers[op] = own
            else:
                for each in own:
                    self._take_in(self._likeliest(each))

    def _likeliest(self, sighting: Sighting) -> Facts:
        """The view that costs the least of what the conditions say, and then the one most like the other failures."""

        def cost(view: Facts) -> tuple[float, int]:
            lost = -sum(log(self._share(each)) for each in self.broken(view))
            return lost, sum(self.is_new(name, view) for name in self.names(view.op)[1:])

        own = self._suspects(sighting) or [sighting.views[0]]
        return min(own, key=cost) if own[1:] else own[0]

    def conditions_of_wrapper(self, op: str) -> list[Condition]:
        """Those that its failures meet, in its own terms."""
        own = [each.views[0] for each in self.failing if each.views[0].op == op]
        return [each for each in self.conditions_of(op) if all(map(each.holds, own))]

    def is_new(self, name: str, facts: Facts) -> bool:
        """Whether no failure has had the like of this value."""
        if name in facts.counts:
            return not min(self._counts[name], default=1) <= facts.counts[name] <= max(self._counts[name], default=0)
        return facts.features.get(name, "") not in self._values[name]

    def joined(self, other: "Region") -> "Region":
        both = Region(self._usual, self.failing[0])
        both.failing, both.passing = self.failing + other.failing, self.passing + other.passing
        both.distant = self.distant + other.distant
        for sighting in self.failing:
            both._take_in(self.nearest(sighting))
        for sighting in other.failing:
            both._take_in(
                self.nearest(sighting) if any(v.op in self.ops for v in sighting.views) else other.nearest(sighting)
            )
        return both

    @property
    def conditions(self) -> list[Condition]:
        if self._conditions is None:
            self._conditions = list(dict.fromkeys([*self._learn(), *self.cuts]))
        return self._conditions

    @property
    def conditions_without_cuts(self) -> list[Condition]:
        return [each for each in self.conditions if each not in self.cuts]

    def _learn(self) -> list[Condition]:
        """Each near miss is put down to the first thing that sets it apart, unless another has explained it."""
        misses = [next((v for v in each.views if v.op in self.ops), None) for each in self.passing]
        options = [(self._reasons(facts), facts) for facts in misses if facts and not self.may_be_masked(facts)]
        chosen: defaultdict[tuple[str, str], list[Facts]] = defaultdict(list)
        for name, passing in self._never_failing.items():
            if still := [each for each in passing if self.is_new(name, each)]:
                chosen[name, "="] = still
        for differences, facts in sorted((each for each in options if each[0]), key=lambda each: len(each[0])):
            chosen[next((each for each in differences if each in chosen), differences[0])].append(facts)
        # One number that passes is no sign of a modulus.
        for name, kind in list(chosen):
            is_lone = kind == "%!=" and len({facts.counts[name] for facts in chosen[name, kind]}) < 2
            if is_lone or (name, kind) in self._unproven:
                del chosen[name, kind]
        order = [name for op in self.ops for name in self.names(op)]
        found = [self._condition(*key, chosen[key]) for key in sorted(chosen, key=lambda key: order.index(key[0]))]
        return _tidied([each for each in found if _is_lower_bound(each) or self._share(each) < 1 - _ODD_SHARE])

    def _reasons(self, facts: Facts) -> list[tuple[str, str]]:
        """Why a call may have passed, the likeliest first. A program that lacks an op passes for that."""
        op, differences = self._usual.primitives[facts.op], sorted(self._differences(facts), key=_is_far_fetched)
        lacking = [
            (name, kind) for name, kind in differences if is_program(op) and name in op.measures and kind == ">="
        ]
        return lacking or differences

    def may_be_masked(self, facts: Facts) -> bool:
        return any(
            facts.features.get(name, "") not in plain and not self._values[name].isdisjoint(plain)
            for name, plain in _UNMASKED.items()
        )

    def _share(self, condition: Condition) -> float:
        return self._usual.share(condition, [op for op in self.ops if self._applies(condition, op)])

    def _differences(self, facts: Facts) -> Iterator[tuple[str, str]]:
        """The ways in which a call lies outside all the failures: a name, and a kind of condition."""
        yield from ((VALUES, trait) for trait in TRAITS if trait in self._traits and trait not in facts.traits)
        for name in self.names(facts.op)[1:]:
            if name not in facts.counts:
                yield from [] if facts.features.get(name, "") in self._values[name] else [(name, "=")]
                continue
            count, seen = facts.counts[name], self._counts[name]
            if len(seen) > 1 and count > min(seen):
                step, avoided = gcd(*seen), self._avoided(name)
                yield from [(name, "%=")] if step > 1 and count % step else []
                yield from [(name, "%!=")] if avoided and count < max(seen) and not count % avoided else []
            yield from [(name, ">=")] if count < min(seen, default=0) else []
            yield from [(name, "<=")] if count > max(seen, default=count) and name != ELEMENTS else []

    def _avoided(self, name: str) -> int:
        """The least power of two that divides none of the failures' counts."""
        return next((m for m in _MODULI if all(count % m for count in self._counts[name])), 0)

    def _condition(self, name: str, kind: str, misses: Sequence[Facts]) -> Condition:
        """The widest of its kind that keeps these out."""
        if name == VALUES:
            return Among(VALUES, (kind,))
        if kind == "=":
            order = [value for op in self.ops for value in vocabulary(self._usual.primitives[op]).get(name, ())]
            seen, passed = self._values[name], {facts.features.get(name, "") for facts in misses}
            negated = "" in seen or (len(passed) < len(seen) and "" not in passed)
            return Among(
                name, tuple(each for each in dict.fromkeys(order) if each in (passed if negated else seen)), negated
            )
        counts = [facts.counts[name] for facts in misses]
        if kind == "%=":
            step = gcd(*self._counts[name])
            return Compared(
                name, "=", 0, next(m for m in (*_MODULI, step) if not step % m and all(n % m for n in counts))
            )
        if kind == "%!=":
            return Compared(name, "!=", 0, self._avoided(name))
        return Compared(name, kind, max(counts) + 1 if kind == ">=" else min(counts) - 1)

    def rarity(self, ops: Iterable[str] = ()) -> float:
        """How much its conditions say: the logarithm of one over the share of a run's calls that would meet them.

        Only those count that speak of all the given ops.
        """
        ops = list(ops)
        return -sum(log(self._share(each)) for each in self.conditions if all(self._applies(each, op) for op in ops))
