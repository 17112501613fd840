"""Wrong rules for convolution under vmap."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.faults.conv.common import PLAIN_1D
from benchmarks.sound.programs import Mapped, arrays


@fault(
    "transformation",
    when=lambda m: m.group == "conv" and m.axes[0] is None and m.size > 1 and m.core.groups > 1,
    witness=Mapped(
        "conv_general_dilated", PLAIN_1D | {"feature_group_count": 2}, arrays((1, 2, 4), (2, 2, 1, 2)), [None, 0]
    ),
)
def mapped_kernels_fold_across_groups(m):
    """Mapped kernels are stacked outside the groups, so each reads the inputs of the wrong ones."""
    kernels = np.moveaxis(m.operands[1], m.axes[1], 0).swapaxes(1, 1 + m.core.numbers.rhs_spec[0])
    stacked = kernels.reshape(m.core.groups, m.size, -1, *kernels.shape[2:]).swapaxes(0, 1).reshape(kernels.shape)
    return m.sound(operands=[m.operands[0], stacked.swapaxes(1, 1 + m.core.numbers.rhs_spec[0])], axes=[None, 0])


@fault(
    "transformation",
    when=lambda m: m.group == "conv" and m.axes[1] is None and m.size > 1 and m.core.batch_groups > 1,
    witness=Mapped(
        "conv_general_dilated", PLAIN_1D | {"batch_group_count": 2}, arrays((3, 2, 1, 4), (2, 1, 2)), [0, None]
    ),
)
def mapped_inputs_fold_outside_batch_groups(m):
    """The mapped axis is merged in front of the batch, so the groups split the mapped axis instead."""
    batch_axis = 1 + m.core.numbers.lhs_spec[0]
    inputs = np.moveaxis(m.operands[0], m.axes[0], 0).swapaxes(1, batch_axis)
    merged = inputs.reshape(m.core.batch_groups, m.size, -1, *inputs.shape[2:]).swapaxes(0, 1).reshape(inputs.shape)
    return m.sound(operands=[merged.swapaxes(1, batch_axis), m.operands[1]], axes=[0, None])


@fault(
    "transformation",
    when=lambda m: (
        m.group == "conv"
        and m.axes[1] is None
        and m.axes[0] == m.core.numbers.lhs_spec[0] + 1
        and min(m.size, m.core.out_shape[0]) > 1
    ),
    witness=Mapped("conv_general_dilated", PLAIN_1D, arrays((2, 3, 1, 4), (1, 1, 2)), [1, None]),
    late=True,
)
def axis_after_batch_is_split_off_in_front(m):
    """A mapped axis just after the batch is merged with it for free, but the result is split as if it had led."""
    axis = 1 + m.core.numbers.out_spec[0]
    out = np.moveaxis(m.sound()[0], axis, 1)
    return [np.moveaxis(out.swapaxes(0, 1).reshape(out.shape), 1, axis)]
