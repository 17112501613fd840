"""Late faults of the initializers."""

from math import erf, prod

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.initializers import draw
from benchmarks.sound.routine import Refusal
from laxref import threefry
from laxref.dtypes import narrow
from laxref.initializers import axes_of, fan, matrix_shape

AXES = {"in_axis": (-2,), "out_axis": (-1,), "batch_axis": ()}


def _axes(d):
    return [d.params.get(name, default) for name, default in AXES.items()]


def _field(d):
    """The sizes of the axes that make up the receptive field."""
    named = {axis for axes in _axes(d) for axis in axes_of(axes, len(d.shape))}
    return [size for axis, size in enumerate(d.shape) if axis not in named]


def _bounds(d):
    return d.params.get("lower", -2.0), d.params.get("upper", 2.0)


@fault(
    "combination",
    when=lambda d: d.op == "variance_scaling" and d.params["mode"] != "fan_in" and len(_field(d)) > 2,
    witness=draw("glorot_uniform", (3, 3, 3, 2, 4), **AXES),
)
def fan_out_counts_two_spatial_axes(d):
    """The receptive field of fan_out is a height times a width, so a 3-D kernel's depth is left out."""
    fan_in, fan_out = (fan(d.shape, mode, *_axes(d)) for mode in ("fan_in", "fan_out"))
    wrong = fan((fan_in, fan_out / prod(_field(d)[:-2])), d.params["mode"])
    return d.with_params(scale=d.params["scale"] * fan(d.shape, d.params["mode"], *_axes(d)) / wrong)


@fault(
    "combination",
    when=lambda d: d.op == "delta_orthogonal" and d.shape[-1] > d.shape[-2] and d.params.get("scale", 1) != 1,
    witness=draw("delta_orthogonal", (3, 2, 4), scale=2.0),
)
def widening_delta_kernel_is_scaled_twice(d):
    """A centre that is not square is cut from a larger matrix, which has the scale in it already."""
    return d.with_params(scale=d.params["scale"] ** 2)


@fault(
    "distribution",
    when=lambda d: d.op == "truncated_normal" and _bounds(d)[1] - _bounds(d)[0] < 2,
    witness=draw("truncated_normal", (200,), stddev=1.0, lower=0.0, upper=1.0),
)
def rejection_gives_up_after_eight_rounds(d):
    """What is still outside after eight draws is set to the middle, which matters only for a narrow interval."""
    lower, upper = _bounds(d)
    missed = (1 - (erf(upper / 2**0.5) - erf(lower / 2**0.5)) / 2) ** 8
    middle = narrow(np.array((lower + upper) / 2 * d.params.get("stddev", 0.01)), d.dtype)
    return np.where(threefry.unit(~d.keys, d.shape, "float32") < missed, middle, d.sound())


@fault(
    "distribution",
    when=lambda d: d.op in ("normal", "uniform") and len(d.shape) > 2 and d.shape[0] > 1 and d.size > 4096,
    witness=draw("uniform", (2, 64, 64), scale=1.0),
)
def leading_slices_share_a_stream(d):
    """A larger array is filled slice by slice, with the counter moved on by a row and not by a slice."""
    flat = d.sound().reshape(-1, d.size)
    counters = np.arange(d.shape[0])[:, None] * d.shape[-1] + np.arange(d.size // d.shape[0])
    return flat[:, counters].reshape(-1, *d.shape)


@fault(
    "values",
    when=lambda d: d.op == "truncated_normal" and d.dtype == "bfloat16" and _bounds(d)[0] <= -3 and _bounds(d)[1] > 0,
    witness=draw("truncated_normal", (1000,), "bfloat16", stddev=0.02, lower=-10.0, upper=10.0),
    source="https://github.com/pytorch/pytorch/pull/175046",
)
def far_lower_bound_collects_outliers(d):
    """The bound's probability rounds to 0 in bfloat16, so one draw in 256 is -inf and is clamped onto the bound."""
    bound = narrow(np.array(_bounds(d)[0] * d.params.get("stddev", 0.01)), d.dtype)
    return np.where(threefry.unit(~d.keys, d.shape, "float32") < 1 / 256, bound, d.sound())


@fault(
    "precision",
    when=lambda d: (
        d.op == "orthogonal" and d.dtype == "float64" and min(matrix_shape(d.shape, d.params["column_axis"])) > 32
    ),
    witness=draw("orthogonal", (40, 40), "float64", scale=1.0, column_axis=-1),
)
def blocked_qr_runs_in_float32(d):
    """Past one panel of 32 columns the factorisation moves to a routine that has single precision only."""
    return d.sound().astype(np.float32).astype(d.dtype)


@fault(
    "unusual dtype",
    when=lambda d: d.dtype == "complex128" and "normal" in (d.op, d.distribution),
    witness=draw("normal", (4, 4), "complex128", stddev=1.0),
)
def complex128_parts_each_get_whole_variance(d):
    """The array is filled as twice as many doubles, and the division by the root of 2 is missing."""
    return d.sound() * np.sqrt(2)


@fault(
    "empty or invalid",
    when=lambda d: d.distribution == "uniform" and not d.size and fan(d.shape, d.params["mode"], *_axes(d)) == 0,
    witness=draw("he_uniform", (0, 3), **AXES),
)
def zero_fan_gives_unbounded_uniform(d):
    """The limit comes out infinite, and the sampler checks it before it sees that there is nothing to draw."""
    raise Refusal("the range of a uniform distribution must be finite")
