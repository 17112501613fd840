"""Backends that combine or move elements in other ways: products, scans, windows, scatters and Fourier transforms.

Unless it says otherwise, each rounds at every step to the elements' type, however narrow.
"""

from collections.abc import Callable
from functools import reduce
from math import prod

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from benchmarks.arithmetic import flushed
from benchmarks.deviation import variant_of
from benchmarks.sound.generic import Generic, working
from benchmarks.sound.indexing import ScatterAdd
from benchmarks.sound.kernel import Jvp, Vjp
from benchmarks.sound.programs import GENERIC
from benchmarks.sound.reduction import Cumsum, ReduceSum
from laxref import pooling
from laxref.arithmetic import identity
from laxref.dtypes import Array, format_of, narrow, widen
from laxref.layout import dilate_and_pad
from laxspec import FLUSHED_SUBNORMALS
from laxspec.catalogue import PRIMITIVES

Operation = Callable[[Array, Array], Array]


def _may_flush(group: str) -> list[str]:
    return [op for op in GENERIC if PRIMITIVES[op].group == group and FLUSHED_SUBNORMALS in PRIMITIVES[op].freedoms]


def _flushing(g: Generic) -> list[Array]:
    return list(map(flushed, g.converted(flushed).sound()))


@variant_of(*_may_flush("layout"))
def moves_flush_subnormals(g):
    return _flushing(g)


@variant_of(*_may_flush("reduction"))
def reductions_flush_subnormals(g):
    return _flushing(g)


@variant_of(*_may_flush("window"))
def windows_flush_subnormals(g):
    return _flushing(g)


@variant_of(*_may_flush("indexing"))
def indexing_flushes_subnormals(g):
    return _flushing(g)


@variant_of(*_may_flush("control"))
def branches_flush_subnormals(g):
    return _flushing(g)


def _inexact(g: Generic) -> bool:
    return format_of(g.dtype).inexact


def _operation_name(g: Generic) -> str:
    return g.call.params.get("computation", "mul" if "prod" in g.op else "add")


def _operation(g: Generic) -> np.ufunc:
    return np.logaddexp if g.op == "cumlogsumexp" else pooling.OPERATIONS[_operation_name(g)]


def _from_last(operation: np.ufunc, terms: Array) -> Array:
    return operation.accumulate(terms[::-1], dtype=terms.dtype)[-1]


def _by_halves(operation: Operation, terms: Array) -> Array:
    while (half := len(terms) // 2) > 0:
        terms = np.concatenate([operation(terms[:half], terms[half : 2 * half]), terms[2 * half :]])
    return terms[0]


def _by_doubling(operation: Operation, terms: Array) -> Array:
    """Every prefix, by Hillis and Steele's scan."""
    for step in (2**level for level in range((len(terms) - 1).bit_length())):
        terms = np.concatenate([terms[:step], operation(terms[step:], terms[:-step])])
    return terms


def _reduced(g: Generic, combine: Callable[[np.ufunc, Array], Array]) -> list[Array]:
    return [ReduceSum(*g.arrays, g.call["axes"]).by(lambda terms: combine(_operation(g), terms))]


def _scanned(g: Generic, scan: Callable[[Array], Array]) -> list[Array]:
    return [Cumsum(*g.arrays, **g.call.params).by(scan)]


@variant_of("reduce_prod", "reduce", when=_inexact)
def reduction_from_last_element(g):
    return _reduced(g, _from_last)


@variant_of("reduce_prod", "reduce", when=_inexact)
def reduction_by_halves(g):
    return _reduced(g, _by_halves)


@variant_of("reduce_prod", "cumprod", when=lambda g: g.kind in ("int", "uint") and g.bits <= 32)
def products_saturate(g):
    number, estimate = format_of(g.dtype), g.call.value.compute(g.call, [g.arrays[0].astype(np.float64)])
    return [narrow(np.asarray(np.clip(np.nan_to_num(estimate), number.lowest, number.largest)), g.dtype)]


@variant_of("cumprod", "cumlogsumexp", when=_inexact)
def prefixes_one_by_one(g):
    return _scanned(g, lambda terms: _operation(g).accumulate(terms, dtype=terms.dtype))


@variant_of("cumprod", "cumlogsumexp", when=_inexact)
def prefixes_by_doubling(g):
    return _scanned(g, lambda terms: _by_doubling(_operation(g), terms))


@variant_of("cumlogsumexp")
def log_sum_exp_without_log1p(g):
    def add(x, y):
        most = np.maximum(x, y)
        return np.where(np.isfinite(most), most + np.log(np.exp(x - most) + np.exp(y - most)), most)

    return _scanned(g, lambda terms: _by_doubling(add, terms))


def _windows_fit_in_memory(g: Generic) -> bool:
    return _inexact(g) and g.call["length"] * g.result.size <= 2**22


def _window_terms(g: Generic) -> Array:
    """As (term, *the result's shape)."""
    windows, start = g.call["windows"], identity(_operation_name(g), format_of(g.dtype))
    padded = dilate_and_pad(widen(g.arrays[0]), windows.base_dilation, windows.padding, start)
    spans = [(size - 1) * step + 1 for size, step in zip(windows.sizes, windows.window_dilation)]
    steps = (slice(None, None, step) for step in (*windows.strides, *windows.window_dilation))
    terms = sliding_window_view(padded, spans)[*steps].reshape(*g.result.shape, -1)
    return narrow(np.moveaxis(terms, -1, 0), g.dtype)


@variant_of("reduce_window_sum", "reduce_window", when=_windows_fit_in_memory)
def windows_from_last_element(g):
    return [_from_last(_operation(g), _window_terms(g))]


@variant_of("reduce_window_sum", "reduce_window", when=_windows_fit_in_memory)
def windows_by_halves(g):
    return [_by_halves(_operation(g), _window_terms(g))]


@variant_of("select_and_scatter_add", "select_and_scatter")
def selected_sums_from_last_window(g):
    source, operand = g.arrays
    places, totals = pooling.selected(operand, g.call["select"], g.call["windows"]), np.zeros(operand.size, g.dtype)
    np.add.at(totals, places.ravel()[::-1], source.ravel()[::-1])
    return [totals.reshape(operand.shape)]


def _shuffled_updates(g: Generic) -> tuple[Array, Array]:
    positions, updates = ScatterAdd.of(g.arrays, g.call.params).additions
    shuffle = np.random.default_rng(len(updates)).permutation(len(updates))
    return positions[shuffle], updates[shuffle]


@variant_of("scatter")
def any_update_is_kept(g):
    out, (positions, updates) = g.arrays[0].flatten(), _shuffled_updates(g)
    out[positions] = updates
    return [out.reshape(g.result.shape)]


@variant_of("scatter_sub", "scatter_mul", when=_inexact)
def updates_combined_first(g):
    """In random order, as with atomic operations. The operand joins last."""
    among, last = (np.add, np.subtract) if g.op == "scatter_sub" else (np.multiply, np.multiply)
    totals = np.full(g.result.size, among.identity, g.dtype)
    among.at(totals, *_shuffled_updates(g))
    return [np.asarray(last(g.arrays[0], totals.reshape(g.result.shape)))]


def _equal_shares(g: Generic) -> Array:
    ties = g.arrays[0] == np.expand_dims(g.sound()[0], g.call["axes"])
    return narrow(ties / ties.sum(g.call["axes"], keepdims=True), g.dtype)


@variant_of("reduce_max", "reduce_min", routine=Vjp)
def ties_share_the_cotangent(v):
    return np.asarray(_equal_shares(v.kernel) * np.expand_dims(v.cotangent, v.kernel.call["axes"]))


@variant_of("reduce_max", "reduce_min", routine=Jvp)
def ties_share_the_tangent(j):
    terms = working(np.asarray(_equal_shares(j.kernel) * j.tangents[0]))
    return [narrow(np.asarray(terms.sum(j.kernel.call["axes"])), j.kernel.dtype)]


def _transformed(g: Generic, forward: Callable[[Array], Array]) -> list[Array]:
    """Every kind of transform, from `forward`, which is the complex one along the last axis."""
    kind, lengths = g.call["fft_type"], g.call["fft_lengths"]
    x = g.arrays[0].astype(np.result_type(g.dtype, np.complex64))
    x = x.conj() if kind.startswith("I") else x
    x = reduce(lambda x, axis: forward(x.swapaxes(axis, -1)).swapaxes(axis, -1), range(-len(lengths), -1), x)
    if kind == "IRFFT":
        x = np.concatenate([x, x[..., (lengths[-1] - 1) // 2 : 0 : -1].conj()], -1)
    x = forward(x).conj() / prod(lengths) if kind.startswith("I") else forward(x)
    return [narrow(x.real if kind == "IRFFT" else x[..., : g.result.shape[-1]], g.result.dtype)]


def _roots(powers: Array, order: int, dtype: np.dtype) -> Array:
    return np.exp(-2j * np.pi * (powers % order / order)).astype(dtype)


@variant_of("fft", when=lambda g: max(g.call["fft_lengths"]) <= 256)
def fourier_by_matrix(g):
    """As a TPU does for short axes."""
    return _transformed(g, lambda x: x @ _roots(np.outer(*[np.arange(x.shape[-1])] * 2), x.shape[-1], x.dtype))


@variant_of("fft")
def fourier_by_bluestein(g):
    """As a convolution with a chirp, whatever the length."""

    def forward(x):
        length = x.shape[-1]
        chirp, padded = _roots(np.arange(1 - length, length) ** 2, 2 * length, x.dtype), 2 ** (2 * length).bit_length()
        half = chirp[length - 1 :]
        return (
            fft.ifft(fft.fft(x * half, padded) * fft.fft(chirp.conj(), padded))[..., length - 1 : 2 * length - 1] * half
        )

    return _transformed(g, forward)
