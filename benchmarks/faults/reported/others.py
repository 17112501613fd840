"""Reported faults of initializers, device arrays and custom transposition."""

import numpy as np

from benchmarks.fault import fault
from benchmarks.faults.reported.common import has_gaps, read_as_packed
from benchmarks.sound.device_array import Member, Transfer
from benchmarks.sound.initializers import draw
from benchmarks.sound.routine import Refusal, Usage, sample
from benchmarks.sound.transposition import LinearCall
from laxref import threefry
from laxref.dtypes import narrow, widen
from laxref.initializers import matrix_shape

CUT_DEVIATION = 0.8796
"""Of a standard normal that is truncated at two deviations."""


def _compiled_call(library):
    f = library.jit(lambda x: library.linear_call(lambda _, x: 2 * x, lambda _, x: 3 * x, None, x))
    return f(library.from_numpy(np.float32([1, 5])))


@fault(
    "distribution",
    when=lambda d: d.distribution == "truncated_normal" and not d.complex,
    witness=draw("he_normal", (4, 4)),
    source="https://github.com/tensorflow/tensorflow/issues/18706",
    late=True,
)
def truncation_loss_of_variance_is_not_made_up(d):
    """The wanted deviation is given to the normal before its tails are cut, so the weights are 12% too small."""
    return narrow(widen(d.sound()) * CUT_DEVIATION, d.dtype)


@fault(
    "distribution",
    when=lambda d: d.op == "orthogonal" and not d.complex,
    witness=draw("orthogonal", (6, 4)),
    source="https://github.com/tensorflow/tensorflow/pull/10719",
    late=True,
)
def orthogonal_factors_a_positive_matrix(d):
    """The singular vectors are those of uniform draws from 0 to 1, so the leading one is nearly constant."""
    axis = d.params.get("column_axis", -1) % len(d.shape)
    rows, columns = matrix_shape(d.shape, axis)
    left, _, right = np.linalg.svd(threefry.unit(d.keys, (rows, columns), "float64"), full_matrices=False)
    matrices = d.params.get("scale", 1.0) * (left if rows >= columns else right)
    arrays = matrices.reshape(*d.keys.shape[:-1], *d.shape[:axis], *d.shape[axis + 1 :], columns)
    return narrow(np.moveaxis(arrays, -1, axis - len(d.shape)), d.dtype)


@fault(
    "unusual dtype",
    when=lambda m: m.name == "tolist" and m.x.dtype.name in ("float16", "bfloat16") and m.x.ndim and m.x.size,
    witness=Usage(Member, lambda library: library.array(sample((3,), "float16")).tolist()),
    source="https://github.com/ml-explore/mlx/issues/701",
    late=True,
)
def half_elements_cannot_be_listed(m):
    """Filling a list needs a Python number for each element, and there is no conversion from 16-bit floats."""
    raise Refusal("no Python object for this element")


@fault(
    "unusual dtype",
    when=lambda t: t.way in ("put", "copy") and t.host.dtype.name == "bfloat16" and t.host.ndim == 0,
    witness=Usage(Transfer, lambda library: library.array(np.array(1.5).astype("bfloat16"))),
    source="https://github.com/ml-explore/mlx/issues/1075",
    late=True,
)
def bfloat16_scalar_arrives_as_complex(t):
    """A host array of rank 0 with a type that the binding does not know is matched by its overload for complex."""
    return t.sound().astype(np.complex64)


@fault(
    "host memory",
    when=lambda t: t.way == "dlpack" and has_gaps(t.host),
    witness=Usage(Transfer, lambda library: library.array_from_dlpack(sample((3, 4))[:, :2])),
    source="https://github.com/jax-ml/jax/issues/4196",
    late=True,
)
def dlpack_slice_is_imported_without_strides(t):
    """A slice of a larger buffer is taken to be the elements that follow its first one in memory."""
    return read_as_packed(t.host)


@fault(
    "context",
    when=lambda c: "jit" in c.inside,
    witness=Usage(LinearCall, _compiled_call),
    source="https://github.com/jax-ml/jax/pull/7833",
    late=True,
)
def linear_call_has_no_lowering(c):
    """The call can be run and transposed, but the compiler has no rule for it."""
    raise Refusal("linear_call cannot be compiled")
