"""Faults of arrays, initializers and transposition that lie on a path for special cases."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.device_array import Member, Transfer
from benchmarks.sound.initializers import draw
from benchmarks.sound.routine import Usage, sample, zeroed
from benchmarks.sound.transposition import LinearCall
from laxref.dtypes import narrow
from laxref.initializers import fan

AXES = {"in_axis": (1,), "out_axis": (2,), "batch_axis": ()}


def _transposed(times, residual_dtype):
    """A witness: under jit, the call is 2rx and its rule 3rx."""

    def action(library):
        r, x = library.from_numpy(np.array(2, residual_dtype)), library.from_numpy(np.float32([1, 5]))
        f = library.jit(lambda x: library.linear_call(lambda r, x: 2 * r * x, lambda r, x: 3 * r * x, r, x))
        for _ in range(times):
            f = (lambda inner: lambda y: library.linear_transpose(inner, x)(y)[0])(f)
        return f(x)

    return Usage(LinearCall, action)


def _is_integer(leaf):
    return np.dtype(getattr(leaf, "dtype", type(leaf))).kind in "iu"


@fault(
    "host memory",
    when=lambda t: t.host.ndim > 1 and t.host.strides[0] < 0 and t.host.strides[-1] == t.host.itemsize,
    witness=Usage(Transfer, lambda library: library.array(sample((3, 2))[::-1])),
)
def dense_rows_are_copied_in_address_order(t):
    """The path that copies whole rows starts from the lowest address, which undoes a reversal of the first axis."""
    return t.sound(host=t.host[::-1])


@fault(
    "host memory",
    when=lambda t: t.host.nbytes > 2**16 and t.host.nbytes % 2**16 and not t.host.flags.c_contiguous,
    witness=Usage(Transfer, lambda library: library.array(sample((130, 130)).T)),
)
def last_staging_buffer_is_not_flushed(t):
    """A strided source is gathered through a buffer of 64 KiB, which is sent only when it is full."""
    sent = t.host.nbytes // 2**16 * 2**16 // t.host.itemsize
    return zeroed(t.sound().ravel(), np.s_[sent:]).reshape(t.host.shape)


@fault(
    "combination",
    when=lambda m: m.name == "tobytes" and m.x.ndim > 2 and "F" in (*m.arguments, *m.keywords.values()),
    witness=Usage(Member, lambda library: list(library.array(sample((2, 3, 2))).tobytes("F"))),
)
def column_major_bytes_swap_two_axes(m):
    """Column-major order is made by a batched matrix transpose, which leaves the leading axes in front."""
    return m.x.read().swapaxes(-1, -2).tobytes()


@fault(
    "unusual dtype",
    when=lambda m: m.name in ("item", "__int__", "__index__") and m.x.dtype == np.uint64,
    witness=Usage(Member, lambda library: library.array(np.array(2**63 + 1, "uint64")).item()),
)
def uint64_scalar_is_read_as_signed(m):
    """Every integer scalar comes back through an int64."""
    return (m.sound() + 2**63) % 2**64 - 2**63


@fault(
    "combination",
    when=lambda d: d.params.get("mode") == "fan_geo_avg" and d.distribution == "uniform" and len(d.shape) > 2,
    witness=draw("variance_scaling", (3, 2, 8), scale=1.0, mode="fan_geo_avg", distribution="uniform", **AXES),
)
def uniform_limit_takes_arithmetic_mean_of_fans(d):
    """The limit for convolution kernels is worked out by a helper that knows only one kind of mean."""
    axes = [d.params[name] for name in AXES]
    ratio = fan(d.shape, "fan_geo_avg", *axes) / fan(d.shape, "fan_avg", *axes)
    return d.with_params(scale=d.params["scale"] * ratio)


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
    "combination",
    when=lambda d: d.op == "orthogonal" and 0 < d.params["column_axis"] % len(d.shape) < len(d.shape) - 1,
    witness=draw("orthogonal", (2, 3, 4), scale=1.0, column_axis=1),
)
def middle_column_axis_is_reshaped(d):
    """The first and last axes are handled, but for one between them the matrix is only reshaped."""
    out = d.sound()
    return np.moveaxis(out, d.params["column_axis"] % len(d.shape) + 1, -1).reshape(out.shape)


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
    "distribution",
    when=lambda d: d.op == "truncated_normal" and d.dtype in ("float16", "bfloat16") and d.params.get("stddev", 0) > 1,
    witness=draw("truncated_normal", (100,), "float16", stddev=2.0, lower=-2.0, upper=2.0),
)
def narrow_truncation_bounds_are_absolute(d):
    """The fallback for 16-bit types takes the bounds as values, not as multiples of the deviation."""
    return d.with_params(**{name: d.params[name] / d.params["stddev"] for name in ("lower", "upper")})


@fault(
    "unusual dtype",
    when=lambda c: c.transpositions and "jit" in c.inside and any(map(_is_integer, c.tree.leaves(c.residuals))),
    witness=_transposed(1, "int32"),
)
def compiled_rule_gets_zeros_for_integer_residuals(c):
    """Residuals that can have no tangent are pruned from the backward program, and filled in with zeros."""

    def rule(residuals, cotangent):
        return c.rule(c.tree.map(lambda leaf: 0 * leaf if _is_integer(leaf) else leaf, residuals), cotangent)

    return c.sound(rule=rule)


@fault(
    "transformation",
    when=lambda c: c.transpositions >= 3,
    witness=_transposed(3, "float32"),
)
def two_transpositions_cancel_to_the_bare_function(c):
    """A pair of transpositions is simplified to the function without its rule, which a third then needs."""
    return c.fun(c.residuals, c.linear)
