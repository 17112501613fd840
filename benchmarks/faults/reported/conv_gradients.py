"""Reported faults in the gradients of convolution."""

from math import gcd

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.convolution import InputGradient, KernelGradient, conv
from benchmarks.sound.programs import Differentiated, arrays
from benchmarks.sound.routine import Refusal, zeroed


def _is_ordinary(g, *spatial):
    """Whether it has one of these numbers of spatial axes, and neither batch groups nor a dilated input."""
    return g.spatial in spatial and g.batch_groups == 1 and not g.dilates_input


def _leftover(g):
    """For each spatial axis, how much of the padded input lies after the last window."""
    return [
        (n + sum(pair) - window) % stride for n, pair, window, stride in zip(g.size, g.padding, g.window, g.strides)
    ]


def _taps_visited(g, axis):
    """The taps that the phases of the stride cover if they are given full shares in turn, and then the remainder."""
    taps, stride = g.kernel[axis], g.strides[axis]
    phases = stride // gcd(stride, g.rhs_dilation[axis])
    share = -(-taps // phases)
    counts = (share if (phase + 1) * share <= taps else taps % share for phase in range(phases))
    return sorted(phase + at * phases for phase, count in enumerate(counts) for at in range(count))


@fault(
    "transformation",
    when=lambda g: _is_ordinary(g, 1, 2) and any(max(pair) >= window for pair, window in zip(g.padding, g.window)),
    witness=InputGradient.at(conv((1, 2, 5, 5), (3, 2, 3, 3), padding=4)),
    source="https://github.com/ml-explore/mlx/issues/833",
    late=True,
)
def input_gradient_rejects_padding_wider_than_window(g):
    """Padding of a whole window or more turns negative in the backward convolution, which will not take it."""
    raise Refusal("the backward convolution cannot crop")


@fault(
    "transformation",
    when=lambda g: _is_ordinary(g, 2) and g.groups > 1 and g.stride > 1,
    witness=InputGradient.at(conv((1, 2, 5, 5), (2, 1, 3, 3), groups=2, strides=2)),
    source="https://github.com/ml-explore/mlx/pull/3800",
    late=True,
)
def strided_grouped_input_gradient_runs_dense(g):
    """It falls through to a kernel that knows no groups, so every channel collects from all the filters."""
    return np.tile(g.sound(x=g.x[:, : g.channels], groups=1), (1, g.groups, 1, 1))


@fault(
    "transformation",
    when=lambda g: (
        _is_ordinary(g, 2)
        and g.groups == 1
        and any(_taps_visited(g, axis) != list(range(taps)) for axis, taps in enumerate(g.kernel))
    ),
    witness=InputGradient.at(conv((1, 2, 14, 2), (2, 2, 7, 1), strides=(3, 1))),
    source="https://github.com/ROCm/MIOpen/issues/575",
    late=True,
)
def stride_phases_get_wrong_shares_of_taps(g):
    """From a stride of 3, some phases of the input gradient run past the kernel's end and others stop short."""
    w, padding = g.w, []
    for axis, (taps, step, (low, high)) in enumerate(zip(g.kernel, g.rhs_dilation, g.padding)):
        visited = _taps_visited(g, axis)
        span = np.arange(max(taps, visited[-1] + 1))
        w = zeroed(w.take(span, 2 + axis, mode="wrap"), (slice(None),) * (2 + axis) + (~np.isin(span, visited),))
        padding.append((low, high + (len(span) - taps) * step))
    return g.sound(w=w, padding=tuple(padding))


@fault(
    "transformation",
    when=lambda g: _is_ordinary(g, 2) and any(_leftover(g)),
    witness=InputGradient.at(conv((1, 1, 6, 6), (1, 1, 3, 3), strides=2, padding=1)),
    source="https://github.com/flagos-ai/FlagGems/pull/1576",
    late=True,
)
def input_gradient_is_sized_from_the_output(g):
    """What the stride leaves over is missing from the gradient's height and width, so its rows are misaligned."""
    out = g.sound()
    height, width = (max(n - left, 0) for n, left in zip(g.size, _leftover(g)))
    short = out[:, :, :height, :width].reshape(*out.shape[:2], height * width)
    planes = np.zeros_like(out).reshape(*out.shape[:2], -1)
    planes[..., : height * width] = short
    return planes.reshape(out.shape)


@fault(
    "transformation",
    when=lambda d: (
        d.op == "conv_transpose"
        and d.kind != "jvp"
        and 0 in d.varied
        and any(
            low < window and high - low >= step
            for (low, high), window, step in zip(d.core.padding, d.core.window, d.core.lhs_dilation)
        )
    ),
    witness=Differentiated(
        "conv_transpose",
        {"strides": (1,), "padding": ((2, 3),)},
        arrays((1, 4, 1), (3, 1, 1)),
        "vjp",
        [0],
        arrays((1, 7, 1)),
    ),
    source="https://github.com/tracel-ai/burn/pull/4916",
    late=True,
)
def extra_output_lengthens_upsampling_gradient(d):
    """A result that is extended at its end by a stride or more gives an input gradient too long to be stored."""
    raise Refusal("the gradient does not have the shape of the input")


@fault(
    "transformation",
    when=lambda g: (
        _is_ordinary(g, 2)
        and g.dtype == "float32"
        and g.layout.startswith("NHWC")
        and g.groups == 1
        and g.kernel == (1, 1)
        and g.stride > 1
        and not g.padded
        and g.channels < 8
    ),
    witness=KernelGradient.at(conv((2, 4, 4, 4), (8, 4, 1, 1), strides=2, layout="NHWC")),
    source="https://github.com/uxlfoundation/oneDNN/issues/6035",
    late=True,
)
def thin_pointwise_kernel_gradient_overruns_workspace(g):
    """The strided pixels are gathered into a workspace sized for their channels, but stepped through by blocks of 8."""
    pixels = np.moveaxis(g.x[:, :, :: g.strides[0], :: g.strides[1]], 1, -1)
    stepped = np.resize(pixels, (*pixels.shape[:-1], 8))[..., : g.channels]
    return g.sound(x=np.moveaxis(stepped, -1, 1), strides=(1, 1))


@fault(
    "transformation",
    when=lambda g: _is_ordinary(g, 1, 2, 3) and g.groups > 1,
    witness=KernelGradient.at(conv((2, 4, 5), (4, 2, 3), groups=2)),
    source="https://github.com/pytorch/pytorch/issues/51430",
    late=True,
)
def grouped_kernel_gradient_is_unfolded_wrongly(g):
    """The sums come out by group, channel and filter, and are reshaped as if the filter came before the channel."""
    out = g.sound()
    return out.reshape(g.groups, -1, g.channels, *g.kernel).swapaxes(1, 2).reshape(out.shape)
