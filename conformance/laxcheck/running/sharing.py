"""Small cases side by side in one program, which a compiler takes less time over than over each (docs/running.md)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import Final, NamedTuple

import numpy as np

from laxcheck.backends.wire import SHARED, Array, Header
from laxcheck.cases import Case
from laxcheck.client.backend import Backend
from laxcheck.findings.verdict import Verdict
from laxcheck.judging.examine import Examination, examine
from laxcheck.judging.trial import Target
from laxcheck.running.setup import Examiner
from laxref.dtypes import format_of
from laxspec.vocabulary.programs import is_program

_MOST_MEMBERS: Final = 12
# Every member runs whenever one does, and libraries take over at larger sizes.
_LARGEST: Final = 2**12
_MOST_KEPT_VALUES: Final = 64
_CHECKS: Final = ("", "gradient", "batching")
_ONLY_TOGETHER: Final = (
    "It passes on its own, and fails when it is compiled in one program with {}. "
    "The reproducer shows that, but `laxcheck replay` does not."
)
_ONE_MEMBER: Final = """

run_member = run


def run(*inputs):
    return run_member({}, *inputs)
"""


class Member(NamedTuple):
    case: Case
    request: Header
    idle: list[Header]
    """Its inputs while another member is tried: ones, or else the `values` that are given."""


class _Relay(Backend):
    """Stands before another backend."""

    def __init__(self, backend: Backend) -> None:
        self._backend, self.hello = backend, backend.hello

    def renew_if_ruined(self) -> None:
        self._backend.renew_if_ruined()


class _Recorder(_Relay):
    """Declines the first request, and keeps it."""

    first: tuple[Header, Sequence[Array]] | None = None

    def _exchange(self, request: Header, inputs: Sequence[Array]) -> tuple[Header, list[Array]]:
        self.first = self.first or (request, inputs)
        return {"status": "unsupported"}, []


class _SharedProgram(_Relay):
    """Answers the request of one member from the program of all."""

    def __init__(self, backend: Backend, members: Sequence[Member], own: Member) -> None:
        super().__init__(backend)
        self._own, self._index = own.request, [each.case.id for each in members].index(own.case.id)
        programs = [{**each.request, "idle": each.idle} for each in members]
        self._request = {"transform": {"kind": SHARED}, "programs": programs}

    def _exchange(self, request: Header, inputs: Sequence[Array]) -> tuple[Header, list[Array]]:
        if {**request, "type": "run"} != self._own:
            return self._backend.ask(request, inputs)
        which = np.array(self._index, np.int32)
        reply, outputs = self._backend.ask({"type": request["type"], **self._request}, [which, *inputs])
        if request["type"] == "script":
            reply["script"] += _ONE_MEMBER.format(self._index)
        return reply, outputs


def _is_ordinary(case: Case) -> bool:
    """Empty arrays and packed types take special paths, and the `context` check is about what surrounds a call."""
    tensors = list(case.transform.tensors(case.call))
    return (
        case.kind != "invalid"
        and not is_program(case.call.primitive)
        and case.transform.check in _CHECKS
        and not case.degenerate
        and all(each.size <= _LARGEST and _is_usual(each.dtype) for each in tensors)
    )


def _is_usual(dtype: str) -> bool:
    number = format_of(dtype)
    return dtype == "bool" or number.bits >= (16 if number.inexact else 8)


def _is_clean(verdict: Verdict) -> bool:
    return not (verdict.given_up or verdict.reason or verdict.failed)


class Sharing:
    def __init__(self, target: Target, examiner: Examiner, is_on: bool) -> None:
        self._target, self._examiner, self._is_on = target, examiner, is_on

    def verdicts(self, cases: Mapping[int, Case]) -> Iterator[tuple[int, Verdict]]:
        """By the cases' keys. The first, which is the simplest, always has a program of its own."""
        members: dict[int, Member] = {}
        for key, case in cases.items():
            if key and (member := self._member(case)):
                members[key] = member
            else:
                yield key, self._examiner(case)
        programs = ceil(len(members) / _MOST_MEMBERS)
        for keys in (list(members)[start::programs] for start in range(programs)):
            yield from zip(keys, self._of_members([members[key] for key in keys]))

    def _member(self, case: Case) -> Member | None:
        is_offered = self._is_on and SHARED in self._target.backend.hello.ops.get(case.op, ())
        # A known bug may crash the whole program, or write over another member's result.
        if not (is_offered and _is_ordinary(case)) or self._examiner.expects_a_failure(case):
            return None
        recorder = _Recorder(self._target.backend)
        _quietly(replace(self._target, backend=recorder), case)
        if not (recorder.first and recorder.first[1]):
            return None
        request, inputs = recorder.first
        idle: list[Header] = [{"dtype": each.dtype.name, "shape": each.shape} for each in inputs]
        for name, array, entry in zip(request["inputs"], inputs, idle):
            # Indices must keep their promises.
            if name in case.call.operands and name not in case.call.data and array.dtype.kind in "iu":
                if array.size > _MOST_KEPT_VALUES:
                    return None
                entry["values"] = array.ravel().tolist()
        return Member(case, request, idle)

    def _together(self, members: Sequence[Member], own: Member) -> tuple[Target, Examination | None]:
        target = replace(self._target, backend=_SharedProgram(self._target.backend, members, own))
        return target, _quietly(target, own.case)

    def _of_members(self, members: Sequence[Member]) -> list[Verdict]:
        """From the first that does not pass, they run alone, which finds the guilty one."""
        verdicts: list[Verdict] = []
        self._target.backend.renew_if_worn()
        target, result = self._target, None
        for member in members if members[1:] else ():
            if not self._is_on or self._examiner.given_up_on(member.case.op):
                break
            target, result = self._together(members, member)
            if not result or result.reason or result.failure:
                break
            verdicts.append(self._examiner.conclude(member.case, result, target))
        rest = members[len(verdicts) :]
        alone = [self._examiner(each.case) for each in rest]
        if result and result.failure and result.failure.outcome == "timeout":
            self._is_on = False  # The limit is for one call.
        elif result and result.failure and all(map(_is_clean, alone)):
            own, verdict = self._blame(members, rest, (rest[0], target, result))
            alone[[each.case.id for each in rest].index(own.case.id)] = verdict
        return verdicts + alone

    def _blame(
        self, members: Sequence[Member], suspects: Sequence[Member], found: tuple[Member, Target, Examination]
    ) -> tuple[Member, Verdict]:
        """For a failure that no member has alone. Members are left out for as long as it stays."""

        def failing(kept: Sequence[Member]) -> tuple[Member, Target, Examination] | None:
            for own in (each for each in suspects if any(each is other for other in kept)):
                target, result = self._together(kept, own)
                if result and result.failure:
                    return own, target, result
            return None

        is_steady = failing(members) is not None
        for dropped in members if is_steady else ():
            fewer = [each for each in members if each is not dropped]
            if fewer[1:] and (again := failing(fewer)):
                members, found = fewer, again
        own, target, result = found
        verdict = self._examiner.conclude(own.case, result, target)
        if verdict.writeup and is_steady:
            others = "; ".join(str(each.case.call) for each in members if each is not own)
            verdict.writeup.finding.notes.append(_ONLY_TOGETHER.format(others))
            verdict.writeup.is_shared = True
        return own, verdict


def _quietly(target: Target, case: Case) -> Examination | None:
    try:
        return examine(target, case, thorough=True)
    except Exception:  # It comes again when the case runs alone, and is reported then.
        return None
