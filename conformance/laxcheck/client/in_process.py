"""A backend in this very process, for tests and benchmarks that try hundreds. Nothing guards against a crash."""

import io
from collections.abc import Iterable, Sequence

from laxcheck.backends import wire
from laxcheck.backends.base import ScriptedBackend
from laxcheck.backends.serve import answer
from laxcheck.backends.wire import Array, Header
from laxcheck.client.backend import Backend
from laxspec import Primitive


class InProcessBackend(Backend):
    def __init__(self, primitives: Iterable[Primitive], backend: ScriptedBackend) -> None:
        super().__init__(primitives)
        self._backend = backend

    def _exchange(self, request: Header, inputs: Sequence[Array]) -> tuple[Header, list[Array]]:
        # Through the codec, so that the backend sees just what it would in a worker.
        received = wire.decode(io.BytesIO(wire.encode(request, inputs)).read)
        return wire.decode(io.BytesIO(answer(self._backend, *received)).read)
