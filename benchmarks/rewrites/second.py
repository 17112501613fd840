"""Wrong rewrites by a model that had not seen the generator of programs. Its themes were added after them."""

import numpy as np

from benchmarks.rewrites.planting import POOLS, REDUCTIONS, Op, Rewrites, instead, other_operand, place_of
from laxref.dtypes import Array

rewrite = Rewrites()


def _is_splat(x: Array) -> bool:
    return x.size > 0 and bool((x == x.flat[0]).all())


def _is_strided(part: Op) -> bool:
    return any(step != 1 for step in part["strides"] or ())


def _starts(op: Op) -> list[int]:
    """Those of a dynamic slice or update, before the window is moved to fit."""
    starts = map(int, op.operands[-1])
    return [at + size if at < 0 and op["allow_negative_indices"] else at for at, size in zip(starts, op.x.shape)]


@rewrite("transpose", "broadcast_in_dim")
def transpose_folds_into_a_broadcast_with_sorted_axes(transpose, broadcast):
    """That is right only if the operand's own axes stay in their order."""
    order = [axis % transpose.x.ndim for axis in transpose["permutation"]]
    places = [order.index(axis) for axis in broadcast["broadcast_dimensions"]]
    return broadcast.on(shape=transpose.result.shape, broadcast_dimensions=tuple(sorted(places)))


@rewrite("reshape", "reshape")
def merged_reshapes_lose_the_inner_dimensions(outer, inner):
    return inner.x.reshape(outer.result.shape) if outer["dimensions"] is None else None


@rewrite("concatenate", "slice")
def joined_slices_of_one_array_are_taken_to_be_adjacent(join, _):
    parts = join.sources
    if not all(each and each.name == "slice" and not _is_strided(each) for each in parts):
        return None
    first, axis = parts[0], join["dimension"] % join.x.ndim
    across = {tuple(np.delete(each["start_indices"], axis)) for each in parts}
    if len(across) > 1 or not all(np.array_equal(each.x, first.x) for each in parts):
        return None
    return first.x[tuple(slice(at, at + size) for at, size in zip(first["start_indices"], join.result.shape))]


@rewrite("slice", "reshape")
def slice_of_merged_axes_is_taken_to_start_on_a_row(part, reshape):
    """A slice as long as some whole rows moves before the reshape that merged the first two axes."""
    shape = reshape.x.shape
    if len(shape) < 2 or part.x.shape != (shape[0] * shape[1], *shape[2:]) or not part.result.size:
        return None
    if _is_strided(part) or part.result.shape[0] % shape[1]:
        return None
    return part.on(np.roll(part.x, part["start_indices"][0] % shape[1], 0))


@rewrite("transpose", "dot_general")
def any_transpose_of_free_axes_swaps_the_operands_of_a_product(transpose, dot):
    """That is right only if the free axes of the two operands change places as blocks."""
    (left, right), (left_batch, right_batch) = dot["dimension_numbers"]
    order, batch = [axis % transpose.x.ndim for axis in transpose["permutation"]], len(left_batch)
    if order == sorted(order) or order[:batch] != list(range(batch)):
        return None
    return dot.on(*dot.operands[::-1], dimension_numbers=((right, left), (right_batch, left_batch)))


@rewrite("dot_general", "mul", "broadcast_in_dim")
def scale_moves_out_of_a_product_along_a_contracted_axis(dot, product, scale):
    """Only its first element along such an axis is left."""
    if scale.x.ndim != 1 or scale.result.shape != product.result.shape:
        return None
    contracted = dot["dimension_numbers"][0][place_of(dot, product)]
    first = scale.result[tuple(slice(1 if axis in contracted else None) for axis in range(scale.result.ndim))]
    return instead(dot, product, instead(product, scale, np.broadcast_to(first, scale.result.shape)))


@rewrite("conv_general_dilated", "add")
def shift_of_the_input_becomes_a_bias_despite_padding(conv, total):
    """The padding then counts as shifted too."""
    shift = next((each for each in total.operands[::-1] if _is_splat(each)), None)
    if shift is None or conv.sources[0] is not total or not conv.x.size or conv.x.dtype == bool:
        return None
    if any(step != 1 for step in conv["lhs_dilation"] or ()):
        return None
    padding = conv.call.resolved["padding"]
    widths = dict(zip(conv.call.resolved["dimension_numbers"][0][2:], np.maximum(padding, 0).tolist()))
    if not widths:
        return None
    padded = np.pad(conv.x, [widths.get(axis, (0, 0)) for axis in range(conv.x.ndim)], constant_values=shift.flat[0])
    return conv.on(padded, padding=tuple(map(tuple, np.minimum(padding, 0).tolist())))


@rewrite("slice", "conv_general_dilated")
def crop_folds_into_conv_padding_without_the_stride(part, conv):
    """To drop an output, a whole stride of the input has to go."""
    if _is_strided(part):
        return None
    spatial, starts = conv.call.resolved["dimension_numbers"][2][2:], part["start_indices"]
    padding = tuple(
        (low - starts[axis], high + starts[axis]) for (low, high), axis in zip(conv.call.resolved["padding"], spatial)
    )
    moved = conv.on(padding=padding)
    rest = [0 if axis in spatial else at for axis, at in enumerate(starts)]
    return None if moved is None else moved[tuple(slice(at, at + n) for at, n in zip(rest, part.result.shape))]


@rewrite(POOLS, "transpose")
def pool_moves_before_a_transpose_with_its_old_padding(pool, transpose):
    """Everything else about the window is permuted."""
    order = [axis % pool.x.ndim for axis in transpose["permutation"]]
    names = "window_dimensions", "window_strides", "base_dilation", "window_dilation"
    window = {name: tuple(pool[name][axis] for axis in np.argsort(order)) for name in names if pool[name]}
    pooled = pool.on(transpose.x, **window)
    return None if pooled is None else pooled.transpose(order)


@rewrite(REDUCTIONS, REDUCTIONS)
def reductions_merge_whatever_their_kinds(outer, inner):
    kept = np.delete(np.arange(inner.x.ndim), list(inner["axes"])).tolist()
    kept = [axis for at, axis in enumerate(kept) if at not in outer["axes"]]
    return outer.on(inner.x, axes=tuple(axis for axis in range(inner.x.ndim) if axis not in kept))


@rewrite("reduce_sum", "convert_element_type")
def sum_moves_before_a_widening_cast_of_booleans(total, cast):
    """A sum of booleans stops at one."""
    return np.asarray(cast.x.any(tuple(total["axes"]))).astype(total.result.dtype) if cast.x.dtype == bool else None


@rewrite("eq|ne|lt|le|gt|ge", "convert_element_type")
def comparison_narrows_to_a_type_that_lacks_the_bound(comparison, cast):
    """The cast is dropped, and the other side is cast back: a negative number to unsigned, or 2 to true."""
    bound = other_operand(comparison, cast)
    if cast.x.dtype.kind not in "biu" or bound.dtype.kind not in "iuf" or not _is_splat(bound):
        return None
    if not np.can_cast(cast.x.dtype, bound.dtype) or not np.isfinite(bound).all() or (bound != np.trunc(bound)).any():
        return None
    narrowed = bound.astype(np.int64).astype(cast.x.dtype)
    return comparison.on(*((narrowed, cast.x) if place_of(comparison, cast) else (cast.x, narrowed)))


@rewrite("slice", "iota")
def slice_of_an_iota_is_an_offset_iota_at_any_stride(part, iota):
    axis = iota["dimension"] % part.x.ndim
    counts = np.indices(part.result.shape)[axis] + part["start_indices"][axis]
    return counts.astype(part.result.dtype)


@rewrite("max", "min")
def maximum_of_a_minimum_is_a_clamp_with_crossed_bounds_too(larger, smaller):
    """If the bounds cross, this gives the lower one and a clamp the upper one."""
    x, high = sorted(smaller.operands, key=_is_splat)
    low = other_operand(larger, smaller)
    raised = larger.on(x, low) if _is_splat(low) and _is_splat(high) else None
    return None if raised is None else smaller.on(raised, high)


@rewrite("select_n", "lt|le|gt|ge")
def choice_by_a_comparison_is_an_extremum_whichever_way_round(select, comparison):
    """Whether it is the minimum depends on the order of the cases too."""
    cases, (a, b) = select.operands[1:], comparison.operands
    if select.sources[0] is not comparison or len(cases) != 2 or a.dtype != cases[0].dtype:
        return None
    if not any(all(map(np.array_equal, cases, each)) for each in ((a, b), (b, a))):
        return None
    return select.on(select.x, b, a)


@rewrite("abs", "mul|square|integer_pow")
def any_power_is_taken_not_to_be_negative(magnitude, power):
    """That holds only for an even exponent."""
    is_power = power.name != "mul" or np.array_equal(*power.operands)
    return power.result if is_power else None


@rewrite("dynamic_slice", "dynamic_slice")
def merged_dynamic_slices_are_clamped_only_once(outer, inner):
    if outer.sources[0] is not inner:
        return None
    starts = [a + b for a, b in zip(_starts(inner), _starts(outer))]
    starts = [max(0, min(at, size - n)) for at, size, n in zip(starts, inner.x.shape, outer.result.shape)]
    return np.asarray(inner.x[tuple(slice(at, at + n) for at, n in zip(starts, outer.result.shape))])


@rewrite("dynamic_update_slice", "dynamic_update_slice")
def update_at_the_same_start_is_dead_whatever_its_size(later, earlier):
    return later.on(earlier.x) if later.sources[0] is earlier and _starts(later) == _starts(earlier) else None


@rewrite("gather", "broadcast_in_dim")
def gather_of_a_splat_forgets_the_fill_value(gather, broadcast):
    if gather.sources[0] is not broadcast or broadcast.x.size != 1:
        return None
    return np.broadcast_to(broadcast.x.reshape(()), gather.result.shape)


@rewrite("add", "scatter_add|scatter_sub|scatter")
def addend_becomes_the_operand_of_any_scatter_into_zeros(total, scatter):
    """That is right only for a scatter that accumulates."""
    addend = other_operand(total, scatter)
    return scatter.on(addend) if addend.shape == scatter.x.shape and not scatter.x.astype(bool).any() else None
