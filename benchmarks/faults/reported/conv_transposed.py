"""Reported faults of transposed convolution, whether written as conv_transpose or with a dilated input."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.faults.conv.common import misread, starting_at
from benchmarks.sound.convolution import ConvCall
from benchmarks.sound.programs import arrays
from benchmarks.sound.routine import zeroed


def _transposed(when):
    """A trigger for calls that are transposed convolutions, from a condition on the lowered call."""

    def trigger(call):
        c = call.lowered
        return (call.op == "conv_transpose" or (c.dilates_input and c.stride == 1)) and c.batch_groups == 1 and when(c)

    return trigger


def _call(x, w, strides, padding="VALID", dtype="float32", **params):
    """A witness, with channels last."""
    return ConvCall("conv_transpose", *arrays(x, w, dtype=dtype), {"strides": strides, "padding": padding, **params})


def _crops(c):
    """For each spatial axis, how much of the full result is cut off in front."""
    return [window - 1 - low for window, (low, _) in zip(c.window, c.padding)]


@fault(
    "combination",
    when=_transposed(
        lambda c: (
            c.spatial == 2
            and c.batch > 1
            and c.groups == len(set(c.lhs_dilation)) == 1
            and c.padding == tuple((taps - 1, taps - 1) for taps in c.kernel)
            and not c.dilates_kernel
        )
    ),
    witness=_call((2, 3, 3, 1), (2, 2, 1, 1), (2, 2)),
    source="https://github.com/ggml-org/ggml/issues/1448",
    late=True,
)
def uncropped_upsampling_does_first_image_only(c):
    """The routine for an uncropped result has no loop over the batch, so later images stay zero."""
    return c.through(zeroed(c.lowered.sound(), np.s_[1:]))


@fault(
    "kernel choice",
    when=_transposed(lambda c: c.spatial in (1, 2) and c.filters == c.groups and c.channels > 4 and c.channels % 2),
    witness=_call((1, 3, 3, 5), (2, 2, 5, 1), (2, 2)),
    source="https://github.com/microsoft/onnxruntime/pull/27749",
    late=True,
)
def odd_leftover_channels_are_added_unweighted(c):
    """With one filter to a group, channels go four at a time, and those left of an odd count skip their weights."""
    w = c.lowered.w.copy()
    w[:, c.lowered.channels // 4 * 4 :] = 1
    return c.through(c.lowered.sound(w=w))


@fault(
    "long axis",
    when=_transposed(lambda c: c.spatial in (1, 2) and c.dtype == "float16" and max(c.out_size) > 2048),
    witness=_call((1, 1100, 1), (4, 1, 1), (2,), dtype="float16"),
    source="https://github.com/microsoft/onnxruntime/pull/28977",
    late=True,
)
def upsampling_positions_are_held_in_float16(c):
    """Coordinates have the operands' type, so past 2,048 an output is computed for a neighbouring position."""
    out = c.lowered.sound()
    for axis, size in enumerate(c.lowered.out_size, 2):
        positions = np.arange(size).clip(max=65504).astype(np.float16).astype(int)
        out = out.take(positions, axis, mode="clip")
    return c.through(out)


@fault(
    "combination",
    when=lambda c: (
        c.op == "conv_transpose"
        and c.params["padding"] == "SAME"
        and c.lowered.spatial == len(set(_crops(c.lowered))) == 2
        and not c.lowered.dilates_kernel
    ),
    witness=_call((1, 4, 4, 1), (2, 5, 1, 1), (2, 2), "SAME"),
    source="https://github.com/tensorflow/tensorflow/pull/24151",
    late=True,
)
def upsampling_crops_height_by_width(c):
    """The amounts that SAME cuts from the top and from the left change places."""
    core = c.lowered
    lows = [window - 1 - crop for window, crop in zip(core.window, reversed(_crops(core)))]
    return c.through(core.sound(padding=starting_at(core, lows)))


@fault(
    "combination",
    when=_transposed(lambda c: c.spatial == 2 and c.window != c.kernel),
    witness=_call((1, 3, 3, 1), (3, 3, 1, 1), (2, 2), rhs_dilation=(2, 2)),
    source="https://github.com/apache/mxnet/issues/11203",
    late=True,
)
def patches_are_scattered_without_dilation(c):
    """The step that adds patches into the image sets the taps of a dilated kernel side by side."""
    core = c.lowered
    lows = [taps - 1 - crop for taps, crop in zip(core.kernel, _crops(core))]
    return c.through(misread(core, lows, rhs_dilation=(1, 1)))


@fault(
    "combination",
    when=_transposed(lambda c: c.spatial == 1 and c.groups > 1 and c.kernel[0] > 1),
    witness=ConvCall(
        "conv_general_dilated",
        *arrays((1, 2, 4), (2, 1, 3)),
        {"window_strides": (1,), "padding": ((2, 2),), "lhs_dilation": (2,), "feature_group_count": 2},
    ),
    source="https://github.com/openvinotoolkit/openvino/pull/37752",
    late=True,
)
def grouped_1d_upsampling_lays_taps_across(c):
    """Made 2-D, a grouped kernel has its taps along the added axis, so only one of them meets the signal."""
    return c.through(c.lowered.sound(w=zeroed(c.lowered.w, np.s_[..., :-1])))


@fault(
    "combination",
    when=_transposed(lambda c: c.spatial == 2 and c.groups == 1 and any(np.greater(c.size, c.window))),
    witness=_call((1, 4, 4, 1), (3, 3, 1, 1), (2, 2)),
    source="https://github.com/nntrainer/nntrainer/pull/4347",
    late=True,
)
def upsampling_bounds_input_by_the_kernel(c):
    """Input coordinates are checked against the size of the window, which shuts out the later rows and columns."""
    core = c.lowered
    height, width = core.window
    return c.through(core.sound(x=zeroed(zeroed(core.x, np.s_[:, :, height:]), np.s_[..., width:])))
