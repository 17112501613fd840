"""Wrong kernels of pooling and of its gradient."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from laxref.pooling import Windows, selected


def _max_pool(shape, window, strides, base_dilation=(1, 1)):
    return lax(
        "reduce_window_max",
        shape,
        window_dimensions=window,
        window_strides=strides,
        padding=((0, 0), (0, 0)),
        base_dilation=base_dilation,
        window_dilation=(1, 1),
    )


def _only_dilated_axes(g):
    steps = zip(g.params["window_dimensions"], g.params["window_strides"], g.params["base_dilation"])
    return [axis for axis, (size, stride, spread) in enumerate(steps) if size == stride == 1 < spread]


@fault(
    "kernel choice",
    when=lambda g: g.dtype in ("float32", "float64") and g.x.size >= 4096 and _only_dilated_axes(g),
    witness=_max_pool((64, 128), (2, 1), (2, 1), base_dilation=(1, 2)),
    source="https://github.com/openxla/xla/issues/48714",
    ops=("reduce_window_max", "reduce_window_min", "reduce_window_sum"),
)
def axis_without_a_window_loses_its_holes(g):
    """The library for large operands skips an axis whose window and stride are 1, although it has a base dilation."""
    spreads, padding = list(g.params["base_dilation"]), list(g.params["padding"])
    for axis in _only_dilated_axes(g):
        low, high = padding[axis]
        padding[axis] = (low, high + (g.x.shape[axis] - 1) * (spreads[axis] - 1))
        spreads[axis] = 1
    return g.changed(base_dilation=tuple(spreads), padding=tuple(padding)).sound()


def _pools_planes_at_unequal_strides(g):
    sizes, strides = g.params["window_dimensions"], g.params["window_strides"]
    ones = {*sizes[:-2], *strides[:-2], *g.params["base_dilation"], *g.params["window_dilation"]}
    return len(strides) >= 2 and strides[-1] != strides[-2] and ones == {1}


@fault(
    "combination",
    when=lambda g: g.dtype == "float32" and _pools_planes_at_unequal_strides(g),
    witness=_max_pool((4, 6), (2, 2), (1, 2)),
    source="https://github.com/Maratyszcza/NNPACK/issues/16",
)
def windows_step_across_by_the_stride_down(g):
    """The column at which a window starts is worked out with the stride of the rows."""
    (*strides, _), (*padding, (low, high)) = g.params["window_strides"], g.params["padding"]
    past_the_end = (low, high + g.params["window_dimensions"][-1])
    (every,) = g.changed(window_strides=(*strides, 1), padding=(*padding, past_the_end)).sound()
    return [every.take(np.arange(g.result.shape[-1]) * strides[-1], -1, mode="clip")]


@fault(
    "combination",
    when=lambda g: any(
        size > stride for size, stride in zip(g.params["window_dimensions"], g.params["window_strides"])
    ),
    witness=lax(
        "select_and_scatter_add",
        [1, 2],
        [1, 9, 2],
        select="ge",
        window_dimensions=(2,),
        window_strides=(1,),
        padding=((0, 0),),
    ),
    source="https://github.com/jmschrei/tangermeme/pull/95",
)
def winner_of_several_windows_keeps_the_last(g):
    """The source is stored at the selected elements instead of being added to them."""
    source, operand = g.arrays
    ones = (1,) * operand.ndim
    windows = Windows(g.params["window_dimensions"], g.params["window_strides"], g.params["padding"], ones, ones)
    out = np.zeros(operand.size, source.dtype)
    out[selected(operand, g.params["select"], windows).ravel()] = source.ravel()
    return [out.reshape(operand.shape)]
