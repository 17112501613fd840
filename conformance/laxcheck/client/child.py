"""A backend in a child process, which is replaced when it has died, hung or been ruined (docs/accelerators.md)."""

import os
import re
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Final

from laxcheck.backends.wire import Array, Header
from laxcheck.client.backend import Backend, cannot_start, require_ok
from laxcheck.client.limits import Limits
from laxcheck.client.process import Process
from laxcheck.outcomes import RUINED, BackendFailure, Outcome
from laxcheck.processes import NO_SPINNING
from laxspec import Primitive

_START_SECONDS: Final = 60.0
_FIRST_PAUSE, _LONGEST_PAUSE = 0.25, 4.0
_BUSY: Final = re.compile(r"\bbusy\b|already in use|lockfile|UNAVAILABLE:", re.IGNORECASE)
# Compilers keep every program they have seen. A fresh process keeps memory flat.
_PROGRAMS_PER_PROCESS: Final = {True: 1500, False: 15_000}
_SMALL_BYTES: Final = 2**14
_BLIND_REPLACEMENTS: Final = 3

USER_ENVIRONMENT: Final = dict(os.environ)
"""As it was before laxcheck changed anything for its own processes."""

Reply = tuple[Header, list[Array]]


class ChildBackend(Backend):
    def __init__(
        self,
        primitives: Iterable[Primitive],
        command: Sequence[str],
        limits: Limits,
        started: Process | None = None,
        sharing: int = 0,
    ) -> None:
        """`sharing` is how many workers use the device. It is given only once another of them has started."""
        super().__init__(primitives)
        self.command, self._limits, self._process = command, limits, started
        self._environment = {"LAXCHECK_WORKERS": str(sharing)} if sharing else {}
        self._can_start = bool(sharing)
        self._description: Reply | None = None
        """The reply to the greeting, if this process has given one."""
        self._latest: Header | None = None
        """The last request that this process got."""
        self._probe: tuple[Header, Sequence[Array]] | None = None
        """A call that a sound worker has answered."""
        self._programs = self._blind_errors = 0

    def start(self) -> Process:
        """Starts the process without waiting for it."""
        if not (self._process and self._process.alive):
            self._process = Process(self.command, NO_SPINNING | USER_ENVIRONMENT | self._environment)
            self._description, self._latest, self._programs = None, None, 0
        return self._process

    def close(self) -> None:
        if self._process:
            self._process.close()

    def renew_if_worn(self) -> None:
        self._programs += 1
        if self._programs > _PROGRAMS_PER_PROCESS[self.hello.is_compiler]:
            self.close()

    def renew_if_ruined(self) -> None:
        if self._process and self._process.alive and self._latest and self._damage():
            self.close()

    def _exchange(self, request: Header, inputs: Sequence[Array], may_repeat: bool = True) -> Reply:
        description = self._retrying(self._greet)
        if request is self._greeting:
            return description
        process, is_first = self.start(), self._latest is None
        try:
            return self._send(request, inputs)
        except BackendFailure as failure:
            if failure.outcome != "error" or request["type"] != "run" or not process.alive:
                raise
            if may_repeat and failure.is_out_of_memory and not is_first:  # Earlier calls may hold the memory.
                self.close()
                return self._exchange(request, inputs)
            if not (damage := self._damage()):
                self._replace_blindly(request)
                raise
            self.close()
            if may_repeat and damage.is_out_of_memory and not is_first:  # The probe may be the call that fills it.
                return self._exchange(request, inputs)
            if not (may_repeat and is_first):
                raise _ruinous(request, failure) from None
        # A worker that opens its device on the first call may have found it taken.
        self._retrying(self._greet_and_probe)
        return self._exchange(request, inputs, may_repeat=False)

    def _send(self, request: Header, inputs: Sequence[Array]) -> Reply:
        process, is_new, self._latest = self.start(), request != self._latest, request
        started = time.monotonic()
        try:
            seconds = self._limits.seconds(is_new and self.hello.is_accelerator)
            reply, outputs = process.exchange(request, inputs, seconds)
        except BackendFailure as failure:
            if failure.outcome == "timeout":
                self._limits.timed_out()
            raise
        self._limits.answered(time.monotonic() - started)
        require_ok(reply)
        if _needs_the_device(inputs, outputs) and (
            not self._probe or sum(each.nbytes for each in (*inputs, *outputs)) <= _SMALL_BYTES
        ):
            self._probe = request, inputs
        return reply, outputs

    def _damage(self) -> BackendFailure | None:
        """How the worker now fails a call that it has answered before, if it does."""
        try:
            is_sound = not self._probe or _needs_the_device(self._probe[1], self._send(*self._probe)[1])
        except BackendFailure as failure:
            return failure
        return None if is_sound else BackendFailure("error", RUINED)

    def _replace_blindly(self, request: Header) -> None:
        """After an error with no probe yet. Ever fewer workers are replaced, since this backend may fail every call."""
        if not self._probe and request["transform"]["kind"] != "invalid":
            self._blind_errors += 1
            if self._blind_errors <= _BLIND_REPLACEMENTS or self._blind_errors.bit_count() == 1:
                self.close()

    def _greet(self) -> Reply:
        process = self.start()
        if not self._description:
            reply = process.exchange(self._greeting, (), max(self._limits.usual, _START_SECONDS))
            try:
                require_ok(reply[0])
            except BackendFailure as failure:
                failure.details += process.logged_errors()
                raise
            self._description, self._can_start = reply, True
        return self._description

    def _greet_and_probe(self) -> Reply:
        assert self._probe
        self._greet()
        return self._send(*self._probe)

    def _retrying(self, start: Callable[[], Reply]) -> Reply:
        """Raises StartError, which is no case's verdict. A mistake in the set-up is reported at once."""
        deadline, pause = None, _FIRST_PAUSE
        while True:
            try:
                return start()
            except BackendFailure as failure:
                self.close()
                deadline = deadline or time.monotonic() + self._limits.usual
                may_pass = self._can_start or _BUSY.search("\n".join([failure.message, *failure.details]))
                if not may_pass or time.monotonic() + pause > deadline:
                    raise cannot_start(failure) from None
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)


def _needs_the_device(inputs: Sequence[Array], outputs: Sequence[Array]) -> bool:
    """Whether the answer shows that the device works. A text may be an exception that a script has caught."""
    arrays = (*inputs, *outputs)
    return bool(inputs and outputs) and all(each.size and each.dtype.kind != "U" for each in arrays)


def _ruinous(request: Header, failure: BackendFailure) -> BackendFailure:
    # An error is how an invalid call passes, but this was no refusal.
    outcome: Outcome = "crash" if request["transform"]["kind"] == "invalid" else "error"
    return BackendFailure(outcome, failure.message, [*failure.details, RUINED])
