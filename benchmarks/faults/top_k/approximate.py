"""Faults of approximate top-k. It may miss some of the best, but only as many as its recall target allows."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.selection import search
from laxref.selection import bin_count, binned_top_k


@fault(
    "precision",
    when=lambda t: t.recall > 0.9 and t.aggregate and t.length >= 1024 and t.k <= 128,
    witness=search((4, 2048), 100, op="approx_max_k"),
)
def bins_ignore_recall_target(t):
    """Long rows always get 128 bins."""
    return binned_top_k(t.x, t.k, 1, 128, largest=t.largest)


@fault(
    "precision",
    when=lambda t: t.length >= 2**14 and t.k > 1 and t.aggregate,
    witness=search(np.arange(2**14, dtype="float32"), 4, op="approx_max_k"),
)
def long_rows_keep_half_of_their_bins(t):
    """From 16,384 elements, where it starts to approximate, the last reduction reads every other bin."""
    return t.among(np.arange(t.length) % 2 == 0)


@fault(
    "combination",
    when=lambda t: t.size_override > t.length and t.length > 128 and t.rank > 1,
    witness=search((1, 512), 20, op="approx_max_k", reduction_input_size_override=4096),
)
def indices_scaled_by_size_override(t):
    """An index is rebuilt from its bin and depth with the bin count of the overriding size."""
    values, indices = t.sound()
    bins = bin_count(t.size_override, t.rank, t.k, t.recall)
    return values, indices // 128 * bins + indices % 128


@fault(
    "values",
    when=lambda t: t.aggregate and t.k > 8 and t.x.itemsize == 2 and t.length > 128,
    witness=search(np.ones((1, 200), "bfloat16"), 10, op="approx_max_k"),
    late=True,
)
def indices_are_looked_up_by_value(t):
    """Only the 16-bit values are sorted. Each is then searched for, so equal ones get the same index."""
    values, indices = t.sound()
    keys = t.key(values)
    first = np.concatenate([np.ones((t.rows, 1), bool), keys[:, 1:] != keys[:, :-1]], 1)
    return values, np.take_along_axis(indices, np.maximum.accumulate(first * np.arange(t.k), 1), 1)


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
    "values",
    when=lambda t: not t.largest and not t.aggregate and t.count < t.length,
    witness=search((1, 2048), 2, op="approx_min_k", aggregate_to_topk=False),
)
def unaggregated_minima_stay_negated(t):
    """Minima are found as maxima of the negation, and only the aggregation negates them back."""
    values, indices = t.sound()
    return -values, indices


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
    "combination",
    when=lambda t: not t.largest and t.aggregate and t.k > 1 and t.dtype == "bfloat16" and t.axis < t.rank - 1,
    witness=search((6, 2), 3, "bfloat16", op="approx_min_k", reduction_dimension=0),
    late=True,
)
def strided_bf16_minima_are_compared_as_bits(t):
    """The strided kernel orders the raw bits as signed integers, which turns the negative numbers round."""
    return t.ranked_as(t.x.view(np.int16))
