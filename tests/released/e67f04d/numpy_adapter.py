"""The smallest kind of adapter: a function for each primitive, NumPy in and NumPy out.

laxcheck run --backend examples/numpy_adapter.py
"""

import numpy as np


def conv_general_dilated(lhs, rhs, p):
    if p.batch_group_count > 1 or any(d > 1 for d in p.lhs_dilation):
        raise NotImplementedError("batch groups, input dilation")  # Counted as unsupported, never as a pass.
    if lhs.dtype not in (np.float32, np.float64) or p.out_dtype != lhs.dtype:
        raise NotImplementedError("only float32 and float64")
    lhs_spec, rhs_spec, out_spec = p.dimension_numbers
    x, w = lhs.transpose(lhs_spec), rhs.transpose(rhs_spec)  # Now (N, C, ...) and (O, I, ...).
    x = np.pad(x, [(0, 0), (0, 0), *((max(low, 0), max(high, 0)) for low, high in p.padding)])
    out = np.zeros([p.out_shape[axis] for axis in out_spec], p.out_dtype)
    groups = p.feature_group_count
    for tap in np.ndindex(w.shape[2:]):
        starts = (t * d + max(-low, 0) for t, d, (low, _) in zip(tap, p.rhs_dilation, p.padding))
        window = (slice(at, at + n * s, s) for at, n, s in zip(starts, out.shape[2:], p.window_strides))
        inputs = x[(..., *window)].reshape(len(x), groups, w.shape[1], *out.shape[2:])
        weights = w[(..., *tap)].reshape(groups, len(w) // groups, w.shape[1])
        out += np.einsum("ngi...,goi->ngo...", inputs, weights).reshape(out.shape)
    return out.transpose(np.argsort(out_spec))


def top_k(operand, p):
    if operand.dtype.kind not in "biuf" or operand.dtype.name.startswith("float8"):
        raise NotImplementedError("only NumPy's own types")
    # A stable ascending sort of the reversed row, read backwards, has the lower index first among equals.
    ascending = np.argsort(np.flip(operand, p.axis), p.axis, kind="stable")
    indices = operand.shape[p.axis] - 1 - np.flip(ascending, p.axis).take(range(p.k), p.axis)
    return np.take_along_axis(operand, indices, p.axis), indices.astype(np.int32)
