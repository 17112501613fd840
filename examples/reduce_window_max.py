"""A spec from outside laxcheck: max pooling.

laxcheck spec check --spec examples/reduce_window_max.py --only reduce_window_max
laxcheck run --spec examples/reduce_window_max.py --only reduce_window_max
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

import laxspec as spec
from laxspec import DOCUMENTED, Rule


def reference(operand, window_dimensions, window_strides, padding):
    if not operand.size:
        return np.empty(result_shape(operand, window_dimensions, window_strides, padding), operand.dtype)
    padded = np.pad(operand.astype(np.float64), padding, constant_values=-np.inf)
    windows = sliding_window_view(padded, window_dimensions)[tuple(slice(None, None, s) for s in window_strides)]
    return windows.max(axis=tuple(range(operand.ndim, 2 * operand.ndim))).astype(operand.dtype)


def result_shape(operand, window_dimensions, window_strides, padding):
    axes = zip(operand.shape, padding, window_dimensions, window_strides)
    return tuple((size + low + high - window) // stride + 1 for size, (low, high), window, stride in axes)


CONTRACT = spec.Primitive(
    "reduce_window_max",
    "The largest element of each window.",
    group="pooling",
    jax="lax.reduce_window(operand, -np.inf, lax.max, window_dimensions, window_strides, padding)",
    parameters={
        "window_dimensions": spec.INTEGER_LIST,
        "window_strides": spec.INTEGER_LIST,
        "padding": spec.tuple_of(spec.fixed(spec.INTEGER, spec.INTEGER)),
    },
    constraints=[
        Rule(
            "entry-per-axis",
            "The window and the strides have an entry for each axis.",
            DOCUMENTED,
            lambda operand, window_dimensions, window_strides: (
                len(window_dimensions) == len(window_strides) == operand.rank
            ),
        ),
        Rule("strides-positive", "Strides are positive.", DOCUMENTED, lambda window_strides: min(window_strides) > 0),
    ],
    shape=Rule("result-shape", "There is an element for each window that fits.", DOCUMENTED, result_shape),
    dtype=Rule("result-dtype", "The result has the operand's dtype.", DOCUMENTED, lambda operand: operand.dtype),
    value=spec.Exact(reference, Rule("window-max", "Each element is the largest of its window.", DOCUMENTED)),
    batching=spec.leading_axis(
        lambda window_dimensions, window_strides, padding: {
            "window_dimensions": (1, *window_dimensions),
            "window_strides": (1, *window_strides),
            "padding": ((0, 0), *padding),
        }
    ),
    contexts=("eager", "neighbours"),
    features={
        "dtype": spec.dtype_feature(spec.FLOATS, lambda operand: operand.dtype),
        "rank": spec.category("The operand's rank.", (1, 2, 3), lambda operand: operand.rank),
        "strided": spec.fact("Some stride is above 1.", lambda window_strides: max(window_strides) > 1),
        "padded": spec.fact("There is padding.", lambda padding: any(map(any, padding))),
    },
)

SAMPLING = spec.Sampling(
    variables=spec.Variables(
        rank=spec.one_of(1, 2, 3),
        dtype=spec.dtypes(spec.FLOATS),
        window=lambda rank: spec.each([spec.one_of(1, 2, 3, 4)] * rank),
        strides=lambda rank: spec.each([spec.one_of(1, 2, 3)] * rank),
        shape=lambda window: spec.each(spec.sizes(size, 33) for size in window),
        padding=lambda window: spec.each(spec.each([spec.one_of(*range(size))] * 2) for size in window),
    ),
    arguments=lambda shape, dtype, window, strides, padding: {
        "operand": spec.Tensor(shape, dtype),
        "window_dimensions": window,
        "window_strides": strides,
        "padding": padding,
    },
)

REDUCE_WINDOW_MAX = CONTRACT.sampled(SAMPLING)
