"""Cuts a failing program down with Hypothesis's shrinker.

What shrinks is the choice of ops to keep. The choices that drew the program would not do: each op is fitted to the
values before it, so one changed choice changes all that follows. A piece of a model has no such choices at all.
"""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

import hypothesis
from hypothesis import strategies as st
from hypothesis.errors import NoSuchExample

from laxspec.vocabulary.programs import Program

_LOOP = "loop"
Kept = frozenset[int | str]
"""Positions of ops, names of results that are returned although an op reads them, and the loop."""


class _Escape(BaseException):
    """Carries an error past Hypothesis, which would take it for a failure to shrink."""


def _part(program: Program, kept: Kept) -> Program:
    """What an op that is left out gave becomes an input, and what it alone read becomes a result."""
    read = {name for at, node in enumerate(program.nodes) if at in kept for name in node.reads}
    written = [name for at, own in enumerate(program.writes) if at in kept for name in own]
    outputs = [name for name in written if name in kept or name not in read]
    loop = program.loop if _LOOP in kept and outputs == list(program.outputs) else None
    gone = [name for own in program.writes for name in own if name not in written]
    return replace(program, outputs=outputs, loop=loop).pruned(gone)


def _subsets(items: Sequence[int | str], coins: int) -> st.SearchStrategy[Kept]:
    """Nested in halves, which the shrinker drops whole. An item is left out only if all its coins are false.

    An integer would do for the coins, but to draw one Hypothesis reads the user's modules and writes to `.hypothesis`.
    """
    if not items[1:]:
        return st.tuples(*[st.booleans()] * coins).map(lambda own: frozenset(items if any(own) else ()))
    halves = items[: len(items) // 2], items[len(items) // 2 :]
    return st.tuples(*(_subsets(half, coins) for half in halves)).map(lambda own: own[0] | own[1])


def cut_down(program: Program, fails: Callable[[Program], bool]) -> Program:
    """The last part of it that `fails`. None has more ops than the one before."""
    items: list[int | str] = [*range(len(program.nodes)), *filter(program.is_read.__contains__, program.outputs)]
    items += [_LOOP] if program.loop else []
    failing: list[Program] = []

    @cache
    def is_failing(kept: Kept) -> bool:
        part = _part(program, kept)
        try:
            is_smaller = bool(part.inputs and len(part.nodes) <= len(failing[-1].nodes) and fails(part))
        except BaseException as error:
            raise _Escape(error) from None
        failing.extend([part] if is_smaller else [])
        return is_smaller

    def condition(kept: Kept) -> bool:
        # The whole is known to fail, so the backend is asked nothing until Hypothesis has drawn that.
        if kept == frozenset(items):
            failing.extend([] if failing else [program])
            return True
        return bool(failing) and is_failing(kept)

    phases = hypothesis.Phase.generate, hypothesis.Phase.shrink
    quiet = hypothesis.Verbosity.quiet
    settings = hypothesis.settings(max_examples=200, database=None, deadline=None, phases=phases, verbosity=quiet)
    try:
        with suppress(NoSuchExample):
            subsets = _subsets(items, len(items).bit_length())
            hypothesis.find(subsets, condition, settings=settings, random=random.Random(0))
    except _Escape as escape:
        raise escape.args[0] from None
    return failing[-1] if failing else program
