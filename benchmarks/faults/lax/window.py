"""Wrong kernels and gradients of pooling."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.routine import zeroed
from laxref.dtypes import format_of, narrow, widen


def _pool(x, window, strides=None, padding=None, dilation=None):
    ones = (1,) * len(window)
    return lax(
        "reduce_window_max",
        x,
        window_dimensions=window,
        window_strides=strides or ones,
        padding=padding or ((0, 0),) * len(window),
        base_dilation=ones,
        window_dilation=dilation or ones,
    )


def _padding_is_off_the_taps(g):
    steps = zip(g.params["padding"], g.params["window_dilation"], g.params["window_dimensions"])
    return set(g.params["base_dilation"]) == {1} and any(low and step > 1 < size for (low, _), step, size in steps)


@fault(
    "combination",
    when=lambda g: g.dtype == "float32" and _padding_is_off_the_taps(g),
    witness=_pool([5, 1, 2, 3], (2,), padding=((1, 0),), dilation=(2,)),
    source="https://github.com/microsoft/onnxruntime/pull/1320",
)
def dilated_window_is_clipped_to_start(g):
    """A window that starts in the padding is made to start at element 0, which is not one of its taps."""
    out, names = g.x, ("window_dimensions", "window_strides", "padding", "window_dilation")
    for axis, (size, stride, (low, _), step) in enumerate(zip(*map(g.params.get, names))):
        starts = np.arange(g.result.shape[axis]) * stride - low
        windows = (np.arange(max(at, 0), min(at + (size - 1) * step + 1, out.shape[axis]), step) for at in starts)
        out = np.stack([out.take(taps, axis).max(axis, initial=-np.inf) for taps in windows], axis)
    return [out]


@fault(
    "values",
    when=lambda g: g.dtype == "float32" and any(map(any, g.params["padding"])),
    witness=_pool((2,), (2,), padding=((2, 2),)),
    source="https://github.com/apache/mxnet/issues/6191",
)
def padding_is_the_lowest_finite_number(g):
    """A window that lies wholly in the padding gives -3.4e38."""
    (covered,) = g.changed(np.ones_like(g.x)).sound()
    return g.patched(covered != 1, format_of(g.dtype).lowest)


@fault(
    "long axis",
    when=lambda v: (
        v.kernel.x.ndim > 2
        and any(
            size > 65535 and window == 1
            for size, window in zip(v.kernel.x.shape[:2], v.kernel.params["window_dimensions"])
        )
    ),
    witness=Vjp.at(_pool((1, 65537, 2), (1, 1, 2))),
    source="https://github.com/pytorch/pytorch/pull/38953",
)
def offset_accumulates_over_turns_of_the_grid(v):
    """Past 65535 images or channels a block takes a second turn, for which its pointers have already been moved."""
    return zeroed(zeroed(v.sound(), np.s_[65535:]), np.s_[:, 65535:])


_POOL_GRADIENT = lax(
    "select_and_scatter_add",
    [1, 2],
    [1, 2, 4, 3],
    select="ge",
    window_dimensions=(2,),
    window_strides=(2,),
    padding=((0, 0),),
)


@fault(
    "state",
    when=lambda g: True,
    witness=[_POOL_GRADIENT, _POOL_GRADIENT],
    source="https://github.com/pytorch/executorch/issues/21686",
)
def result_is_not_cleared_before_scattering(g, memory):
    """The source is added to whatever the last call of the same type left in the buffer."""
    (out,) = g.sound()
    if g.result in memory:
        out = narrow(widen(out) + widen(memory[g.result]), out.dtype)
    memory[g.result] = out
    return [np.asarray(out)]
