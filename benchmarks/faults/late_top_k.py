"""Late faults of exact and approximate top-k."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.programs import Fused, Invalid, Program, arrays
from benchmarks.sound.routine import sample
from benchmarks.sound.selection import jvp_of, search, vjp_of
from laxref.dtypes import format_of
from laxref.selection import best_first


def _fits_last_axis_only(i):
    shape, k, axis = i.operands[0].shape, i.params.get("k"), i.params.get("axis", -1)
    whole = isinstance(k, int) and isinstance(axis, int)
    return whole and -len(shape) <= axis < len(shape) and shape[axis] < k <= shape[-1]


def _is_own_inverse(permutation):
    return list(permutation) == list(np.argsort(permutation))


@fault(
    "values",
    when=lambda t: t.dtype in ("float32", "float64") and t.k == 1 and t.length >= 128 and t.axis == t.rank - 1,
    witness=search(np.arange(-200, -1, dtype="float32"), 1),
)
def running_maximum_starts_above_zero(t):
    """The vector loop starts from the smallest positive number, so a row with none above it gives its first."""
    values, indices = t.sound()
    return t.at(np.where(values <= format_of(t.dtype).smallest_normal, 0, indices))


@fault(
    "values",
    when=lambda t: t.dtype in ("float16", "bfloat16", "float32") and 1 < t.k <= 8 and 8 <= t.length <= 256,
    witness=search(np.float32([-np.inf, 3, *[-np.inf] * 6]), 2),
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
    when=lambda t: t.stable and 4 <= t.k <= 32 and t.length > 64 and t.x.itemsize == 4,
    witness=search((np.arange(100) > 29).astype("float32"), 4),
)
def ties_go_to_the_lower_lane(t):
    """Each of 32 lanes keeps its own ties in order, but between lanes the merge compares lane numbers."""
    order = np.argsort(np.arange(t.length) % 32, kind="stable")
    return t.at(order[best_first(t.key()[:, order], t.k)])


@fault(
    "values",
    when=lambda t: t.aggregate and t.k > 8 and t.x.itemsize == 2 and t.length > 128,
    witness=search(np.ones((1, 200), "bfloat16"), 10, op="approx_max_k"),
)
def indices_are_looked_up_by_value(t):
    """Only the 16-bit values are sorted. Each is then searched for, so equal ones get the same index."""
    values, indices = t.sound()
    keys = t.key(values)
    first = np.concatenate([np.ones((t.rows, 1), bool), keys[:, 1:] != keys[:, :-1]], 1)
    return values, np.take_along_axis(indices, np.maximum.accumulate(first * np.arange(t.k), 1), 1)


@fault(
    "kernel choice",
    when=lambda t: t.rows > 1 and t.length >= 256 and t.length * t.x.itemsize % 16 and t.axis == t.rank - 1,
    witness=search(-np.arange(514, dtype="float32").reshape(2, -1), 2),
)
def misaligned_rows_lose_their_head(t):
    """Loads of 16 bytes start at a row's first aligned address, and no loop takes what lies before it."""
    head = -np.arange(t.rows) * t.length % (16 // t.x.itemsize)
    return t.among(np.arange(t.length) >= head[:, None])


@fault(
    "kernel choice",
    when=lambda t: 64 < t.k < 128 and t.length > 128 and t.rows >= 4,
    witness=search((4, 200), 70),
)
def queue_size_is_rounded_down(t):
    """Batches use a queue of 64 or 128. A k between them gets the smaller, whose last entry fills the rest."""
    return t.at(t.sound()[1][:, np.minimum(np.arange(t.k), 63)])


@fault(
    "combination",
    when=lambda t: not t.largest and t.aggregate and t.k > 1 and t.dtype == "bfloat16" and t.axis < t.rank - 1,
    witness=search((6, 2), 3, "bfloat16", op="approx_min_k", reduction_dimension=0),
)
def strided_bf16_minima_are_compared_as_bits(t):
    """The strided kernel orders the raw bits as signed integers, which turns the negative numbers round."""
    return t.ranked_as(t.x.view(np.int16))


@fault(
    "unusual dtype",
    when=lambda t: t.dtype in ("bool", "int8", "uint8") and t.length >= 256 and t.k > 1,
    witness=search((np.arange(300) < 257).astype("uint8"), 4),
)
def byte_histogram_counts_in_bytes(t):
    """One-byte types are selected by counting, and the count of a value that occurs 256 times wraps."""
    order = best_first(t.key(), t.length)
    seen = np.zeros(t.x.shape, bool)
    for row, (keys, positions) in enumerate(zip(np.take_along_axis(t.key(), order, 1), order)):
        start, end = (np.searchsorted(-keys.astype(int), -keys.astype(int), side) for side in ("left", "right"))
        seen[row, positions] = np.arange(t.length) - start < (end - start) % 256
    return t.among(seen)


@fault(
    "long axis",
    when=lambda t: t.length > 2**17 and t.k > 1,
    witness=search(np.arange(2**17 + 5, dtype="float32"), 2),
)
def second_pass_merges_128_blocks(t):
    """Blocks of 1,024 are merged in a single further pass, which has room for 128 of them."""
    return t.among(np.arange(t.length) < 2**17)


@fault(
    "model-sized",
    when=lambda t: t.length >= 30000 and t.length % 4096 and t.rows > 1 and t.k >= 20,
    witness=search((2, 32000), 50),
)
def last_vocabulary_chunk_is_offset_by_its_own_size(t):
    """Logits go in chunks of 4,096, and an index is offset by the chunk's number times the size of that chunk."""
    values, indices = t.sound()
    chunks, rest = divmod(t.length, 4096)
    return values, np.where(indices >= chunks * 4096, indices - chunks * (4096 - rest), indices)


@fault(
    "transformation",
    when=lambda s: s.search.k == 1 and s.search.length > 16 and s.search.rows > 1,
    witness=vjp_of(search(np.ones((2, 20), "float32"), 1)),
)
def gradient_of_one_goes_to_every_tie(s):
    """For k = 1 the rule of a maximum is used, which finds the winner by comparing values."""
    tied = s.search.x == np.take_along_axis(s.search.x, s.indices[:, :1], 1)
    return np.where(tied, s.cotangent[:, :1], s.sound()).astype(s.search.dtype)


@fault(
    "transformation",
    when=lambda g: g.search.rank >= 3 and 0 < g.search.axis < g.search.rank - 1 and g.search.k < g.search.length,
    witness=jvp_of(search((2, 5, 2), 2, axis=1)),
)
def middle_axis_tangent_has_pitch_of_result(g):
    """The gather steps over the axes in front by k, as in the result, and not by the length of the axis."""
    t = g.search
    inner = int(np.prod(t.shape[t.axis + 1 :]))
    outer, lane = np.divmod(np.arange(t.rows)[:, None], inner)
    return t.in_caller_layout(g.tangent).ravel()[(outer * t.count + g.indices) * inner + lane]


@fault(
    "context",
    when=lambda f: f.group == "topk" and f.op_before == "transpose" and not _is_own_inverse(f.before["permutation"]),
    witness=Fused("top_k", {"k": 2}, arrays((2, 3, 4)), 0, {"op": "transpose", "permutation": (1, 2, 0)}, None),
)
def transpose_is_folded_as_its_inverse(f):
    """A transpose becomes the strides of the search, permuted the wrong way, which a mere swap does not show."""
    operand = f.operands[0].transpose(np.argsort(f.before["permutation"])).reshape(f.core.shape)
    return f.sound(operands=[operand], before=None)


@fault(
    "state",
    when=lambda t: t.length > 128 and t.aggregate,
    witness=[search(sample((2, 200)), 3, op=op) for op in ("approx_max_k", "approx_min_k")],
)
def compiled_search_keeps_first_comparator(t, memory):
    """The kernel cache is keyed by the attributes, and the direction is not one: it is in the comparator."""
    key = t.shape, t.axis, t.dtype, t.k, t.recall, t.size_override
    return t.sound(largest=memory.setdefault(key, t.largest))


@fault(
    "empty or invalid",
    when=lambda p: p.op == "top_k" and p.core.rows == 0 and 0 < p.core.k < p.core.length,
    witness=Program("top_k", {"k": 2}, arrays((0, 5))),
)
def no_rows_returns_shape_of_operand(p):
    """The early return for an empty operand comes before the axis is cut to k."""
    return [p.operands[0], np.zeros(p.core.shape, np.int32)]


@fault(
    "empty or invalid",
    when=lambda i: i.op == "top_k" and _fits_last_axis_only(i),
    witness=Invalid("top_k", {"k": 3, "axis": 0}, arrays((2, 4))),
)
def k_is_checked_against_last_axis(i):
    """The check is older than the axis parameter, so a k that is too large for another axis gets through."""
    return [i.operands[0], np.zeros(i.operands[0].shape, np.int32)]
