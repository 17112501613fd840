"""Wrong kernels and batching rules of dynamic slices and scatters."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.programs import Folded, Mapped
from benchmarks.sound.routine import Refusal
from laxref.indexing import scatter_by


@fault(
    "unusual dtype",
    when=lambda g: g.arrays[1].dtype == "uint8",
    witness=lax("dynamic_slice", (200,), np.uint8([128]), slice_sizes=(1,)),
    source="https://github.com/openxla/xla/issues/4491",
)
def unsigned_start_is_sign_extended(g):
    """A start from 128 on becomes a huge number, and is clamped to the last window."""
    x, starts = g.arrays
    return g.changed(x, np.where(starts >= 128, 2**31 - 1, starts.astype(np.int32))).sound()


@fault(
    "context",
    when=lambda f: f.constant[2] and f.core.x.ndim > 1 and f.core.params["allow_negative_indices"],
    witness=Folded.at(lax("dynamic_update_slice", (2, 4), (1, 2), np.int32([0, 3])), 2),
    source="https://github.com/openxla/xla/issues/49120",
)
def constant_start_is_not_clamped(f):
    """An update of one run of elements becomes a copy to the offset of the raw starts, and spills into the next row."""
    x, update, starts = f.core.arrays
    if update.size != update.shape[-1] or (starts < 0).any():
        return f.sound()
    offset = sum(int(start) * int(np.prod(x.shape[axis + 1 :])) for axis, start in enumerate(starts))
    out = x.flatten()
    room = out[offset : offset + update.size]
    room[:] = update.ravel()[: room.size]
    return [out.reshape(x.shape)]


@fault(
    "transformation",
    when=lambda m: (m.axes[0] or 0) >= 2 and m.core.params["dimension_numbers"][0],
    witness=Mapped.over(
        lax("scatter", (2, 3), np.int32([[1]]), (1, 3), dimension_numbers=((1,), (0,), (0,), (), ())), 2, None, 0
    ),
    source="https://github.com/ml-explore/mlx/issues/4321",
    ops=("scatter", "scatter_sub", "scatter_mul", "scatter_min", "scatter_max"),
)
def late_mapped_axis_displaces_a_window_axis(m):
    """The updates get their new axis at the front, so each window runs along the mapped axis instead of its own."""
    (out,), unchanged = m.sound(), np.moveaxis(m.operands[0], m.axes[0], 0)
    along = np.arange(out.shape[m.axes[0]]).reshape(-1, *[1] * (out.ndim - m.axes[0] - 1))
    return [np.where(along == 0, out, unchanged)]


def _scattered(g, operation, start, updates):
    return scatter_by(operation, start, g.arrays[1], updates, g.params["dimension_numbers"], g.params["mode"])


def _nan_is_contended(g):
    updates, zeros = g.arrays[2], np.zeros(g.x.shape, int)
    if g.dtype != "float32" or not np.isnan(updates).any():
        return False
    nans, landed = (_scattered(g, np.add, zeros, mask) for mask in (np.isnan(updates), np.ones(updates.shape, int)))
    return ((nans > 0) & (landed > 1)).any()


_ELEMENTS = ((), (0,), (0,), (), ())


@fault(
    "values",
    when=_nan_is_contended,
    witness=lax("scatter_mul", [1, 1], np.int32([[0], [0]]), [np.nan, 2], dimension_numbers=_ELEMENTS),
    source="https://github.com/ml-explore/mlx/pull/3492",
)
def exchange_never_succeeds_on_nan(g):
    """The compare-and-swap loop spins if two updates meet in an element and one of them is a NaN."""
    raise Refusal("the kernel timed out")


@fault(
    "values",
    when=lambda g: g.dtype == "float32",
    witness=lax("scatter_min", [-1], np.int32([[0]]), [-0.0], dimension_numbers=_ELEMENTS),
    source="https://github.com/sphexa-org/sphexa/pull/504",
)
def negative_zero_is_least_as_an_integer(g):
    """An update that is not below 0 goes through the signed atomic minimum, where the bits of -0 beat everything."""
    updates = g.arrays[2]
    return g.patched(
        _scattered(g, np.logical_or, np.zeros(g.x.shape, bool), (updates == 0) & np.signbit(updates)), -0.0
    )
