"""MLX: the ops that models use, with its own jvp, vjp and vmap."""

import math
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ml_dtypes
import mlx.core as mx
import numpy as np
from mlx import nn

# On CUDA and recent Apple chips MLX rounds float32 to TF32. It reads this once, at its first product.
_USES_TF32 = os.environ.setdefault("MLX_ENABLE_TF32", "0") != "0"

NAME = "mlx"
VERSION = mx.__version__
DEVICE = PLATFORM = mx.default_device().type.name
TAKES_VIEWS = True
DIFFERENCES = {"tie_order": "any", "index_dtype": "uint32"}

_FLOATS = ["float32", "float64", "float16", "bfloat16"]
_INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
SUBSET = {
    "conv_general_dilated": {
        "dtype": _FLOATS,
        "result": "same",
        "spatial": [1, 2, 3],
        "layout": "NHWC_OHWI",
        "groups": ["none", "feature", "depthwise"],
    },
    "top_k": {"dtype": [*_FLOATS, *_INTEGERS, "bool"], "empty": ["none", "rows"]},
    # The quotient of integers is a float, and a complex number is true if either part is.
    "div": {"dtype": [*_FLOATS, "complex64"]},
    "convert_element_type": {"dtype": [*_FLOATS, *_INTEGERS, "bool"]},
    "pad": {"interior": False, "negative_padding": False},
    "dot_general": {"dtype": [*_FLOATS, "complex64"], "result": "same"},
    "gather": {"mode": "promise_in_bounds"},
    "scatter_add": {"mode": "promise_in_bounds"},
    "reduce_window_max": {"dtype": _FLOATS, "base_dilation": False, "window_dilation": False, "empty": False},
    "select_and_scatter_add": {"select": "ge", "empty": False},
}

_REFUSALS = re.compile("[Nn]ot (yet )?implemented|[Nn]ot supported|NYI|Can only handle|unsupported data type")


@contextmanager
def _refusals_as_unsupported() -> Iterator[None]:
    try:
        yield
    except (ValueError, RuntimeError) as error:
        if _REFUSALS.search(str(error)):
            raise NotImplementedError(error) from None
        raise


def _dtype(dtype: Any) -> Any:
    if dtype.name not in (*_FLOATS, *_INTEGERS, "bool", "complex64"):
        raise NotImplementedError(dtype.name)
    return getattr(mx, dtype.name.replace("bool", "bool_"))


def _copied(array: Any) -> Any:
    if array.dtype == ml_dtypes.bfloat16:  # MLX cannot read NumPy's form of it.
        return mx.array(array.view(np.uint16)).view(mx.bfloat16)
    return mx.array(array, _dtype(array.dtype))


def from_numpy(array: Any) -> Any:
    """MLX copies a view into a dense array. So all the memory that it spans is copied, and viewed again."""
    if array.flags.c_contiguous:
        return _copied(array.copy())  # An axis with one element or none may still have a negative stride.
    _dtype(array.dtype)  # NumPy cannot restride every type that MLX lacks.
    flips = tuple(slice(None, None, -1 if stride < 0 else 1) for stride in array.strides)
    strides = [abs(stride) // array.itemsize for stride in array.strides]
    length = 1 + sum((size - 1) * stride for size, stride in zip(array.shape, strides))
    span = np.lib.stride_tricks.as_strided(array[flips], [length], [array.itemsize])
    return mx.as_strided(_copied(span), array.shape, strides)[flips]


@_refusals_as_unsupported()
def to_numpy(array: Any) -> Any:
    mx.eval(array)
    if array.dtype == mx.bfloat16:
        return np.array(array.view(mx.uint16)).view(ml_dtypes.bfloat16)
    return np.array(array)


def _without_aux(function: Callable[..., Any], has_aux: bool) -> Callable[..., Any]:
    return (lambda *primals: function(*primals)[0]) if has_aux else function


@_refusals_as_unsupported()
def jvp(function: Callable[..., Any], primals: Sequence[Any], tangents: Sequence[Any], has_aux: bool = False) -> Any:
    out, *aux = function(*primals) if has_aux else [function(*primals)]
    _, derivatives = mx.jvp(_without_aux(function, has_aux), primals, tangents)
    return out, derivatives if isinstance(out, tuple) else derivatives[0], *aux


def vjp(function: Callable[..., Any], *primals: Any, has_aux: bool = False) -> Any:
    @_refusals_as_unsupported()
    def pullback(cotangent: Any) -> Any:
        cotangents = cotangent if isinstance(cotangent, tuple) else [cotangent]
        # MLX's pullback is the conjugate transpose, and JAX's the plain one.
        pulled = mx.vjp(_without_aux(function, has_aux), primals, [each.conj() for each in cotangents])[1]
        return [each.conj() for each in pulled]

    out, *aux = function(*primals) if has_aux else [function(*primals)]
    return out, pullback, *aux


def vmap(function: Callable[..., Any], in_axes: Any) -> Any:
    return _refusals_as_unsupported()(mx.vmap(function, in_axes))


def _require_precision(p: Any) -> None:
    if _USES_TF32 and PLATFORM != "cpu" and p.precision == "highest" and p.out_dtype == np.float32:
        raise NotImplementedError("the highest precision, as MLX_ENABLE_TF32 is set")


@_refusals_as_unsupported()
def conv_general_dilated(lhs: Any, rhs: Any, p: Any) -> Any:
    _require_precision(p)
    padding = [low for low, _ in p.padding], [high for _, high in p.padding]
    window = p.window_strides, padding, p.rhs_dilation, p.lhs_dilation
    try:
        return mx.conv_general(lhs, rhs, *window, p.feature_group_count)
    except ValueError as error:
        if 0 in p.out_shape[1:-1] and "cannot be smaller than weight" in str(error):
            raise NotImplementedError("a window that does not fit into the input") from None
        raise


@_refusals_as_unsupported()
def top_k(operand: Any, p: Any) -> Any:
    # mx.topk has no indices, so this is how MLX's users get them: partition, then sort the part.
    length, others = operand.shape[p.axis], (slice(None),) * p.axis
    if p.k == 0:
        raise NotImplementedError("k = 0")
    chosen = mx.stop_gradient(mx.argpartition(operand, length - p.k, p.axis))[(*others, slice(length - p.k, None))]
    ascending = mx.stop_gradient(mx.argsort(mx.take_along_axis(operand, chosen, p.axis), p.axis))
    indices = mx.take_along_axis(chosen, ascending[(*others, slice(None, None, -1))], p.axis)
    return mx.take_along_axis(operand, indices, p.axis), indices


def _kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """For an op with no parameters."""
    return _refusals_as_unsupported()(lambda *operands, p: function(*operands))


lax_add, lax_sub, lax_mul, lax_div, lax_pow = map(_kernel, (mx.add, mx.subtract, mx.multiply, mx.divide, mx.power))
lax_neg, lax_square, lax_max, lax_stop_gradient = map(_kernel, (mx.negative, mx.square, mx.maximum, mx.stop_gradient))
lax_exp, lax_log, lax_rsqrt = map(_kernel, (mx.exp, mx.log, mx.rsqrt))
lax_sin, lax_cos, lax_tanh = map(_kernel, (mx.sin, mx.cos, mx.tanh))
lax_eq, lax_lt, lax_gt, lax_ge = map(_kernel, (mx.equal, mx.less, mx.greater, mx.greater_equal))


def lax_integer_pow(x: Any, p: Any) -> Any:
    return x**p.y


def lax_select_n(which: Any, *cases: Any, p: Any) -> Any:
    if which.dtype != mx.bool_ or len(cases) != 2:
        raise NotImplementedError("anything but a choice of two by a bool")
    return mx.where(which, cases[1], cases[0])


def lax_convert_element_type(operand: Any, p: Any) -> Any:
    return operand.astype(_dtype(p.out_dtype))


def _spread(operand: Any, axes: Sequence[int], shape: Sequence[int]) -> Any:
    sizes = dict(zip(axes, operand.shape))
    return mx.broadcast_to(operand.reshape([sizes.get(axis, 1) for axis in range(len(shape))]), shape)


def lax_broadcast_in_dim(operand: Any, p: Any) -> Any:
    return _spread(operand, p.broadcast_dimensions, p.shape)


@_refusals_as_unsupported()
def lax_iota(p: Any) -> Any:
    return to_numpy(_spread(mx.arange(p.shape[p.dimension], dtype=_dtype(p.out_dtype)), [p.dimension], p.shape))


def lax_reshape(operand: Any, p: Any) -> Any:
    return (operand.transpose(p.dimensions) if p.dimensions else operand).reshape(p.new_sizes)


def lax_transpose(operand: Any, p: Any) -> Any:
    return mx.transpose(operand, p.permutation)


def lax_rev(operand: Any, p: Any) -> Any:
    return operand[tuple(slice(None, None, -1 if axis in p.dimensions else 1) for axis in range(operand.ndim))]


def lax_slice(operand: Any, p: Any) -> Any:
    return operand[tuple(map(slice, p.start_indices, p.limit_indices, p.strides or [1] * operand.ndim))]


def lax_split(operand: Any, p: Any) -> Any:
    return tuple(mx.split(operand, np.cumsum(p.sizes)[:-1].tolist(), p.axis))


def lax_concatenate(*operands: Any, p: Any) -> Any:
    return mx.concatenate(list(operands), p.dimension)


@_refusals_as_unsupported()
def lax_pad(operand: Any, padding_value: Any, p: Any) -> Any:
    # mx.pad's value has no gradient, and cannot be mapped.
    edges = [(low, high) for low, high, _ in p.padding_config]
    if not edges:
        raise NotImplementedError("no axes")
    return mx.where(mx.pad(mx.ones(operand.shape, mx.bool_), edges), mx.pad(operand, edges), padding_value)


def lax_reduce_sum(operand: Any, p: Any) -> Any:
    return operand.sum(p.axes).astype(operand.dtype)  # Narrow integers are summed in 32 bits.


def lax_reduce_max(operand: Any, p: Any) -> Any:
    if not operand.size:
        raise NotImplementedError("an empty operand")
    return operand.max(p.axes)


@_refusals_as_unsupported()
def lax_dot_general(lhs: Any, rhs: Any, p: Any) -> Any:
    _require_precision(p)

    def as_matrices(operand: Any, summed: Sequence[int], batch: Sequence[int]) -> Any:
        free = [axis for axis in range(operand.ndim) if axis not in (*summed, *batch)]
        sizes = [math.prod(operand.shape[axis] for axis in axes) for axes in (batch, free, summed)]
        return mx.transpose(operand, [*batch, *free, *summed]).reshape(sizes)

    left, right = map(as_matrices, (lhs, rhs), *p.dimension_numbers)
    return (left @ right.swapaxes(1, 2)).reshape(p.out_shape)


def _rows(operand: Any, indices: Any, p: Any, window: Sequence[int]) -> Any:
    lookup = (tuple(range(indices.ndim - 1, indices.ndim + operand.ndim - 2)), (0,), (0,), (), ())
    if tuple(p.dimension_numbers) != lookup or tuple(window) != operand.shape[1:] or not operand.size:
        raise NotImplementedError("anything but a lookup of whole rows")
    return indices.squeeze(-1)


@_refusals_as_unsupported()
def lax_gather(operand: Any, start_indices: Any, p: Any) -> Any:
    return mx.take(operand, _rows(operand, start_indices, p, p.slice_sizes[1:]), 0)


@_refusals_as_unsupported()
def lax_scatter_add(operand: Any, scatter_indices: Any, updates: Any, p: Any) -> Any:
    return operand.at[_rows(operand, scatter_indices, p, updates.shape[scatter_indices.ndim - 1 :])].add(updates)


@_refusals_as_unsupported()
def lax_reduce_window_max(operand: Any, p: Any) -> Any:
    axes = list(zip(p.window_dimensions, p.window_strides, p.padding))
    # Leading axes that are not pooled are the batch.
    while len(axes) > 1 and axes[0] == (1, 1, (0, 0)):
        axes.pop(0)
    if len(axes) > 3 or any(low != high for _, _, (low, high) in axes):
        raise NotImplementedError("more than three pooled axes, or uneven padding")
    sizes, strides, padding = zip(*axes)
    pool = getattr(nn, f"MaxPool{len(axes)}d")(sizes, strides, [low for low, _ in padding])
    batch = operand.shape[: -len(axes)]
    out = pool(operand.reshape(math.prod(batch), *operand.shape[-len(axes) :], 1))
    return out.reshape(*batch, *out.shape[1:-1])


@_refusals_as_unsupported()
def lax_select_and_scatter_add(source: Any, operand: Any, p: Any) -> Any:
    return mx.vjp(lambda x: lax_reduce_window_max(x, p), [operand], [source])[1][0]
