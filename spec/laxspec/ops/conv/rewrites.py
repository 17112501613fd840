"""Convolutions in terms of other convolutions: transposition, batching and emulation."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from laxref.conv_geometry import ConvDimensionNumbers, Geometry
from laxref.convolution import flip_kernel
from laxref.dtypes import Array, narrow
from laxref.layout import Shape, dilate_and_pad, dilated, in_layout, in_role_order
from laxspec import Call, Rewrite, rewritten
from laxspec.ops.conv.features import named_layouts
from laxspec.vocabulary.batching import Axes, mapped_size
from laxspec.vocabulary.rewrites import Takes
from laxspec.vocabulary.values import Block, Excerpt, blocks_of


def _changed(call: Call, operands: Sequence[Array], **changes: Any) -> Call:
    geometry = call["geometry"]._replace(**changes)
    return call.on(operands, **geometry._replace(dimension_numbers=tuple(geometry.dimension_numbers))._asdict())


def _split(array: Array, axis: int, outer: int, inner: int) -> Array:
    return array.reshape(*array.shape[:axis], outer, inner, *array.shape[axis + 1 :])


def _merge(array: Array, axis: int) -> Array:
    return array.reshape(*array.shape[:axis], array.shape[axis] * array.shape[axis + 1], *array.shape[axis + 2 :])


def _swap_roles(spec: Shape) -> Shape:
    return (spec[1], spec[0], *spec[2:])


def _transposed(call: Call, operands: Sequence[Array], **changes: Any) -> Rewrite:
    """Runs in the result's type, which the cotangent has, and returns the operands' type."""
    operands = [operand.astype(call["result_dtype"]) for operand in operands]
    return rewritten(_changed(call, operands, **changes), operands, lambda out: narrow(out, call["lhs"].dtype))


def _zeros(call: Call, operand: str) -> Rewrite:
    return Rewrite([], lambda _: [np.zeros(*call[operand])])


def transpose_lhs(call: Call, cotangent: Array, rhs: Array) -> Rewrite:
    """The cotangent, spread out by the strides, is convolved with the flipped kernel."""
    if not (cotangent.size and call["lhs"].size):
        return _zeros(call, "lhs")
    geometry: Geometry = call["geometry"]
    lhs_spec, rhs_spec, out_spec = geometry.dimension_numbers
    groups = call["group_count"]
    # Each group's output features become its inputs, so the groups move to the kernel's other feature axis.
    by_group = np.moveaxis(_split(rhs, rhs_spec[0], groups, call["filters"] // groups), rhs_spec[0], rhs_spec[1])
    kernel = flip_kernel(_merge(by_group, rhs_spec[1]), geometry)
    spread = map(dilated, call["out_size"], geometry.window_strides)
    inputs = map(dilated, call["size"], geometry.lhs_dilation)
    padding = tuple(
        (window - 1 - low, size + low - outputs)
        for window, (low, _), size, outputs in zip(call["window"], geometry.padding, inputs, spread)
    )
    rewrite = _transposed(
        call,
        [cotangent, kernel],
        window_strides=geometry.lhs_dilation,
        padding=padding,
        lhs_dilation=geometry.window_strides,
        dimension_numbers=ConvDimensionNumbers(out_spec, _swap_roles(rhs_spec), lhs_spec),
        feature_group_count=groups,
        batch_group_count=1,
    )
    if geometry.batch_group_count == 1:
        return rewrite

    def groups_to_batch(results: list[list[Array]]) -> list[Array]:
        by_group = _split(rewrite.finish(results)[0], lhs_spec[1], groups, call["channels"])
        return [_merge(np.moveaxis(by_group, lhs_spec[1], lhs_spec[0]), lhs_spec[0])]

    return Rewrite(rewrite.steps, groups_to_batch)


def transpose_rhs(call: Call, lhs: Array, cotangent: Array) -> Rewrite:
    """The input is convolved with the cotangent, summing over the batch in place of the features."""
    if not (cotangent.size and lhs.size):
        return _zeros(call, "rhs")
    geometry: Geometry = call["geometry"]
    lhs_spec, rhs_spec, out_spec = geometry.dimension_numbers
    spread = map(dilated, call["out_size"], geometry.window_strides)
    inputs = map(dilated, call["size"], geometry.lhs_dilation)
    padding = tuple(
        (low, outputs + window - 1 - size - low)
        for window, (low, _), size, outputs in zip(call["window"], geometry.padding, inputs, spread)
    )
    return _transposed(
        call,
        [lhs, cotangent],
        window_strides=geometry.rhs_dilation,
        padding=padding,
        rhs_dilation=geometry.window_strides,
        dimension_numbers=ConvDimensionNumbers(*map(_swap_roles, (lhs_spec, out_spec, rhs_spec))),
        feature_group_count=geometry.batch_group_count,
        batch_group_count=geometry.feature_group_count,
    )


def _fold(array: Array, mapped: int, axis: int, groups: int) -> Array:
    """Folds the mapped axis into `axis`, inside each of its groups."""
    array = np.moveaxis(array, mapped, 0)
    by_group = _split(array, axis + 1, groups, array.shape[axis + 1] // groups)
    return _merge(_merge(np.moveaxis(by_group, 0, axis + 1), axis), axis)


def _unfold(array: Array, axis: int, groups: int, count: int, length: int) -> Array:
    """Undoes `_fold` on a result whose `axis` has `length` elements in each mapped call."""
    parts = _split(_split(array, axis, groups * count, length // groups), axis, groups, count)
    return _merge(np.moveaxis(parts, axis + 1, 0), axis + 1)


def fold_mapped_axis(call: Call, operands: Sequence[Array], axes: Axes) -> Rewrite:
    geometry: Geometry = call["geometry"]
    lhs_spec, rhs_spec, out_spec = geometry.dimension_numbers
    (lhs, rhs), (lhs_axis, rhs_axis) = operands, axes
    count = mapped_size(operands, axes)
    if count == 0:
        return Rewrite([], lambda _: [np.zeros((0, *call["out_shape"]), call["result_dtype"])])
    changes, groups, out_axis = {}, 1, out_spec[1]
    if lhs_axis is not None and rhs_axis is not None:
        by_batch = geometry.batch_group_count > 1
        lhs, rhs = (
            _fold(lhs, lhs_axis, lhs_spec[0 if by_batch else 1], 1),
            _fold(rhs, rhs_axis, rhs_spec[0], 1),
        )
        changes = {"batch_group_count" if by_batch else "feature_group_count": count * call["group_count"]}
    elif lhs_axis is not None:
        lhs, out_axis = _fold(lhs, lhs_axis, lhs_spec[0], geometry.batch_group_count), out_spec[0]
    elif rhs_axis is not None:
        groups = call["group_count"]
        rhs = _fold(rhs, rhs_axis, rhs_spec[0], groups)
    length = call["out_shape"][out_axis]
    folded = _changed(call, [lhs, rhs], **changes)
    return rewritten(folded, [lhs, rhs], lambda out: _unfold(out, out_axis, groups, count, length))


def _spread_out(call: Call, operands: Sequence[Array], dilate: bool) -> Rewrite:
    geometry: Geometry = call["geometry"]
    spec, ones = geometry.dimension_numbers.lhs_spec, (1,) * len(geometry.padding)
    none = ((0, 0),) * len(ones)
    dilation = in_layout((1, 1, *(geometry.lhs_dilation if dilate else ones)), spec)
    padding = tuple(pair for _, pair in sorted(zip(spec, ((0, 0), (0, 0), *(none if dilate else geometry.padding)))))
    operands = [dilate_and_pad(operands[0], dilation, padding), operands[1]]
    changes: dict[str, Any] = {"lhs_dilation": ones} if dilate else {"padding": none}
    return rewritten(_changed(call, operands, **changes), operands)


def emulate_lhs_dilation(call: Call, operands: Sequence[Array], takes: Takes) -> Rewrite | None:
    return _spread_out(call, operands, dilate=True) if call.features["lhs_dilation"] == "yes" else None


def emulate_padding(call: Call, operands: Sequence[Array], takes: Takes) -> Rewrite | None:
    # Padding comes after input dilation, so it cannot be taken out of a call that keeps that.
    if call.features["padding"] == "none" or call.features["lhs_dilation"] == "yes":
        return None
    return _spread_out(call, operands, dilate=False)


def emulate_batch_groups(call: Call, operands: Sequence[Array], takes: Takes) -> Rewrite | None:
    geometry: Geometry = call["geometry"]
    if geometry.batch_group_count == 1:
        return None
    lhs_spec, rhs_spec, out_spec = geometry.dimension_numbers
    parts = zip(*(np.split(x, call["group_count"], spec[0]) for x, spec in zip(operands, (lhs_spec, rhs_spec))))
    steps = [(_changed(call, part, batch_group_count=1), part) for part in parts]
    return Rewrite(steps, lambda results: [np.concatenate([out for (out,) in results], out_spec[1])])


def emulate_layout(call: Call, operands: Sequence[Array], takes: Takes) -> Rewrite | None:
    layouts = named_layouts(call["lhs"].rank)
    wanted = next((layouts[name] for name in takes.get("layout", ()) if name in layouts), layouts["NCHW"])
    given: ConvDimensionNumbers = call["geometry"].dimension_numbers
    if given == wanted:
        return None
    moved = [np.moveaxis(operand, old, new) for operand, old, new in zip(operands, given, wanted)]
    changed = _changed(call, moved, dimension_numbers=wanted)
    return rewritten(changed, moved, lambda out: np.moveaxis(out, wanted.out_spec, given.out_spec))


def excerpt(call: Call, block: Block) -> Excerpt:
    """Groups tie the batch or the features together, and those are then kept whole."""
    p, whole = call.resolved, slice(None)
    lhs_spec, rhs_spec, out_spec = p["dimension_numbers"]
    batch, filters, *windows = in_role_order(block, out_spec)
    batch = batch if p["batch_group_count"] == 1 else whole
    filters = filters if p["batch_group_count"] == p["feature_group_count"] == 1 else whole
    crops, padding = [], []
    steps = zip(p["window_strides"], p["lhs_dilation"], p["padding"], call["size"], call["window"])
    for part, (stride, dilation, (low, _), size, window) in zip(windows, steps):
        # What the windows cover of the dilated input.
        start, last = part.start * stride - low, (part.stop - 1) * stride - low + window - 1
        first_read = max(min(start // dilation, size - 1), 0)
        last_read = min(max(-(-last // dilation), first_read), size - 1)
        crops.append(slice(first_read, last_read + 1))
        padding.append((first_read * dilation - start, last - (last_read * dilation if size else -1)))
    operands = in_layout((batch, whole, *crops), lhs_spec), in_layout((filters, *[whole] * (len(crops) + 1)), rhs_spec)
    return blocks_of(call, operands, in_layout((batch, filters, *windows), out_spec), padding=tuple(padding))
