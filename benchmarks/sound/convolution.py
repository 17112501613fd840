"""The convolution routines. Their arrays are in role order (NC..., OI...), whatever the caller's layout."""

from dataclasses import dataclass, fields
from functools import cached_property
from math import prod
from typing import Any, Final

import numpy as np

from benchmarks.sound.routine import Refusal, Routine, Run, sample
from laxref import conv_geometry
from laxref.conv_geometry import ConvDimensionNumbers, Geometry, channels_last
from laxref.convolution import contract, flip_kernel
from laxref.dtypes import Array, format_of, narrow, widen
from laxref.layout import Pairs, Shape, dilate_and_pad, dilated

# Far more than any call of a run pads its input to.
# A fault that mixes up two steps can ask for all of a machine's memory.
_MOST_PADDED: Final = 2**26


def _in_order(rank: int) -> ConvDimensionNumbers:
    return ConvDimensionNumbers(*[tuple(range(rank))] * 3)


def _layouts(rank: int) -> dict[str, ConvDimensionNumbers]:
    last = channels_last(rank)
    return {"NCHW": _in_order(rank), "NHWC": last, "NHWC/OHWI": last._replace(rhs_spec=last.lhs_spec)}


@dataclass(frozen=True, eq=False)
class Conv(Routine):
    """The forward kernel. Gradients, wrappers and mapped calls end up here too, as they do under JAX."""

    group = "conv"

    x: Array
    w: Array
    strides: Shape
    padding: Pairs
    lhs_dilation: Shape
    rhs_dilation: Shape
    numbers: ConvDimensionNumbers
    """The caller's layout."""
    groups: int
    batch_groups: int
    precision: str
    result: str

    dtype = cached_property(lambda self: self.x.dtype.name)
    spatial = property(lambda self: self.x.ndim - 2)
    batch = property(lambda self: self.x.shape[0])
    size = property(lambda self: self.x.shape[2:])
    filters = property(lambda self: self.w.shape[0], doc="Output features of all groups.")
    channels = property(lambda self: self.w.shape[1], doc="Input features of one group.")
    kernel = property(lambda self: self.w.shape[2:])
    terms = property(lambda self: prod(self.w.shape[1:]), doc="Products in one output.")
    window = property(lambda self: tuple(map(dilated, self.kernel, self.rhs_dilation)))
    stride = property(lambda self: max(self.strides, default=1))
    dilates_input = property(lambda self: max(self.lhs_dilation, default=1) > 1)
    dilates_kernel = property(lambda self: max(self.rhs_dilation, default=1) > 1)
    padded = property(lambda self: any(map(any, self.padding)))
    out_size = property(lambda self: self.out_shape[2:])

    @cached_property
    def layout(self) -> str:
        """NCHW, NHWC, NHWC/OHWI or other, at any rank."""
        return next((name for name, numbers in _layouts(self.x.ndim).items() if numbers == self.numbers), "other")

    @cached_property
    def out_shape(self) -> Shape:
        return conv_geometry.result_shape(self.x.shape, self.w.shape, self._geometry)

    @property
    def empty(self) -> bool:
        return 0 in (*self.x.shape, *self.w.shape, *self.out_shape)

    @property
    def _geometry(self) -> Geometry:
        window = self.strides, self.padding, self.lhs_dilation, self.rhs_dilation
        return Geometry(*window, _in_order(self.x.ndim), self.groups, self.batch_groups)

    @classmethod
    def of(cls, lhs: Array, rhs: Array, geometry: Geometry, precision: Any, result: Any) -> "Conv":
        numbers = geometry.dimension_numbers
        arrays = lhs.transpose(numbers.lhs_spec), rhs.transpose(numbers.rhs_spec)
        return cls(*arrays, *geometry, precision or "default", result or lhs.dtype.name)

    def in_caller_layout(self, out: Array) -> Array:
        return out.transpose(np.argsort(self.numbers.out_spec))

    def product(self, x: Array, w: Array) -> Array:
        """This convolution of other arrays, in their own type and not rounded."""
        axes = zip(x.shape[2:], self.lhs_dilation, self.padding)
        if prod(x.shape[:2]) * prod(dilated(size, step) + sum(edges) for size, step, edges in axes) > _MOST_PADDED:
            raise Refusal("out of memory")
        return contract(x, w, self._geometry)

    def padded_input(self, fill: float = 0) -> Array:
        return dilate_and_pad(self.x, (1, 1, *self.lhs_dilation), ((0, 0), (0, 0), *self.padding), fill)

    def on_padded(self, padded: Array) -> Array:
        """The result for an input that has been dilated and padded already."""
        return self.sound(x=padded, lhs_dilation=(1,) * self.spatial, padding=((0, 0),) * self.spatial)

    def compute(self, run: Run) -> Array:
        x, w = widen(self.x), widen(self.w)
        if format_of(self.result).inexact and x.dtype.kind in "iu":
            x, w = x.astype(np.longdouble), w.astype(np.longdouble)
        return narrow(self.product(x, w), self.result)


@dataclass(frozen=True, eq=False)
class _Gradient(Conv):
    """Has the arguments of the forward call, and a cotangent."""

    cotangent: Array

    @classmethod
    def at(cls, forward: Conv, cotangent: Array | None = None) -> "_Gradient":
        cotangent = sample(forward.out_shape, forward.result) if cotangent is None else cotangent
        return cls(*(getattr(forward, field.name) for field in fields(Conv)), cotangent)

    def _axes(self) -> zip:
        """For each spatial axis: window, low padding, dilated input and the span of the outputs."""
        inputs, outputs = map(dilated, self.size, self.lhs_dilation), map(dilated, self.out_size, self.strides)
        return zip(self.window, (low for low, _ in self.padding), inputs, outputs)

    def _conv(self, run: Run, x: Array, w: Array, *geometry: Any) -> Array:
        operands = x.astype(self.result), w.astype(self.result)
        return narrow(run(Conv(*operands, *geometry, self.precision, self.result)), self.dtype)


def _swapped(spec: Shape) -> Shape:
    return (spec[1], spec[0], *spec[2:])


class InputGradient(_Gradient):
    def compute(self, run: Run) -> Array:
        if self.empty:
            return np.zeros_like(self.x)
        count, (lhs_spec, rhs_spec, out_spec) = self.groups * self.batch_groups, self.numbers
        flipped = np.flip(self.w, range(2, self.w.ndim)).reshape(count, -1, *self.w.shape[1:])
        w = flipped.swapaxes(1, 2).reshape(count * self.channels, -1, *self.kernel)
        padding = tuple((window - 1 - low, inputs + low - outputs) for window, low, inputs, outputs in self._axes())
        numbers = ConvDimensionNumbers(out_spec, _swapped(rhs_spec), lhs_spec)
        window = self.lhs_dilation, padding, self.strides, self.rhs_dilation
        out = self._conv(run, self.cotangent, w, *window, numbers, count, 1)
        return out.reshape(len(out), self.batch_groups, -1).swapaxes(0, 1).reshape(self.x.shape)


class KernelGradient(_Gradient):
    def compute(self, run: Run) -> Array:
        if self.empty:
            return np.zeros_like(self.w)
        lhs_spec, rhs_spec, out_spec = self.numbers
        padding = tuple((low, outputs + window - 1 - inputs - low) for window, low, inputs, outputs in self._axes())
        numbers = ConvDimensionNumbers(*map(_swapped, (lhs_spec, out_spec, rhs_spec)))
        operands = self.x.swapaxes(0, 1), self.cotangent.swapaxes(0, 1)
        window = self.rhs_dilation, padding, self.lhs_dilation, self.strides
        return self._conv(run, *operands, *window, numbers, self.batch_groups, self.groups).swapaxes(0, 1)


@dataclass(frozen=True, eq=False)
class ConvCall(Routine):
    """A call of conv_general_dilated or of a wrapper as the caller wrote it, in the caller's layout."""

    group = "conv"
    empty = property(lambda self: self.lowered.empty)

    op: str
    lhs: Array
    rhs: Array
    params: dict[str, Any]
    """Under JAX's names. Those at their defaults are left out."""

    @cached_property
    def lowered(self) -> Conv:
        params = dict(self.params)
        types = params.pop("precision", None), params.pop("preferred_element_type", None)
        resolve = conv_geometry.transpose_geometry if self.op == "conv_transpose" else conv_geometry.resolve
        geometry = resolve(self.lhs.shape, self.rhs.shape, **params)
        rhs = flip_kernel(self.rhs, geometry) if params.get("transpose_kernel") else self.rhs
        return Conv.of(self.lhs, rhs, geometry, *types)

    def compute(self, run: Run) -> Array:
        return self.through(run(self.lowered))

    def through(self, out: Array) -> Array:
        """The caller's result, given that of the lowered call."""
        return self.lowered.in_caller_layout(out)

    def gradient(self, run: Run, operand: int, cotangent: Array) -> Array:
        forward = self.lowered
        routine = (InputGradient, KernelGradient)[operand].at(forward, cotangent.transpose(forward.numbers.out_spec))
        out = run(routine)
        if operand and self.params.get("transpose_kernel"):
            out = np.flip(out, range(2, out.ndim))
        return out.transpose(np.argsort(forward.numbers[operand]))


def conv(
    x: Shape | Array,
    w: Shape | Array,
    dtype: str = "float32",
    *,
    strides: int | Shape = 1,
    padding: int | Pairs = 0,
    lhs_dilation: int | Shape = 1,
    rhs_dilation: int | Shape = 1,
    layout: str | ConvDimensionNumbers = "NCHW",
    groups: int = 1,
    batch_groups: int = 1,
    precision: str = "default",
    result: str = "",
) -> Conv:
    """A witness. `x` and `w` are shapes or arrays in role order; one number stands for all spatial axes."""
    x, w = sample(x, dtype), sample(w, dtype)
    spatial = x.ndim - 2
    strides, lhs_dilation, rhs_dilation = (
        (steps,) * spatial if isinstance(steps, int) else steps for steps in (strides, lhs_dilation, rhs_dilation)
    )
    pairs = ((padding, padding),) * spatial if isinstance(padding, int) else padding
    numbers = _layouts(x.ndim)[layout] if isinstance(layout, str) else layout
    window = strides, pairs, lhs_dilation, rhs_dilation
    return Conv(x, w, *window, numbers, groups, batch_groups, precision, result or x.dtype.name)
