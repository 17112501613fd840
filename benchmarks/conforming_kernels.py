"""Backends whose elementwise ops, sums, dots, scatters and sorts differ only in what the spec leaves free."""

import numpy as np

from benchmarks.arithmetic import SINGLE_OR_LESS, each_product, flushed, in_blocks, pairwise_sum, running_sum
from benchmarks.deviation import variant
from benchmarks.sound.dot import Dot
from benchmarks.sound.elementwise import Add, Tanh, TanhSlope
from benchmarks.sound.indexing import ScatterAdd
from benchmarks.sound.kernel import Hvp, Kernel, Vjp
from benchmarks.sound.reduction import Cumsum, ReduceSum
from benchmarks.sound.sorting import Sort
from laxref.dtypes import Array, format_of, narrow


def _inexact(k: Kernel) -> bool:
    return format_of(k.dtype).inexact


def _short_integers(k: Kernel) -> bool:
    """Those whose sums int64 holds."""
    return k.kind in ("int", "uint") and k.bits <= 32


def _flushing(k: Kernel) -> Array:
    return flushed(k.converted(flushed).sound())


def _clipped(exact: Array, dtype: str) -> Array:
    limits = format_of(dtype)
    return narrow(np.asarray(np.clip(exact, limits.lowest, limits.largest)), dtype)


def _saturating(k: Kernel) -> Array:
    return _clipped(k.converted(lambda array: array.astype(np.int64)).sound(), k.dtype)


def _blocks(terms: Array, size: int) -> Array:
    """As (term of a block, block, ...), filled up with zeros."""
    padding = np.zeros((-len(terms) % size, *terms.shape[1:]), terms.dtype)
    return np.concatenate([terms, padding]).reshape(-1, size, *terms.shape[1:]).swapaxes(0, 1)


def _prefixes(terms: Array) -> Array:
    return np.add.accumulate(terms, dtype=terms.dtype)


@variant(Add, _inexact)
def add_flushes_subnormals(a):
    return _flushing(a)


@variant(Add, _short_integers)
def add_saturates(a):
    return _saturating(a)


@variant(Vjp, lambda g: g.op == "add", group="elementwise")
def add_gradient_summed_in_own_type(g):
    summed = ReduceSum(g.cotangent, g.kernel.stretched(g.operand)).by(running_sum)
    return summed.reshape(g.kernel.operands[g.operand].shape)


@variant(Tanh)
def tanh_flushes_subnormals(t):
    return _flushing(t)


@variant(Tanh, lambda t: t.kind == "float")
def tanh_by_expm1(t):
    """In float32, or in float64 for that type. From 20 on, the result is 1 in both."""
    x = t.x.astype(np.float64 if t.bits > 32 else np.float32)
    grown = np.expm1(2 * np.minimum(abs(x), 20))
    return narrow(np.asarray(np.copysign(grown / (grown + 2), x)), t.dtype)


@variant(Tanh, lambda t: t.kind == "complex")
def complex_tanh_in_own_type(t):
    return np.asarray(np.tanh(t.x))


@variant(TanhSlope)
def tanh_gradient_in_own_type(s):
    t, one = Tanh(s.x).sound(), np.ones_like(s.x)
    return np.asarray(s.seed * ((one + t) * (one - t)))


@variant(TanhSlope)
def tanh_gradient_from_square(s):
    t = Tanh(s.x).sound()
    return np.asarray(s.seed - s.seed * (t * t))


@variant(Hvp, lambda h: h.op == "tanh", group="elementwise")
def tanh_second_derivative_in_own_type(h):
    t = h.kernel.sound()
    return np.asarray(-(t + t) * tanh_gradient_in_own_type.effect(TanhSlope(h.kernel.x, h.tangents[0])) * h.cotangent)


# Unless it says otherwise, each of the sums below rounds at every step to the elements' type, however narrow.


@variant(ReduceSum, _inexact)
def sum_from_last_term(r):
    return r.by(lambda terms: running_sum(terms[::-1]))


@variant(ReduceSum, _inexact)
def sum_by_halves(r):
    return r.by(pairwise_sum)


@variant(ReduceSum, _inexact)
def sum_in_blocks(r):
    return r.by(lambda terms: running_sum(running_sum(_blocks(terms, 32))))


@variant(ReduceSum, lambda r: r.kind == "float" and r.bits <= 32)
def sum_in_float32(r):
    return r.by(lambda terms: running_sum(terms.astype(np.float32)))


@variant(ReduceSum, _inexact)
def sum_flushes_subnormals(r):
    return _flushing(r)


@variant(ReduceSum, _short_integers)
def sum_saturates(r):
    return _saturating(r)


@variant(Cumsum, _inexact)
def sequential_scan(c):
    return c.by(_prefixes)


@variant(Cumsum, _inexact)
def tree_scan(c):
    """Hillis and Steele's: each element adds the one 1, 2, 4, ... places before it."""

    def scan(terms):
        for step in (2**level for level in range((len(terms) - 1).bit_length())):
            terms = np.concatenate([terms[:step], terms[step:] + terms[:-step]])
        return terms

    return c.by(scan)


@variant(Cumsum, _inexact)
def scan_in_blocks(c):
    def scan(terms):
        within = _prefixes(_blocks(terms, 16))
        within[:, 1:] += _prefixes(within[-1, :-1])
        return within.swapaxes(0, 1).reshape(-1, c.rows)[: c.length]

    return c.by(scan)


@variant(Cumsum, _inexact)
def scan_flushes_subnormals(c):
    return _flushing(c)


@variant(Cumsum, _short_integers)
def scan_saturates(c):
    return _saturating(c)


def _products_fit_in_memory(d: Dot) -> bool:
    return d.batch * d.rows * d.terms * d.columns <= 2**24


@variant(Dot, lambda d: _inexact(d) and d.dtype == d.result and _products_fit_in_memory(d))
def dot_from_last_term(d):
    return d.by(lambda rows, columns: running_sum(each_product(rows, columns)[::-1]))


@variant(Dot, lambda d: _inexact(d) and d.dtype == d.result and _products_fit_in_memory(d))
def dot_by_halves(d):
    return d.by(lambda rows, columns: pairwise_sum(each_product(rows, columns)))


@variant(Dot, lambda d: d.dtype in SINGLE_OR_LESS and d.result in SINGLE_OR_LESS)
def dot_in_blocks(d):
    """Five workers sum in float32, and their shares are added up in the result's type."""

    def multiply(rows, columns):
        shares = in_blocks(rows.astype(np.float32), columns.astype(np.float32), -(-d.terms // 5))
        return running_sum(np.array(shares).astype(d.result))

    return d.by(multiply)


@variant(Dot, _inexact)
def dot_flushes_subnormals(d):
    return _flushing(d)


@variant(Dot, lambda d: _short_integers(d) and d.bits <= 16 and "int" in d.result and format_of(d.result).bits <= 32)
def dot_saturates(d):
    return _clipped(d.sound(preferred_element_type="int64"), d.result)


def _one_by_one(start: Array, positions: Array, updates: Array) -> Array:
    totals = start.flatten()
    np.add.at(totals, positions, updates)
    return totals.reshape(start.shape)


@variant(ScatterAdd, _inexact)
def scatter_from_last_update(s):
    return _one_by_one(s.x, *(array[::-1] for array in s.additions))


@variant(ScatterAdd, _inexact)
def scatter_in_random_order(s):
    """As with atomic additions. The operand joins last."""
    positions, updates = s.additions
    shuffle = np.random.default_rng(len(updates)).permutation(len(updates))
    return np.asarray(_one_by_one(np.zeros_like(s.x), positions[shuffle], updates[shuffle]) + s.x)


@variant(ScatterAdd, _inexact)
def scatter_flushes_subnormals(s):
    return _flushing(s)


@variant(ScatterAdd, _short_integers)
def scatter_saturates(s):
    return _saturating(s)


@variant(Sort, lambda s: not s.is_stable)
def unstable_sort_reverses_ties(s):
    return s.ranked_as(*s.keys, -s.iota)


@variant(Sort, lambda s: not s.is_stable)
def unstable_sort_shuffles_ties(s):
    return s.ranked_as(*s.keys, np.random.default_rng(s.length).random(s.shape))


@variant(Sort)
def sort_compares_subnormals_as_zero(s):
    return s.ranked_as(*map(flushed, s.keys))


@variant(Sort)
def sort_flushes_subnormals(s):
    return s.converted(flushed).sound()
