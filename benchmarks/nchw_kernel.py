"""An adapter as a team has it in its first week: one 2-D NCHW kernel for two dtypes, and no declared subset."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

_RESULT_TYPES = {"float32": "float32", "int8": "int32"}


def conv_general_dilated(lhs, rhs, p):
    if lhs.ndim != 4 or any(spec != (0, 1, 2, 3) for spec in p.dimension_numbers):
        raise NotImplementedError("only 2-D NCHW")
    if _RESULT_TYPES.get(lhs.dtype.name) != p.out_dtype.name:
        raise NotImplementedError("only float32, and int8 with an int32 result")
    if p.batch_group_count > 1 or max(p.lhs_dilation) > 1 or min(map(min, p.padding)) < 0:
        raise NotImplementedError("no batch groups, upsampling or cropping")
    if not (lhs.size and rhs.size and all(p.out_shape)):
        return np.zeros(p.out_shape, p.out_dtype)
    work = np.float32 if lhs.dtype == np.float32 else np.float64
    padded = np.pad(lhs.astype(work), [(0, 0), (0, 0), *p.padding])
    spans = [(size - 1) * step + 1 for size, step in zip(rhs.shape[2:], p.rhs_dilation)]
    steps = (slice(None, None, step) for step in (1, 1, *p.window_strides, *p.rhs_dilation))
    windows = sliding_window_view(padded, spans, (2, 3))[tuple(steps)]
    batch, groups = len(lhs), p.feature_group_count
    columns = windows.transpose(0, 1, 4, 5, 2, 3).reshape(batch, groups, rhs[0].size, -1)
    with np.errstate(all="ignore"):
        out = rhs.astype(work).reshape(groups, -1, rhs[0].size) @ columns
        return out.reshape(p.out_shape).astype(np.int64 if work is np.float64 else work).astype(p.out_dtype)
