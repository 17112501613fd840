# conv_general_dilated/vmap-is-a-loop: vmap gives what a loop would. A mapped input folds into the batch, a mapped kernel into the output features, and both into the groups.
# mlx 0.32.5, crash: the worker was killed by signal 8 (Floating point exception)

"""MLX, with its own jvp, vjp and vmap."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ml_dtypes
import mlx.core as mx
import numpy as np

NAME = "mlx"
VERSION = mx.__version__
DEVICE = PLATFORM = mx.default_device().type.name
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
}

_REFUSALS = re.compile("[Nn]ot implemented|[Nn]ot supported|NYI|Can only handle|unsupported data type")


@contextmanager
def _refusals_as_unsupported() -> Iterator[None]:
    try:
        yield
    except (ValueError, RuntimeError) as error:
        if _REFUSALS.search(str(error)):
            raise NotImplementedError(error) from None
        raise


def from_numpy(array: Any) -> Any:
    if array.dtype == ml_dtypes.bfloat16:  # MLX cannot read NumPy's form of it.
        return mx.array(array.view(np.uint16)).view(mx.bfloat16)
    return mx.array(array, mx.float64 if array.dtype == np.float64 else None)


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
        return mx.vjp(_without_aux(function, has_aux), primals, cotangents)[1]

    out, *aux = function(*primals) if has_aux else [function(*primals)]
    return out, pullback, *aux


def vmap(function: Callable[..., Any], in_axes: Any) -> Any:
    return _refusals_as_unsupported()(mx.vmap(function, in_axes))


@_refusals_as_unsupported()
def conv_general_dilated(lhs: Any, rhs: Any, p: Any) -> Any:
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


# That was the adapter. The failing call follows.
import types

adapter = types.SimpleNamespace(**globals())

import collections

import ml_dtypes  # teaches NumPy bfloat16
import numpy as np


def record(**fields):
    return collections.namedtuple("Record", fields)(**fields)


def results(returned):
    several = isinstance(returned, (tuple, list))
    return [getattr(adapter, "to_numpy", np.asarray)(x) for x in (returned if several else [returned])]


p = record(
    window_strides=(3,),
    padding=((0, 0),),
    lhs_dilation=(1,),
    rhs_dilation=(2,),
    dimension_numbers=record(lhs_spec=(0, 2, 1), rhs_spec=(0, 2, 1), out_spec=(0, 2, 1)),
    feature_group_count=3,
    batch_group_count=1,
    precision='highest',
    preferred_element_type=np.dtype('float64'),
    out_shape=(2, 1, 12),
    out_dtype=np.dtype('float64'),
)


def op(lhs, rhs):
    return adapter.conv_general_dilated(lhs, rhs, p)


program = adapter.vmap(op, in_axes=(1, 2))


def run(lhs, rhs):
    return results(program(adapter.from_numpy(lhs), adapter.from_numpy(rhs)))


lhs = np.zeros((2, 0, 6, 3), np.float64)
rhs = np.zeros((12, 3, 0, 1), np.float64)
print([np.asarray(x) for x in run(lhs.copy(), rhs.copy())])
