"""A right adapter that shares no code with the reference, and a way to judge it with faults put in."""

from math import prod, sqrt
from types import SimpleNamespace

import numpy as np
from scipy.special import ndtr, ndtri

from laxcheck.backends.adapter.backend import AdapterBackend
from laxcheck.judging.examine import examine
from laxcheck.judging.trial import Target
from laxcheck.planning.plan import case_of
from laxcheck.planning.pool import Candidate
from laxcheck.transforms import PLAIN
from laxspec.catalogue import PRIMITIVES
from laxspec.sampling.initializers.common import keys
from support import target_of, typed


def gaussian(seed, shape, dtype):
    rng = np.random.default_rng(seed)
    if dtype.kind == "c":
        return (rng.standard_normal(shape) + 1j * rng.standard_normal(shape)) / sqrt(2)
    return rng.standard_normal(shape)


def between(seed, shape, lower, upper):
    if lower > 0:
        return -between(seed, shape, -upper, -lower)
    return ndtri(np.random.default_rng(seed).uniform(ndtr(lower), ndtr(upper), shape))


def uniform(seed, p):
    return (np.random.default_rng(seed).random(p.shape, np.float32) * np.float32(p.scale)).astype(p.dtype)


def normal(seed, p):
    return np.asarray(gaussian(seed, p.shape, p.dtype) * p.stddev).astype(p.dtype)


def truncated_normal(seed, p):
    return np.asarray(between(seed, p.shape, p.lower, p.upper) * p.stddev).astype(p.dtype)


def unit_variance(seed, p):
    rng = np.random.default_rng(seed)
    if p.distribution == "normal":
        return gaussian(seed, p.shape, p.dtype)
    if p.dtype.kind != "c":
        if p.distribution == "uniform":
            return rng.uniform(-sqrt(3), sqrt(3), p.shape)
        return between(seed, p.shape, -2, 2) / 0.8796256610342398
    unit, turn = rng.random(p.shape), np.exp(2j * np.pi * rng.random(p.shape))
    if p.distribution == "uniform":
        return np.sqrt(2 * unit) * turn
    return np.sqrt(-np.log1p(unit * np.expm1(-4)) / (1 - 4 / np.expm1(4))) * turn


def variance_scaling(seed, p):
    inputs, outputs, batch = (prod(p.shape[a] for a in axes) for axes in (p.in_axis, p.out_axis, p.batch_axis))
    if not prod(p.shape):
        return np.zeros(p.shape, p.dtype)
    fan_in, fan_out = (prod(p.shape) / batch / other for other in (outputs, inputs))
    fans = {"fan_in": fan_in, "fan_out": fan_out, "fan_avg": (fan_in + fan_out) / 2}
    return (unit_variance(seed, p) * sqrt(p.scale / fans.get(p.mode, sqrt(fan_in * fan_out)))).astype(p.dtype)


def haar(seed, rows, columns, dtype):
    """The polar factor of a normal matrix."""
    u, _, vh = np.linalg.svd(gaussian(seed, (rows, columns), dtype), full_matrices=False)
    return u @ vh


def orthogonal(seed, p):
    others, columns = np.delete(p.shape, p.column_axis), p.shape[p.column_axis]
    matrix = haar(seed, prod(others), columns, p.dtype) * p.scale
    return np.moveaxis(matrix.reshape(*others, columns), -1, p.column_axis).astype(p.dtype)


def delta_orthogonal(seed, p):
    kernel = np.zeros(p.shape, p.dtype)
    if kernel.size:
        kernel[tuple((size - 1) // 2 for size in p.shape[:-2])] = haar(seed, *p.shape[-2:], p.dtype) * p.scale
    return kernel


RIGHT = {
    "zeros": lambda seed, p: np.zeros(p.shape, p.dtype),
    "ones": lambda seed, p: np.ones(p.shape, p.dtype),
    "constant": lambda seed, p: np.broadcast_to(p.value, p.shape).astype(p.dtype),
    **{f.__name__: f for f in (uniform, normal, truncated_normal, variance_scaling, orthogonal, delta_orthogonal)},
}


def target_with(profile="strict", differences=None, **changes):
    target = target_of(AdapterBackend(SimpleNamespace(**RIGHT | changes), "test", ""), profile)
    return Target(target.backend, target.profile.declaring(differences or {}), target.subset)


def case(op, shape=(32, 64), dtype="float32", count=32, transform=PLAIN, **params):
    call = PRIMITIVES[op].call(key=keys(count), shape=shape, dtype=dtype, **params)
    return case_of(Candidate(call, typed(transform), {}), 0)


def broken(case, **settings):
    return examine(target_with(**settings), case).broken
