"""The worker's loop: one reply for each request."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from laxcheck.backends import wire
from laxcheck.backends.base import CannotStart, ScriptedBackend, Unsupported
from laxcheck.backends.loading import load
from laxcheck.backends.wire import Array, Header

_LONGEST_MESSAGE = 2000
# The frames of laxcheck and of the standard library do not say where a backend failed.
_SKIPPED_FOLDERS = (*(Path(__file__).parent / name for name in ("", "jax", "adapter")), Path(traceback.__file__).parent)


def _failure(error: BaseException) -> Header:
    if isinstance(error, CannotStart):
        return {"status": "error", "message": str(error)}
    places = [
        f"{Path(frame.filename).name}:{frame.lineno} in {frame.name}: {frame.line}"
        for frame in traceback.extract_tb(error.__traceback__)
        if not (frame.filename.startswith("<") or Path(frame.filename).parent in _SKIPPED_FOLDERS)
    ]
    message = f"{type(error).__name__}: {error}"[:_LONGEST_MESSAGE]
    return {"status": "error", "message": message, "details": places[-3:]}


def _require_arrays(outputs: Sequence[Array]) -> None:
    for output in outputs:
        if output.dtype.kind in "OSMm" or (output.dtype.kind == "U" and output.ndim):
            raise TypeError(f"the backend returned {output.tolist()!r:.80}, which is not an array of numbers")


def answer(backend: ScriptedBackend, request: Header, inputs: Sequence[Array]) -> bytes:
    """The encoded reply to one request."""
    try:
        if request["type"] == "hello":
            described = backend.describe([*request["ops"], *request.get("further_ops", ())])
            return wire.encode({"status": "ok", "protocol": wire.PROTOCOL, "scripts": True, **described})
        if request["type"] == "script":
            source = {"preamble": backend.preamble() + backend.helpers(request), "script": backend.script(request)}
            return wire.encode({"status": "ok", **source, "attachments": backend.attachments(request, inputs)})
        outputs = backend.run(request, inputs)
        _require_arrays(outputs)
        return wire.encode({"status": "ok"}, outputs)
    except BaseException as error:  # A backend may call sys.exit().
        if isinstance(error, Unsupported) or backend.declines(error):
            return wire.encode({"status": "unsupported", "message": str(error)[:_LONGEST_MESSAGE]})
        return wire.encode(_failure(error))


def serve(settings: Header, requests: BinaryIO, replies: BinaryIO) -> None:
    backend, refusal = None, b""
    try:
        backend = load(settings)
    except BaseException as error:
        refusal = wire.encode(_failure(error))
    while True:
        try:
            request, inputs = wire.decode(requests.read)
        except EOFError:
            return
        replies.write(answer(backend, request, inputs) if backend else refusal)
        replies.flush()
