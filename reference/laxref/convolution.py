"""Convolution and its two adjoints: dilate, pad, take windows, contract."""

from collections.abc import Sequence
from functools import partial
from math import prod
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import ArrayLike, DTypeLike

from laxref.conv_geometry import Geometry, Padding, resolve, result_shape, transpose_geometry, window_count
from laxref.dtypes import Array
from laxref.layout import Shape, dilate_and_pad, dilated, in_layout, in_role_order
from laxref.products import rounded_product


def _patches(lhs: Array, kernel: Shape, geometry: Geometry) -> Array:
    """What each output reads, as (group, batch and position, kernel position and channel)."""
    batch_axis, feature_axis, *spatial_axes = geometry.dimension_numbers.lhs_spec
    padded = dilate_and_pad(
        lhs.transpose(batch_axis, *spatial_axes, feature_axis),
        (1, *geometry.lhs_dilation, 1),
        ((0, 0), *geometry.padding, (0, 0)),
    )
    batch = padded.shape[0] // geometry.batch_group_count
    channels = padded.shape[-1] // geometry.feature_group_count
    groups = geometry.batch_group_count * geometry.feature_group_count
    spans = map(dilated, kernel, geometry.rhs_dilation)
    counts = tuple(map(window_count, padded.shape[1:-1], spans, geometry.window_strides))
    batch_step, *steps, channel_step = padded.strides
    windows = as_strided(
        padded,
        (groups, batch, *counts, *kernel, channels),
        (
            batch * batch_step if geometry.batch_group_count > 1 else channels * channel_step,
            batch_step,
            *(step * stride for step, stride in zip(steps, geometry.window_strides)),
            *(step * dilation for step, dilation in zip(steps, geometry.rhs_dilation)),
            channel_step,
        ),
        writeable=False,
    )
    return windows.reshape(groups, batch * prod(counts), prod(kernel) * channels)


def _by_group(array: Array, feature_axis: int, other_axes: Shape, geometry: Geometry) -> Array:
    """A kernel or a result as (group, everything else, output feature of the group)."""
    groups = geometry.batch_group_count * geometry.feature_group_count
    rows = prod(in_role_order(array.shape, other_axes))
    moved = array.transpose(*other_axes, feature_axis)
    return moved.reshape(rows, groups, array.shape[feature_axis] // groups).transpose(1, 0, 2)


def _from_groups(grouped: Array, shape: Shape, feature_axis: int, other_axes: Shape) -> Array:
    order = (*other_axes, feature_axis)
    moved = grouped.transpose(1, 0, 2).reshape(in_role_order(shape, order))
    return moved.transpose(in_layout(range(len(order)), order))


def _kernel_axes(geometry: Geometry) -> tuple[int, Shape]:
    filters, channels, *spatial = geometry.dimension_numbers.rhs_spec
    return filters, (*spatial, channels)


def _result_axes(geometry: Geometry) -> tuple[int, Shape]:
    batch, features, *spatial = geometry.dimension_numbers.out_spec
    return features, (batch, *spatial)


def _kernel_sizes(rhs_shape: Shape, geometry: Geometry) -> Shape:
    return in_role_order(rhs_shape, geometry.dimension_numbers.rhs_spec[2:])


def contract(lhs: Array, rhs: Array, geometry: Geometry) -> Array:
    """The convolution, computed in the operands' own type."""
    patches = _patches(lhs, _kernel_sizes(rhs.shape, geometry), geometry)
    weights = _by_group(rhs, *_kernel_axes(geometry), geometry)
    return _from_groups(patches @ weights, result_shape(lhs.shape, rhs.shape, geometry), *_result_axes(geometry))


def lhs_adjoint(cotangent: Array, rhs: Array, lhs_shape: Shape, geometry: Geometry) -> Array:
    """Sends each output's cotangent back, weighted, to the inputs that the output read."""
    # Inputs are numbered from 1, so that padding, which reads as 0, collects in a slot of its own.
    numbers = np.arange(1, prod(lhs_shape) + 1).reshape(lhs_shape)
    readers = _patches(numbers, _kernel_sizes(rhs.shape, geometry), geometry)
    weights = _by_group(rhs, *_kernel_axes(geometry), geometry)
    shares = _by_group(cotangent, *_result_axes(geometry), geometry) @ weights.transpose(0, 2, 1)
    total = np.zeros(numbers.size + 1, shares.dtype)
    np.add.at(total, readers.ravel(), shares.ravel())
    return total[1:].reshape(lhs_shape)


def rhs_adjoint(lhs: Array, cotangent: Array, rhs_shape: Shape, geometry: Geometry) -> Array:
    """For each weight, the sum over outputs of the cotangent times the input that the weight met."""
    patches = _patches(lhs, _kernel_sizes(rhs_shape, geometry), geometry)
    sums = patches.transpose(0, 2, 1) @ _by_group(cotangent, *_result_axes(geometry), geometry)
    return _from_groups(sums, rhs_shape, *_kernel_axes(geometry))


def _rounded(lhs: Array, rhs: Array, geometry: Geometry, preferred_element_type: DTypeLike | None) -> Array:
    return rounded_product(partial(contract, geometry=geometry), lhs, rhs, preferred_element_type)


def conv_general_dilated(
    lhs: ArrayLike,
    rhs: ArrayLike,
    window_strides: Sequence[int],
    padding: Padding,
    lhs_dilation: Sequence[int] | None = None,
    rhs_dilation: Sequence[int] | None = None,
    dimension_numbers: Sequence[Any] | None = None,
    feature_group_count: int = 1,
    batch_group_count: int = 1,
    precision: object = None,
    preferred_element_type: DTypeLike | None = None,
) -> Array:
    """`jax.lax.conv_general_dilated`, computed in higher precision and rounded once."""
    lhs, rhs = np.asarray(lhs), np.asarray(rhs)
    geometry = resolve(
        lhs.shape,
        rhs.shape,
        window_strides,
        padding,
        lhs_dilation,
        rhs_dilation,
        dimension_numbers,
        feature_group_count,
        batch_group_count,
    )
    _require_consistent(lhs.shape, rhs.shape, geometry)
    return _rounded(lhs, rhs, geometry, preferred_element_type)


def _require_consistent(lhs_shape: Shape, rhs_shape: Shape, geometry: Geometry) -> None:
    # Windows are strided views, so an inconsistent call must stop here, before it reads out of bounds.
    batch, features, *sizes = in_role_order(lhs_shape, geometry.dimension_numbers.lhs_spec)
    filters, channels, *kernel = in_role_order(rhs_shape, geometry.dimension_numbers.rhs_spec)
    counts = geometry.feature_group_count, geometry.batch_group_count
    steps = geometry.window_strides, geometry.lhs_dilation, geometry.rhs_dilation
    if any(len(entries) != len(sizes) for entries in (*steps, geometry.padding)):
        raise ValueError(f"strides, padding and dilations must each have {len(sizes)} entries")
    if min(*counts, *kernel, *(step for entries in steps for step in entries)) < 1:
        raise ValueError("strides, dilations, kernel sizes and group counts must be positive")
    if min(counts) > 1 or features != channels * counts[0] or batch % counts[1] or filters % max(counts):
        raise ValueError(f"shapes {lhs_shape} and {rhs_shape} do not fit feature and batch groups {counts}")


def conv(
    lhs: ArrayLike,
    rhs: ArrayLike,
    window_strides: Sequence[int],
    padding: Padding,
    precision: object = None,
    preferred_element_type: DTypeLike | None = None,
) -> Array:
    """`jax.lax.conv`."""
    return conv_general_dilated(lhs, rhs, window_strides, padding, preferred_element_type=preferred_element_type)


def conv_with_general_padding(
    lhs: ArrayLike,
    rhs: ArrayLike,
    window_strides: Sequence[int],
    padding: Padding,
    lhs_dilation: Sequence[int] | None,
    rhs_dilation: Sequence[int] | None,
    precision: object = None,
    preferred_element_type: DTypeLike | None = None,
) -> Array:
    """`jax.lax.conv_with_general_padding`."""
    return conv_general_dilated(
        lhs,
        rhs,
        window_strides,
        padding,
        lhs_dilation,
        rhs_dilation,
        preferred_element_type=preferred_element_type,
    )


def conv_transpose(
    lhs: ArrayLike,
    rhs: ArrayLike,
    strides: Sequence[int],
    padding: Padding,
    rhs_dilation: Sequence[int] | None = None,
    dimension_numbers: Sequence[Any] | None = None,
    transpose_kernel: bool = False,
    precision: object = None,
    preferred_element_type: DTypeLike | None = None,
    use_consistent_padding: bool = False,
) -> Array:
    """`jax.lax.conv_transpose`."""
    lhs, rhs = np.asarray(lhs), np.asarray(rhs)
    geometry = transpose_geometry(
        lhs.shape,
        rhs.shape,
        strides,
        padding,
        rhs_dilation,
        dimension_numbers,
        transpose_kernel,
        use_consistent_padding,
    )
    kernel = flip_kernel(rhs, geometry) if transpose_kernel else rhs
    return conv_general_dilated(lhs, kernel, *geometry, preferred_element_type=preferred_element_type)


def flip_kernel(rhs: Array, geometry: Geometry) -> Array:
    return np.flip(rhs, geometry.dimension_numbers.rhs_spec[2:])
