"""An adapter for the ops whose functions are called `lax_NAME`, with hand-written gradients for three of them.

laxcheck run --backend examples/lax_adapter.py --only elementwise,reduction,dot,indexing,sorting
"""

import numpy as np

SUBSET = {"dtype": ["float32", "float64", "int32"], "dot_general": {"result": "same"}}


def lax_add(x, y, p):
    return x + y


def lax_tanh(x, p):
    return np.tanh(x)


def lax_tanh_vjp(x, cotangent, p):
    return cotangent * (1 - np.tanh(x) ** 2)


def lax_reduce_sum(operand, p):
    return operand.sum(p.axes, p.out_dtype)


def lax_cumsum(operand, p):
    ordered = np.flip(operand, p.axis) if p.reverse else operand
    sums = ordered.cumsum(p.axis, p.out_dtype)
    return np.flip(sums, p.axis) if p.reverse else sums


def lax_dot_general(lhs, rhs, p):
    contracting, batch = p.dimension_numbers
    if batch[0]:
        raise NotImplementedError("batch axes")
    return np.tensordot(lhs, rhs, contracting)


def rows_of(operand, indices, p, window):
    """For whole rows only, as in an embedding: which row each index names, and whether it counts."""
    numbers = p.dimension_numbers
    lookup = (tuple(range(indices.ndim - 1, indices.ndim + operand.ndim - 2)), (0,), (0,), (), ())
    if tuple(numbers) != lookup or window != operand.shape[1:]:
        raise NotImplementedError("anything but a lookup of whole rows")
    last = min(len(operand) - 1, np.iinfo(indices.dtype).max)
    rows = np.clip(indices[..., 0], 0, last)
    return rows, (rows == indices[..., 0]) | (p.mode == "clip")


def lax_gather(operand, start_indices, p):
    rows, inside = rows_of(operand, start_indices, p, p.slice_sizes[1:])
    default = np.nan if operand.dtype.kind == "f" else np.iinfo(operand.dtype).min
    out = np.array(operand[rows])
    out[~inside] = default if p.fill_value is None else p.fill_value
    return out


def lax_gather_vjp(operand, start_indices, cotangent, p):
    rows, inside = rows_of(operand, start_indices, p, p.slice_sizes[1:])
    gradient = np.zeros_like(operand)
    np.add.at(gradient, rows[inside], cotangent[inside])
    return gradient, None  # The indices have no cotangent.


def lax_scatter_add(operand, scatter_indices, updates, p):
    rows, inside = rows_of(operand, scatter_indices, p, updates.shape[scatter_indices.ndim - 1 :])
    out = operand.copy()
    np.add.at(out, rows[inside], updates[inside])
    return out


def order_of(operands, p):
    if any(x.dtype not in SUBSET["dtype"] for x in operands):
        raise NotImplementedError("an operand of another dtype")
    return np.lexsort(operands[: p.num_keys][::-1], p.dimension)


def lax_sort(*operands, p):
    return [np.take_along_axis(x, order_of(operands, p), p.dimension) for x in operands]


def lax_sort_vjp(*operands, cotangent, p):
    """`cotangent` has an entry for each result, which is None for one of integers."""
    back = np.argsort(order_of(operands, p), p.dimension)
    return [None if each is None else np.take_along_axis(each, back, p.dimension) for each in cotangent]
