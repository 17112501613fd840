"""Late faults of convolution in gradients, batching, wrappers, neighbouring ops and earlier calls."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.faults.late_conv_kernels import misread
from benchmarks.sound.convolution import ConvCall, InputGradient, KernelGradient, conv
from benchmarks.sound.programs import Differentiated, Fused, Invalid, Mapped, arrays
from laxref.conv_geometry import conv_dimension_numbers, dilated

PLAIN_1D = {"window_strides": (1,), "padding": "VALID"}


def _unread(c):
    """For each spatial axis, how much of the padded input lies after the last window."""
    padded = (dilated(n, step) + sum(pair) for n, step, pair in zip(c.size, c.lhs_dilation, c.padding))
    return [(n - window) % stride for n, window, stride in zip(padded, c.window, c.strides)]


def _cropped_then_padded(f):
    """For each spatial axis, how much the pad crops in front that the convolution then pads."""
    crops = (-f.before["config"][axis][0] for axis in f.core.numbers.lhs_spec[2:])
    return [max(0, min(crop, low)) for crop, (low, _) in zip(crops, f.core.padding)]


def _slices_features(f):
    axis = f.core.numbers.out_spec[1]
    kept = len(range(*(f.after[name][axis] for name in ("start", "limit", "strides"))))
    return 0 < kept < f.core.filters and kept % f.core.groups == 0


def _has_filters_left_over(i):
    groups = i.params.get("feature_group_count", 1)
    try:
        numbers = conv_dimension_numbers(*(array.shape for array in i.operands), i.params.get("dimension_numbers"))
        filters, channels = (i.operands[1].shape[axis] for axis in numbers.rhs_spec[:2])
        return (
            1 < groups < filters and filters % groups and i.operands[0].shape[numbers.lhs_spec[1]] == groups * channels
        )
    except (ValueError, IndexError, TypeError):  # The call breaks some other constraint.
        return False


@fault(
    "transformation",
    when=lambda g: g.kernel == (1, 1) and g.strides == (2, 2) and not (g.padded or g.dilates_input) and g.channels >= 8,
    witness=InputGradient.at(conv((1, 8, 4, 4), (4, 8, 1, 1), strides=2)),
    source="https://github.com/ROCm/composable_kernel/issues/105",
)
def pointwise_input_gradient_skips_odd_rows(g):
    """Rows that no window reads get no thread, and keep what the buffer held: the forward input."""
    out = g.sound()
    out[:, :, 1::2] = g.x[:, :, 1::2]
    return out


@fault(
    "transformation",
    when=lambda g: any(left >= step > 1 for left, step in zip(_unread(g), g.rhs_dilation)),
    witness=KernelGradient.at(conv((1, 1, 8), (1, 1, 2), strides=3, rhs_dilation=2)),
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
)
def upsampling_kernel_gradient_swaps_its_steps(g):
    """The rule for 2-D transposed convolutions passes the upsampling and the dilation in each other's place."""
    return misread(g, lhs_dilation=g.rhs_dilation, rhs_dilation=g.lhs_dilation)


@fault(
    "transformation",
    when=lambda g: g.batch_groups == 1 and g.channels == 1 and g.filters > g.groups > 1 and g.layout.startswith("NHWC"),
    witness=InputGradient.at(conv((1, 2, 5), (4, 1, 2), groups=2, layout="NHWC")),
)
def depthwise_input_gradient_stores_each_multiple(g):
    """The filters of one channel overwrite its gradient in turn instead of adding to it."""
    w, multiplier = np.zeros_like(g.w), g.filters // g.groups
    w[multiplier - 1 :: multiplier] = g.w[multiplier - 1 :: multiplier]
    return g.sound(w=w)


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
)
def joint_tangent_is_concatenated_across_groups(d):
    """Both terms of the product rule run as one convolution of twice the channels, not interleaved by group."""
    tangents = dict(zip(d.varied, d.seeds))
    primal, tangent = d.core, d.but(operands=[tangents[0], tangents[1]]).core
    x, w = np.concatenate([tangent.x, primal.x], 1), np.concatenate([primal.w, tangent.w], 1)
    return [primal.in_caller_layout(primal.sound(x=x, w=w))]


@fault(
    "transformation",
    when=lambda m: (
        m.group == "conv"
        and m.axes[1] is None
        and m.axes[0] == m.core.numbers.lhs_spec[0] + 1
        and min(m.size, m.core.out_shape[0]) > 1
    ),
    witness=Mapped("conv_general_dilated", PLAIN_1D, arrays((2, 3, 1, 4), (1, 1, 2)), [1, None]),
)
def axis_after_batch_is_split_off_in_front(m):
    """A mapped axis just after the batch is merged with it for free, but the result is split as if it had led."""
    axis = 1 + m.core.numbers.out_spec[0]
    out = np.moveaxis(m.sound()[0], axis, 1)
    return [np.moveaxis(out.swapaxes(0, 1).reshape(out.shape), 1, axis)]


@fault(
    "combination",
    when=lambda c: (
        c.params.get("transpose_kernel") and c.lowered.filters == c.lowered.channels > 1 and c.lowered.dilates_input
    ),
    witness=ConvCall(
        "conv_transpose", *arrays((1, 3, 2), (2, 2, 2)), {"strides": (2,), "padding": "SAME", "transpose_kernel": True}
    ),
)
def square_transposed_kernel_keeps_its_roles(c):
    """Whether the feature axes still have to be swapped is told from their sizes, which fails if they are equal."""
    return c.through(c.lowered.sound(w=c.lowered.w.swapaxes(0, 1)))


@fault(
    "context",
    when=lambda f: (
        f.group == "conv"
        and (f.op_before, f.operand) == ("pad", 0)
        and f.before["value"] == 0
        and f.op == "conv_general_dilated"
        and not f.core.dilates_input
        and any(_cropped_then_padded(f))
    ),
    witness=Fused(
        "conv_general_dilated",
        {"window_strides": (1,), "padding": ((1, 0),)},
        arrays((1, 1, 5), (1, 1, 2)),
        operand=0,
        before={"op": "pad", "value": 0, "config": ((0, 0, 0), (0, 0, 0), (-1, 0, 0))},
        after=None,
    ),
    source="https://github.com/openxla/xla/issues/48715",
)
def crop_cancels_against_padding(f):
    """A pad that crops is added to the convolution's padding, which brings back what was cut off."""
    config, padding = list(f.before["config"]), []
    for axis, (low, high), by in zip(f.core.numbers.lhs_spec[2:], f.core.padding, _cropped_then_padded(f)):
        config[axis] = (config[axis][0] + by, *config[axis][1:])
        padding.append((low - by, high))
    return f.sound(before={**f.before, "config": config}, params=f.params | {"padding": tuple(padding)})


@fault(
    "context",
    when=lambda f: f.group == "conv" and f.op_after == "slice" and f.core.groups > 1 and _slices_features(f),
    witness=Fused(
        "conv_general_dilated",
        PLAIN_1D | {"feature_group_count": 2},
        arrays((1, 2, 4), (4, 1, 2)),
        operand=0,
        before=None,
        after={"op": "slice", "start": (0, 0, 0), "limit": (1, 2, 3), "strides": (1, 1, 1)},
    ),
)
def feature_slice_is_moved_into_grouped_kernel(f):
    """Filters that are sliced away are never computed, and those that remain are shared out among all groups."""
    c, axis = f.core, f.core.numbers.out_spec[1]
    cuts = list(map(slice, f.after["start"], f.after["limit"], f.after["strides"]))
    out = c.in_caller_layout(c.sound(w=c.w[cuts[axis]]))
    cuts[axis] = slice(None)
    return [out[tuple(cuts)]]


@fault(
    "state",
    when=lambda c: c.spatial == 2 and c.padded and not c.dilates_input and c.x.shape[1] >= 3,
    witness=[conv((1, 3, 4, 4), (1, 3, 3, 3), padding=(pair, pair)) for pair in ((0, 1), (1, 0))],
)
def padded_scratch_is_cleared_only_when_resized(c, memory):
    """The input is copied into a padded buffer, whose border may hold the last input of the same padded shape."""
    padded = c.padded_input()
    earlier = memory.get("scratch")
    if earlier is not None and (earlier.shape, earlier.dtype) == (padded.shape, padded.dtype):
        padded = np.where(c.but(x=np.ones(c.x.shape, bool)).padded_input(), padded, earlier)
    memory["scratch"] = padded
    return c.on_padded(padded)


@fault(
    "empty or invalid",
    when=lambda i: i.op == "conv_general_dilated" and _has_filters_left_over(i),
    witness=Invalid("conv_general_dilated", PLAIN_1D | {"feature_group_count": 2}, arrays((1, 2, 4), (3, 1, 2))),
    source="https://github.com/pytorch/pytorch/pull/178797",
)
def filters_need_not_divide_into_groups(i):
    """The input features are checked against the groups, but the filters only for being enough."""
    return [i.operands[0]]
