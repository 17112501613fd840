"""Faults in turning conv_transpose and named padding into a general convolution."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.faults.conv.common import starting_at
from benchmarks.sound.convolution import ConvCall
from benchmarks.sound.programs import arrays


@fault(
    "combination",
    when=lambda c: c.params.get("transpose_kernel") and c.lowered.spatial > 1 and c.lowered.dilates_kernel,
    witness=ConvCall(
        "conv_transpose",
        *arrays((1, 3, 3, 1), (2, 2, 1, 1)),
        {"strides": (1, 1), "padding": "VALID", "rhs_dilation": (2, 2), "transpose_kernel": True},
    ),
)
def dilated_transpose_flips_one_axis(c):
    """With dilation, transpose_kernel leaves the first spatial axis as it is."""
    return c.through(c.lowered.sound(w=np.flip(c.lowered.w, 2)))


@fault(
    "combination",
    when=lambda c: (
        c.params.get("transpose_kernel") and c.lowered.filters == c.lowered.channels > 1 and c.lowered.dilates_input
    ),
    witness=ConvCall(
        "conv_transpose", *arrays((1, 3, 2), (2, 2, 2)), {"strides": (2,), "padding": "SAME", "transpose_kernel": True}
    ),
    late=True,
)
def square_transposed_kernel_keeps_its_roles(c):
    """Whether the feature axes still have to be swapped is told from their sizes, which fails if they are equal."""
    return c.through(c.lowered.sound(w=c.lowered.w.swapaxes(0, 1)))


@fault(
    "combination",
    when=lambda c: c.op == "conv_transpose" and c.params["padding"] == "SAME",
    witness=ConvCall("conv_transpose", *arrays((1, 3, 1), (2, 1, 1)), {"strides": (4,), "padding": "SAME"}),
)
def transpose_centres_short_windows(c):
    """Where the stride exceeds the window, SAME puts half of the gap in front."""
    low = c.lowered
    shifts = [max(stride - window, 0) // 2 for stride, window in zip(low.lhs_dilation, low.window)]
    return c.through(low.sound(padding=tuple((a + by, b - by) for (a, b), by in zip(low.padding, shifts))))


@fault(
    "combination",
    when=lambda c: (
        c.params.get("use_consistent_padding") and not isinstance(c.params["padding"], str) and c.lowered.dilates_kernel
    ),
    witness=ConvCall(
        "conv_transpose",
        *arrays((1, 4, 1), (2, 1, 1)),
        {"strides": (2,), "padding": ((1, 0),), "rhs_dilation": (2,), "use_consistent_padding": True},
    ),
)
def consistent_padding_starts_from_undilated_kernel(c):
    """The low side is worked out from the number of taps, and the high side makes up the size."""
    core = c.lowered
    lows = [low - window + taps for (low, _), window, taps in zip(core.padding, core.window, core.kernel)]
    return c.through(core.sound(padding=starting_at(core, lows)))


@fault(
    "combination",
    when=lambda c: c.params["padding"] == "SAME_LOWER" and c.lowered.dilates_kernel,
    witness=ConvCall(
        "conv_general_dilated",
        *arrays((1, 1, 6), (1, 1, 2)),
        {"window_strides": (1,), "padding": "SAME_LOWER", "rhs_dilation": (3,)},
    ),
)
def dilated_same_lower_is_same(c):
    """Padding is worked out again for the dilated kernel, by the rule of SAME."""
    return c.sound(params=c.params | {"padding": "SAME"})
