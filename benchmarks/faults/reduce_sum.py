"""Wrong kernels, gradients and rewrites of reduce_sum."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.kernel import Vjp
from benchmarks.sound.programs import Fused, arrays
from benchmarks.sound.reduction import ReduceSum
from benchmarks.sound.routine import sample
from laxref.dtypes import widen


@fault(
    "values",
    when=lambda r: r.dtype in ("float32", "float64") and r.length > 16,
    witness=ReduceSum(np.full(17, np.inf, "float32"), (0,)),
)
def compensation_turns_infinity_into_nan(r):
    """Longer sums use Kahan's correction, which is inf - inf after an infinite term and spoils the next step."""
    return r.by(lambda terms: np.where(np.isinf(terms[:-1]).any(0), np.nan, widen(terms).sum(0)))


@fault(
    "kernel choice",
    when=lambda r: r.length > 1024 and r.length % 32 and r.outputs < 32,
    witness=ReduceSum(sample((1030,)), (0,)),
)
def split_sum_drops_remainder(r):
    """A long sum with few outputs is split into 32 equal shares, and the remainder goes to none."""
    return r.by(lambda terms: widen(terms[: r.length // 32 * 32]).sum(0))


@fault(
    "unusual dtype",
    when=lambda r: r.dtype in ("int32", "uint32") and r.length > 1,
    witness=ReduceSum(np.array([2**24, 1], "int32"), (0,)),
)
def integers_are_summed_in_float32(r):
    """The reduction unit has only float32, which holds integers up to 2**24."""
    return r.by(lambda terms: terms.astype(np.float32).sum(0).astype(np.int64))


@fault(
    "combination",
    when=lambda r: len(r.axes) > 1 and max(r.axes) - min(r.axes) >= len(r.axes),
    witness=ReduceSum(sample((2, 3, 4)), (0, 2)),
    source="https://github.com/ml-explore/mlx/issues/855",
)
def separated_axes_are_merged(r):
    """The reduced axes are merged into one with the stride of the last, even if a kept axis lies between them."""
    inner = int(np.prod(r.x.shape[max(r.axes) + 1 :]))
    return r.sound(x=r.x.reshape(-1, r.length, inner), axes=(1,)).reshape(r.out_shape)


@fault(
    "empty or invalid",
    when=lambda r: r.length == 0 and r.outputs,
    witness=ReduceSum(sample((2, 0)), (1,)),
)
def empty_sum_leaves_result_unwritten(r):
    """No kernel is launched for an empty operand, so the result is what its buffer held, here ones."""
    return np.ones(r.out_shape, r.dtype)


def _reduces_middle_axis(r):
    return r.kept and any(r.kept[0] < axis < r.kept[-1] for axis in r.axes)


@fault(
    "transformation",
    when=lambda g: g.op == "reduce_sum" and _reduces_middle_axis(g.kernel),
    witness=Vjp.at(ReduceSum(sample((2, 3, 4)), (1,))),
)
def middle_axis_gradient_is_tiled(g):
    """The broadcast has paths for leading and trailing axes, and takes the first of them for an axis in the middle."""
    return np.resize(g.cotangent, g.kernel.x.shape)


@fault(
    "context",
    when=lambda f: f.op == "reduce_sum" and f.op_before == "pad" and f.before["value"] != 0,
    witness=Fused(
        "reduce_sum", {"axes": (0,)}, arrays((3,)), 0, {"op": "pad", "value": 1, "config": ((1, 0, 0),)}, None
    ),
)
def padding_is_taken_for_the_identity(f):
    """A pad is folded into the sum's masked loads, which give 0 whatever the padding value is."""
    return f.sound(before={**f.before, "value": 0})
