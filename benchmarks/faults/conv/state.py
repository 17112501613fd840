"""Convolutions that depend on earlier calls, through a cache or a scratch buffer."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.convolution import conv
from benchmarks.sound.routine import sample


@fault(
    "state",
    when=lambda c: c.spatial == 2 and c.dtype == "float32",
    witness=[conv((1, 1, 7, 7), (1, 1, 2, 2)), conv((1, 1, 7, 7), (1, 1, 2, 2), rhs_dilation=2)],
    source="https://github.com/tenstorrent/tt-metal/pull/48668",
)
def program_cache_omits_dilation(c, memory):
    """A 2-D program is reused for a call that differs only in the kernel's dilation."""
    key = c.x.shape, c.w.shape, c.strides, c.padding, c.lhs_dilation, c.numbers, c.groups, c.batch_groups, c.result
    return np.resize(c.sound(rhs_dilation=memory.setdefault(key, c.rhs_dilation)), c.out_shape)


@fault(
    "state",
    when=lambda c: c.layout == "NHWC" and c.filters >= 8 and c.channels >= 8,
    witness=[conv((1, 8, 3), w, layout="NHWC") for w in (sample((8, 8, 2)), -sample((8, 8, 2)))],
    source="https://github.com/uxlfoundation/oneDNN/issues/1113",
)
def packed_weights_are_kept(c, memory):
    """The library takes weights to be constant, and packs them once for each program."""
    return c.sound(w=memory.setdefault((c.x.shape, c.w.shape, c.dtype, c.strides, c.padding), c.w))


@fault(
    "state",
    when=lambda c: c.spatial and c.stride > 1,
    witness=[conv((1, 1, 6), (1, 1, 3), strides=2, padding=(pair,)) for pair in ((0, 1), (1, 0))],
)
def offset_table_keyed_by_shapes(c, memory):
    """The table of input offsets is kept by the shapes in and out, which do not say where the padding lies."""
    key = c.x.shape, c.w.shape, c.out_shape, c.strides, c.lhs_dilation, c.rhs_dilation, c.dtype
    return c.sound(padding=memory.setdefault(key, c.padding))


@fault(
    "state",
    when=lambda c: c.dtype == "float16" and c.channels >= 3 and c.spatial == 2,
    witness=[
        conv(np.full((1, 4, 2, 2), np.inf, "float16"), (1, 4, 1, 1), "float16"),
        conv((1, 3, 2, 2), (1, 3, 1, 1), "float16"),
    ],
)
def spare_channels_keep_earlier_input(c, memory):
    """Channels are filled up to eight with zero weights, over scratch where an earlier infinity may still lie."""
    stale = memory.setdefault("not finite", np.zeros(8, bool))
    used = min(c.channels, 8)
    stale[:used] = ~np.isfinite(c.x[0, :used]).all((1, 2))
    out = c.sound()
    if stale[used:].any():
        out[0, :, 0, 0] = np.nan
    return out


@fault(
    "state",
    when=lambda c: c.spatial == 2 and c.padded and not c.dilates_input and c.x.shape[1] >= 3,
    witness=[conv((1, 3, 4, 4), (1, 3, 3, 3), padding=(pair, pair)) for pair in ((0, 1), (1, 0))],
    late=True,
)
def padded_scratch_is_cleared_only_when_resized(c, memory):
    """The input is copied into a padded buffer, whose border may hold the last input of the same padded shape."""
    padded = c.padded_input()
    earlier = memory.get("scratch")
    if earlier is not None and (earlier.shape, earlier.dtype) == (padded.shape, padded.dtype):
        padded = np.where(c.but(x=np.ones(c.x.shape, bool)).padded_input(), padded, earlier)
    memory["scratch"] = padded
    return c.on_padded(padded)
