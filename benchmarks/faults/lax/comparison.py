"""Wrong kernels of comparisons and select_n."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax


@fault(
    "values",
    when=lambda g: g.dtype == "int32",
    witness=lax("lt", [-(2**31)], [1], dtype="int32"),
    source="https://github.com/tenstorrent/tt-metal/pull/27829",
    ops=("lt", "gt"),
)
def order_is_sign_of_difference(g):
    """The difference of large operands of opposite signs wraps."""
    x, y = g.arrays
    return g.changed(x - y, np.zeros_like(y)).sound()


def _is_where(g):
    return g.dtype == "bool" and len(g.arrays) == 3 and g.result.dtype == "float32"


@fault(
    "combination",
    when=lambda g: _is_where(g) and g.x.shape != g.result.shape,
    witness=lax("select_n", np.array(True), [np.inf, 0], [1, 2]),
    source="https://github.com/tenstorrent/tt-metal/issues/39181",
)
def broadcast_condition_is_used_as_a_factor(g):
    """The fallback multiplies each case by a mask, so an infinity or NaN in the other case makes a NaN."""
    which, if_false, if_true = g.arrays
    return g.patched(~np.isfinite(np.where(which, if_false, if_true)), np.nan)


@fault(
    "values",
    when=_is_where,
    witness=lax("select_n", np.array([True]), [1], [-0.0]),
    source="https://github.com/microsoft/onnxruntime/issues/32191",
)
def selected_negative_zero_counts_as_unselected(g):
    """Two masked arrays are merged by taking the true case wherever it is not zero."""
    which, _, if_true = g.arrays
    return g.patched(which & (if_true == 0), 0)
