"""Top-k searches and gradients that depend on earlier calls."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.routine import sample, zeroed
from benchmarks.sound.selection import search, vjp_of


@fault(
    "state",
    when=lambda t: t.length >= 256 and t.k <= 32 and t.dtype == "float32",
    witness=[search(np.arange(256, dtype="float32") + offset, 2) for offset in (1000, 0)],
)
def threshold_kept_from_last_call(t, memory):
    """Rows are filtered by the last call's kth value, with no fallback for when too few elements pass."""
    values, indices = t.sound()
    threshold = memory.get((t.x.shape, t.k), -np.inf)
    memory[t.x.shape, t.k] = values[:, -1:]
    missing = values < threshold
    return zeroed(values, missing), zeroed(indices, missing)


@fault(
    "state",
    when=lambda t: t.length > 128 and t.aggregate,
    witness=[search(sample((2, 200)), 3, op=op) for op in ("approx_max_k", "approx_min_k")],
    late=True,
)
def compiled_search_keeps_first_comparator(t, memory):
    """The kernel cache is keyed by the attributes, and the direction is not one: it is in the comparator."""
    key = t.shape, t.axis, t.dtype, t.k, t.recall, t.size_override
    return t.sound(largest=memory.setdefault(key, t.largest))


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
