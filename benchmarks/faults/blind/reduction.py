"""Wrong kernels of reductions and cumulative ops."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax, working
from benchmarks.sound.programs import Fused
from benchmarks.sound.routine import replaced
from laxref.dtypes import narrow, widen


def _is_searched_in_tiles(f):
    if f.op_before != "transpose" or f.core.dtype != "float32" or f.core.x.ndim < 2:
        return False
    length = f.core.x.shape[f.core.params["axis"]]
    return f.before["permutation"][-1] != f.core.x.ndim - 1 and min(length, f.core.result.size) >= 8


@fault(
    "context",
    when=_is_searched_in_tiles,
    witness=Fused.around(
        lax("argmax", (8, 8), axis=1, index_dtype="int32"), before={"op": "transpose", "permutation": [1, 0]}
    ),
    source="https://github.com/pytorch/pytorch/pull/179525",
    ops=("argmax", "argmin"),
)
def index_lacks_its_offset_in_the_tile(f):
    """A transposed operand is searched in tiles of 8 by 8, and the index is that of the winning tile's start."""
    (out,) = f.core.sound()
    return f.finished([narrow(widen(out) // 8 * 8, out.dtype)])


@fault(
    "values",
    when=lambda g: (
        g.dtype in ("float32", "bfloat16")
        and any(axis >= g.x.ndim - 2 and g.x.shape[axis] % 32 for axis in g.params["axes"])
    ),
    witness=lax("reduce_max", [[-1, -2], [-3, -4]], axes=(1,)),
    source="https://github.com/tenstorrent/tt-metal/issues/21615",
)
def zeros_that_fill_a_tile_join_the_maximum(g):
    """The last two axes are filled up to a multiple of 32 with zeros, which beat a negative maximum."""
    (out,) = g.sound()
    return [replaced(out, widen(out) < 0, 0)]


@fault(
    "values",
    when=lambda g: g.dtype in ("float32", "float16", "bfloat16"),
    witness=lax("cummax", [1, 3, np.nan, 5, 4]),
    source="https://github.com/ml-explore/mlx/issues/4044",
    ops=("cummax", "cummin"),
)
def running_extreme_steps_over_a_nan(g):
    """A NaN loses every comparison, even with the infinity that the scan starts from."""
    return g.changed(replaced(g.x, np.isnan(g.x), -np.inf if g.op == "cummax" else np.inf)).sound()


@fault(
    "values",
    when=lambda g: True,
    witness=lax("cumlogsumexp", [0, 200]),
    source="https://github.com/tinygrad/tinygrad/pull/6936",
)
def prefixes_are_scaled_by_the_whole_row(g):
    """The row's maximum is taken off instead of the running one, so the sums before a far greater element underflow."""
    x, axis = working(g.x), g.params["axis"]
    flipped = (axis,) if g.params["reverse"] else ()
    peak = x.max(axis, keepdims=True)
    sums = np.flip(np.flip(np.exp(x - peak), flipped).cumsum(axis), flipped)
    return [narrow(np.log(sums) + peak, g.dtype)]
