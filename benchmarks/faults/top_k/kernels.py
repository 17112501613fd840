"""Exact top-k kernels that lose elements or misplace them: blocks, queues, counters and axes."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.routine import zeroed
from benchmarks.sound.selection import search
from laxref.selection import best_first


@fault(
    "kernel choice",
    when=lambda t: 1024 < t.length < 2048 and t.rows > 1 and t.k > 1,
    witness=search(np.arange(2050, dtype="float32").reshape(2, -1), 2),
)
def partial_second_block_is_skipped(t):
    """The number of blocks of 1,024 is rounded down."""
    return t.among(np.arange(t.length) < 1024)


@fault(
    "kernel choice",
    when=lambda t: t.rows > 1 and t.length >= 256 and t.length * t.x.itemsize % 16 and t.axis == t.rank - 1,
    witness=search(-np.arange(514, dtype="float32").reshape(2, -1), 2),
    late=True,
)
def misaligned_rows_lose_their_head(t):
    """Loads of 16 bytes start at a row's first aligned address, and no loop takes what lies before it."""
    head = -np.arange(t.rows) * t.length % (16 // t.x.itemsize)
    return t.among(np.arange(t.length) >= head[:, None])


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
    "values",
    when=lambda t: t.dtype == "float32" and t.length > 4096 and t.k > 32,
    witness=search(np.linspace(1, 1.01, 5000, dtype="float32"), 64),
    source="https://github.com/sgl-project/sglang/issues/36807",
)
def radix_bucket_overflows(t):
    """Of the elements whose leading bits are those of the kth best, only the first 4,096 are kept."""
    bucket = t.key() >> 48
    candidate = bucket == np.take_along_axis(bucket, t.sound()[1][:, -1:], 1)
    return t.among(~candidate | (candidate.cumsum(1) <= 4096))


@fault(
    "unusual dtype",
    when=lambda t: t.dtype in ("bool", "int8", "uint8") and t.length >= 256 and t.k > 1,
    witness=search((np.arange(300) < 257).astype("uint8"), 4),
    late=True,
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
    "kernel choice",
    when=lambda t: 64 < t.k < 128 and t.length > 128 and t.rows >= 4,
    witness=search((4, 200), 70),
    late=True,
)
def queue_size_is_rounded_down(t):
    """Batches use a queue of 64 or 128. A k between them gets the smaller, whose last entry fills the rest."""
    return t.at(t.sound()[1][:, np.minimum(np.arange(t.k), 63)])


@fault(
    "kernel choice",
    when=lambda t: t.k > 256 and t.k & (t.k - 1) and t.length >= 2 * t.k,
    witness=search((1000,), 300),
    source="https://github.com/arrayfire/arrayfire/issues/2283",
)
def last_merge_needs_a_power_of_two(t):
    """Past the largest power of two in k, the right elements are left in the order of their indices."""
    indices, whole = t.sound()[1], 2 ** (t.k.bit_length() - 1)
    return t.at(np.concatenate([indices[:, :whole], np.sort(indices[:, whole:], 1)], 1))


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
    "long axis",
    when=lambda t: t.length > 2**16 and t.x.itemsize == 2,
    witness=search(np.arange(2**16 + 1).astype("float32").astype("bfloat16"), 300),
)
def index_packed_into_16_bits(t):
    """A 16-bit key and its index share one word."""
    values, indices = t.sound()
    return values, indices % 2**16


@fault(
    "long axis",
    when=lambda t: t.rows >= 2**16 and t.length > 1,
    witness=search((2**16, 2), 1),
)
def rows_past_the_grid_limit_are_skipped(t):
    """The grid is capped at 65,535 rows, and no loop takes up the rest."""
    return tuple(zeroed(array, np.s_[2**16 - 1 :]) for array in t.sound())


@fault(
    "long axis",
    when=lambda t: t.length > 2**17 and t.k > 1,
    witness=search(np.arange(2**17 + 5, dtype="float32"), 2),
    late=True,
)
def second_pass_merges_128_blocks(t):
    """Blocks of 1,024 are merged in a single further pass, which has room for 128 of them."""
    return t.among(np.arange(t.length) < 2**17)


@fault(
    "model-sized",
    when=lambda t: t.length >= 30000 and t.length % 4096 and t.rows > 1 and t.k >= 20,
    witness=search((2, 32000), 50),
    late=True,
)
def last_vocabulary_chunk_is_offset_by_its_own_size(t):
    """Logits go in chunks of 4,096, and an index is offset by the chunk's number times the size of that chunk."""
    values, indices = t.sound()
    chunks, rest = divmod(t.length, 4096)
    return values, np.where(indices >= chunks * 4096, indices - chunks * (4096 - rest), indices)
