"""Wrong kernels and gradients of the prefix ops other than cumsum."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.programs import Fused
from benchmarks.sound.routine import replaced
from laxref.dtypes import widen


def _running_sum(g, terms):
    """In the direction of the call."""
    axis = g.params["axis"]
    return np.flip(np.flip(terms, axis).cumsum(axis), axis) if g.params["reverse"] else terms.cumsum(axis)


@fault(
    "values",
    when=lambda g: g.kind == "float",
    witness=lax("cumlogsumexp", [np.inf, np.inf, 1], axis=0),
    source="https://github.com/tensorflow/tensorflow/pull/115610",
)
def second_infinity_is_subtracted_from_first(g):
    """The lesser of two terms is taken relative to the greater, which makes a NaN if both are +inf."""
    return g.patched(_running_sum(g, widen(g.x) == np.inf) > 1, np.nan)


def _scans_unit_axis_of_cut_rows(f):
    axis, shape = f.core.params["axis"], f.core.x.shape
    return f.op_before == "slice" and shape[axis] == 1 and shape[axis + 1 :] != f.operands[0].shape[axis + 1 :]


@fault(
    "context",
    when=_scans_unit_axis_of_cut_rows,
    witness=Fused.around(
        lax("cummax", (1, 10), axis=0), {"op": "slice", "start": [0, 3], "limit": [1, 10], "strides": [1, 1]}
    ),
    source="https://github.com/ml-explore/mlx/pull/4139",
    ops=("cumprod", "cummax", "cummin", "cumlogsumexp"),
)
def scan_of_padded_unit_axis_writes_nothing(f):
    """The rows are counted as the size over the axis's stride, which a slice has left larger than the size."""
    return f.finished([np.zeros_like(f.core.x)])


@fault(
    "transformation",
    when=lambda v: v.kernel.kind == "float",
    witness=Vjp.at(lax("cumprod", [1, 0, 2], axis=0)),
    source="https://github.com/tensorflow/tensorflow/issues/3862",
)
def product_is_divided_by_its_factor(v):
    """The gradient for a factor is a sum of products over that factor, which is a NaN at a zero."""
    return replaced(v.sound(), v.kernel.x == 0, np.nan)
