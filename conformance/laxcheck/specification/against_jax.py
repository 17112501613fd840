"""Checks a spec against the installed JAX, which is asked through a worker and computes nothing."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Final

from laxcheck.client.backend import Backend
from laxcheck.client.requests import request_for
from laxcheck.mutations import enormous_neighbours
from laxcheck.outcomes import BackendFailure
from laxcheck.planning.pool import Candidate
from laxcheck.transforms import PLAIN
from laxspec import AtLeast, Call, Primitive

_CALLS: Final = 150
_ENORMOUS_CALLS: Final = 60


def _ask(backend: Backend, call: Call, kind: str) -> list[str]:
    request = request_for(call, PLAIN, [])
    transform = {"kind": kind, "types": list(call.operands.values())}
    return [str(text) for text in backend.ask(request | {"transform": transform})[1]]


def why_not_compared(backend: Backend, primitive: Primitive) -> str | None:
    """Why JAX says nothing of an op's shape and dtype rules, as when the op came after this release."""
    if not primitive.shape or primitive.group == "init":
        return None
    try:
        _ask(backend, primitive.simplest, "abstract")
    except BackendFailure as failure:
        return failure.message if failure.outcome == "unsupported" else None
    return None


def check_signature(backend: Backend, primitive: Primitive) -> Iterator[str]:
    call = primitive.simplest
    try:
        parameters = _ask(backend, call, "signature")
    except BackendFailure as failure:
        if failure.outcome != "unsupported":
            yield f"JAX cannot give the signature: {failure.message}"
        return
    covered = {*call.groups, *call.params, *primitive.excluded}
    yield from (
        f"JAX has a parameter {name} that is neither covered nor excluded" for name in parameters if name not in covered
    )


def _agrees(call: Call, answer: Sequence[str]) -> bool:
    assert call.results
    return len(answer) == len(call.results) and all(
        text == f"{tensor.dtype} {[int(size) for size in tensor.shape]}"
        # A size that is the backend's choice is for a run to judge.
        or (any(isinstance(size, AtLeast) for size in tensor.shape) and _same_but_choice(text, call, index))
        for index, (text, tensor) in enumerate(zip(answer, call.results))
    )


def _same_but_choice(text: str, call: Call, index: int) -> bool:
    assert call.results
    dtype, _, listed = text.partition(" ")
    tensor, sizes = call.results[index], [int(size) for size in listed.strip("[]").split(",")]
    fixed = (size == own for size, own in zip(tensor.shape, sizes) if not isinstance(size, AtLeast))
    return dtype == tensor.dtype and len(sizes) == tensor.rank and all(fixed)


def check_abstract(backend: Backend, primitive: Primitive, pool: Sequence[Candidate]) -> Iterator[str]:
    """The shape and dtype rules against abstract evaluation, which costs nothing at any size."""
    if not primitive.shape:
        return
    # What JAX makes of a call that it may refuse says nothing about the rules. A run judges that.
    calls = [each.call for each in pool[: min(_CALLS, 2 * primitive.programs)] if each.call.is_valid]
    enormous = (each for call in calls for each in enormous_neighbours(call) if each.is_valid)
    for call in [*calls, *islice(enormous, _ENORMOUS_CALLS)]:
        try:
            answer = _ask(backend, call, "abstract")
        except BackendFailure as failure:
            if failure.outcome != "unsupported":
                yield f"JAX refuses a valid call ({failure.message[:200]}): {call}"
            continue
        if not _agrees(call, answer):
            yield f"JAX gives {' and '.join(answer)}, the rules {call.results}: {call}"
