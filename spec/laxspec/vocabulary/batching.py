"""Batching rules: a mapped call written as plain calls. Whatever the rule, a mapped call is judged as a loop."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Final

import numpy as np

from laxref.dtypes import Array
from laxspec.vocabulary.formulas import Formula
from laxspec.vocabulary.rewrites import Outputs, Rewrite, rewritten
from laxspec.vocabulary.rules import DOCUMENTED, Rule

if TYPE_CHECKING:
    from laxspec.vocabulary.primitive import Call

Axes = Sequence[int | None]


@dataclass(frozen=True)
class Batching:
    """How a mapped axis folds into the primitive's own."""

    text: str
    fold: Callable[["Call", Sequence[Array], Axes], Rewrite]
    """From a call, its mapped operands and their mapped axes to results that are mapped on axis 0."""

    @property
    def rule(self) -> Rule:
        return Rule("vmap-is-a-loop", f"vmap gives what a loop would. {self.text}", DOCUMENTED)


def mapped_size(operands: Sequence[Array], axes: Axes) -> int:
    return int(next(operand.shape[axis] for operand, axis in zip(operands, axes) if axis is not None))


def _mapped_first(operands: Sequence[Array], axes: Axes) -> list[Array]:
    size = mapped_size(operands, axes)
    return [
        np.broadcast_to(operand, (size, *operand.shape)) if axis is None else np.moveaxis(operand, axis, 0)
        for operand, axis in zip(operands, axes)
    ]


def leading_axis(shift: Formula[Mapping[str, Any]], text: str = "") -> Batching:
    """The mapped axis goes in front of every operand, and `shift` gives the parameters that change."""

    def fold(call: "Call", operands: Sequence[Array], axes: Axes) -> Rewrite:
        moved = _mapped_first(operands, axes)
        folded = call.on(moved, **call.ask(shift))
        # Not every op takes an empty leading axis.
        return rewritten(folded, moved) if len(moved[0]) or folded.is_valid else _loop(call, operands, axes)

    return Batching(text or "The mapped axis becomes one more leading axis.", fold)


def _fold_elementwise(call: "Call", operands: Sequence[Array], axes: Axes) -> Rewrite:
    moved = _mapped_first(operands, axes)
    rank = max(operand.ndim for operand in moved)
    # A mapped scalar is a vector, which broadcasts only once it has the others' rank.
    moved = [operand.reshape(operand.shape + (1,) * (rank - operand.ndim)) for operand in moved]
    return rewritten(call.on(moved), moved)


def _loop(call: "Call", operands: Sequence[Array], axes: Axes) -> Rewrite:
    moved = _mapped_first(operands, axes)

    def stacked(results: list[Outputs]) -> Outputs:
        empty = [np.zeros((0, *tensor.shape), tensor.dtype) for tensor in call.results or ()]
        return [np.stack(outputs) for outputs in zip(*results)] or empty

    return Rewrite([(call, [operand[index, ...] for operand in moved]) for index in range(len(moved[0]))], stacked)


ELEMENTWISE: Final = Batching("The mapped axis is one more axis of elements.", _fold_elementwise)
LOOP: Final = Batching("There is one call for each mapped index.", _loop)
