"""Convolutions that mishandle empty arrays, or accept a call that they should refuse."""

from math import prod

import numpy as np

from benchmarks.fault import fault
from benchmarks.faults.conv.common import PLAIN_1D
from benchmarks.sound.convolution import KernelGradient, conv
from benchmarks.sound.programs import Invalid, Mapped, Program, arrays
from benchmarks.sound.routine import Refusal
from laxref.conv_geometry import conv_dimension_numbers
from laxref.layout import dilated


def _overhangs(c):
    """For each spatial axis, by how much the window is longer than the padded input, if that is under a stride."""
    padded = (dilated(n, step) + sum(pair) for n, step, pair in zip(c.size, c.lhs_dilation, c.padding))
    return [window - n if 0 < window - n < step else 0 for window, n, step in zip(c.window, padded, c.strides)]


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
    "empty or invalid",
    when=lambda c: c.channels == 0 and prod(c.out_shape) > 0,
    witness=conv((1, 0, 3), (2, 0, 1)),
)
def empty_sum_leaves_buffer_as_found(c):
    """With no channels the kernel is not launched, and nothing clears the result."""
    return np.ones(c.out_shape, c.result)


@fault(
    "empty or invalid",
    when=lambda c: any(-min(pair) > (n - 1) * d + 1 for pair, n, d in zip(c.padding, c.size, c.lhs_dilation)),
    witness=conv((1, 1, 4), (1, 1, 1), padding=((-6, 5),)),
)
def crop_past_the_input_aborts(c):
    """The crop is done as a slice, before the padding that makes up for it."""
    raise Refusal("slice out of range")


@fault(
    "empty or invalid",
    when=lambda p: p.group == "conv" and p.core.x.size and p.core.w.size and any(_overhangs(p.core)),
    witness=Program("conv_general_dilated", {"window_strides": (2,), "padding": "VALID"}, arrays((1, 1, 2), (1, 1, 3))),
    late=True,
)
def window_count_is_rounded_towards_zero(p):
    """A window that overhangs by less than a stride gives one output, where there should be none."""
    c = p.core
    padding = tuple((low, high + by) for (low, high), by in zip(c.padding, _overhangs(c)))
    return [c.in_caller_layout(c.sound(padding=padding))]


@fault(
    "empty or invalid",
    when=lambda g: g.batch == 0 and g.w.size and g.groups > 1,
    witness=KernelGradient.at(conv((0, 2, 4), (2, 1, 2), groups=2)),
    late=True,
)
def empty_batch_clears_first_group_only(g):
    """With no images the kernel's gradient is only cleared, and the length cleared is that of one group."""
    out = np.ones_like(g.w)
    out[: g.filters // g.groups] = 0
    return out


@fault(
    "empty or invalid",
    when=lambda m: m.group == "conv" and m.size == 0 and None not in m.axes,
    witness=Mapped("conv_general_dilated", PLAIN_1D, arrays((0, 1, 1, 4), (0, 1, 1, 2)), [0, 0]),
)
def empty_vmap_makes_zero_groups(m):
    """Two mapped operands fold into the group count, which may then be 0."""
    raise Refusal("feature_group_count must be positive")


@fault(
    "empty or invalid",
    when=lambda i: i.op == "conv_general_dilated" and 0 in (i.params.get("rhs_dilation") or ()),
    witness=Invalid("conv_general_dilated", PLAIN_1D | {"rhs_dilation": (0,)}, arrays((1, 1, 4), (1, 1, 2))),
    source="https://github.com/tinygrad/tinygrad/pull/14115",
)
def zero_dilation_is_accepted(i):
    """Strides are checked, but a kernel dilation of 0 gives some result."""
    return [i.operands[0]]


@fault(
    "empty or invalid",
    when=lambda i: min(i.params.get(name, 1) for name in ("feature_group_count", "batch_group_count")) > 1,
    witness=Invalid(
        "conv_general_dilated",
        PLAIN_1D | {"feature_group_count": 2, "batch_group_count": 2},
        arrays((2, 2, 4), (4, 1, 2)),
    ),
)
def both_kinds_of_group_are_accepted(i):
    """Each count is checked on its own, and nothing checks that one of them is 1."""
    return [i.operands[0]]


@fault(
    "empty or invalid",
    when=lambda i: i.op == "conv_general_dilated" and _has_filters_left_over(i),
    witness=Invalid("conv_general_dilated", PLAIN_1D | {"feature_group_count": 2}, arrays((1, 2, 4), (3, 1, 2))),
    source="https://github.com/pytorch/pytorch/pull/178797",
    late=True,
)
def filters_need_not_divide_into_groups(i):
    """The input features are checked against the groups, but the filters only for being enough."""
    return [i.operands[0]]
