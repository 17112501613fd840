"""How long the search is, and which op each of its cases belongs to."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import count, islice
from math import ceil
from typing import Final

import numpy as np

from laxcheck.client.backend import Hello
from laxcheck.planning.plan import EFFORTS, shares_of
from laxspec import Primitive
from laxspec.vocabulary.programs import is_program

# A kernel's call takes a few milliseconds, and a compiler's some fifty.
_KERNEL_CASES_PER_PROGRAM: Final = {"quick": 2.3, "standard": 22.5, "deep": 225}
# A compiler behind JAX's lowering takes about half a second for each, and they may add a minute to a run on two cores.
_PROGRAMS_OF_ANOTHER_COMPILER: Final = 180


def _can_run(primitive: Primitive, hello: Hello) -> bool:
    if primitive.name in hello.ops or hello.frontend or not primitive.lowering:
        return primitive.name in hello.ops
    call = primitive.simplest
    rewrite = primitive.lowering(call, [np.empty(*tensor) for tensor in call.operands.values()])
    return all(_can_run(step.primitive, hello) for step, _ in rewrite.steps)


def _usual_length(primitive: Primitive, effort: str, hello: Hello) -> float:
    if not hello.is_compiler:
        return max(primitive.programs, primitive.kernel_programs) * _KERNEL_CASES_PER_PROGRAM[effort]
    rest = primitive.programs * sum(shares_of(primitive).values()) / 2
    length = EFFORTS[effort] * (rest if primitive.searched is None else primitive.searched)
    if is_program(primitive) and effort != "deep" and hello.frontend not in ("", hello.name):
        length = min(length, _PROGRAMS_OF_ANOTHER_COMPILER)
    return max(length, primitive.least_searched)


def usual_lengths(primitives: Iterable[Primitive], hello: Hello, effort: str) -> dict[str, float]:
    """By op, for those that the backend has or that laxcheck can derive."""
    lengths = {op.name: _usual_length(op, effort, hello) for op in primitives if _can_run(op, hello)}
    return {op: length for op, length in lengths.items() if length > 0}


def total_length(lengths: Mapping[str, float], pinned: int | None) -> int:
    return ceil(sum(lengths.values())) if pinned is None or not lengths else pinned


def turns(lengths: Mapping[str, float]) -> Iterator[tuple[str, int]]:
    """The op of each case, and the case's index in that op's own search. Any start of it is in proportion."""

    def of(op: str) -> Iterator[tuple[float, str, int]]:
        return (((index + 0.5) / lengths[op], op, index) for index in count())

    return ((op, index) for _, op, index in heapq.merge(*map(of, lengths)))


def shares_of_length(lengths: Mapping[str, float], length: int) -> dict[str, int]:
    """How many of the first cases belong to each op, for those that have any."""
    counts = Counter(op for op, _ in islice(turns(lengths), length))
    return {op: counts[op] for op in lengths if counts[op]}
