"""Wrong kernels, gradients and batching rules of the ops that move elements."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.programs import Mapped
from benchmarks.sound.routine import Refusal, zeroed


def _has_large_frames(g):
    padded = [axis for axis, entry in enumerate(g.params["padding_config"]) if any(entry)]
    return g.x.ndim > 4 and padded and np.prod(g.result.shape[padded[0] + 1 :]) >= 2**16


@fault(
    "model-sized",
    when=_has_large_frames,
    witness=lax("pad", (1, 1, 1, 256, 256), 0, padding_config=((0, 0, 0),) * 2 + ((1, 0, 0),) + ((0, 0, 0),) * 2),
    source="https://github.com/pytorch/pytorch/issues/194922",
)
def padding_overwrites_large_frames(g):
    """From rank 5 on, the operand is lost if the axes after the padded one hold 2**16 elements."""
    return g.patched(True, g.arrays[1])


@fault(
    "long axis",
    when=lambda g: len(g.arrays) > 50,
    witness=lax("concatenate", *[(1,)] * 55, dimension=0),
    source="https://github.com/tenstorrent/tt-metal/issues/22845",
)
def operands_overflow_kernel_arguments(g):
    """Each operand takes five of the 256 words that a kernel can be given."""
    raise Refusal("too many runtime arguments")


def _moves_only_unit_axes(g):
    permutation = g.params["permutation"]
    others = [axis for axis in permutation if g.x.shape[axis] > 1]
    return len(others) > 1 and others == sorted(others) and list(permutation) != sorted(permutation)


@fault(
    "combination",
    when=lambda g: g.bits == 32 and g.x.ndim >= 4 and _moves_only_unit_axes(g),
    witness=lax("transpose", (2, 2, 1, 1), permutation=(0, 2, 3, 1)),
    source="https://github.com/google/XNNPACK/issues/3029",
)
def merged_axes_lose_a_size(g):
    """Once the axes of size 1 are dropped the transpose is a copy, which is as long as one axis only."""
    last = [size for size in g.x.shape if size > 1][-1]
    return [zeroed(g.x.ravel(), np.s_[last:]).reshape(g.result.shape)]


def _lone_strided_axes(g):
    spans = np.subtract(g.params["limit_indices"], g.params["start_indices"])
    return [axis for axis, span in enumerate(spans) if g.result.shape[axis] == 1 < span]


@fault(
    "transformation",
    when=lambda v: _lone_strided_axes(v.kernel),
    witness=Vjp.at(lax("slice", (2, 3), start_indices=(0, 0), limit_indices=(2, 3), strides=(2, 1))),
    source="https://github.com/ml-explore/mlx/issues/4444",
)
def stride_of_single_element_is_forgotten(v):
    """Where a strided slice takes one element of a longer span, the cotangent is spread over the whole span."""
    lone = _lone_strided_axes(v.kernel)
    strides = tuple(1 if axis in lone else stride for axis, stride in enumerate(v.kernel.params["strides"]))
    kernel = v.kernel.changed(strides=strides)
    return v.sound(kernel=kernel, cotangents=[np.broadcast_to(v.cotangent, kernel.result.shape)])


@fault(
    "transformation",
    when=lambda m: m.axes[0] and len(m.core.params["sizes"]) > 1,
    witness=Mapped.over(lax("split", (4,), sizes=(2, 2), axis=0), 1),
    source="https://github.com/ml-explore/mlx/pull/1845",
)
def only_first_part_has_a_mapped_axis(m):
    """The batching rule gives one axis for all the results, so the later ones are not moved to the front."""
    first, *rest = m.sound()
    return [first, *(np.moveaxis(part, 0, m.axes[0]) for part in rest)]


@fault(
    "empty or invalid",
    when=lambda g: g.x.size and 0 in g.params["reps"],
    witness=lax("tile", (4,), reps=(0,)),
    source="https://github.com/microsoft/onnxruntime/issues/187",
)
def first_copy_is_made_for_no_repeats(g):
    """The operand is written once before the repeats are counted, into a buffer without room."""
    raise Refusal("segmentation fault")
