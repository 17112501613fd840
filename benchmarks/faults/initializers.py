"""Faults of the initializers."""

from math import erf, prod

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.initializers import draw
from benchmarks.sound.routine import Refusal, zeroed
from laxref import threefry
from laxref.dtypes import narrow
from laxref.initializers import axes_of, fan, matrix_shape, tall_normal

DEFAULT_AXES = {"in_axis": (-2,), "out_axis": (-1,), "batch_axis": ()}
AXES_1_AND_2 = {"in_axis": (1,), "out_axis": (2,), "batch_axis": ()}
LEADING_AXES = {"in_axis": (0,), "out_axis": (1,), "batch_axis": ()}


def _axes(d):
    return [d.params.get(name, default) for name, default in DEFAULT_AXES.items()]


def _field(d):
    """The sizes of the axes that make up the receptive field."""
    named = {axis for axes in _axes(d) for axis in axes_of(axes, len(d.shape))}
    return [size for axis, size in enumerate(d.shape) if axis not in named]


def _fan(d):
    return fan(d.shape, *(d.params[name] for name in ("mode", *LEADING_AXES)))


def _bounds(d):
    return d.params.get("lower", -2.0), d.params.get("upper", 2.0)


@fault(
    "combination",
    when=lambda d: d.op == "variance_scaling" and d.params["batch_axis"] and len(d.shape) > 3,
    witness=draw("lecun_uniform", (2, 3, 4, 5), batch_axis=(0,)),
)
def batch_axis_joins_receptive_field(d):
    """Where there is a receptive field, it is taken to be all that is neither input nor output."""
    return d.with_params(batch_axis=())


@fault(
    "combination",
    when=lambda d: d.op == "variance_scaling" and d.params["mode"] != "fan_out" and len(d.params["in_axis"]) > 1,
    witness=draw("he_uniform", (2, 3, 4), in_axis=(0, 1), out_axis=(2,), batch_axis=()),
)
def only_last_input_axis_counts(d):
    """Of several input axes, all but the last are skipped like batch axes."""
    *others, last = d.params["in_axis"]
    return d.with_params(in_axis=(last,), batch_axis=(*d.params["batch_axis"], *others))


@fault(
    "combination",
    when=lambda d: d.op == "variance_scaling" and d.params["mode"] != "fan_in" and len(_field(d)) > 2,
    witness=draw("glorot_uniform", (3, 3, 3, 2, 4), **DEFAULT_AXES),
    late=True,
)
def fan_out_counts_two_spatial_axes(d):
    """The receptive field of fan_out is a height times a width, so a 3-D kernel's depth is left out."""
    fan_in, fan_out = (fan(d.shape, mode, *_axes(d)) for mode in ("fan_in", "fan_out"))
    wrong = fan((fan_in, fan_out / prod(_field(d)[:-2])), d.params["mode"])
    return d.with_params(scale=d.params["scale"] * fan(d.shape, d.params["mode"], *_axes(d)) / wrong)


@fault(
    "combination",
    when=lambda d: d.params.get("mode") == "fan_geo_avg" and d.distribution == "uniform" and len(d.shape) > 2,
    witness=draw("variance_scaling", (3, 2, 8), scale=1.0, mode="fan_geo_avg", distribution="uniform", **AXES_1_AND_2),
)
def uniform_limit_takes_arithmetic_mean_of_fans(d):
    """The limit for convolution kernels is worked out by a helper that knows only one kind of mean."""
    axes = [d.params[name] for name in AXES_1_AND_2]
    ratio = fan(d.shape, "fan_geo_avg", *axes) / fan(d.shape, "fan_avg", *axes)
    return d.with_params(scale=d.params["scale"] * ratio)


@fault(
    "precision",
    when=lambda d: d.op == "variance_scaling" and d.dtype == "float16",
    witness=draw(
        "variance_scaling", (100, 2), "float16", scale=1e-6, mode="fan_in", distribution="normal", **LEADING_AXES
    ),
)
def variance_underflows_in_float16(d):
    """The variance is rounded to the result's type before its root is taken."""
    return d.with_params(scale=float(np.float16(d.params["scale"] / _fan(d))) * _fan(d))


@fault(
    "empty or invalid",
    when=lambda d: d.distribution == "uniform" and not d.size and fan(d.shape, d.params["mode"], *_axes(d)) == 0,
    witness=draw("he_uniform", (0, 3), **DEFAULT_AXES),
    late=True,
)
def zero_fan_gives_unbounded_uniform(d):
    """The limit comes out infinite, and the sampler checks it before it sees that there is nothing to draw."""
    raise Refusal("the range of a uniform distribution must be finite")


@fault(
    "distribution",
    when=lambda d: d.complex and d.distribution == "truncated_normal",
    witness=draw("he_normal", (4, 4), "complex64"),
)
def complex_truncation_uses_real_correction(d):
    """The complex truncated normal is rescaled by the real one's constant, 0.880, and not by its own, 0.962."""
    return d.with_params(scale=d.params["scale"] * (0.962 / 0.880) ** 2)


@fault(
    "distribution",
    when=lambda d: d.complex and d.distribution == "uniform",
    witness=draw("he_uniform", (4, 4), "complex64"),
)
def complex_uniform_fills_a_square(d):
    """The two parts are drawn apart, which gives the right variance but not a disc."""
    real, imaginary = (d.sound(dtype="float64", keys=keys) for keys in (d.keys, ~d.keys))
    return narrow((real + 1j * imaginary) / np.sqrt(2), d.dtype)


@fault(
    "unusual dtype",
    when=lambda d: d.dtype == "complex128" and "normal" in (d.op, d.distribution),
    witness=draw("normal", (4, 4), "complex128", stddev=1.0),
    late=True,
)
def complex128_parts_each_get_whole_variance(d):
    """The array is filled as twice as many doubles, and the division by the root of 2 is missing."""
    return d.sound() * np.sqrt(2)


@fault(
    "distribution",
    when=lambda d: d.op == "truncated_normal" and d.params["lower"] != -d.params["upper"],
    witness=draw("truncated_normal", (100,), stddev=1.0, lower=-1.0, upper=2.0),
)
def uneven_bounds_are_clipped(d):
    """It is drawn between symmetric bounds, and then clipped to the nearer one."""
    right, wider = d.sound(), max(-d.params["lower"], d.params["upper"])
    return np.clip(d.with_params(lower=-wider, upper=wider), right.min(), right.max()).astype(d.dtype)


@fault(
    "distribution",
    when=lambda d: d.op == "truncated_normal" and d.dtype in ("float16", "bfloat16") and d.params.get("stddev", 0) > 1,
    witness=draw("truncated_normal", (100,), "float16", stddev=2.0, lower=-2.0, upper=2.0),
)
def narrow_truncation_bounds_are_absolute(d):
    """The fallback for 16-bit types takes the bounds as values, not as multiples of the deviation."""
    return d.with_params(**{name: d.params[name] / d.params["stddev"] for name in ("lower", "upper")})


@fault(
    "distribution",
    when=lambda d: d.op == "truncated_normal" and _bounds(d)[1] - _bounds(d)[0] < 2,
    witness=draw("truncated_normal", (200,), stddev=1.0, lower=0.0, upper=1.0),
    late=True,
)
def rejection_gives_up_after_eight_rounds(d):
    """What is still outside after eight draws is set to the middle, which matters only for a narrow interval."""
    lower, upper = _bounds(d)
    missed = (1 - (erf(upper / 2**0.5) - erf(lower / 2**0.5)) / 2) ** 8
    middle = narrow(np.array((lower + upper) / 2 * d.params.get("stddev", 0.01)), d.dtype)
    return np.where(threefry.unit(~d.keys, d.shape, "float32") < missed, middle, d.sound())


@fault(
    "values",
    when=lambda d: d.op == "truncated_normal" and d.dtype == "bfloat16" and _bounds(d)[0] <= -3 and _bounds(d)[1] > 0,
    witness=draw("truncated_normal", (1000,), "bfloat16", stddev=0.02, lower=-10.0, upper=10.0),
    source="https://github.com/pytorch/pytorch/pull/175046",
    late=True,
)
def far_lower_bound_collects_outliers(d):
    """The bound's probability rounds to 0 in bfloat16, so one draw in 256 is -inf and is clamped onto the bound."""
    bound = narrow(np.array(_bounds(d)[0] * d.params.get("stddev", 0.01)), d.dtype)
    return np.where(threefry.unit(~d.keys, d.shape, "float32") < 1 / 256, bound, d.sound())


@fault(
    "precision",
    when=lambda d: d.op == "uniform" and d.dtype == "bfloat16",
    witness=draw("uniform", (1000,), "bfloat16", scale=1.0),
)
def narrow_uniform_rounds_up_to_its_bound(d):
    """It is drawn in float32 and rounded, which can reach the open end."""
    return narrow(d.sound(dtype="float32"), d.dtype)


@fault(
    "kernel choice",
    when=lambda d: "normal" in (d.op, d.distribution) and d.size > 16 and d.size % 2,
    witness=draw("normal", (5, 5)),
)
def unpaired_normal_is_left_zero(d):
    """The vector kernel makes normals two at a time, and never writes an odd last one."""
    out = d.sound()
    return zeroed(out.reshape(len(out), -1), np.s_[:, -1]).reshape(out.shape)


@fault(
    "long axis",
    when=lambda d: d.size > 2**16 and (d.op in ("uniform", "normal") or d.distribution),
    witness=draw("normal", (2**16 + 1,)),
)
def counter_wraps_at_16_bits(d):
    """After 65,536 elements an array repeats itself."""
    return d.sound().reshape(-1, d.size)[:, np.arange(d.size) % 2**16].reshape(-1, *d.shape)


@fault(
    "distribution",
    when=lambda d: d.op in ("normal", "uniform") and len(d.shape) > 2 and d.shape[0] > 1 and d.size > 4096,
    witness=draw("uniform", (2, 64, 64), scale=1.0),
    late=True,
)
def leading_slices_share_a_stream(d):
    """A larger array is filled slice by slice, with the counter moved on by a row and not by a slice."""
    flat = d.sound().reshape(-1, d.size)
    counters = np.arange(d.shape[0])[:, None] * d.shape[-1] + np.arange(d.size // d.shape[0])
    return flat[:, counters].reshape(-1, *d.shape)


@fault(
    "distribution",
    when=lambda d: d.op == "orthogonal" and np.less(*matrix_shape(d.shape, d.params["column_axis"])),
    witness=draw("orthogonal", (3, 5), scale=1.0, column_axis=-1),
)
def wide_orthogonal_keeps_qr_signs(d):
    """The branch for wide matrices does not make the diagonal of R positive."""
    sides, axis = matrix_shape(d.shape, d.params["column_axis"]), d.params["column_axis"] % len(d.shape)
    q = np.linalg.qr(tall_normal(d.keys, sides, d.dtype)).Q.swapaxes(1, 2)
    stack = q.reshape(-1, *np.delete(d.shape, axis), sides[1]) * d.params["scale"]
    return narrow(np.moveaxis(stack, -1, axis + 1), d.dtype)


@fault(
    "combination",
    when=lambda d: d.op == "orthogonal" and 0 < d.params["column_axis"] % len(d.shape) < len(d.shape) - 1,
    witness=draw("orthogonal", (2, 3, 4), scale=1.0, column_axis=1),
)
def middle_column_axis_is_reshaped(d):
    """The first and last axes are handled, but for one between them the matrix is only reshaped."""
    out = d.sound()
    return np.moveaxis(out, d.params["column_axis"] % len(d.shape) + 1, -1).reshape(out.shape)


@fault(
    "precision",
    when=lambda d: (
        d.op == "orthogonal" and d.dtype == "float64" and min(matrix_shape(d.shape, d.params["column_axis"])) > 32
    ),
    witness=draw("orthogonal", (40, 40), "float64", scale=1.0, column_axis=-1),
    late=True,
)
def blocked_qr_runs_in_float32(d):
    """Past one panel of 32 columns the factorisation moves to a routine that has single precision only."""
    return d.sound().astype(np.float32).astype(d.dtype)


@fault(
    "combination",
    when=lambda d: d.op == "delta_orthogonal" and len(d.shape) > 3 and d.shape[-3] % 2 == 0,
    witness=draw("delta_orthogonal", (3, 2, 2, 2)),
)
def even_delta_kernel_is_off_centre(d):
    """With several spatial axes, the centre of the last is k // 2."""
    return np.roll(d.sound(), 1, -3)


@fault(
    "combination",
    when=lambda d: d.op == "delta_orthogonal" and d.shape[-1] > d.shape[-2] and d.params.get("scale", 1) != 1,
    witness=draw("delta_orthogonal", (3, 2, 4), scale=2.0),
    late=True,
)
def widening_delta_kernel_is_scaled_twice(d):
    """A centre that is not square is cut from a larger matrix, which has the scale in it already."""
    return d.with_params(scale=d.params["scale"] ** 2)


@fault(
    "unusual dtype",
    when=lambda d: d.op == "constant" and d.dtype in ("float64", "int32", "int64", "uint32", "uint64"),
    witness=draw("constant", (2,), "float64", value=0.1),
)
def constant_passes_through_float32(d):
    """The fill value is a float32 attribute."""
    return d.with_params(value=np.float32(d.params["value"]))


@fault(
    "context",
    when=lambda d: d.dtype_passed == "none-to-call" and d.dtype == "float32",
    witness=draw("zeros", (2,)).but(dtype_passed="none-to-call"),
)
def none_is_read_as_numpys_default(d):
    """None goes through np.dtype, which makes it float64 whether or not x64 is on."""
    return d.sound(dtype="float64")


@fault(
    "context",
    when=lambda d: d.dtype_passed and d.dtype == "float64" and d.op.endswith("orthogonal"),
    witness=draw("orthogonal", (3, 3), "float64").but(dtype_passed="nothing"),
)
def default_orthogonal_is_factored_in_float32(d):
    """The default dtype is looked up only for the last cast, so the work is done in single precision."""
    return d.sound().astype(np.float32).astype(d.dtype)


@fault(
    "context",
    when=lambda d: "float64" in d.scalars.values() and d.dtype in ("float16", "bfloat16"),
    witness=draw("normal", (4,), "float16", stddev=0.5).with_scalars(["stddev"], "float64"),
)
def double_scalar_promotes_narrow_result(d):
    """The sample is multiplied by the scalar as it came, and the product is not cast back."""
    return d.sound().astype(np.float32)


@fault(
    "context",
    when=lambda d: d.op == "variance_scaling" and d.scalars.get("scale") == "int32",
    witness=draw("he_uniform", (4, 4), **DEFAULT_AXES).with_scalars(["scale"], "int32"),
)
def integer_scale_is_divided_as_an_integer(d):
    """scale / n keeps the type of scale, and so is rounded down."""
    return d.with_params(scale=d.params["scale"] // _fan(d) * _fan(d))
