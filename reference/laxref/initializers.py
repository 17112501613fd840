"""The initializers of `jax.nn.initializers`, on the stream of JAX's threefry keys.

Each function joins JAX's factory and its `init`: `normal(key, shape, dtype, stddev=s)` is
`jax.nn.initializers.normal(s)(key, shape, dtype)`. A stack of keys gives a stack of arrays. The uniform draws are
JAX's to the bit; all that follows is done in doubles and rounded once.
"""

from collections.abc import Callable, Sequence
from math import erf, exp, pi, prod, sqrt
from typing import Any, Final

import numpy as np
import scipy  # It loads `special` when that is first used.
from numpy.typing import ArrayLike, DTypeLike

from laxref import threefry
from laxref.dtypes import Array, format_of, narrow

Shape = tuple[int, ...]
Axes = int | Sequence[int]

MODES: Final = ("fan_in", "fan_out", "fan_avg", "fan_geo_avg")
DISTRIBUTIONS: Final = ("truncated_normal", "normal", "uniform")
AXIS_NAMES: Final = ("in_axis", "out_axis", "batch_axis")
CUT: Final = 2.0
"""Where `variance_scaling` truncates, in deviations of the untruncated distribution."""

_CUT_VARIANCE: Final = 1 - 2 * CUT * exp(-(CUT**2) / 2) / sqrt(2 * pi) / erf(CUT / sqrt(2))
_COMPLEX_CUT_MASS: Final = 1 - exp(-(CUT**2))
_COMPLEX_CUT_VARIANCE: Final = 1 - CUT**2 * exp(-(CUT**2)) / _COMPLEX_CUT_MASS


def _is_complex(dtype: DTypeLike) -> bool:
    return np.dtype(dtype).kind == "c"


def _real_normal(key: Array, shape: Shape, dtype: DTypeLike) -> Array:
    # The interval starts one step above -1, where erfinv is finite.
    start = format_of(np.dtype(dtype)).unit_roundoff - 1
    return np.asarray(sqrt(2) * scipy.special.erfinv(start + 2 * threefry.unit(key, shape, dtype)))


def _normal(key: Array, shape: Shape, dtype: DTypeLike) -> Array:
    if not _is_complex(dtype):
        return _real_normal(key, shape, dtype)
    real, imaginary = (_real_normal(part, shape, dtype) for part in threefry.split(key))
    return np.asarray((real + 1j * imaginary) / sqrt(2))


def _normal_between(unit: Array, lower: float, upper: float) -> Array:
    # Probabilities near 1 cancel, so the upper tail is the mirror image of the lower.
    sign = -1 if lower > 0 else 1
    start, end = scipy.special.ndtr(sign * lower), scipy.special.ndtr(sign * upper)
    return np.asarray(np.clip(sign * scipy.special.ndtri(start + unit * (end - start)), lower, upper))


def _circular(key: Array, shape: Shape, dtype: DTypeLike, squared_modulus: Callable[[Array], Array]) -> Array:
    radial, angular = (threefry.unit(part, shape, dtype) for part in threefry.split(key))
    return np.asarray(np.sqrt(squared_modulus(radial)) * np.exp(2j * pi * angular))


def _inside(bound: float, towards: float, dtype: DTypeLike) -> Array:
    """The value of `dtype` that is nearest to `bound` and strictly on the side of `towards`."""
    rounded, goal = narrow(np.array(bound), dtype), narrow(np.array(towards), dtype)
    is_inside = (float(rounded) - bound) * (towards - bound) > 0
    return rounded if is_inside else np.asarray(np.nextafter(rounded, goal))


def constant(key: Array, shape: Shape, dtype: DTypeLike, value: ArrayLike) -> Array:
    return np.broadcast_to(narrow(np.broadcast_to(value, shape), dtype), (*key.shape[:-1], *shape)).copy()


def zeros(key: Array, shape: Shape, dtype: DTypeLike) -> Array:
    return constant(key, shape, dtype, 0)


def ones(key: Array, shape: Shape, dtype: DTypeLike) -> Array:
    return constant(key, shape, dtype, 1)


def uniform(key: Array, shape: Shape, dtype: DTypeLike, scale: float = 0.01) -> Array:
    # The largest draw is a whole step below 1, so rounding cannot take it to `scale`.
    return narrow(np.asarray(threefry.unit(key, shape, dtype) * scale), dtype)


def normal(key: Array, shape: Shape, dtype: DTypeLike, stddev: float = 0.01) -> Array:
    return narrow(np.asarray(_normal(key, shape, dtype) * stddev), dtype)


def truncated_normal(
    key: Array, shape: Shape, dtype: DTypeLike, stddev: float = 0.01, lower: float = -2.0, upper: float = 2.0
) -> Array:
    # A draw of 0 would give the lower bound, however far out that is, and in bfloat16 one draw in 128 is 0.
    unit = np.maximum(threefry.unit(key, shape, dtype), format_of(np.dtype(dtype)).unit_roundoff)
    values = _normal_between(unit, lower, upper) * stddev
    low, high = lower * stddev, upper * stddev
    return narrow(np.clip(values, float(_inside(low, high, dtype)), float(_inside(high, low, dtype))), dtype)


def axes_of(axes: Axes, rank: int) -> tuple[int, ...]:
    """One axis or several, as a tuple counted from the front."""
    return tuple(range(rank)[axis] for axis in ([axes] if isinstance(axes, int) else axes))


def fan(shape: Shape, mode: str, in_axis: Axes = -2, out_axis: Axes = -1, batch_axis: Axes = ()) -> float:
    """The n of a variance of `scale / n`."""
    inputs, outputs, batch = (axes_of(axes, len(shape)) for axes in (in_axis, out_axis, batch_axis))
    field = prod(size for axis, size in enumerate(shape) if axis not in (*inputs, *outputs, *batch))
    fan_in, fan_out = (field * prod(shape[axis] for axis in axes) for axes in (inputs, outputs))
    means = {"fan_avg": (fan_in + fan_out) / 2, "fan_geo_avg": sqrt(fan_in * fan_out)}
    return {"fan_in": fan_in, "fan_out": fan_out, **means}[mode]


def _of_unit_variance(key: Array, shape: Shape, dtype: DTypeLike, distribution: str) -> Array:
    match distribution, _is_complex(dtype):
        case "normal", _:
            return _normal(key, shape, dtype)
        case "uniform", False:
            return np.asarray((2 * threefry.unit(key, shape, dtype) - 1) * sqrt(3))
        case "uniform", True:
            return _circular(key, shape, dtype, lambda unit: 2 * unit)
        case "truncated_normal", False:
            return np.asarray(_normal_between(threefry.unit(key, shape, dtype), -CUT, CUT) / sqrt(_CUT_VARIANCE))
        case "truncated_normal", True:
            return _circular(key, shape, dtype, lambda u: -np.log1p(-u * _COMPLEX_CUT_MASS) / _COMPLEX_CUT_VARIANCE)
    raise ValueError(f"there is no distribution {distribution!r}")


def variance_scaling(
    key: Array,
    shape: Shape,
    dtype: DTypeLike,
    scale: float,
    mode: str,
    distribution: str,
    in_axis: Axes = -2,
    out_axis: Axes = -1,
    batch_axis: Axes = (),
) -> Array:
    # Only an empty array has a fan of 0.
    variance = scale / (fan(shape, mode, in_axis, out_axis, batch_axis) or 1)
    return narrow(_of_unit_variance(key, shape, dtype, distribution) * sqrt(variance), dtype)


def _family(scale: float, mode: str, distribution: str) -> Callable[..., Array]:
    def init(
        key: Array, shape: Shape, dtype: DTypeLike, in_axis: Axes = -2, out_axis: Axes = -1, batch_axis: Axes = ()
    ) -> Array:
        return variance_scaling(key, shape, dtype, scale, mode, distribution, in_axis, out_axis, batch_axis)

    return init


glorot_uniform = xavier_uniform = _family(1.0, "fan_avg", "uniform")
glorot_normal = xavier_normal = _family(1.0, "fan_avg", "truncated_normal")
lecun_uniform = _family(1.0, "fan_in", "uniform")
lecun_normal = _family(1.0, "fan_in", "truncated_normal")
he_uniform = kaiming_uniform = _family(2.0, "fan_in", "uniform")
he_normal = kaiming_normal = _family(2.0, "fan_in", "truncated_normal")


def matrix_shape(shape: Shape, column_axis: int) -> tuple[int, int]:
    """An array as a matrix: one axis numbers the columns, and all others the rows."""
    axis = range(len(shape))[column_axis]
    return prod(shape[:axis] + shape[axis + 1 :]), shape[axis]


def tall_normal(key: Array, sides: tuple[int, int], dtype: DTypeLike) -> Array:
    """The matrix that `orthogonal` factors."""
    return _normal(key, (max(sides), min(sides)), dtype)


def orthogonal(key: Array, shape: Shape, dtype: DTypeLike, scale: float = 1.0, column_axis: int = -1) -> Array:
    rows, columns = matrix_shape(shape, column_axis)
    q, r = np.linalg.qr(tall_normal(key, (rows, columns), dtype))
    # With a positive diagonal of R the factors are unique, and that makes Q uniform.
    diagonal = np.diagonal(r, axis1=-2, axis2=-1)[..., None, :]
    q = q * (diagonal / abs(diagonal))
    matrices = q.swapaxes(-1, -2) if rows < columns else q
    axis = range(len(shape))[column_axis]
    arrays = matrices.reshape(*key.shape[:-1], *shape[:axis], *shape[axis + 1 :], columns)
    return narrow(scale * np.moveaxis(arrays, -1, axis - len(shape)), dtype)


def centre_of(shape: Shape) -> tuple[int, ...]:
    """The one tap of a kernel that `delta_orthogonal` fills."""
    return tuple((size - 1) // 2 for size in shape[:-2])


def delta_orthogonal(key: Array, shape: Shape, dtype: DTypeLike, scale: float = 1.0, column_axis: int = -1) -> Array:
    kernels = zeros(key, shape, dtype)
    if kernels.size:
        centre: tuple[Any, ...] = (..., *centre_of(shape), slice(None), slice(None))
        kernels[centre] = orthogonal(key, shape[-2:], dtype, scale, column_axis)
    return kernels
