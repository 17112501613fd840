"""Wrong kernels of the ops that move elements about."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.routine import Refusal, zeroed


@fault(
    "empty or invalid",
    when=lambda g: g.result.size and not all(each.size for each in g.arrays),
    witness=lax("concatenate", (0,), (1,), dimension=0),
    source="https://github.com/pytorch/pytorch/issues/90479",
)
def empty_piece_has_no_buffer_to_bind(g):
    """An empty operand among others trips an assertion."""
    raise Refusal("an operand has no buffer")


def _is_not_its_own_inverse(permutation):
    return any(permutation[source] != axis for axis, source in enumerate(permutation))


@fault(
    "combination",
    when=lambda g: _is_not_its_own_inverse(g.params["permutation"]),
    witness=lax("transpose", (1, 2, 3, 4), permutation=(0, 2, 3, 1)),
    source="https://github.com/webonnx/wonnx/issues/112",
)
def elements_follow_the_inverse_permutation(g):
    """The shape is right, but the elements are in order only if the permutation undoes itself."""
    return [g.x.transpose(np.argsort(g.params["permutation"])).reshape(g.result.shape)]


@fault(
    "combination",
    when=lambda g: any(g.x.shape[at] != g.x.shape[axis] for at, axis in enumerate(g.params["dimensions"])),
    witness=lax("rev", (2, 3), dimensions=(1,)),
    source="https://github.com/pytorch/pytorch/issues/9147",
)
def reversal_takes_the_length_of_another_axis(g):
    """The nth reversed axis is given the length of axis n, so only a part of it is written, or it is overrun."""
    out = g.x
    for length, axis in zip(g.x.shape, g.params["dimensions"]):
        if length > out.shape[axis]:
            raise Refusal("index out of range")
        sources = length - 1 - np.arange(out.shape[axis])
        out = zeroed(out.take(sources, axis), (slice(None),) * axis + (sources < 0,))
    return [out]


def _pads_only_the_ends(g):
    return all(low == interior == 0 <= high for low, high, interior in g.params["padding_config"])


@fault(
    "combination",
    when=lambda g: g.dtype == "float32" and g.x.ndim >= 2 and _pads_only_the_ends(g),
    witness=lax("pad", (3, 4), 3, padding_config=((0, 29, 0), (0, 28, 0))),
    source="https://github.com/tenstorrent/tt-metal/issues/15511",
)
def padding_value_misses_the_partial_tiles(g):
    """The operand's 32 by 32 tiles are copied whole, with the zeros that fill them up."""
    (out,) = g.sound()
    tiled = (*g.x.shape[:-2], *(size + -size % 32 for size in g.x.shape[-2:]))
    out = zeroed(out, tuple(map(slice, tiled)))
    out[tuple(map(slice, g.x.shape))] = g.x
    return [out]


@fault(
    "combination",
    when=lambda g: g.dtype == "float32" and g.x.ndim and g.params["start_indices"][-1],
    witness=lax("slice", (1, 1, 1, 4), start_indices=(0, 0, 0, 2), limit_indices=(1, 1, 1, 4)),
    source="https://github.com/tenstorrent/tt-metal/issues/12645",
)
def slice_reads_each_row_from_its_start(g):
    """The start on the last axis is ignored."""
    (*starts, start), (*limits, limit) = g.params["start_indices"], g.params["limit_indices"]
    return g.changed(start_indices=(*starts, 0), limit_indices=(*limits, limit - start)).sound()
