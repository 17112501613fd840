"""Wrong kernels and derivatives of dynamic slices and scatters."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.generic import lax
from benchmarks.sound.kernel import Jvp, Vjp
from benchmarks.sound.routine import Refusal
from laxref.indexing import scatter_by


@fault(
    "transformation",
    when=lambda v: v.kernel.params["allow_negative_indices"] and (v.kernel.arrays[-1] < 0).any(),
    witness=Vjp.at(lax("dynamic_slice", (4,), np.int32([-5]), slice_sizes=(1,))),
    source="https://github.com/jax-ml/jax/pull/11580",
    ops=("dynamic_slice", "dynamic_update_slice"),
)
def gradient_wraps_a_negative_start_twice(v):
    """A start that is still negative after the length is added gets it again, instead of being clamped to 0."""
    *data, starts = v.kernel.arrays
    starts = starts.astype(np.int64)
    return v.sound(kernel=v.kernel.changed(*data, np.where(starts < 0, starts + v.kernel.x.shape, starts)))


@fault(
    "transformation",
    when=lambda j: len(j.tangents) == 1,
    witness=Jvp.at(lax("dynamic_update_slice", (4,), (2,), np.int32([1])), 1),
    source="https://github.com/ml-explore/mlx/issues/3634",
)
def update_rule_expects_both_tangents(j):
    """The rule reads past the end of its tangents if only the operand or only the update varies."""
    raise Refusal("segmentation fault")


@fault(
    "combination",
    when=lambda g: g.dtype in ("float32", "float16", "bfloat16", "int32") and not g.params["unique_indices"],
    witness=lax("scatter_max", [0, 0], np.int32([[0], [0]]), [1, 2], dimension_numbers=((), (0,), (0,), (), ())),
    source="https://github.com/torch-spyre/torch-spyre/issues/4351",
    ops=("scatter_mul", "scatter_min", "scatter_max"),
)
def colliding_updates_leave_the_operand_as_it_was(g):
    """If any two updates meet in an element, none is applied."""
    x, indices, updates = g.arrays
    zeros, ones = np.zeros(x.shape, int), np.ones(updates.shape, int)
    landed = scatter_by(np.add, zeros, indices, ones, g.params["dimension_numbers"], g.params["mode"])
    return [x] if (landed > 1).any() else g.sound()
