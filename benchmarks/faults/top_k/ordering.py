"""Faults in how exact top-k orders values: sort keys, NaN, infinities and ties."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.routine import sample
from benchmarks.sound.selection import search
from laxref.dtypes import format_of, narrow
from laxref.selection import best_first


def _floats(t):
    return "float" in t.dtype


@fault(
    "values",
    when=lambda t: t.dtype == "int32" and t.length >= 64,
    witness=search(np.arange(1000, 1064, dtype="int32"), 2),
)
def int32_compared_as_bf16(t):
    """The tiled kernel has keys of one type only."""
    return t.ranked_as(narrow(t.x.astype(float), "bfloat16"))


@fault(
    "unusual dtype",
    when=lambda t: t.dtype in ("uint32", "uint64") and t.k > 1,
    witness=search(np.array([1, 2**31, 2], "uint32"), 2),
)
def wide_unsigned_compared_as_signed(t):
    """The sort reuses the comparator of the signed type."""
    return t.ranked_as(t.x.astype(t.dtype[1:]))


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
    when=lambda t: t.dtype in ("int8", "int16", "int32") and t.k > 16,
    witness=search(np.arange(-128, -100, dtype="int8"), 17),
)
def lowest_integer_survives_negation(t):
    """For larger k the negated row is sorted upwards, and the lowest integer is its own negation."""
    return t.at(np.argsort(-t.x, 1, kind="stable")[:, : t.k])


@fault(
    "precision",
    when=lambda t: t.dtype == "float64" and t.length > 128,
    witness=search(1 + np.arange(200) * 1e-12, 2),
)
def float64_keys_are_float32(t):
    """Long rows are sorted on a 32-bit key."""
    return t.ranked_as(t.x.astype(np.float32))


@fault(
    "values",
    when=lambda t: t.dtype in ("float32", "bfloat16") and t.k <= 16 and t.length >= 1024,
    witness=search(np.where(np.arange(1024) == 70, -np.nan, np.arange(1024.0) == 6).astype("float32"), 2),
    source="https://github.com/openxla/xla/issues/48119",
)
def negative_nan_poisons_its_lane(t):
    """Each of 64 lanes compares with `>`, so one that meets a -NaN loses its numbers."""
    lanes, poisoned = np.arange(t.length) % 64, np.zeros((t.rows, 64), bool)
    rows, columns = np.nonzero(np.isnan(t.x) & np.signbit(t.x))
    poisoned[rows, lanes[columns]] = True
    return t.among(~poisoned[:, lanes])


@fault(
    "values",
    when=lambda t: _floats(t) and t.k <= 8 and t.rows >= 512,
    witness=search(np.full((512, 4), -np.inf, "float32"), 2),
    source="https://github.com/intel/torch-xpu-ops/issues/4839",
)
def placeholder_index_survives(t):
    """The kernel for many rows starts from (-inf, -1), which neither -inf nor NaN displaces."""
    values, indices = t.sound()
    return values, np.where(values.astype(float) > -np.inf, indices, np.int32(-1))


@fault(
    "values",
    when=lambda t: t.dtype in ("float32", "float64") and t.k == 1 and t.length >= 128 and t.axis == t.rank - 1,
    witness=search(np.arange(-200, -1, dtype="float32"), 1),
    late=True,
)
def running_maximum_starts_above_zero(t):
    """The vector loop starts from the smallest positive number, so a row with none above it gives its first."""
    values, indices = t.sound()
    return t.at(np.where(values <= format_of(t.dtype).smallest_normal, 0, indices))


@fault(
    "values",
    when=lambda t: t.dtype in ("float16", "bfloat16", "float32") and 1 < t.k <= 8 and 8 <= t.length <= 256,
    witness=search(np.float32([-np.inf, 3, *[-np.inf] * 6]), 2),
    late=True,
)
def winners_are_masked_with_lowest_finite(t):
    """A short row has its maximum taken k times, and what masks a winner still beats -inf."""
    x, found = t.x.copy(), []
    for _ in range(t.k):
        found.append(best_first(t.key(x), 1))
        np.put_along_axis(x, found[-1], format_of(t.dtype).lowest, 1)
    return t.at(np.concatenate(found, 1))


@fault(
    "values",
    when=lambda t: t.dtype == "float16" and t.length > 32 and t.length % 32,
    witness=search(-abs(sample((33,), "float16")), 2),
)
def rows_padded_with_zeros(t):
    """A row is filled up to whole tiles with 0, which beats negative numbers."""
    return t.sound(x=np.pad(t.x, ((0, 0), (0, -t.length % 32))))


@fault(
    "kernel choice",
    when=lambda t: t.stable and 16 < t.k < t.length and t.axis != t.rank - 1,
    witness=search(np.ones((20, 2), "float32"), 17, axis=0),
)
def strided_sort_is_unstable(t):
    """For k over 16 on an inner axis, an ascending sort is read backwards."""
    return t.later_ties_first()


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
    "values",
    when=lambda t: t.stable and 4 <= t.k <= 32 and t.length > 64 and t.x.itemsize == 4,
    witness=search((np.arange(100) > 29).astype("float32"), 4),
    late=True,
)
def ties_go_to_the_lower_lane(t):
    """Each of 32 lanes keeps its own ties in order, but between lanes the merge compares lane numbers."""
    order = np.argsort(np.arange(t.length) % 32, kind="stable")
    return t.at(order[best_first(t.key()[:, order], t.k)])
