"""PyTorch: the ops that models use, with its own autograd and vmap; `nn.init`; and tensors as device arrays."""

import math
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ml_dtypes
import numpy as np
import torch
from torch.nn import init

NAME = "torch"
VERSION = torch.__version__
DEVICE = PLATFORM = "cpu"
TAKES_VIEWS = True
DIFFERENCES = {"tie_order": "any", "index_dtype": "int64", "truncated_normal": "untruncated"}

_FLOATS = ["float32", "float64", "float16", "bfloat16"]
_INTEGERS = ["int8", "uint8", "int16", "int32", "int64"]
_COMPLEX = ["complex64", "complex128"]
_DTYPES = [*_FLOATS, *_INTEGERS, *_COMPLEX, "bool", "uint16", "uint32", "uint64"]
_CONVOLUTIONS = {
    "dtype": [*_FLOATS, *_INTEGERS, *_COMPLEX],
    "result": "same",
    "spatial": [1, 2, 3],
    "layout": ["NCHW", "NHWC_OHWI"],  # The second is torch.channels_last.
}
# A tensor is mutable, cannot be deleted or sharded, and has its own dtypes, texts and exceptions.
_NOT_FOR_TENSORS = (
    "dtype size tobytes item str repr format bool number index getitem hash setitem add_in_place priority device "
    "block_until_ready is_ready async_copy cuda_interface no_cuda_interface host_view host_copy move reassemble "
    "delete donate"
)
SUBSET = {
    "conv_general_dilated": {
        **_CONVOLUTIONS,
        "groups": ["none", "feature", "depthwise"],
        "padding": ["none", "symmetric"],
        "negative_padding": False,
        "lhs_dilation": False,
    },
    "conv_transpose": {**_CONVOLUTIONS, "transpose_kernel": True},
    "top_k": {"dtype": [*_FLOATS, *_INTEGERS]},
    # An integer that is divided by 0 raises, and a complex number is true if either part is.
    "div": {"dtype": [*_FLOATS, *_COMPLEX]},
    "max": {"dtype": [*_FLOATS, *_INTEGERS, "bool"]},
    "convert_element_type": {"dtype": [*_FLOATS, *_INTEGERS, "bool"]},
    "pad": {"interior": False, "negative_padding": False},
    "dot_general": {"result": "same"},
    "gather": {"mode": "promise_in_bounds"},
    "scatter_add": {"mode": "promise_in_bounds"},
    "reduce_window_max": {"dtype": _FLOATS, "base_dilation": False, "empty": False},
    "select_and_scatter_add": {"select": "ge", "empty": False},
    "variance_scaling": {"dtype": _FLOATS, "mode": ["fan_in", "fan_out", "fan_avg"], "layout": ["default", "moved"]},
    "array": {"dtype": _DTYPES, "placement": "default", **{f"tests_{law}": False for law in _NOT_FOR_TENSORS.split()}},
}

_REFUSALS = re.compile(
    "not implemented for|does(n't| not) support|Kernel size can't be greater|Only zero batch or zero channel"
    "|output padding must be smaller"
    # How CUDA and MPS say that they have no convolution for a type.
    "|unable to find an engine|getCudnnDataTypeFromScalarType|supported only for [Ff]loating"
)

jvp = torch.func.jvp


def use(device: str) -> None:
    global DEVICE, PLATFORM
    chosen = torch.ones(1, device=device).device
    torch.set_default_device(chosen)
    PLATFORM = chosen.type
    DEVICE = torch.cuda.get_device_name(chosen) if chosen.type == "cuda" else chosen.type
    if chosen.type == "cuda":  # cuDNN takes as large a workspace as it can get, and other workers need some too.
        torch.cuda.set_per_process_memory_fraction(0.75 / int(os.environ.get("LAXCHECK_WORKERS", "1")), chosen)


@contextmanager
def _refusals_as_unsupported() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, TypeError) as error:
        if _REFUSALS.search(str(error)):
            raise NotImplementedError(error) from None
        raise


def _dtype(dtype: Any) -> Any:
    if dtype.name not in _DTYPES:
        raise NotImplementedError(dtype.name)
    return getattr(torch, dtype.name)


@_refusals_as_unsupported()
def _tensor(host: Any, convert: Callable[..., Any]) -> Any:
    dtype = _dtype(host.dtype)
    # torch cannot read NumPy's form of bfloat16.
    return convert(host.view(np.int16)).view(dtype) if dtype == torch.bfloat16 else convert(host)


def from_numpy(host: Any) -> Any:
    """On the CPU it shares the memory, strides and all. No tensor has a negative stride."""
    return _tensor(host.copy() if min(host.strides, default=0) < 0 else host, torch.as_tensor)


def to_numpy(tensor: Any) -> Any:
    if tensor.dtype == torch.bfloat16:
        return tensor.view(torch.int16).numpy(force=True).view(ml_dtypes.bfloat16)
    return tensor.numpy(force=True)


def vjp(function: Callable[..., Any], *primals: Any, has_aux: bool = False) -> Any:
    def conjugated(x: Any) -> Any:
        return tuple(map(torch.conj, x)) if isinstance(x, tuple) else x.conj()

    # torch's pullback is the conjugate transpose, and JAX's the plain one.
    out, pullback, *aux = torch.func.vjp(function, *primals, has_aux=has_aux)
    return out, lambda cotangent: conjugated(pullback(conjugated(cotangent))), *aux


def vmap(function: Callable[..., Any], in_axes: Any) -> Any:
    return torch.func.vmap(function, in_dims=in_axes)


def _convolve(name: str, lhs: Any, rhs: Any, p: Any, **window: Any) -> Any:
    torch.backends.cudnn.allow_tf32 = p.precision != "highest"
    lhs_spec, rhs_spec, out_spec = p.dimension_numbers
    if p.out_shape[out_spec[1]] == 0:
        raise NotImplementedError("no output channels")
    if rhs.shape[rhs_spec[0]] == 0:  # torch wants a kernel whose first axis is not empty.
        raise NotImplementedError("a transposed convolution of no channels")
    function = getattr(torch.nn.functional, f"{name}{lhs.ndim - 2}d")
    out = function(lhs.permute(lhs_spec), rhs.permute(rhs_spec), dilation=p.rhs_dilation, **window)
    return out.permute(np.argsort(out_spec).tolist())


@_refusals_as_unsupported()
def conv_general_dilated(lhs: Any, rhs: Any, p: Any) -> Any:
    padding = [low for low, _ in p.padding]
    return _convolve("conv", lhs, rhs, p, stride=p.window_strides, padding=padding, groups=p.feature_group_count)


@_refusals_as_unsupported()
def conv_transpose(lhs: Any, rhs: Any, p: Any) -> Any:
    padding, extra = [low for low, _ in p.padding], [low - high for low, high in p.padding]
    if min(*padding, *extra) < 0:
        raise NotImplementedError("padding that output_padding cannot express")
    return _convolve("conv_transpose", lhs, rhs, p, stride=p.strides, padding=padding, output_padding=extra)


@_refusals_as_unsupported()
def top_k(operand: Any, p: Any) -> Any:
    return tuple(torch.topk(operand, p.k, p.axis))


def _kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """For an op with no parameters."""
    return _refusals_as_unsupported()(lambda *operands, p: function(*operands))


lax_add, lax_sub, lax_mul, lax_div, lax_pow = map(_kernel, (torch.add, torch.sub, torch.mul, torch.div, torch.pow))
lax_neg, lax_square, lax_max, lax_stop_gradient = map(_kernel, (torch.neg, torch.square, torch.maximum, torch.detach))
lax_exp, lax_log, lax_rsqrt = map(_kernel, (torch.exp, torch.log, torch.rsqrt))
lax_sin, lax_cos, lax_tanh = map(_kernel, (torch.sin, torch.cos, torch.tanh))
lax_eq, lax_lt, lax_gt, lax_ge = map(_kernel, (torch.eq, torch.lt, torch.gt, torch.ge))


@_refusals_as_unsupported()
def lax_integer_pow(x: Any, p: Any) -> Any:
    return x**p.y


@_refusals_as_unsupported()
def lax_select_n(which: Any, *cases: Any, p: Any) -> Any:
    if which.dtype != torch.bool or len(cases) != 2:
        raise NotImplementedError("anything but a choice of two by a bool")
    return torch.where(which, cases[1], cases[0])


def lax_convert_element_type(operand: Any, p: Any) -> Any:
    return operand.to(_dtype(p.out_dtype))


def _spread(operand: Any, axes: Sequence[int], shape: Sequence[int]) -> Any:
    sizes = dict(zip(axes, operand.shape))
    return operand.reshape([sizes.get(axis, 1) for axis in range(len(shape))]).expand(shape)


def lax_broadcast_in_dim(operand: Any, p: Any) -> Any:
    return _spread(operand, p.broadcast_dimensions, p.shape)


@_refusals_as_unsupported()
def lax_iota(p: Any) -> Any:
    return to_numpy(_spread(torch.arange(p.shape[p.dimension], dtype=_dtype(p.out_dtype)), [p.dimension], p.shape))


def lax_reshape(operand: Any, p: Any) -> Any:
    return (operand.permute(p.dimensions) if p.dimensions else operand).reshape(p.new_sizes)


def lax_transpose(operand: Any, p: Any) -> Any:
    return operand.permute(p.permutation)


@_refusals_as_unsupported()
def lax_rev(operand: Any, p: Any) -> Any:
    return operand.flip(p.dimensions)


def lax_slice(operand: Any, p: Any) -> Any:
    return operand[tuple(map(slice, p.start_indices, p.limit_indices, p.strides or [1] * operand.ndim))]


def lax_split(operand: Any, p: Any) -> Any:
    return operand.split(list(p.sizes), p.axis)


@_refusals_as_unsupported()
def lax_concatenate(*operands: Any, p: Any) -> Any:
    return torch.cat(operands, p.dimension)


@_refusals_as_unsupported()
def lax_pad(operand: Any, padding_value: Any, p: Any) -> Any:
    # torch pads with a Python number, which has no gradient and cannot be mapped.
    edges = [edge for low, high, _ in reversed(p.padding_config) for edge in (low, high)]
    inside = torch.nn.functional.pad(torch.ones(operand.shape, dtype=torch.bool), edges)
    return torch.where(inside, torch.nn.functional.pad(operand, edges), padding_value)


def _some(axes: Sequence[int]) -> Sequence[int]:
    if not axes:
        raise NotImplementedError("no axes, which torch takes for all")
    return axes


@_refusals_as_unsupported()
def lax_reduce_sum(operand: Any, p: Any) -> Any:
    return operand.sum(_some(p.axes), dtype=operand.dtype)


@_refusals_as_unsupported()
def lax_reduce_max(operand: Any, p: Any) -> Any:
    if not all(operand.shape[axis] for axis in p.axes):
        raise NotImplementedError("the maximum of nothing")
    return operand.amax(_some(p.axes))


@_refusals_as_unsupported()
def lax_dot_general(lhs: Any, rhs: Any, p: Any) -> Any:
    (summed, summed_rhs), (batch, batch_rhs) = p.dimension_numbers
    shared = dict(zip((*summed_rhs, *batch_rhs), (*summed, *batch)))
    left, right = list(range(lhs.ndim)), [shared.get(axis, lhs.ndim + axis) for axis in range(rhs.ndim)]
    free = [label for label in (*left, *right) if label not in shared.values()]
    return torch.einsum(lhs, left, rhs, right, [*batch, *free])


def _rows(operand: Any, indices: Any, p: Any, window: Sequence[int]) -> Any:
    lookup = (tuple(range(indices.ndim - 1, indices.ndim + operand.ndim - 2)), (0,), (0,), (), ())
    if tuple(p.dimension_numbers) != lookup or tuple(window) != operand.shape[1:]:
        raise NotImplementedError("anything but a lookup of whole rows")
    return indices.flatten().long()


@_refusals_as_unsupported()
def lax_gather(operand: Any, start_indices: Any, p: Any) -> Any:
    return operand.index_select(0, _rows(operand, start_indices, p, p.slice_sizes[1:])).reshape(p.out_shape)


@_refusals_as_unsupported()
def lax_scatter_add(operand: Any, scatter_indices: Any, updates: Any, p: Any) -> Any:
    rows = _rows(operand, scatter_indices, p, updates.shape[scatter_indices.ndim - 1 :])
    return operand.index_add(0, rows, updates.reshape(len(rows), *operand.shape[1:]))


@_refusals_as_unsupported()
def lax_reduce_window_max(operand: Any, p: Any) -> Any:
    steps = getattr(p, "window_dilation", (1,) * operand.ndim)
    axes = list(zip(p.window_dimensions, p.window_strides, p.padding, steps))
    # Leading axes that are not pooled are channels.
    while len(axes) > 1 and axes[0][:3] == (1, 1, (0, 0)):
        axes.pop(0)
    if len(axes) > 3 or any(low != high or low > size // 2 for size, _, (low, high), _ in axes):
        raise NotImplementedError("more than three pooled axes, or padding that is uneven or past half a window")
    sizes, strides, padding, steps = zip(*axes)
    pool, channels = getattr(torch.nn.functional, f"max_pool{len(axes)}d"), operand.shape[: -len(axes)]
    planes = operand.reshape(1, math.prod(channels), *operand.shape[-len(axes) :])
    out = pool(planes, sizes, strides, [low for low, _ in padding], steps)
    return out.reshape(*channels, *out.shape[2:])


@_refusals_as_unsupported()
def lax_select_and_scatter_add(source: Any, operand: Any, p: Any) -> Any:
    return torch.func.vjp(lambda x: lax_reduce_window_max(x, p), operand)[1](source)[0]


@_refusals_as_unsupported()
def _filled(seed: int, p: Any, fill: Callable[..., Any], *arguments: Any, first: Sequence[int] = ()) -> Any:
    """`first` is the axes that `fill` expects in front."""
    order = [*first, *(axis for axis in range(len(p.shape)) if axis not in first)]
    tensor = torch.empty([p.shape[axis] for axis in order], dtype=_dtype(p.dtype))
    if tensor.is_complex() and fill not in (init.zeros_, init.ones_, init.constant_):
        raise NotImplementedError("nn.init defines no complex distributions")
    torch.manual_seed(seed)
    return fill(tensor, *arguments).permute(np.argsort(order).tolist())


def zeros(seed: int, p: Any) -> Any:
    return _filled(seed, p, init.zeros_)


def ones(seed: int, p: Any) -> Any:
    return _filled(seed, p, init.ones_)


def constant(seed: int, p: Any) -> Any:
    if isinstance(p.value, tuple):
        raise NotImplementedError("a row of values")
    return _filled(seed, p, init.constant_, p.value)


def uniform(seed: int, p: Any) -> Any:
    return _filled(seed, p, init.uniform_, 0.0, p.scale)


def normal(seed: int, p: Any) -> Any:
    return _filled(seed, p, init.normal_, 0.0, p.stddev)


def truncated_normal(seed: int, p: Any) -> Any:
    def inside(bound: float, towards: float) -> float:
        rounded = np.array(bound, p.dtype)
        moved = (float(rounded) - bound) * towards > 0
        return float(rounded if moved else np.nextafter(rounded, np.array(towards, p.dtype)))

    # torch's interval is closed, and JAX's open.
    bounds = inside(p.lower * p.stddev, math.inf), inside(p.upper * p.stddev, -math.inf)
    return _filled(seed, p, init.trunc_normal_, 0.0, p.stddev, *bounds)


def variance_scaling(seed: int, p: Any) -> Any:
    """laxcheck derives the named families, such as he_normal, from this."""
    axes, kind = (*p.out_axis, *p.in_axis), "uniform" if p.distribution == "uniform" else "normal"
    if p.mode == "fan_avg":
        return _filled(seed, p, getattr(init, f"xavier_{kind}_"), math.sqrt(p.scale), first=axes)
    if p.scale > 2:
        raise NotImplementedError("a gain that no leaky ReLU has")
    slope = math.sqrt(2 / p.scale - 1)
    return _filled(seed, p, getattr(init, f"kaiming_{kind}_"), slope, p.mode, first=axes)


def orthogonal(seed: int, p: Any) -> Any:
    return _filled(seed, p, init.orthogonal_, p.scale, first=[p.column_axis])


def array(host: Any) -> Any:
    return _tensor(host, torch.as_tensor)


def array_copy(host: Any) -> Any:
    return _tensor(host, torch.tensor)


def array_from_list(values: Any, dtype: Any) -> Any:
    return torch.tensor(values, dtype=_dtype(dtype))


def array_flip(tensor: Any) -> Any:
    return tensor.flip(tuple(range(tensor.ndim)))


def array_from_dlpack(source: Any) -> Any:
    return torch.from_dlpack(source).to(torch.get_default_device())


ARRAY_TYPE = torch.Tensor
