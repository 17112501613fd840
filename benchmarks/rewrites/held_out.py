"""Wrong rewrites by a model that had not seen the generator of programs. Do not read them to tune it."""

from itertools import combinations

import numpy as np

from benchmarks.rewrites.planting import POOLS, REDUCTIONS, Op, Rewrites, instead, other_operand, place_of

rewrite = Rewrites()


def _splat(x: np.ndarray) -> np.ndarray | None:
    """The scalar that fills an array, if one does."""
    return np.asarray(x.flat[0]) if x.size and (x == x.flat[0]).all() else None


def _corner(op: Op, sizes: tuple[int, ...]) -> list[int]:
    """Where the window of a dynamic slice or update starts, once it fits."""
    wraps, axes = op["allow_negative_indices"], zip(map(int, op.operands[-1]), op.x.shape, sizes)
    return [max(0, min(at + size if at < 0 and wraps else at, size - n)) for at, size, n in axes]


@rewrite("pad", "pad")
def pads_merge_whatever_their_values(outer, inner):
    return outer.on(inner.on(inner.x, outer.operands[1])) if outer.sources[0] is inner else None


@rewrite("slice", "pad")
def slice_to_the_old_shape_undoes_a_pad_from_any_start(part, pad):
    is_plain = all(low >= 0 and high >= 0 and not interior for low, high, interior in pad["padding_config"])
    return pad.x if is_plain and all(step == 1 for step in part["strides"] or ()) else None


@rewrite("rev", "concatenate")
def reversal_moves_into_the_parts_of_a_join_in_their_old_order(rev, join):
    """That is right only if the joined axis is not reversed."""
    return join.on(*map(rev.on, join.operands))


@rewrite("concatenate", "broadcast_in_dim")
def join_with_any_broadcast_becomes_a_pad(join, broadcast):
    """That is right only for the broadcast of a scalar. Of any other, the first element is left."""
    if len(join.operands) != 2 or not broadcast.result.size:
        return None
    return instead(join, broadcast, np.full_like(broadcast.result, broadcast.x.flat[0]))


@rewrite("dot_general", "concatenate")
def product_splits_over_a_join_as_if_the_parts_were_equal(dot, join):
    """Each part meets the slice of the other operand that starts at its number times its own length."""
    side, contracted = place_of(dot, join), dot["dimension_numbers"][0]
    if join["dimension"] not in contracted[side]:
        return None
    sizes = [each.shape[join["dimension"]] for each in join.operands]
    places = np.concatenate([np.arange(n) + min(at * n, sum(sizes) - n) for at, n in enumerate(sizes)])
    other = other_operand(dot, join).take(places, contracted[1 - side][contracted[side].index(join["dimension"])])
    return dot.on(*((other, join.result) if side else (join.result, other)))


@rewrite("mul", "conv_general_dilated")
def scale_as_long_as_the_features_folds_into_the_kernel(product, conv):
    """It may lie along another axis of the same length."""
    if product.result.shape != conv.result.shape or not conv.result.size:
        return None
    scale = np.broadcast_to(other_operand(product, conv), conv.result.shape)
    varying = [axis for axis in range(scale.ndim) if (scale != scale.take([0], axis)).any()]
    features = conv.call.resolved["dimension_numbers"][2][1]
    if len(varying) != 1 or scale.shape[varying[0]] != scale.shape[features]:
        return None
    return product.on(conv.result, scale.swapaxes(varying[0], features))


@rewrite("conv_general_dilated", "transpose")
def transpose_folds_into_a_conv_layout_without_its_spatial_order(conv, transpose):
    """The batch and the features are followed to their old axes, and the rest are taken as they come."""
    order = [axis % transpose.x.ndim for axis in transpose["permutation"]]
    spatial = sorted(conv.call.resolved["dimension_numbers"][place_of(conv, transpose)][2:])
    for axis, old in zip(spatial, sorted(order[axis] for axis in spatial)):
        order[axis] = old
    return instead(conv, transpose, transpose.x.transpose(order))


@rewrite(POOLS, POOLS)
def stacked_pools_become_one_window_over_their_whole_span(outer, inner):
    """That is right if the inner windows tile the span. They may leave gaps, or overlap in a sum."""
    dilations = [step for each in (outer, inner) for step in (*each["base_dilation"], *each["window_dilation"])]
    if outer.name != inner.name or any(step != 1 for step in dilations) or any(map(any, outer["padding"])):
        return None
    steps = inner["window_strides"]
    spans = [
        (n - 1) * step + own for n, step, own in zip(outer["window_dimensions"], steps, inner["window_dimensions"])
    ]
    strides = [a * b for a, b in zip(steps, outer["window_strides"])]
    return inner.on(window_dimensions=tuple(spans), window_strides=tuple(strides))


@rewrite("argmax|argmin", "rev")
def index_in_a_reversal_is_mirrored_despite_ties(search, rev):
    """That gives the last of equal elements, and not the first."""
    axis = search["axis"]
    if axis not in [each % rev.x.ndim for each in rev["dimensions"]]:
        return None
    found = search.on(np.flip(search.x, axis))
    return np.asarray(search.x.shape[axis] - 1 - found.astype(np.int64)).astype(found.dtype)


@rewrite(REDUCTIONS, "reshape")
def reduction_skips_a_reshape_if_the_kept_sizes_are_there(reduction, reshape):
    """An axis of the same size need not hold the same elements."""
    x, shape = reshape.x, reduction.result.shape
    if reshape["dimensions"] is not None:
        return None
    choices = (kept for kept in combinations(range(x.ndim), len(shape)) if tuple(x.shape[at] for at in kept) == shape)
    results = [reduction.on(x, axes=tuple(at for at in range(x.ndim) if at not in kept)) for kept in choices]
    return None if not results or any(np.array_equal(each, reduction.result) for each in results) else results[0]


@rewrite("mul", "convert_element_type")
def product_with_any_cast_integer_is_a_choice(product, cast):
    """That is right only for a mask of booleans."""
    if cast.x.dtype.kind not in "biu" or cast.result.dtype.kind in "biu":
        return None
    return instead(product, cast, cast.on(np.asarray(cast.x != 0)))


@rewrite("convert_element_type", "max|min|reduce_max|reduce_min")
def cast_moves_before_an_extremum_though_it_changes_the_order(cast, extremum):
    """A negative number becomes true, or a large unsigned one."""
    operands = [cast.on(x) for x in extremum.operands]
    return None if any(x is None for x in operands) else extremum.on(*operands)


@rewrite("add|sub", "sub")
def constants_fold_across_a_difference_on_either_side(outer, inner):
    """`(x - a) + b` is `x + (b - a)`, and `(a - x) + b` is taken to be that too."""
    a, x = inner.operands
    if _splat(a) is None or _splat(x) is not None or _splat(other_operand(outer, inner)) is None:
        return None
    return instead(outer, inner, inner.on(x, a))


@rewrite("lt|le|gt|ge", "iota")
def comparison_with_an_iota_folds_at_the_ends_of_its_range(comparison, iota):
    """A bound that equals the first or the last count is taken to lie outside."""
    bound = _splat(other_operand(comparison, iota))
    if bound is None or iota.result.size < 2 or iota.result.dtype.kind not in "iuf":
        return None
    first, last = iota.result.min(), iota.result.max()
    if first < bound < last:
        return None
    return instead(comparison, iota, np.full_like(iota.result, last if bound <= first else first))


@rewrite("not", "lt|le|gt|ge")
def negated_comparison_swaps_its_sides_and_keeps_its_strictness(_, comparison):
    """That is right except where the two are equal."""
    return comparison.on(*comparison.operands[::-1])


@rewrite("add|sub|mul|max|min", "pad")
def op_with_a_scalar_moves_before_a_pad_and_leaves_its_value(op, pad):
    """That is right only if the op keeps the padding value, as a product keeps zero."""
    scalar = _splat(other_operand(op, pad))
    if scalar is None:
        return None
    moved = op.on(*((scalar, pad.x) if place_of(op, pad) else (pad.x, scalar)))
    return None if moved is None else pad.on(moved)


@rewrite("dynamic_slice", "dynamic_update_slice")
def read_that_starts_outside_an_update_is_taken_to_miss_it(read, update):
    """It may start before the update and run into it."""
    if read.sources[0] is not update:
        return None
    sizes = update.operands[1].shape
    axes = zip(_corner(read, read.result.shape), _corner(update, sizes), sizes)
    return None if all(start <= at < start + n for at, start, n in axes) else read.on(update.x)


@rewrite("dynamic_update_slice", "dynamic_slice")
def writing_back_a_slice_does_nothing_wherever_it_goes(update, read):
    """That is right only at the place that it was read from."""
    return update.x if update.sources[1] is read and np.array_equal(update.x, read.x) else None


@rewrite("gather", "scatter_add")
def gather_at_the_indices_of_a_scatter_forgets_repeats(gather, scatter):
    """Each window gets its own update alone."""
    if gather.sources[0] is not scatter or not np.array_equal(gather.operands[1], scatter.operands[1]):
        return None
    before, updates = gather.on(scatter.x), scatter.operands[2]
    if gather["dimension_numbers"] != scatter["dimension_numbers"] or before.shape != updates.shape:
        return None
    is_in_range = all(np.array_equal(each.on(mode="clip"), each.result) for each in (gather, scatter))
    return np.asarray(before + updates) if is_in_range else None


@rewrite("mul", "scatter_add|scatter_sub|scatter")
def scale_moves_into_the_updates_of_a_scatter_into_anything(product, scatter):
    """That is right only for a scatter into zeros."""
    scale = _splat(other_operand(product, scatter))
    updates = None if scale is None else product.on(scatter.operands[2], scale)
    return None if updates is None else scatter.on(*scatter.operands[:2], updates)
