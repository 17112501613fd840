"""The wrong rewrites that the target is set on. The generator of programs was tuned on them."""

import numpy as np

from benchmarks.rewrites.planting import POOLS, REDUCTIONS, Rewrites, instead

rewrite = Rewrites()


@rewrite("transpose", "transpose")
def permutations_compose_backwards(outer, inner):
    merged = inner.x.transpose([outer["permutation"][axis] for axis in inner["permutation"]])
    return merged.reshape(outer.result.shape)


@rewrite("slice", "slice")
def merged_slices_forget_the_inner_stride(outer, inner):
    steps = [a * b for a, b in zip(*(each["strides"] or (1,) * inner.x.ndim for each in (inner, outer)))]
    starts = np.add(inner["start_indices"], outer["start_indices"])
    return inner.x[tuple(slice(at, at + n * step, step) for at, n, step in zip(starts, outer.result.shape, steps))]


@rewrite("pad", "pad")
def merged_pads_keep_what_was_cropped(outer, inner):
    if any(interior for each in (outer, inner) for *_, interior in each["padding_config"]):
        return None
    config = np.add(inner["padding_config"], outer["padding_config"]).tolist()
    return outer.on(inner.x, padding_config=tuple(map(tuple, config)))


@rewrite("rev", "rev")
def reversals_join_without_cancelling(outer, inner):
    return np.flip(inner.x, tuple({*outer["dimensions"], *inner["dimensions"]}))


@rewrite("conv_general_dilated", "pad")
def pad_folds_into_conv_whatever_its_value(conv, pad):
    return instead(conv, pad, pad.on(pad.x, np.zeros_like(pad.operands[1])))


@rewrite(POOLS, "pad")
def zero_pad_folds_into_the_padding_of_a_pool(pool, pad):
    """The padding of a window holds the identity, and a pad need not."""
    floats = pad.x.dtype.name.startswith(("float", "bfloat"))
    identity = {"max": -np.inf, "min": np.inf, "sum": 0}[pool.name[-3:]] if floats else 0
    return instead(pool, pad, pad.on(pad.x, np.array(identity, pad.x.dtype)))


@rewrite("dot_general", "transpose")
def transposed_batch_is_taken_for_a_flag(dot, transpose):
    """Only a swap of the last two axes can be a flag of the matrix product. Others are dropped."""
    is_flag = transpose["permutation"][:-2] == tuple(range(transpose.x.ndim - 2))
    return None if is_flag else instead(dot, transpose, transpose.x.reshape(transpose.result.shape))


@rewrite("conv_general_dilated", "rev")
def reversal_folds_into_the_window_on_any_axis(conv, rev):
    """A window can be reversed along its spatial axes, but not along the features or the batch."""
    spec = conv.call.resolved["dimension_numbers"][conv.sources.index(rev)]
    return instead(conv, rev, np.flip(rev.x, tuple(set(rev["dimensions"]) & set(spec[2:]))))


@rewrite("reduce_sum", "broadcast_in_dim")
def sum_of_a_broadcast_is_not_scaled(total, broadcast):
    new = set(total["axes"]) - set(broadcast["broadcast_dimensions"])
    return total.on(broadcast.result[tuple(slice(1 if axis in new else None) for axis in range(total.x.ndim))])


@rewrite(REDUCTIONS, "transpose")
def reduction_of_a_transpose_keeps_the_old_order(reduction, transpose):
    axes = tuple(transpose["permutation"][axis] for axis in reduction["axes"])
    return reduction.on(transpose.x, axes=axes).reshape(reduction.result.shape)


@rewrite("slice", "concatenate")
def slice_of_a_join_starts_each_part_afresh(part, join):
    """A stride that runs over from one part into the next starts again at that one's first element."""
    axis = join["dimension"] % part.x.ndim
    ends = np.cumsum([each.shape[axis] for each in join.operands])
    places = np.arange(part["start_indices"][axis], part["limit_indices"][axis], (part["strides"] or (1,) * 9)[axis])
    later = places[places >= ends[0]]
    if not 0 < later.size < places.size:
        return None
    moved = np.arange(ends[-1])
    moved[later] -= later[0] - ends[0]
    return part.on(part.x.take(moved, axis))


@rewrite("slice", "pad")
def slice_of_a_pad_ignores_interior_padding(part, pad):
    config = tuple(
        (low, high + inner * (size - 1), 0) for (low, high, inner), size in zip(pad["padding_config"], pad.x.shape)
    )
    return instead(part, pad, pad.on(padding_config=config))


@rewrite("slice", "rev")
def slice_moves_past_a_reversal_unchanged(part, rev):
    return np.flip(part.on(rev.x), rev["dimensions"])


@rewrite("reshape", "transpose")
def transpose_before_a_reshape_is_a_bitcast(reshape, transpose):
    return reshape.on(transpose.x.reshape(transpose.result.shape))


@rewrite("reduce_max", "mul")
def factor_moves_out_of_a_maximum(largest, product):
    """That is right only for a factor that is not negative."""
    x, factor = sorted(product.operands, key=lambda each: -each.size)
    return np.asarray(largest.on(x) * factor.reshape(())) if factor.size == 1 < x.size else None


@rewrite("convert_element_type", "convert_element_type")
def casts_merge_over_a_boolean(outer, inner):
    return outer.on(inner.x) if inner.result.dtype == bool else None


@rewrite("dynamic_update_slice", "transpose|rev|add|mul|reshape|pad|slice|concatenate")
def update_in_place_overwrites_a_value_that_is_still_read(update, source):
    """The harm is done to the other users."""
    if update.sources[0] is source and source.users > 1:
        source.result[...] = update.result
    return None


@rewrite("transpose", "add|mul|sub|max", "transpose")
def transposes_cancel_across_an_op_of_two_operands(outer, op, inner):
    """The other operand is not transposed."""
    others = [x for x, own in zip(op.operands, op.sources) if own is not inner]
    if not others or others[0].shape != op.result.shape:
        return None
    moved = [
        x.transpose(outer["permutation"]) if own is inner else x.reshape(outer.result.shape)
        for x, own in zip(op.operands, op.sources)
    ]
    return op.on(*moved) if inner.result.shape == op.result.shape else None


@rewrite("add|sub", "dot_general|conv_general_dilated", "transpose|reshape|rev|slice|pad")
def fused_bias_is_lost_after_a_layout_op(total, product, layout):
    return product.result if product.users == 1 else None


@rewrite("slice|split", "dot_general", "transpose|reshape|rev|pad|concatenate")
def slice_moves_into_a_product_from_its_start(part, product, layout):
    """It is taken into the layout op, as a size alone."""
    size = tuple(map(slice, part.result.shape))
    return product.result[size] if part.name == "slice" else np.flip(product.result)[size]
