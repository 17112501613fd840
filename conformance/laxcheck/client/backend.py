"""A backend as the checks see it: it runs programs, and is restarted when it dies."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, Final, Literal

import msgspec

from laxcheck.backends import wire
from laxcheck.backends.wire import Array, Header
from laxcheck.client.process import Process
from laxcheck.errors import StartError
from laxcheck.outcomes import BackendFailure
from laxcheck.processes import NO_SPINNING
from laxspec import Primitive

_START_SECONDS: Final = 60.0
# After this many, a hang is no surprise, and waiting the whole timeout for each would take hours.
_PATIENT_TIMEOUTS: Final = 2
_IMPATIENT_FACTOR: Final = 20
_IMPATIENT_SECONDS: Final = 2.0
# Compilers keep every program they have seen. A fresh process keeps memory flat.
_PROGRAMS_PER_PROCESS: Final = {True: 1500, False: 15_000}
_LONGEST_TEXT: Final = 2000

USER_ENVIRONMENT: Final = dict(os.environ)
"""As it was before laxcheck changed anything for its own processes."""


class Hello(msgspec.Struct, kw_only=True):
    """What a backend says about itself."""

    protocol: int
    name: str
    ops: dict[str, list[str]]
    """The ops that it has, each with the transformations that it can apply itself."""
    functions: list[str] = []
    """All that an adapter defines, to suggest one for an op that it lacks."""
    version: str = "unknown"
    device: str = "unknown"
    platform: str = ""
    plugin: str = ""
    frontend: str = ""
    versions: dict[str, str] = {}
    x64: bool = True
    profile: str = ""
    subset: dict[str, Any] = {}
    differences: dict[str, str] = {}
    scripts: bool = False
    compiles: bool | None = None
    """Whether a new program costs it far more than new values do. By default, whether it has a frontend."""
    memory: Literal["", "guarded", "views"] = ""
    """What it can do with the `memory` of a request."""

    @property
    def is_compiler(self) -> bool:
        return bool(self.frontend) if self.compiles is None else self.compiles


class Backend(ABC):
    command: Sequence[str] = ()

    def __init__(self, primitives: Iterable[Primitive]) -> None:
        ops: dict[str, list[Header]] = {"ops": [], "further_ops": []}
        for op in primitives:
            entry = {"name": op.name, "group": op.group} | ({"prefixed": True} if op.prefixed else {})
            ops["further_ops" if op.on_request else "ops"].append(entry)
        self._greeting = {"type": "hello", "protocol": wire.PROTOCOL, **ops}

    @abstractmethod
    def _exchange(self, request: Header, inputs: Sequence[Array]) -> tuple[Header, list[Array]]: ...

    def ask(self, request: Header, inputs: Sequence[Array] = ()) -> tuple[Header, list[Array]]:
        """Raises BackendFailure unless the reply's status is `ok`."""
        reply, outputs = self._exchange(request, inputs)
        status, message = reply.get("status"), str(reply.get("message", "no reason given"))[:_LONGEST_TEXT]
        if status == "ok":
            return reply, outputs
        if status == "unsupported":
            raise BackendFailure("unsupported", message)
        if status != "error":
            raise BackendFailure("error", f"malformed reply: its status is {status!r:.60}")
        details = reply.get("details")
        raise BackendFailure(
            "error", message, [str(line)[:300] for line in details[:8]] if isinstance(details, list) else []
        )

    @cached_property
    def hello(self) -> Hello:
        try:
            hello = msgspec.convert(self.ask(self._greeting)[0], Hello)
        except BackendFailure as failure:
            raise StartError(
                "\n  ".join([f"the backend could not start: {failure.message}", *failure.details])
            ) from None
        except (msgspec.ValidationError, UnicodeError) as error:
            raise StartError(f"the backend's description of itself is malformed: {error}") from None
        if hello.protocol != wire.PROTOCOL:
            raise StartError(f"the backend speaks protocol {hello.protocol}, and this laxcheck {wire.PROTOCOL}")
        return hello

    def renew_if_worn(self) -> None:  # noqa: B027
        """To be called between cases."""

    def close(self) -> None:  # noqa: B027
        """Ends the worker. The next request starts a fresh one."""


class ChildBackend(Backend):
    def __init__(
        self, primitives: Iterable[Primitive], command: Sequence[str], timeout: float, started: Process | None = None
    ) -> None:
        super().__init__(primitives)
        self.command, self._timeout = command, timeout
        self._process = started
        self._greeted = False
        self._slowest, self._timeouts = 0.0, 0
        self._programs = 0

    def start(self) -> Process:
        """Starts the process without waiting for it."""
        if not (self._process and self._process.alive):
            environment = NO_SPINNING | USER_ENVIRONMENT
            self._process, self._greeted, self._programs = Process(self.command, environment), False, 0
        return self._process

    def renew_if_worn(self) -> None:
        self._programs += 1
        if self._programs > _PROGRAMS_PER_PROCESS[self.hello.is_compiler]:
            self.close()

    def _exchange(self, request: Header, inputs: Sequence[Array]) -> tuple[Header, list[Array]]:
        process = self.start()
        if not self._greeted or request is self._greeting:
            self._greeted = True
            greeting = process.exchange(self._greeting, (), max(self._timeout, _START_SECONDS))
            if request is self._greeting:
                return greeting
        seconds = self._timeout
        if self._timeouts >= _PATIENT_TIMEOUTS:
            seconds = min(seconds, max(_IMPATIENT_FACTOR * self._slowest, _IMPATIENT_SECONDS))
        started = time.monotonic()
        try:
            reply = process.exchange(request, inputs, seconds)
        except BackendFailure as failure:
            self._timeouts += failure.outcome == "timeout"
            raise
        self._slowest = max(self._slowest, time.monotonic() - started)
        return reply

    def close(self) -> None:
        if self._process:
            self._process.close()
