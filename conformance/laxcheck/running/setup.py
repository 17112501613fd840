"""From options to a backend that is ready to be checked, and to the verdict on one case."""

import traceback
from collections import Counter, defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Final

from laxcheck.cases import Case
from laxcheck.client.backend import Backend
from laxcheck.errors import StartError, UsageError, unknown
from laxcheck.findings.known import Known, examine_knowing
from laxcheck.findings.verdict import Symptom, Verdict, failed_fills
from laxcheck.findings.writeup import write_up
from laxcheck.judging.examine import Examination
from laxcheck.judging.trial import Target
from laxcheck.options import Options
from laxcheck.outcomes import RUINED
from laxcheck.profiles import profile_named
from laxcheck.running.ulp_curves import ulp_curves
from laxcheck.search.learning import learn
from laxcheck.subset import Subset
from laxspec import Primitive
from laxspec.vocabulary.programs import is_program

_GPUS: Final = ("gpu", "cuda", "rocm", "mps", "metal", "xpu", "sycl", "oneapi")
_PROFILE_OF_PLATFORM: Final = {**dict.fromkeys(_GPUS, "gpu"), "tpu": "tpu"}
GAVE_UP: Final = "gave up"
"""Followed by a colon if that was on the whole backend, and not on one op."""
_WRITEUPS_PER_SYMPTOM: Final = 4
_LARGEST_FOR_A_SPARE_REPRODUCER: Final = 20_000
_PRECEDING_CASES: Final = 50
# How many cases in a row may end so before giving up: if none has ever been answered, and if some have.
_PATIENCE: Final = {"timeout": (2, 20), "crash": (20, 200)}


def emulation_names(options: Options, primitives: Mapping[str, Primitive]) -> list[str]:
    valid = list(dict.fromkeys(name for primitive in primitives.values() for name in primitive.emulations))
    for name in options.emulate:
        if name not in (*valid, "all"):
            raise UsageError(unknown("emulation", name, [*valid, "all"]))
    return valid if "all" in options.emulate else options.emulate


def make_target(backend: Backend, options: Options, primitives: Mapping[str, Primitive]) -> Target:
    """What the options say wins over what the backend declares."""
    hello = backend.hello
    name = options.profile or hello.profile or _PROFILE_OF_PLATFORM.get(hello.platform.lower(), "cpu")
    profile = profile_named(name).declaring(hello.differences | options.differences)
    plain = Target(backend, profile, Subset(hello.subset | options.subset, primitives))
    # A wrapper is lowered to a bare contract, which has no sampling to learn with.
    takes = cache(lambda primitive: learn(plain, primitives.get(primitive.name, primitive)) or {})
    return replace(plain, emulations=emulation_names(options, primitives), takes=takes)


def own_failure(when: str, error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return (
        f"laxcheck itself failed {when}: {type(error).__name__}: {error} ({Path(place.filename).name}:{place.lineno})"
    )


@dataclass
class _Streak:
    """The latest cases in a row that hung or crashed."""

    outcome: str = ""
    length: int = 0
    ever_answered: bool = False

    def add(self, outcome: str) -> None:
        self.ever_answered |= outcome not in _PATIENCE
        self.outcome, self.length = outcome, self.length + 1 if outcome == self.outcome else 1

    def hopeless(self, factor: int = 1) -> bool:
        return self.outcome in _PATIENCE and self.length >= factor * _PATIENCE[self.outcome][self.ever_answered]


class Examiner:
    """Runs cases one after another on one backend."""

    def __init__(self, target: Target, known: Sequence[Known]) -> None:
        self._target, self._known = target, known
        self._written: Counter[tuple[str, Symptom]] = Counter()
        self._streaks: defaultdict[str, _Streak] = defaultdict(_Streak)
        self._overall = _Streak()
        self._latest: deque[Case] = deque(maxlen=_PRECEDING_CASES)

    def __call__(self, case: Case) -> Verdict:
        try:
            return self._verdict(case)
        except StartError as error:
            return Verdict(case.id, given_up=f"{GAVE_UP}: {error}")
        except Exception as error:  # The other cases are still worth running.
            return Verdict(case.id, given_up=own_failure(f"on case {case.id} of {case.op}", error))

    def given_up_on(self, op: str) -> str:
        """Why no further case of the op is run, if none is."""
        for subject, each, factor in (("", self._overall, 2), (f" on {op}", self._streaks[op], 1)):
            if each.hopeless(factor):
                what = "hung" if each.outcome == "timeout" else "crashed"
                return f"{GAVE_UP}{subject}: the backend {what} on {each.length} cases in a row"
        return ""

    def expects_a_failure(self, case: Case) -> bool:
        return any(self._may_show(rule, case) for rule in self._known)

    def _may_show(self, rule: Known, case: Case) -> bool:
        return rule.concerns(case) and rule.can_show_on(self._target.backend.hello)

    def _verdict(self, case: Case) -> Verdict:
        if reason := self.given_up_on(case.op):
            return Verdict(case.id, given_up=reason)
        self._target.backend.renew_if_worn()
        return self.conclude(case, examine_knowing(self._target, case, self._known, thorough=True), self._target)

    def conclude(self, case: Case, result: Examination, target: Target) -> Verdict:
        """`target` is what the case ran on."""
        verdict = Verdict(
            case.id,
            result.verdicts,
            result.route,
            sorted(result.tested),
            sorted(result.broken),
            " ".join(result.reason.split())[:240],
            result.error_share,
            ulps=ulp_curves(result.ulps),
        )
        if result.reason:
            return verdict
        failure = result.failure
        if failure and failure.check == "law":
            self._target.backend.renew_if_ruined()
        for each in (self._streaks[case.op], self._overall):
            each.add(failure.outcome if failure and not failure.known_rule else "pass")
        # A case cannot make a rule stale if another rule excused it, or if it may lack the elements in `where`.
        counted = failure.known_rule if failure else ""
        relevant = [rule for rule in self._known if rule.id == counted or not (counted or rule.where)]
        if is_program(case.call.primitive):  # Nor one for a single op, whose error a program may well lose.
            relevant = [rule for rule in relevant if rule.id == counted or case.op in rule.op]
        verdict.concerned = [rule.id for rule in relevant if self._may_show(rule, case)]
        if failure:
            verdict.is_hazard = not _PATIENCE.keys().isdisjoint(result.verdicts.values()) or RUINED in failure.details
            verdict.failed = failed_fills(case, result.failures or [failure])
            key = case.op, verdict.failed[0].symptom
            earlier = self._written[key]
            small = sum(tensor.size for tensor in case.call.operands.values()) <= _LARGEST_FOR_A_SPARE_REPRODUCER
            if not earlier or (small and earlier < _WRITEUPS_PER_SYMPTOM):
                self._written[key] += 1
                verdict.writeup = write_up(target, case, failure)
                verdict.preceding = [] if failure.known_rule else [each.to_text() for each in self._latest]
        self._latest.append(case)
        return verdict
