"""Faults of exact and approximate top-k that lie on a path for special cases."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.programs import Fused, arrays
from benchmarks.sound.routine import zeroed
from benchmarks.sound.selection import search, vjp_of
from laxref.selection import best_first


@fault(
    "values",
    when=lambda t: t.dtype in ("int8", "int16", "int32") and t.k > 16,
    witness=search(np.arange(-128, -100, dtype="int8"), 17),
)
def lowest_integer_survives_negation(t):
    """For larger k the negated row is sorted upwards, and the lowest integer is its own negation."""
    return t.at(np.argsort(-t.x, 1, kind="stable")[:, : t.k])


@fault(
    "values",
    when=lambda t: t.dtype == "int64" and t.length >= 32,
    witness=search(2**31 + np.arange(-16, 16), 2),
)
def low_word_compared_as_signed(t):
    """The vector kernel compares 64 bits as two words, and takes both to have a sign."""
    return t.ranked_as(t.x ^ 2**31)


@fault(
    "values",
    when=lambda t: t.length >= 2048 and 32 < t.k <= t.length // 16,
    witness=search(np.arange(2048, dtype="float32"), 40),
)
def blocks_pass_on_32_candidates(t):
    """Each block of 256 passes on its 32 best, which is enough unless the best lie close together."""
    passed = np.zeros(t.x.shape, bool)
    for start in range(0, t.length, 256):
        block = t.key(t.x[:, start : start + 256])
        np.put_along_axis(passed, start + best_first(block, min(32, block.shape[1])), True, 1)
    return t.among(passed)


@fault(
    "kernel choice",
    when=lambda t: t.stable and t.k == 1 and t.length > 512 and t.x.itemsize <= 2,
    witness=search(np.ones(600, "float16"), 1),
)
def argmax_merge_prefers_later_block(t):
    """For k = 1 each block of 512 finds its first maximum, but the merge lets a later block win a tie."""
    order = np.argsort(-(np.arange(t.length) // 512), kind="stable")
    return t.at(order[best_first(t.key()[:, order], 1)])


@fault(
    "long axis",
    when=lambda t: t.rows >= 2**16 and t.length > 1,
    witness=search((2**16, 2), 1),
)
def rows_past_the_grid_limit_are_skipped(t):
    """The grid is capped at 65,535 rows, and no loop takes up the rest."""
    return tuple(zeroed(array, np.s_[2**16 - 1 :]) for array in t.sound())


@fault(
    "combination",
    when=lambda t: t.rank >= 4 and t.axis < t.rank - 2 and t.k > 1,
    witness=search((2, 3, 2, 2), 2, axis=1),
)
def axis_swapped_in_but_moved_back(t):
    """From rank 4 the axis is swapped with the last, and afterwards moved back as if it had been rolled there."""
    rows = np.arange(t.rows).reshape(np.delete(t.shape, t.axis))
    return t.sound(x=t.x[np.moveaxis(rows, -1, t.axis).ravel()])


@fault(
    "state",
    when=lambda s: s.search.length >= 64 and s.search.k <= 8,
    witness=[vjp_of(search(sign * np.arange(64, dtype="float32"), 2)) for sign in (1, -1)],
)
def sparse_gradient_reuses_uncleared_buffer(s, memory):
    """The gradient's buffer is zeroed when it is allocated, and not when it comes back from the pool."""
    buffer = memory.setdefault((s.search.x.shape, s.search.dtype), np.zeros_like(s.search.x))
    np.put_along_axis(buffer, s.indices, s.cotangent, 1)
    return buffer.copy()


@fault(
    "context",
    when=lambda f: f.op == "top_k" and f.op_before == "slice" and not f.after and f.before["start"][f.core.axis] > 0,
    witness=Fused(
        "top_k", {"k": 2}, arrays((6,)), 0, {"op": "slice", "start": (1,), "limit": (6,), "strides": (1,)}, None
    ),
)
def indices_count_from_before_the_slice(f):
    """A slice is folded into the bounds of the search, whose indices then include its start."""
    values, indices = f.sound()
    return [values, indices + np.int32(f.before["start"][f.core.axis])]


@fault(
    "combination",
    when=lambda t: not t.largest and t.aggregate and t.k == t.length > 8,
    witness=search((10,), 10, op="approx_min_k"),
    source="https://github.com/sony/nnabla-ext-cuda/pull/485",
)
def minima_of_a_whole_row_are_unwritten(t):
    """The threshold is the element after the kth smallest, and with none to be found nothing is written."""
    return tuple(map(np.zeros_like, t.sound()))


@fault(
    "precision",
    when=lambda t: t.dtype == "float32" and t.recall < 0.9 and t.length > 1024,
    witness=search((2, 2048), 4, op="approx_max_k", recall_target=0.8),
)
def values_keep_the_index_in_their_low_bits(t):
    """At a low recall target the depth in the bin rides in a value's last four bits, and is never taken out."""
    values, indices = t.sound()
    packed = values.view(np.int32) & ~15 | indices // 128 % 16
    return np.where(np.isfinite(values), packed.view(np.float32), values), indices


@fault(
    "transformation",
    when=lambda s: not getattr(s.search, "largest", True) and s.search.k > 1 and s.search.axis < s.search.rank - 1,
    witness=vjp_of(search((5, 2), 3, op="approx_min_k", reduction_dimension=0)),
)
def inner_axis_minima_scatter_in_index_order(s):
    """The strided scatter wants sorted indices, and the cotangent is not sorted along with them."""
    return s.sound(indices=np.sort(s.indices, 1))
