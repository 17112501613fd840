"""Backends that differ from the reference in what the spec leaves free. A failure of one is a false alarm."""

import numpy as np
from scipy.stats import truncnorm

from benchmarks.arithmetic import (
    SINGLE_OR_LESS,
    by_matrices,
    each_product,
    flushed,
    in_blocks,
    pairwise_sum,
    running_sum,
)
from benchmarks.deviation import variant
from benchmarks.sound.convolution import Conv
from benchmarks.sound.device_array import Member
from benchmarks.sound.initializers import Draw
from benchmarks.sound.selection import ApproxTopK, TopK
from laxref.dtypes import format_of, narrow
from laxref.initializers import fan, matrix_shape
from laxref.selection import best_first, binned_top_k

_CUT_DEVIATION = truncnorm.std(-2, 2)


def _own_type(c: Conv) -> bool:
    return c.dtype == c.result in ("float32", "float64")


def _floats(routine: Conv | TopK) -> bool:
    return format_of(routine.dtype).kind == "float"


@variant(Conv, _own_type)
def last_term_first(c):
    return by_matrices(c, c.dtype, lambda rows, columns: running_sum(each_product(rows, columns)[::-1]))


@variant(Conv, lambda c: c.dtype in SINGLE_OR_LESS and c.result in SINGLE_OR_LESS)
def split_accumulation(c):
    """Five workers sum in float32, and their shares are added up in the result's type."""

    def multiply(rows, columns):
        return running_sum(np.array(in_blocks(rows, columns, -(-c.terms // 5))).astype(c.result))

    return by_matrices(c, "float32", multiply)


@variant(Conv, lambda c: c.dtype == c.result in ("float32", "complex64"))
def pairwise_sums(c):
    return by_matrices(c, c.dtype, lambda rows, columns: pairwise_sum(each_product(rows, columns)))


@variant(Conv, _floats)
def flushed_subnormals(c):
    return flushed(c.sound(x=flushed(c.x), w=flushed(c.w)))


@variant(Conv, lambda c: format_of(c.dtype).kind == "complex")
def three_multiplications(c):
    real, imaginary = c.product(c.x.real, c.w.real), c.product(c.x.imag, c.w.imag)
    mixed = c.product(c.x.real + c.x.imag, c.w.real + c.w.imag)
    return (real - imaginary + 1j * (mixed - real - imaginary)).astype(c.result)


@variant(Conv, lambda c: "int" in c.result and format_of(c.result).bits <= 32 and format_of(c.dtype).bits <= 16)
def saturating_integers(c):
    limits = format_of(c.result)
    return narrow(np.clip(c.sound(result="int64"), limits.lowest, limits.largest), c.result)


@variant(Conv, lambda c: _own_type(c) and (c.padded or c.dilates_input) and not np.isfinite(c.w).all())
def padding_skipped(c):
    """No weight is multiplied with padding, so an infinite one does no harm there."""
    ones, finite = np.ones_like(c.x), np.isfinite(c.w)
    out = c.sound(w=np.where(finite, c.w, 0))
    for special, sign in ((np.inf, 1), (-np.inf, -1), (np.nan, 0)):
        where = (np.isnan(c.w) if sign == 0 else c.w == special).astype(c.dtype)
        for inputs, product in ((c.x > 0, special), (c.x < 0, -special), (~(abs(c.x) > 0), np.nan)):
            out = np.where(c.product(ones * inputs, where) > 0, out + product, out)
    return out


@variant(Conv, lambda c: c.dtype != c.result and format_of(c.result).kind == "float" and format_of(c.result).bits >= 16)
def operands_converted_first(c):
    return c.sound(x=narrow(c.x.astype(np.float64), c.result), w=narrow(c.w.astype(np.float64), c.result))


@variant(TopK, lambda t: not t.stable)
def unstable_when_allowed(t):
    return t.later_ties_first()


@variant(TopK, differences={"tie_order": "any"})
def declared_tie_order(t):
    shuffle = np.random.default_rng(t.length).permutation(t.length)
    return t.at(shuffle[best_first(t.key()[:, shuffle], t.k)])


@variant(TopK, _floats)
def nans_first_and_zeros_equal(t):
    """As PyTorch, ONNX Runtime and MLX rank them."""
    x = t.x.astype(np.float64)
    return t.ranked_as(np.where(np.isnan(x), np.nan, x + 0.0))


@variant(TopK, _floats)
def nans_last(t):
    x = t.x.astype(np.float64)
    return t.ranked_as(np.where(np.isnan(x), -np.nan, x))


@variant(TopK, _floats)
def subnormals_compared_as_zero(t):
    return t.sound(x=flushed(t.x))


@variant(ApproxTopK)
def best_of_each_bin(t):
    """The TPU's algorithm, as in laxref.approx_max_k."""
    return binned_top_k(t.x, t.k, 1, t.bins, largest=t.largest, aggregate=t.aggregate)


@variant(ApproxTopK)
def exact_in_any_order(t):
    """Later ties come first, and what is not aggregated comes worst first."""
    return tuple(array if t.aggregate else array[:, ::-1] for array in t.later_ties_first())


def _generators(d: Draw) -> list[np.random.Generator]:
    return [np.random.Generator(np.random.Philox(high << 32 | low)) for high, low in d.keys.tolist()]


def _cut_at_two(random: np.random.Generator, size: int) -> np.ndarray:
    drawn = random.standard_normal(2 * size + 64)
    return drawn[abs(drawn) < 2][:size] / _CUT_DEVIATION


@variant(Draw, lambda d: d.op == "variance_scaling" and not d.complex)
def another_generator(d):
    """Philox, with the ziggurat method for normal values and rejection for truncated ones."""
    of_unit_variance = {
        "normal": np.random.Generator.standard_normal,
        "uniform": lambda random, size: random.uniform(-(3**0.5), 3**0.5, size),
        "truncated_normal": _cut_at_two,
    }[d.distribution]
    count = fan(d.shape, *(d.params[name] for name in ("mode", "in_axis", "out_axis", "batch_axis")))
    stack = np.array([of_unit_variance(random, d.size) for random in _generators(d)])
    return narrow(stack.reshape(-1, *d.shape) * (d.params["scale"] / count) ** 0.5, d.dtype)


@variant(Draw, lambda d: d.op == "orthogonal" and not d.complex)
def orthogonal_by_polar_factor(d):
    axis = d.params["column_axis"] % len(d.shape)
    normal = np.array([random.standard_normal(matrix_shape(d.shape, axis)) for random in _generators(d)])
    left, _, right = np.linalg.svd(normal, full_matrices=False)
    stack = (left @ right).reshape(-1, *np.delete(d.shape, axis), d.shape[axis])
    return narrow(np.moveaxis(stack, -1, axis + 1) * d.params["scale"], d.dtype)


@variant(Member, lambda m: m.name == "donate")
def donation_declined(m):
    return m.x.flip()
