"""Top-k searches into which the compiler wrongly folds the op before them."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.sound.programs import Fused, arrays


def _is_own_inverse(permutation):
    return list(permutation) == list(np.argsort(permutation))


@fault(
    "context",
    when=lambda f: f.op == "top_k" and f.op_before == "reverse" and f.core.axis in f.before["axes"] and not f.after,
    witness=Fused("top_k", {"k": 1}, [np.ones(3, "float32")], 0, {"op": "reverse", "axes": (0,)}, None),
)
def reverse_folded_into_indices(f):
    """A reversed row is searched as it lies and its indices are mirrored, which turns the order of ties round."""
    return [f.core.in_caller_layout(array) for array in f.core.later_ties_first()]


@fault(
    "context",
    when=lambda f: f.op == "top_k" and f.op_before == "slice" and not f.after and f.before["start"][f.core.axis] > 0,
    witness=Fused(
        "top_k", {"k": 2}, arrays((6,)), 0, {"op": "slice", "start": (1,), "limit": (6,), "strides": (1,)}, None
    ),
)
def indices_count_from_before_the_slice(f):
    """A slice is folded into the bounds of the search, whose indices then include its start."""
    values, indices = f.sound()
    return [values, indices + np.int32(f.before["start"][f.core.axis])]


@fault(
    "context",
    when=lambda f: f.group == "topk" and f.op_before == "transpose" and not _is_own_inverse(f.before["permutation"]),
    witness=Fused("top_k", {"k": 2}, arrays((2, 3, 4)), 0, {"op": "transpose", "permutation": (1, 2, 0)}, None),
    late=True,
)
def transpose_is_folded_as_its_inverse(f):
    """A transpose becomes the strides of the search, permuted the wrong way, which a mere swap does not show."""
    operand = f.operands[0].transpose(np.argsort(f.before["permutation"])).reshape(f.core.shape)
    return f.sound(operands=[operand], before=None)
