"""Wrong kernels of reductions other than the sum."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.programs import Fused
from benchmarks.sound.routine import Refusal, zeroed
from laxref.dtypes import format_of


def _length(g):
    return g.x.size // g.result.size


@fault(
    "long axis",
    when=lambda g: _length(g) == 1 and g.x.size > 2**15,
    witness=lax("argmax", (40, 900, 1), axis=2, index_dtype="int32"),
    source="https://github.com/pytorch/pytorch/issues/38922",
    ops=("argmax", "argmin"),
)
def thread_offset_is_added_to_index(g):
    """With rows of one element and work for two threads, the second adds its offset to each index."""
    half = g.x.size // 2
    return g.patched(np.arange(g.x.size).reshape(g.result.shape) >= half, half)


@fault(
    "kernel choice",
    when=lambda g: _length(g) > 512,
    witness=lax("argmax", np.float32(np.arange(600) % 3), axis=0, index_dtype="int32"),
    source="https://github.com/sonots/cumo/pull/236",
    ops=("argmax", "argmin"),
)
def tie_goes_to_the_lowest_thread(g):
    """Each of 512 threads takes every 512th element, and a lower thread wins a tie even with a later element."""
    order = np.argsort(np.arange(_length(g)) % 512, kind="stable")
    (found,) = g.changed(g.x.take(order, g.params["axis"])).sound()
    return g.patched(True, order[found.astype(np.intp)])


@fault(
    "values",
    when=lambda g: g.dtype == "float32" and _length(g) > 1,
    witness=lax("reduce_max", [-np.inf, -np.inf], axes=(0,)),
    source="https://github.com/microsoft/onnxruntime/issues/32256",
    ops=("reduce_max", "reduce_min"),
)
def extremum_starts_from_a_finite_limit(g):
    """A row that is all infinities on the losing side gives the type's last finite number."""
    sign = -1 if g.op == "reduce_max" else 1
    return g.patched(g.sound()[0] == sign * np.inf, sign * format_of(g.dtype).largest)


@fault(
    "combination",
    when=lambda g: g.dtype == "bool" and any(axis < g.x.ndim - 4 for axis in g.params["axes"]),
    witness=lax("reduce_and", (1, 1, 1, 1, 1), dtype="bool", axes=(0,)),
    source="https://github.com/pytorch/pytorch/issues/95538",
)
def only_last_four_axes_can_be_reduced(g):
    """The library asserts that no axis further out is reduced."""
    raise Refusal("the axis must be one of the minor four")


def _is_long_column_of_reversed_view(f):
    shape, axes = f.core.x.shape, f.core.params["axes"]
    if f.op_before != "reverse" or not axes or _length(f.core) < 1024:
        return False
    flipped = [axis for axis in f.before["axes"] if axis < min(axes) and shape[axis] > 1]
    return flipped and 1 < np.prod(shape[max(axes) + 1 :]) < 32


@fault(
    "context",
    when=_is_long_column_of_reversed_view,
    witness=Fused.around(lax("reduce_max", (2, 1024, 16), axes=(1,)), {"op": "reverse", "axes": [0]}),
    source="https://github.com/ml-explore/mlx/issues/4528",
    ops=("reduce_max", "reduce_min", "reduce_prod", "reduce_and", "reduce_or"),
)
def long_column_kernel_has_unsigned_strides(f):
    """The kernel for long, narrow columns misses all but the first of a reversed outer axis, and reads zeros."""
    x = f.core.x
    outer = min(axis for axis in f.before["axes"] if x.shape[axis] > 1)
    return f.finished(f.core.changed(zeroed(x, (slice(None),) * outer + (slice(1, None),))).sound())
