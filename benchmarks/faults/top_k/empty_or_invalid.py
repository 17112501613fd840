"""Top-k searches that mishandle empty results, or accept a call that they should refuse."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.programs import Invalid, Program, arrays
from benchmarks.sound.routine import Refusal
from benchmarks.sound.selection import search


def _fits_last_axis_only(i):
    shape, k, axis = i.operands[0].shape, i.params.get("k"), i.params.get("axis", -1)
    whole = isinstance(k, int) and isinstance(axis, int)
    return whole and -len(shape) <= axis < len(shape) and shape[axis] < k <= shape[-1]


@fault(
    "empty or invalid",
    when=lambda t: t.k == 0 and t.x.size and t.rank > 1,
    witness=search((2, 3), 0),
)
def zero_k_launches_empty_grid(t):
    """The batched kernel is launched with no threads."""
    raise Refusal("invalid launch configuration")


@fault(
    "empty or invalid",
    when=lambda p: p.op == "top_k" and p.core.rows == 0 and 0 < p.core.k < p.core.length,
    witness=Program("top_k", {"k": 2}, arrays((0, 5))),
    late=True,
)
def no_rows_returns_shape_of_operand(p):
    """The early return for an empty operand comes before the axis is cut to k."""
    return [p.operands[0], np.zeros(p.core.shape, np.int32)]


@fault(
    "empty or invalid",
    when=lambda i: i.op == "top_k" and _fits_last_axis_only(i),
    witness=Invalid("top_k", {"k": 3, "axis": 0}, arrays((2, 4))),
    late=True,
)
def k_is_checked_against_last_axis(i):
    """The check is older than the axis parameter, so a k that is too large for another axis gets through."""
    return [i.operands[0], np.zeros(i.operands[0].shape, np.int32)]
