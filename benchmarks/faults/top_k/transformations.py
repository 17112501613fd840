"""Wrong gradient, tangent and vmap rules of exact and approximate top-k."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.programs import Mapped, arrays
from benchmarks.sound.selection import jvp_of, search, vjp_of
from laxref.dtypes import narrow


@fault(
    "transformation",
    when=lambda s: s.search.dtype == "bfloat16" and s.search.length > 256,
    witness=vjp_of(search(np.arange(258).astype("float32").clip(256).astype("bfloat16"), 258)),
)
def gradient_mask_compares_in_bf16(s):
    """The one-hot matrix is built from indices in the operand's type, which merges those past 256."""
    return s.sound(indices=narrow(s.indices.astype(float), "bfloat16").astype(np.int32).clip(0, s.search.length - 1))


@fault(
    "transformation",
    when=lambda s: s.search.k == 1 and s.search.length > 16 and s.search.rows > 1,
    witness=vjp_of(search(np.ones((2, 20), "float32"), 1)),
    late=True,
)
def gradient_of_one_goes_to_every_tie(s):
    """For k = 1 the rule of a maximum is used, which finds the winner by comparing values."""
    tied = s.search.x == np.take_along_axis(s.search.x, s.indices[:, :1], 1)
    return np.where(tied, s.cotangent[:, :1], s.sound()).astype(s.search.dtype)


@fault(
    "transformation",
    when=lambda s: not getattr(s.search, "largest", True) and s.search.k > 1 and s.search.axis < s.search.rank - 1,
    witness=vjp_of(search((5, 2), 3, op="approx_min_k", reduction_dimension=0)),
)
def inner_axis_minima_scatter_in_index_order(s):
    """The strided scatter wants sorted indices, and the cotangent is not sorted along with them."""
    return s.sound(indices=np.sort(s.indices, 1))


@fault(
    "transformation",
    when=lambda g: g.search.rank >= 3 and 0 < g.search.axis < g.search.rank - 1 and g.search.k < g.search.length,
    witness=jvp_of(search((2, 5, 2), 2, axis=1)),
    late=True,
)
def middle_axis_tangent_has_pitch_of_result(g):
    """The gather steps over the axes in front by k, as in the result, and not by the length of the axis."""
    t = g.search
    inner = int(np.prod(t.shape[t.axis + 1 :]))
    outer, lane = np.divmod(np.arange(t.rows)[:, None], inner)
    return t.in_caller_layout(g.tangent).ravel()[(outer * t.count + g.indices) * inner + lane]


@fault(
    "transformation",
    when=lambda g: not g.search.stable and hasattr(g.search, "recall") and g.search.k > 1 and g.search.length > 128,
    witness=jvp_of(search(np.ones((1, 200), "float32"), 2, op="approx_max_k")),
)
def tangent_follows_a_second_search(g):
    """The jvp searches again, with a kernel that breaks ties the other way."""
    return g.sound(indices=g.search.later_ties_first()[1])


@fault(
    "transformation",
    when=lambda m: m.op == "top_k" and m.size > 1 and m.axes[0] == m.core.rank > 1,
    witness=Mapped("top_k", {"k": 2}, arrays((2, 3, 2)), [2]),
)
def trailing_mapped_axis_is_reshaped(m):
    """A mapped last axis is brought to the front by a reshape, not a transpose."""
    return m.sound(operands=[m.operands[0].reshape(m.size, *m.core.shape)], axes=[0])


@fault(
    "transformation",
    when=lambda m: m.op == "approx_min_k" and m.size > 0 and m.axes[0] <= m.core.axis,
    witness=Mapped("approx_min_k", {"k": 2}, arrays((2, 5)), [0]),
)
def mapped_min_becomes_max(m):
    """Where the batching rule has to shift the axis, it binds the op again without its direction."""
    return m.sound(op="approx_max_k")
