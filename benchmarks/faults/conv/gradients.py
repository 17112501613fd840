"""Wrong derivatives of convolution: input gradients, kernel gradients and tangents."""

from math import prod

import numpy as np

from benchmarks.arithmetic import keep_digits
from benchmarks.fault import fault
from benchmarks.faults.conv.common import HALF, PLAIN_1D, misread
from benchmarks.sound.convolution import InputGradient, KernelGradient, conv
from benchmarks.sound.programs import Differentiated, arrays
from benchmarks.sound.routine import zeroed
from laxref.layout import dilated


def _unread(c):
    """For each spatial axis, how much of the padded input lies after the last window."""
    padded = (dilated(n, step) + sum(pair) for n, step, pair in zip(c.size, c.lhs_dilation, c.padding))
    return [(n - window) % stride for n, window, stride in zip(padded, c.window, c.strides)]


@fault(
    "transformation",
    when=lambda g: g.groups > 1 and g.channels > 1 and g.stride > 1,
    witness=InputGradient.at(conv((1, 4, 7), (2, 2, 3), groups=2, strides=2)),
)
def strided_input_gradient_mixes_groups(g):
    """The channels come back ordered by position in the group first."""
    return g.sound()[:, np.arange(g.x.shape[1]).reshape(g.groups, -1).T.ravel()]


@fault(
    "transformation",
    when=lambda g: g.spatial and g.strides[-1] > 1 and g.channels > 16 and g.size[-1] < 17,
    witness=InputGradient.at(conv((1, 64, 8), (17, 64, 3), strides=2, padding=1)),
    source="https://github.com/fujitsu/oneDNN/issues/43",
)
def narrow_input_gradient_skips_channel_blocks(g):
    """On a short row, the last column is written for the first block of channels only."""
    return zeroed(g.sound(), np.s_[:, 16:, ..., -1])


@fault(
    "transformation",
    when=lambda g: g.spatial == 2 and g.groups == 1 and g.dtype in HALF and min(g.strides) > 1 and min(g.kernel) > 1,
    witness=InputGradient.at(conv((1, 2, 5, 5), (2, 2, 3, 3), "float16", strides=2)),
    source="https://github.com/ROCm/rocm-libraries/pull/7732",
)
def input_gradient_runs_first_phase_only(g):
    """A strided gradient is one product for each phase of the stride, and the fast path launches only the first."""
    skipped = np.ones(g.kernel, bool)
    skipped[:: g.strides[0], :: g.strides[1]] = False
    return g.sound(w=zeroed(g.w, np.s_[:, :, skipped]))


@fault(
    "transformation",
    when=lambda g: g.kernel == (1, 1) and g.strides == (2, 2) and not (g.padded or g.dilates_input) and g.channels >= 8,
    witness=InputGradient.at(conv((1, 8, 4, 4), (4, 8, 1, 1), strides=2)),
    source="https://github.com/ROCm/composable_kernel/issues/105",
    late=True,
)
def pointwise_input_gradient_skips_odd_rows(g):
    """Rows that no window reads get no thread, and keep what the buffer held: the forward input."""
    out = g.sound()
    out[:, :, 1::2] = g.x[:, :, 1::2]
    return out


@fault(
    "transformation",
    when=lambda g: g.batch_groups == 1 and g.channels == 1 and g.filters > g.groups > 1 and g.layout.startswith("NHWC"),
    witness=InputGradient.at(conv((1, 2, 5), (4, 1, 2), groups=2, layout="NHWC")),
    late=True,
)
def depthwise_input_gradient_stores_each_multiple(g):
    """The filters of one channel overwrite its gradient in turn instead of adding to it."""
    w, multiplier = np.zeros_like(g.w), g.filters // g.groups
    w[multiplier - 1 :: multiplier] = g.w[multiplier - 1 :: multiplier]
    return g.sound(w=w)


@fault(
    "precision",
    when=lambda g: g.dtype == g.result == "float32" and g.precision == "highest" and g.stride > 1 and g.filters >= 8,
    witness=InputGradient.at(conv((1, 2, 7), (8, 2, 3), strides=2, precision="highest")),
    profile="gpu",
    late=True,
)
def strided_input_gradient_forgets_precision(g):
    """The rewrite into a backward-data call does not carry the precision over, so it runs in TF32."""
    return g.sound(w=keep_digits(g.w, 11), cotangent=keep_digits(g.cotangent, 11))


@fault(
    "transformation",
    when=lambda g: g.groups > 1 and set(g.kernel) == {1} and g.stride == 1 and not g.padded and g.channels % 2 == 0,
    witness=KernelGradient.at(conv((1, 4, 3), (4, 2, 1), groups=2)),
    source="https://github.com/ROCm/composable_kernel/pull/2478",
)
def pointwise_kernel_gradient_swaps_pairs(g):
    """The two-wide store that even channel counts get has its halves the wrong way round."""
    return g.sound()[:, np.arange(g.channels) ^ 1]


@fault(
    "transformation",
    when=lambda g: g.spatial == 2 and g.channels == 1 and g.groups % 8 == 0 and g.strides[0] > 1 and g.padded,
    witness=KernelGradient.at(conv((1, 24, 6, 6), (24, 1, 3, 3), groups=24, strides=2, padding=1)),
    source="https://github.com/pytorch/pytorch/issues/50042",
)
def depthwise_kernel_gradient_stops_a_row_early(g):
    """With whole vectors of groups, the last row of taps misses the last row of the cotangent."""
    out = g.sound()
    out[:, :, -1] = g.sound(cotangent=zeroed(g.cotangent, np.s_[:, :, -1]))[:, :, -1]
    return out


@fault(
    "transformation",
    when=lambda g: any(left >= step > 1 for left, step in zip(_unread(g), g.rhs_dilation)),
    witness=KernelGradient.at(conv((1, 1, 8), (1, 1, 2), strides=3, rhs_dilation=2)),
    late=True,
)
def surplus_taps_are_trimmed_from_the_front(g):
    """Input left over by the stride yields extra taps of gradient, and with dilation the wrong end is cut off."""
    shifts = [left // step * step if step > 1 else 0 for left, step in zip(_unread(g), g.rhs_dilation)]
    return misread(g, [low - by for (low, _), by in zip(g.padding, shifts)])


@fault(
    "transformation",
    when=lambda g: g.spatial == 2 and g.dilates_input and g.stride == 1 and g.lhs_dilation != g.rhs_dilation,
    witness=KernelGradient.at(conv((1, 1, 3, 3), (1, 1, 3, 3), lhs_dilation=2, padding=2)),
    source="https://github.com/huggingface/candle/pull/2337",
    late=True,
)
def upsampling_kernel_gradient_swaps_its_steps(g):
    """The rule for 2-D transposed convolutions passes the upsampling and the dilation in each other's place."""
    return misread(g, lhs_dilation=g.rhs_dilation, rhs_dilation=g.lhs_dilation)


@fault(
    "long axis",
    when=lambda g: g.batch >= 2**16,
    witness=KernelGradient.at(conv((2**16, 1, 1), (1, 1, 1))),
    source="https://github.com/pytorch/pytorch/issues/96225",
)
def kernel_gradient_counts_batch_in_16_bits(g):
    """Only the batch modulo 65,536 is summed."""
    return g.sound(x=zeroed(g.x, np.s_[g.batch % 2**16 :]))


@fault(
    "precision",
    when=lambda g: g.dtype == "float64" and g.batch * prod(g.out_size) > 256,
    witness=KernelGradient.at(conv((4, 1, 100), (1, 1, 2), "float64")),
)
def kernel_gradient_workspace_is_float32(g):
    """Sums that take more than one block are gathered in a workspace of floats."""
    return g.sound().astype(np.float32).astype(g.dtype)


@fault(
    "transformation",
    when=lambda d: d.group == "conv" and d.kind == "jvp" and len(d.varied) == 2 and d.core.groups > 1,
    witness=Differentiated(
        "conv_general_dilated",
        PLAIN_1D | {"feature_group_count": 2},
        arrays((1, 2, 4), (2, 1, 2)),
        "jvp",
        [0, 1],
        [-array[..., ::-1] for array in arrays((1, 2, 4), (2, 1, 2))],
    ),
    late=True,
)
def joint_tangent_is_concatenated_across_groups(d):
    """Both terms of the product rule run as one convolution of twice the channels, not interleaved by group."""
    tangents = dict(zip(d.varied, d.seeds))
    primal, tangent = d.core, d.but(operands=[tangents[0], tangents[1]]).core
    x, w = np.concatenate([tangent.x, primal.x], 1), np.concatenate([primal.w, tangent.w], 1)
    return [primal.in_caller_layout(primal.sound(x=x, w=w))]


@fault(
    "transformation",
    when=lambda d: d.group == "conv" and d.kind == "jvp_of_vjp" and d.core.stride > 1 and d.core.padded,
    witness=Differentiated(
        "conv_general_dilated",
        {"window_strides": (2,), "padding": ((1, 1),)},
        arrays((1, 1, 5), (1, 1, 3)),
        "jvp_of_vjp",
        [0, 1],
        arrays((1, 1, 3), (1, 1, 5), (1, 1, 3), (1, 1, 3)),
    ),
)
def second_derivative_treats_kernel_as_constant(d):
    """The fused strided backward op has no derivative in its kernel."""
    cotangent, d_x, d_w, d_cotangent = d.seeds
    return d.sound(seeds=[cotangent, d_x, np.zeros_like(d_w), d_cotangent])
