"""Convolutions into which the compiler wrongly folds a neighbouring op or a constant."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.faults.conv.common import PLAIN_1D
from benchmarks.sound.programs import Folded, Fused, arrays


def _cropped_then_padded(f):
    """For each spatial axis, how much the pad crops in front that the convolution then pads."""
    crops = (-f.before["config"][axis][0] for axis in f.core.numbers.lhs_spec[2:])
    return [max(0, min(crop, low)) for crop, (low, _) in zip(crops, f.core.padding)]


def _slices_features(f):
    axis = f.core.numbers.out_spec[1]
    kept = len(range(*(f.after[name][axis] for name in ("start", "limit", "strides"))))
    return 0 < kept < f.core.filters and kept % f.core.groups == 0


@fault(
    "context",
    when=lambda f: (
        f.group == "conv"
        and (f.op_before, f.operand) == ("pad", 0)
        and not any(any(f.before["config"][axis]) for axis in f.core.numbers.lhs_spec[:2])
    ),
    witness=Fused(
        "conv_general_dilated",
        PLAIN_1D,
        arrays((1, 1, 4), (1, 1, 2)),
        operand=0,
        before={"op": "pad", "value": 1, "config": ((0, 0, 0), (0, 0, 0), (1, 0, 0))},
        after=None,
    ),
)
def pad_folded_whatever_its_value(f):
    """A spatial pad becomes the convolution's own padding, which is zeros."""
    return f.sound(before={**f.before, "value": 0})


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
    late=True,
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
    when=lambda f: f.group == "conv" and f.op_after == "slice" and f.core.stride > 1 and max(f.after["strides"]) > 1,
    witness=Fused(
        "conv_general_dilated",
        {"window_strides": (2,), "padding": "VALID"},
        arrays((1, 1, 9), (1, 1, 1)),
        operand=0,
        before=None,
        after={"op": "slice", "start": (0, 0, 1), "limit": (1, 1, 5), "strides": (1, 1, 2)},
    ),
)
def strided_slice_folded_without_its_start(f):
    """A strided slice of the result is merged into the window's stride, and starts at 0."""
    limit = [end - start for start, end in zip(f.after["start"], f.after["limit"])]
    return f.sound(after={**f.after, "start": (0,) * len(limit), "limit": limit})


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
    late=True,
)
def feature_slice_is_moved_into_grouped_kernel(f):
    """Filters that are sliced away are never computed, and those that remain are shared out among all groups."""
    c, axis = f.core, f.core.numbers.out_spec[1]
    cuts = list(map(slice, f.after["start"], f.after["limit"], f.after["strides"]))
    out = c.in_caller_layout(c.sound(w=c.w[cuts[axis]]))
    cuts[axis] = slice(None)
    return [out[tuple(cuts)]]


@fault(
    "context",
    when=lambda f: (
        f.group == "conv"
        and (f.op_before, f.operand) == ("reverse", 1)
        and set() < set(f.before["axes"]) < set(f.core.numbers.rhs_spec[2:])
    ),
    witness=Fused(
        "conv_general_dilated",
        {"window_strides": (1, 1), "padding": "VALID"},
        arrays((1, 1, 3, 3), (1, 1, 2, 2)),
        operand=1,
        before={"op": "reverse", "axes": (2,)},
        after=None,
    ),
)
def partial_kernel_reversal_becomes_total(f):
    """A reversal of some spatial axes is folded into one flag that mirrors them all."""
    return f.sound(before={**f.before, "axes": f.core.numbers.rhs_spec[2:]})


@fault(
    "context",
    when=lambda f: f.group == "conv" and list(f.constant) == [False, True] and f.core.dilates_input,
    witness=Folded(
        "conv_general_dilated",
        {"window_strides": (1,), "padding": ((1, 1),), "lhs_dilation": (2,)},
        arrays((1, 1, 4), (1, 1, 2)),
        [False, True],
    ),
)
def constant_upsampling_kernel_is_mirrored_twice(f):
    """A constant kernel is mirrored for the deconvolution routine when compiled, and again when run."""
    return f.sound(operands=[f.operands[0], np.flip(f.operands[1], f.core.numbers.rhs_spec[2:])])
