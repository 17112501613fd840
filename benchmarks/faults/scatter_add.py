"""Wrong kernels, gradients and batching rules of scatter_add."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.indexing import ELEMENTS, RUNS, ScatterAdd, index_vectors
from benchmarks.sound.kernel import Vjp, rounded
from benchmarks.sound.programs import Mapped
from benchmarks.sound.routine import sample, zeroed
from laxref.dtypes import narrow, widen


@fault(
    "values",
    when=lambda s: s.kind == "float" and s.skips,
    witness=ScatterAdd(sample((3,)), index_vectors(5), np.array([np.inf], "float32")),
)
def dropped_update_is_multiplied_by_zero(s):
    """An update outside is clipped and multiplied by zero, which makes NaN of an infinity or NaN."""
    return s.sound(updates=rounded(lambda updates: updates * s.places[1], s.updates), mode="clip")


@fault(
    "kernel choice",
    when=lambda s: s.lookups > 256 and not s.unique_indices,
    witness=ScatterAdd(sample((3,)), np.zeros((257, 1), "int32"), sample((257,))),
)
def blocks_of_updates_overwrite_each_other(s):
    """Each block of 256 index vectors adds to its own copy of the operand, and the last to write an element wins."""
    positions, used = s.places
    blocks = np.expand_dims(np.arange(s.lookups).reshape(s.indices.shape[:-1]) // 256, s.numbers.offset_dims)
    blocks, last = np.broadcast_to(blocks, positions.shape), np.zeros(s.x.size, int)
    np.maximum.at(last, positions[used], blocks[used])
    return s.sound(updates=zeroed(s.updates, blocks < last[positions]))


@fault(
    "unusual dtype",
    when=lambda s: s.dtype in ("int8", "int16"),
    witness=ScatterAdd(np.ones(2, "int8"), index_vectors(0), np.array([-1], "int8")),
)
def narrow_atomic_carries_into_neighbour(s):
    """A short integer is added by a 32-bit atomic on the word that holds it, whose carry reaches the next element."""
    (positions, updates), count = s.additions, 32 // s.bits
    words = np.pad(s.x.ravel(), (0, -s.x.size % count)).view(np.uint32)
    shifts = (positions % count * s.bits).astype(np.uint32)
    np.add.at(words, positions // count, updates.view(f"u{s.dtype}").astype(np.uint32) << shifts)
    return words.view(s.dtype)[: s.x.size].reshape(s.x.shape)


@fault(
    "combination",
    when=lambda s: s.skips and s.sliding,
    witness=ScatterAdd(sample((4,)), index_vectors(3), sample((1, 2)), RUNS),
)
def window_is_dropped_element_by_element(s):
    """Of a window that sticks out, the part inside is still added, as StableHLO allows and JAX does not."""
    margins = [size - 1 if axis in s.indexed else 0 for axis, size in enumerate(s.window)]
    indices = s.indices.astype(np.float64).clip(-(2**40), 2**40).astype(np.int64) + np.take(margins, s.indexed)
    inside = tuple(slice(margin, margin + size) for margin, size in zip(margins, s.x.shape))
    padded = np.zeros(np.add(s.x.shape, 2 * np.array(margins)), s.dtype)
    padded[inside] = s.x
    return s.sound(x=padded, indices=indices)[inside]


@fault(
    "combination",
    when=lambda s: not s.indexed and s.updates.size == s.lookups > 1,
    witness=ScatterAdd(sample((1,)), np.zeros((3, 0), "int32"), sample((3, 1)), ((1,), (), ())),
    source="https://github.com/openxla/xla/issues/48716",
)
def empty_index_vector_applies_last_update(s):
    """With empty index vectors and windows of one element, the load of the target is hoisted out of the loop."""
    (positions, updates), out = s.additions, s.x.flatten()
    out[positions] = out[positions] + updates
    return out.reshape(s.x.shape)


@fault(
    "transformation",
    when=lambda g: g.op == "scatter_add" and g.operand == 2 and g.kernel.skips,
    witness=Vjp.at(ScatterAdd(sample((3,)), index_vectors(5), sample((1,))), 2),
)
def dropped_update_gets_a_gradient(g):
    """The gather that gives the updates' gradient is not told the mode, and clips."""
    return g.sound(kernel=g.kernel.but(mode="clip"))


@fault(
    "transformation",
    when=lambda m: m.op == "scatter_add" and m.axes[0] is None and m.size > 1,
    witness=Mapped(
        "scatter_add",
        {"dimension_numbers": ELEMENTS},
        [sample((3,)), index_vectors(1), sample((2, 1))],
        [None, None, 0],
    ),
)
def mapped_scatters_share_the_operand(m):
    """An operand that is not mapped is broadcast with a stride of 0 and updated in place, so every call adds to it."""
    added = widen(m.sound(operands=[np.zeros_like(m.core.x), *m.operands[1:]])[0])
    return [narrow(np.broadcast_to(widen(m.core.x) + added.sum(0), added.shape), m.core.dtype)]
